"""Integrals, suprema and the numerical radius, against closed forms, mpmath and SciPy."""

import math
import pickle
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import scipy.integrate
import scipy.linalg
import scipy.optimize
from flint import arb, arb_poly

import verify as v
from verify.arithmetic.balls.spectral_paths import Eigenpath
from verify.arithmetic.precision import working_precision
from verify.backends.tape import Tape
from verify.problem import Problem
from verify.programs.unrolling import unrolled
from verify.tracing.placeholders import program_of

THIRD = Fraction(1, 3)
A, B = np.array([[2, 1], [1, 3]]), np.array([[1, 2 + 1j], [2 - 1j, -1]])

# A formula in the functions of m, and the ends of the range with the points between at which it is not smooth.
INTEGRALS = {
    "smooth": (lambda t, m: m.exp(-t * t) * m.cos(3 * t), [-1, 2]),
    "reversed": (lambda t, m: 1 / (1 + 25 * t * t), [1, 0, -THIRD]),
    "root at an end": (lambda t, m: m.sqrt(t), [0, THIRD]),
    "roots at both ends": (lambda t, m: m.sqrt(1 - t * t), [-1, 1]),
    "entropy": (lambda t, m: v.xlogx(t) if m is v else t * m.log(t), [0, 2]),
    "kink": (lambda t, m: abs(t - 1) * m.exp(t), [0, 1, 3]),
    "cusp": (lambda t, m: m.sqrt(abs(t - 1)), [0, 1, 3]),
    "jump": (lambda t, m: m.floor(3 * t) * t, [0, THIRD, Fraction(1, 2)]),
}


def in_floats(x):
    return Tape(unrolled(program_of([x], rigorous=False)))(np.empty((0, 1)))[0, 0]


def assert_agree(x, truth, *, digits=15, in_the_others=1e-8):
    enclosure = v.evaluate(x, arithmetic="ball")
    assert abs(float(enclosure) - truth) <= 10.0**-digits * abs(truth)
    assert enclosure.rad() < 1e-15 * abs(truth)
    assert float(v.evaluate(x, arithmetic="mpmath", digits=15)) == pytest.approx(truth, rel=in_the_others)
    assert in_floats(x) == pytest.approx(truth, rel=in_the_others)


@pytest.mark.parametrize("name", INTEGRALS)
def test_an_integral_is_mpmaths(name):
    formula, points = INTEGRALS[name]
    x = v.integral(lambda t: formula(t, v), points[0], points[-1])
    with mpmath.workdps(45), working_precision(200):
        truth = mpmath.quad(lambda t: formula(t, mpmath), [mpmath.mpf(p.numerator) / p.denominator for p in points])
        assert abs(v.evaluate(x, digits=22) / truth - 1) < 1e-21
        assert v.evaluate(x, arithmetic="ball").contains(arb(truth))
    assert_agree(x, float(truth), in_the_others=1e-3 if name == "jump" else 1e-8)


def test_equal_ends_give_zero_where_the_function_is_defined():
    assert v.evaluate(v.integral(v.exp, 1, 1)) == 0
    assert v.evaluate(v.supremum(lambda t: t * t, 3, 3)) == 9
    assert math.isnan(v.evaluate(v.integral(v.sqrt, -1, -1)))


def test_an_end_may_be_inexact_and_on_the_edge_of_a_domain():
    assert float(v.integral(lambda t: v.sqrt(v.pi - t), 0, v.pi)) == pytest.approx(2 / 3 * math.pi**1.5, rel=1e-15)


def test_an_integrand_may_be_a_complex_array():
    found = np.array(v.integral(lambda t: [v.exp(1j * t), t, 2], 0, 1), complex)
    np.testing.assert_allclose(found, [(np.exp(1j) - 1) / 1j, 0.5, 2], rtol=1e-15)


def test_the_integral_of_a_hermitian_matrix_has_eigenvalues():
    found = v.eigvalsh(v.integral(lambda t: v.array(A) + t * v.array(B), 0, 1))
    np.testing.assert_allclose(np.array(found, float), np.linalg.eigvalsh(A + B / 2), rtol=1e-14)


MATRIX_FORMULAS = {
    "norm": (lambda t: v.norm(A + t * B, 2), lambda t: np.linalg.norm(A + t * B, 2)),
    "expm": (lambda t: v.expm(A + t * B)[0, 1].imag, lambda t: scipy.linalg.expm(A + t * B)[0, 1].imag),
    "powm": (lambda t: v.powm(A, t)[0, 1], lambda t: scipy.linalg.fractional_matrix_power(A, t)[0, 1]),
    "crossing": (lambda t: v.eigvalsh(v.diag([t, 1 - t]))[1], lambda t: max(t, 1 - t)),
    "repeated": (
        lambda t: v.expm(v.kron(v.eye(2), A + t * B.real))[0, 1],
        lambda t: scipy.linalg.expm(A + t * B.real)[0, 1],
    ),
}


@pytest.mark.parametrize("name", MATRIX_FORMULAS)
def test_an_integral_of_a_matrix_function_is_scipys(name):
    ours, theirs = MATRIX_FORMULAS[name]
    truth = scipy.integrate.quad(theirs, 0, 1, points=[0.5], epsabs=0, epsrel=1e-13)[0]
    assert_agree(v.integral(ours, 0, 1), truth, digits=12)


@pytest.mark.parametrize("seed", range(12))
def test_models_of_a_moving_matrix_contain_its_eigenvalues_and_functions(seed):
    """Low orders, long steps and close eigenvalues make each part of the error bound count."""
    rng, upper, above = np.random.default_rng(seed), np.triu_indices(3), np.triu_indices(3, 1)
    noise = rng.normal(size=(3, 3, 3)) + 1j * rng.normal(size=(3, 3, 3))
    terms = (noise + noise.conj().swapaxes(1, 2)) * np.array([0, 0.03, 0.01])[:, None, None]
    terms[0] = np.diag([0, [0, 0.3, 1][seed % 3], 2])
    entries = [arb_poly(list(x)) for x in (*terms.real[:, *upper].T, *terms.imag[:, *above].T)]
    with working_precision(128):
        path = Eigenpath((3, True), entries, 3 + seed % 2)
        squared = path.recompose([x * x for x in path.values])
        for z in np.linspace(-1, 1, 9) if path.is_valid else ():
            matrix = terms[0] + z * terms[1] + z * z * terms[2]
            truths = [*np.linalg.eigvalsh(matrix), *(matrix @ matrix).real.flat, *(matrix @ matrix).imag.flat]
            assert all(x(arb(z)).contains(arb(y)) for x, y in zip(path.values + squared, truths, strict=True))
    assert path.is_valid or seed % 3 == 1


def test_balls_find_a_spike_that_no_grid_would():
    def spike(t):
        return v.exp(-(10**14) * (t - THIRD) ** 2)

    assert float(v.integral(lambda t: 1 + spike(t), 0, 1)) == pytest.approx(1 + math.sqrt(math.pi) / 1e7, rel=1e-15)
    assert v.evaluate(v.supremum(lambda t: t + 5 * spike(t), 0, 1), arithmetic="ball") > 5.3


@pytest.mark.parametrize("operation", [v.integral, v.supremum])
@pytest.mark.parametrize(
    "f",
    [
        v.log,
        lambda t: v.sin(t) / t,
        lambda t: 1 / (t - THIRD) ** 2,
        lambda t: v.sqrt(t - Fraction(1, 10**30)),
        lambda t: v.sqrt((t - THIRD) ** 2 - Fraction(1, 10**20)),
        lambda t: 0 * v.log(abs(t - THIRD)),
    ],
)
def test_there_is_no_enclosure_unless_the_function_is_finite_everywhere(operation, f):
    assert not v.evaluate(operation(f, 0, 1), arithmetic="ball").is_finite()


def test_an_unknown_number_may_differ_from_point_to_point():
    found = v.evaluate(v.integral(lambda t: v.within(0, 1) * t, -1, 1), arithmetic="ball")
    assert found.contains(1)
    assert found.contains(-1)


def test_a_value_with_too_few_digits_is_shown_as_its_ball():
    found = v.evaluate(v.integral(v.sin, 0, 2 * v.pi))
    assert found.contains(0)
    assert found.rad() < 1e-40


@pytest.mark.parametrize(
    ("f", "lo", "hi", "truth"),
    [
        (lambda t: t * v.exp(-t), 0, 3, 1 / math.e),
        (lambda t: t * v.exp(-t), 3, 0, 1 / math.e),
        (lambda t: t * t, -1, 2, 4),
        (lambda t: v.minimum(t, 1 - 2 * t), 0, 1, 1 / 3),
        (lambda t: -v.xlogx(t), 0, 1, 1 / math.e),
        (lambda t: v.sin(t) ** 2 + v.cos(t) ** 2, 0, 3, 1),
        (lambda t: v.cos(t) - (t - 2 * v.pi) ** 2 / 1000, -1, 14, 1),
        (lambda t: v.eigvalsh([[t, 1], [1, -t]])[0], -1, 2, -1),
    ],
)
def test_a_supremum_is_the_closed_form(f, lo, hi, truth):
    assert_agree(v.supremum(f, lo, hi), truth)


def test_the_supremum_of_an_array_is_that_of_each_entry():
    assert v.evaluate(v.supremum(lambda t: [t, -t], 1, 2)).tolist() == [2, -1]


@pytest.mark.parametrize(
    ("X", "truth"),
    [
        ([[3 + 4j]], 5),
        ([[0, 1], [0, 0]], 0.5),
        (np.eye(4, k=1), math.cos(math.pi / 5)),
        (np.roll(np.eye(3), 1, 0), 1),
        ([[1, 2], [0, 1]], 2),
        ([[1, 2], [2, -4]], (3 + math.sqrt(41)) / 2),
        ([[0, Fraction(1, 10**200)], [0, 0]], 5e-201),
    ],
)
def test_a_numerical_radius_is_the_closed_form(X, truth):
    assert_agree(v.numerical_radius(X), truth)


@pytest.mark.parametrize("n", [2, 3])
def test_a_numerical_radius_is_what_scipy_finds(n):
    rng = np.random.default_rng(n)
    X = rng.integers(-9, 10, (n, n)) + 1j * rng.integers(-9, 10, (n, n))

    def depth(t):
        return np.linalg.eigvalsh(np.exp(1j * t) * X + np.exp(-1j * t) * X.conj().T)[0] / 2

    start = min(np.linspace(0, 2 * np.pi, 200), key=depth)
    truth = -scipy.optimize.minimize_scalar(depth, (start - 0.04, start, start + 0.04)).fun
    assert_agree(v.numerical_radius(X), truth, digits=13)


def test_one_integral_may_hold_another_that_does_not_depend_on_its_variable():
    assert float(v.integral(lambda s: s * v.integral(lambda t: t, 0, 2), 0, 1)) == 1


def test_programs_are_equal_from_one_trace_to_the_next_and_after_pickling():
    claim = v.claim(x=v.real(0, 1))(lambda x: v.integral(lambda t: v.exp(x * t), 0, x) <= v.supremum(v.exp, 0, x))
    first, second = (Problem.of(claim.parts[0], {}) for _ in range(2))
    assert first.rigorous == second.rigorous == pickle.loads(pickle.dumps(first.rigorous))
    assert hash(first.approximate) == hash(second.approximate)


@pytest.mark.parametrize(
    ("formula", "complaint"),
    [
        (lambda: v.integral(v.exp, -math.inf, 0), "finite range"),
        (lambda: v.integral(v.exp, 0, [1, 2]), "one number"),
        (lambda: v.integral(v.exp, 0, 1j), "real number"),
        (lambda: v.integral(2, 0, 1), "needs a function"),
        (lambda: v.integral(lambda t: t if t > 0 else -t, 1, 2), "v.where"),
        (lambda: v.integral(lambda s: v.integral(v.exp, 0, s), 0, 1), "cannot depend on the variable"),
        (lambda: v.supremum(lambda t: v.numerical_radius([[1, t], [0, 1]]), 0, 1), "cannot depend on the variable"),
        (lambda: v.supremum(lambda t: v.exp(1j * t), 0, 1), "real number"),
        (lambda: v.integral(lambda t: v.eigvalsh([[1, t], [0, 1]]), 0, 1), "Hermitian"),
        (lambda: v.numerical_radius([1, 2]), "square"),
    ],
)
def test_refusals(formula, complaint):
    with pytest.raises(v.ClaimError, match=complaint):
        formula()


def test_the_variable_stays_inside_its_function():
    seen = []
    v.integral(lambda t: seen.append(t) or t, 0, 1)
    with pytest.raises(v.ClaimError, match="no value outside"):
        in_floats(seen[0] + 1)
    claim = v.claim(x=v.real(0, 1))(lambda x: v.integral(lambda t: v.assume(t < x) or t, 0, 1) <= 1)
    with pytest.raises(v.ClaimError, match="assume cannot depend"):
        Problem.of(claim.parts[0], {})


def test_the_work_of_floats_counts_towards_the_limit():
    with pytest.raises(v.ClaimError, match="operations"):
        v.integral(lambda t: abs(np.arange(8000) - t).sum(), 0, 1)
