"""Singular matrices, repeated eigenvalues and rounded constants, with matrices given exactly and typed in floats."""

import math
from fractions import Fraction

import numpy as np
import pytest
from flint import acb

import verify as v

HADAMARD = np.kron([[1, 1], [1, -1]], [[1, 1], [1, -1]])
SWAP = np.eye(4, dtype=int)[[0, 2, 1, 3]]
HALF = np.eye(2) / 2


@pytest.fixture(params=["auto", "float", "mpmath", "ball"])
def arithmetic(request):
    return request.param


@pytest.fixture(params=["exact", "typed", "normalised"])
def form(request):
    return request.param


def projector(form, *entries):
    x = np.array(entries)
    if form == "exact":
        return v.outer(x, x.conj()) / round(np.vdot(x, x).real)
    if form == "typed":
        return np.outer(x, x.conj()) / np.vdot(x, x).real
    unit = x / np.linalg.norm(x)
    return np.outer(unit, unit.conj())


def assert_is(formula, expected, arithmetic, form="exact"):
    """A ball must contain the truth. It is narrow too, unless the rounding of the input leaves the value open."""
    assert formula.shape == v.array(expected).shape
    for error in np.ravel(v.evaluate(formula - expected, arithmetic=arithmetic)):
        if arithmetic == "ball":
            assert acb(error).contains(0)
            assert form != "exact" or abs(error) < 1e-14  # the root of a ball around 0 has half the digits
        else:
            assert abs(error) < (1e-25 if form == "exact" and arithmetic != "float" else 1e-13)


@pytest.mark.parametrize("entries", [(1, 2, 2), (1, 2j, 2 - 1j)])
def test_a_projector_is_its_own_root(entries, form, arithmetic):
    assert_is(v.sqrtm(projector(form, *entries)), projector("exact", *entries), arithmetic, form)


def test_a_pure_state_has_no_entropy(form, arithmetic):
    assert_is(v.entropy(projector(form, 1, 1, 1)), 0, arithmetic, form)


def test_relative_entropy_outside_the_support_is_infinite(form, arithmetic):
    found = v.evaluate(v.relative_entropy(HALF, projector(form, 1, 3)), arithmetic=arithmetic)
    if arithmetic == "ball" and form == "normalised":  # its entries are in doubt, and so is its support
        assert not found.is_finite()
    else:
        assert float(found) == math.inf


@pytest.mark.parametrize("entries", [(1, 3), (1, 2, 2), (1, 1j, 3)])
def test_relative_entropy_of_a_pure_state_with_itself_is_0(entries, form, arithmetic):
    P = projector(form, *entries)
    assert_is(v.relative_entropy(P, P), 0, arithmetic, form)


@pytest.mark.parametrize("tiny", [Fraction(1, 10**13), 1e-13], ids=["exact", "typed"])
def test_a_tiny_eigenvalue_is_not_taken_for_0(tiny, arithmetic):
    found = v.evaluate(v.relative_entropy(HALF, np.diag([1 - tiny, tiny])), arithmetic=arithmetic)
    assert float(found) == pytest.approx(14.2736559239, abs=1e-10)


@pytest.mark.parametrize(
    "mixture",
    [[(1, 2, 2)], [(1, 1j)], [(1, 2, 2), (1, 0, 1j)], [(1, 3), (2, 1)]],
    ids=["pure", "complex", "low", "full"],
)
def test_the_fidelity_of_a_state_with_itself_is_1(mixture, form, arithmetic):
    state = sum(projector(form, *entries) for entries in mixture) / len(mixture)
    assert_is(v.fidelity(state, state), 1, arithmetic, form)


@pytest.mark.parametrize("dtype", [int, float, np.float32])
def test_repeated_eigenvalues(dtype, arithmetic):
    assert_is(v.eigvalsh(HADAMARD.astype(dtype)), [-2, -2, 2, 2], arithmetic)
    assert_is(v.eigvalsh(SWAP.astype(dtype)), [-1, 1, 1, 1], arithmetic)


@pytest.mark.parametrize("precise", ["auto", "mpmath", "ball"])
@pytest.mark.parametrize("digits", [5, 15, 16, 30, 50, 100, 300])
def test_hadamard_at_every_precision(digits, precise):
    found = v.evaluate(v.eigvalsh(HADAMARD), arithmetic=precise, digits=digits)
    assert all(abs(x - exact) * 10**digits < 1 for x, exact in zip(found, [-2, -2, 2, 2], strict=True))


@pytest.mark.parametrize(
    "function",
    [
        *(v.eigvalsh, v.eigh, v.logm, v.sqrtm, v.entropy),
        lambda X: v.powm(X, 0.5),
        lambda X: v.loewner_le(X, np.eye(2)),
        lambda X: v.relative_entropy(X, HALF),
        lambda X: v.relative_entropy(HALF, X),
        lambda X: v.fidelity(np.diag([1, 0]), X),
    ],
)
@pytest.mark.parametrize("X", [[[1, 4], [1, 1]], np.array([[1, 4], [1, 1]]) / 3, [[1, 1j], [1j, 1]], [[1j, 0], [0, 1]]])
def test_a_matrix_that_is_not_hermitian_is_refused(X, function, arithmetic):
    with pytest.raises(v.ClaimError, match="Hermitian"):
        v.evaluate(function(X), arithmetic=arithmetic)


def test_a_matrix_that_is_hermitian_up_to_rounding_is_taken(arithmetic):
    Q = np.linalg.qr(np.random.default_rng(0).normal(size=(3, 3)))[0]
    assert_is(v.eigvalsh(Q @ np.diag([1, 2, 3]) @ Q.T), [1, 2, 3], arithmetic, "typed")


@pytest.mark.parametrize(
    "use",
    [lambda z: z <= 1, lambda z: z > 1, lambda z: z.max(), lambda z: v.minimum(z, 0), lambda z: v.sort([z]), v.floor],
)
@pytest.mark.parametrize("z", [1j, 1 + 1e-30j, 1j / 3, v.sqrt(2) * 1j])
def test_ordering_a_complex_number_is_refused(z, use, arithmetic):
    with pytest.raises(v.ClaimError, match="complex"):
        v.evaluate(use(v.array(z)), arithmetic=arithmetic)


@pytest.mark.parametrize("function", [v.log, v.sqrt, lambda z: z**0.5, lambda z: z**z])
def test_a_refusal_is_not_lost_with_the_real_part(function, arithmetic):
    with pytest.raises(v.ClaimError, match="complex"):
        v.evaluate(function(1j * v.sqrt(2)).imag, arithmetic=arithmetic)


def rotation(angle):
    return [[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]]


TIGHT = {
    "1/3": lambda p: p @ p >= 1 / 3,
    "1/3 from above": lambda p: p.min() <= 1 / 3,
    "1/3 as a factor": lambda p: (p * (1 / 3)).sum() * 3 == 1,
    "1/3 as an exponent": lambda p: p.prod() ** (1 / 3) <= p.mean(),
    "log 2": lambda p: v.entropy([p[0], 1 - p[0]]) <= math.log(2),
    "log 2 everywhere": lambda p: v.log(2 * p.sum()) == math.log(2),
    "float32": lambda p: p.sum() / 3 >= np.float32(1 / 3),
    "short float32": lambda p: p.sum() / 10 == np.float32(0.1),
    "float32 array": lambda p: (p @ (np.ones(3, np.float32) / 3)) * 3 == 1,
    "complex64 array": lambda p: abs(p @ (np.full(3, 1j, np.complex64) / 3)) * 3 == 1,
    "noise for 0": lambda p: (rotation(math.pi / 2) @ p[:2])[0] == -p[1],
    "noise in a row of its own": lambda p: ([[1, 0], [0, math.cos(math.pi / 2)]] @ p[:2])[1] == 0,
}


@pytest.mark.parametrize("name", TIGHT)
def test_a_rounded_constant_refutes_no_tight_claim(name):
    claim = v.claim(p=v.simplex(3))(TIGHT[name])
    is_datum = "32" in name or "64" in name  # and then the verdict may hang on its last digits
    verdict = v.check(claim, jobs=1, samples=1000, seed=1).verdict
    assert verdict in ("proved", "survived", "inconclusive" if is_datum else "")
    for p in ([Fraction(1, 3)] * 3, [0.5, 0.25, 0.25]):
        assert not claim.at(p=p, arithmetic="ball").gap > 0
        for arithmetic in ("auto", "float", "mpmath"):
            assert claim.at(p=p, arithmetic=arithmetic).gap < (1e-6 if is_datum else 1e-15)


def test_a_short_decimal_is_exact():
    claim = v.claim(p=v.simplex(3))(lambda p: p.min() <= 0.333333333)
    assert claim.at(p=[Fraction(1, 3)] * 3, arithmetic="ball").gap > 0


@pytest.mark.parametrize("p", [-0.5, 0.5])
def test_funm_gets_ascending_eigenvalues_of_a_matrix_function_too(p):
    A = np.array([[2, 1], [1, 3]])
    top = v.trace(v.funm(v.powm(A, p), lambda values: values * [0, 1]))
    assert float(top) == pytest.approx(max(np.linalg.eigvalsh(A) ** p))


@pytest.mark.parametrize("points", [5, 7, 50])
def test_a_negative_base_takes_a_whole_exponent_that_is_an_input(points):
    def claim(bound):
        return v.claim(k=v.grid(0, points - 1, points))(lambda k: (-1) ** k * k <= bound)

    [case] = v.check(claim(points - 1), seed=0, jobs=1).cases
    assert (case.verdict, case.undefined) == ("proved", 0)
    assert v.check(claim(points - 3), seed=0, jobs=1).witness == {"k": (points - 1) // 2 * 2}


def test_a_fraction_to_the_power_of_a_value_stays_exact():
    assert float((1 + Fraction(1, 10**17)) ** v.array(10**17)) == pytest.approx(math.e)
