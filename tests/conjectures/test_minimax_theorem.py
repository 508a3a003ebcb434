"""The integrals of the minimax theorem against their definitions, and slips that its claims have to catch."""

from dataclasses import replace
from math import comb

import mpmath
import numpy as np
import pytest
from scipy import integrate, stats

import verify as v
from conjectures.eigenvectors import claims, landau, short_horizons
from conjectures.eigenvectors.claims import minimax, two_letter_lemma


def quickly(claim):
    return v.check(claim, profile="quick", seed=0, jobs=1)


def ball(x):
    return v.evaluate(x, arithmetic="ball")


def density(x):
    """SciPy's Landau density has another scale and centre than Landau's."""
    return stats.landau.pdf(-x, loc=np.log(np.pi / 2), scale=np.pi / 2)


def test_the_two_numerical_facts_against_quadrature():
    with mpmath.workdps(40):
        pi, K = mpmath.pi, mpmath.exp(1 / mpmath.e)

        def f(s):
            return mpmath.exp(-5 * s) * mpmath.sin(pi * s) ** 2 * (s - 1 / pi)

        m1 = K * mpmath.quad(f, [0, 1 / pi]) + mpmath.quad(f, [1 / pi, 1])
        assert abs(v.evaluate(two_letter_lemma.m1_left()) - m1) < 1e-30

    def symmetrised(t, s):
        return 4 * np.exp(-5 * (s + t)) * (s - t) * np.sin(np.pi * np.array([s - t, s, t])).prod()

    def bound_beyond_one(t, s):
        return 4 * np.exp(-5 * (s + t)) * float(K) * s * np.pi * (s - 1) * np.pi * t

    assert float(two_letter_lemma.m2_left()) == pytest.approx(integrate.dblquad(symmetrised, 0, 0.5, 0, lambda s: s)[0])
    assert float(two_letter_lemma.m2_right()) == pytest.approx(integrate.dblquad(bound_beyond_one, 1, 9, 0, 9)[0])


@pytest.mark.parametrize(("name", "cut"), [("m1", 7), ("m2", 4)])
def test_each_numerical_fact_fails_at_another_cut(name, cut, monkeypatch):
    monkeypatch.setattr(two_letter_lemma, "CUT", cut)
    assert quickly(v.claim()(getattr(two_letter_lemma, name).parts[0].function)).verdict == "refuted"


BETWEEN = {"a": 0.5, "b": 2.5, "share": 0.5}
SLIPS = {
    "_forms": ("first_form", lambda right: lambda s: right(s) * 1.000001, {"x": -1}),
    "_moments": ("log_zolotarev", lambda right: lambda theta: right(theta) + 0.000001, {"y": 3}),
    "_densities": ("second_form", lambda right: lambda x, L: right(x, L) / v.cosh(x * x), {**BETWEEN, "log_rho": 0}),
    "_g": ("g", lambda right: lambda z, m, r: right(z, m, r) / v.cosh(z * z), {**BETWEEN, "m": 1, "r": 2}),
    "minimax_angle": ("waves", lambda right: lambda s: right(s) * [1, 1, 1, 0.8], {"x": -5, "y": 1}),
}


@pytest.mark.parametrize("name", SLIPS)
def test_balls_see_a_slip_in_a_step_with_integrals(name, monkeypatch):
    """One input stands in for a search, because a witness with integrals takes seconds to shrink."""
    claim, (function, spoil, inputs) = getattr(two_letter_lemma, name), SLIPS[name]
    assert claim.at(**inputs, arithmetic="ball").gap < 0
    monkeypatch.setattr(landau, function, spoil(getattr(landau, function)))
    assert claim.at(**inputs, arithmetic="ball").gap > 0


@pytest.mark.parametrize("x", [-8, 0.5])
def test_the_density_is_landaus(x):
    assert float(ball(landau.transform(landau.first_form, v.array(x)))) == pytest.approx(density(x), 1e-9)


def test_a_short_range_still_encloses_the_whole_integral(monkeypatch):
    def integrals():
        x = v.array(1)
        return (
            ball(landau.transform(landau.first_form, x)),
            ball(landau.mean_over_angles(lambda log_L: landau.moment(x, log_L))),
            ball(landau.g(x, x, 1)),
        )

    sharp = integrals()
    for name, end in {"LAST_S": 5, "LAST_ANGLE": 2, "LAST_FREQUENCY": 3}.items():
        monkeypatch.setattr(landau, name, end)
    for narrow, wide in zip(sharp, integrals(), strict=True):
        assert wide.contains(narrow)
        assert abs(wide.mid() - narrow.mid()) > 1e-4


def test_g_by_fourier_inversion_is_the_integral_over_rho():
    """This is the whole of step 4, on SciPy's density."""
    z, m, r = 1.5, 0.75, 2

    def integrand(rho):
        w = rho / (1 + np.exp([-z, z]))
        return rho ** (r - 1) * w.prod() ** m * density(np.log(w)).prod()

    assert float(ball(landau.g(v.array(z), v.array(m), r))) == pytest.approx(integrate.quad(integrand, 0, 200)[0], 1e-7)


def test_the_two_letter_sum_against_its_definition():
    a, b, r = 1.75, 0.25, 3
    expected = sum(comb(r, c) * (a + c) ** (a + c) * (b + r - c) ** (b + r - c) for c in range(r + 1))
    assert float(two_letter_lemma.log_two_letter_sum(v.array(1), v.array(0.75), r)) == pytest.approx(np.log(expected))


def test_a_wrong_step_takes_the_proof_away(monkeypatch):
    monkeypatch.setattr(minimax, "tail", lambda S, r: -v.trace(S @ S).real)
    steps = {step: name for step, name in claims.minimax_theorem.by_hand.items() if step.startswith("1.")}
    result = quickly(replace(claims.minimax_theorem, by_hand=steps))
    assert result.verdict == "inconclusive"
    assert "minimax_dyads is refuted" in result.reason


def test_three_rounds_need_no_landau_density():
    assert v.check(replace(short_horizons.conjecture3_short, by_hand={}), jobs=1).verdict == "proved"


@pytest.mark.parametrize(("r", "T"), [(1, 3), (4, 9)])
def test_the_scaled_fourth_derivative_is_that_of_the_two_letter_sum(r, T):
    sides = short_horizons.short_formula.at(x=0.75, y=0.5, r=r, T=T)
    assert abs(sides.gap) < 1e-25 < sides.lhs
