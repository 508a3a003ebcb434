from fractions import Fraction
from functools import partial
from math import comb

import mpmath
import pytest

import verify as v
from conjectures.eigenvectors.claims import two_letters
from conjectures.eigenvectors.claims.two_letters import CENTRE, EDGE, MIDDLE, edge_bound, f, q


def naive_f(d, t, T):
    a, b, r = mpmath.mpf(t) / 2 + d, mpmath.mpf(t) / 2 - d, T - t
    return mpmath.log(sum(comb(r, c) * (a + c) ** (a + c) * (b + r - c) ** (b + r - c) for c in range(r + 1)) / T**T)


@pytest.mark.parametrize(("t", "T"), [(2, 2), (2, 9), (7, 12)])
def test_q_against_the_definition(t, T):
    with mpmath.workdps(40):
        d, tail = mpmath.mpf(0.75), partial(naive_f, t=t, T=T)
        assert abs(v.evaluate(q(v.array(0.75), t, T)) - (d * mpmath.diff(tail, d, 2) - mpmath.diff(tail, d))) < 1e-24


def test_the_parts_cover_every_round_and_every_d():
    for profile, most in (("paper", 16), ("deep", 100)):
        for part in two_letters.conjecture3_n2.parts:
            found = {(sizes["t"], sizes["T"]) for sizes in part.sweep(profile, {})}
            assert found >= {(t, T) for T in range(most + 1) for t in range(2, T + 1)}
    assert [str(part.domains["u"]) for part in two_letters.conjecture3_n2.parts] == [
        "real(0, 1/3)",
        "real(1/3, 49/50)",
        "real(49/50, 1)",
    ]


def test_a_chosen_horizon_is_proved_in_all_its_rounds():
    result = v.check(two_letters.conjecture3_n2, T=18, jobs=1)
    assert (result.verdict, len(result.cases), len(result.by_hand)) == ("proved", 3 * 17, 8)


def fourth(u):
    return v.derivative(partial(f, t=3, T=8), u * 3 / 2, 4)


SPOILT = {
    "centre, flipped": (CENTRE, lambda u: fourth(u) <= 0),
    "middle, flipped": (MIDDLE, lambda u: q(u * 3 / 2, 3, 8) <= 0),
    "edge, flipped": (EDGE, lambda u: edge_bound(u * 3 / 2, 3, 8) <= 0),
    "centre, by a hair": (CENTRE, lambda u: fourth(u) >= fourth(v.array(0)) + Fraction(1, 10**25)),
    "middle, by a hair": (MIDDLE, lambda u: q(u * 3 / 2, 3, 8) >= q(v.array(0.5), 3, 8) * (1 + Fraction(1, 10**12))),
    "edge, too wide": (v.real(0.5, 1), lambda u: edge_bound(u * 3 / 2, 3, 8) >= 0),
}


@pytest.mark.parametrize(("domain", "function"), SPOILT.values(), ids=SPOILT)
def test_a_false_variant_is_never_proved(domain, function, monkeypatch):
    monkeypatch.setattr("verify.search.confirm.Enclosure.fails", False)  # no witness stops the prover
    result = v.check(v.claim(u=domain)(function), strategy="proof", profile="quick", seed=0, jobs=1)
    assert result.verdict in ("survived", "inconclusive")
