"""Ball eigensystems, against matrices built from a known spectrum and against mpmath at a far higher precision."""

import math
from functools import partial

import mpmath
import numpy as np
import pytest
from flint import arb, ctx, fmpq, fmpz_mat
from hypothesis import given
from hypothesis import strategies as st

from verify.arithmetic.balls import spectral
from verify.arithmetic.balls.numbers import UNKNOWN, ball, is_undefined
from verify.arithmetic.balls.spectral import Eigensystem
from verify.backends.balls import Balls
from verify.primitives.exponential import EXP
from verify.primitives.piecewise import ABS, EQUAL

mp = mpmath.MPContext()
mp.prec = 1500
TEN = mp.mpf(10)
SPECTRA = {
    "one": [3],
    "plain": [-2, 0.5, 1, 3],
    "zero": [0, 0, 0],
    "singular": [0, 0, 1, 2],
    "repeated": [-1, 2, 2, 2],
    "close": [1, 1 + TEN**-15, 1 + TEN**-30, 2],
    "closer than the precision": [1, 1 + TEN**-38, 1 + TEN**-60, 1 + TEN**-200],
    "graded": [TEN**-120, TEN**-50, TEN**-20, 1],
    "beyond floats": [-(TEN**-400), TEN**-401, TEN**-430],
}
cases = pytest.mark.parametrize(("name", "is_complex"), [(name, flag) for name in SPECTRA for flag in (False, True)])


def with_spectrum(values, is_complex, seed=0):
    n, rng = len(values), np.random.default_rng(seed)
    G = mp.matrix((rng.normal(size=(n, n)) + (1j * rng.normal(size=(n, n)) if is_complex else 0)).tolist())
    Q = mp.qr(G)[0] if n > 1 else mp.eye(1)
    return Q * mp.diag(values) * Q.H, Q


def solve(A, is_complex, number=lambda x: +arb(x) * arb(1, arb(2) ** -ctx.prec)):
    n = A.rows
    real = [A[i, j].real for i in range(n) for j in range(i, n)]
    imag = [A[i, j].imag for i in range(n) for j in range(i + 1, n)] * is_complex
    return Eigensystem((n, is_complex), *map(number, real + imag))


def parts(A):
    entries = [z for row in A.tolist() for z in row]
    return [z.real for z in entries] + [z.imag for z in entries]


def assert_enclose(numbers, truths, scale=1):
    with ctx.workprec(mp.prec):
        for number, truth in zip(numbers, truths, strict=True):
            assert ball(number).is_finite()
            assert ball(number).overlaps(arb(arb(mp.mpf(truth)), arb(scale * mp.mpf(2) ** -1400)))


def assert_encloses_basis(system, Q):
    """Each eigenvector is fixed only up to a phase; the enclosed one has that of the midpoint."""
    n = Q.rows
    for k in range(n):
        column = [system[n + row * n + k] for row in range(2 * n)]
        middle = [mp.mpf(tuple(map(int, x.mid().man_exp()))) for x in column]
        phase = mp.sign(sum(mp.conj(Q[i, k]) * mp.mpc(middle[i], middle[n + i]) for i in range(n))) or 1
        assert_enclose(column, parts(Q[:, k] * phase))


def assert_encloses_all(system, values, Q):
    size = max(map(abs, values))
    assert_enclose(system.values, values, size)
    assert_encloses_basis(system, Q)
    for operation, function in ((partial(Balls().apply, EXP), mp.exp), (partial(Balls().apply, ABS), abs)):
        assert_enclose(
            system.recompose(*map(operation, system.values)), parts(Q * mp.diag([*map(function, values)]) * Q.H)
        )


@cases
def test_enclosures_hold_and_are_as_tight_as_the_precision(name, is_complex):
    values = sorted(map(mp.mpf, SPECTRA[name]))
    A, Q = with_spectrum(values, is_complex)
    for bits in (30, 128, 320, 1024):
        with ctx.workprec(bits):
            system, noise = solve(A, is_complex), arb(2) ** (14 - bits)
            assert_encloses_all(system, values, Q)
            assert all(ball(x).rad() <= noise * arb(max(map(abs, values))) for x in system.values)
            assert all(
                ball(x).rad() < 100 * noise for x in system.recompose(*map(partial(Balls().apply, EXP), system.values))
            )


@pytest.mark.parametrize("is_complex", [False, True])
def test_separated_eigenvectors_are_tight(is_complex):
    A, _ = with_spectrum(SPECTRA["plain"], is_complex)
    for bits in (128, 320):
        with ctx.workprec(bits):
            system = solve(A, is_complex)
            assert all(system[k].rad() < arb(2) ** (14 - bits) for k in range(4, 36))


@cases
@pytest.mark.parametrize("radius", [1e-20, 1e-3, 0.2])
def test_wide_entries_enclose_matrices_at_their_corners(name, is_complex, radius):
    values = sorted(map(mp.mpf, SPECTRA[name]))
    (A, Q), rng = with_spectrum(values, is_complex), np.random.default_rng(1)
    with ctx.workprec(128):
        system = solve(A, is_complex, lambda x: arb(x) + arb(0.999 * radius * int(rng.choice([-1, 1])), radius))
        assert_encloses_all(system, values, Q)


@cases
@pytest.mark.parametrize("fault", [1e-25, 1e-3, 0.5])
def test_a_faulty_proposal_only_widens_the_balls(name, is_complex, fault, monkeypatch):
    propose, rng = spectral.propose, np.random.default_rng(2)

    def faulty(*arguments):
        values, vectors = propose(*arguments)
        noise = type(vectors)(rng.normal(0, fault, (len(values),) * 2).tolist())
        return [x + fault * rng.normal() for x in values], vectors + noise

    monkeypatch.setattr(spectral, "propose", faulty)
    values = sorted(map(mp.mpf, SPECTRA[name]))
    A, Q = with_spectrum(values, is_complex)
    with ctx.workprec(128):
        system = solve(A, is_complex)
        assert_enclose(system.values, values)
        assert_enclose(
            system.recompose(*map(partial(Balls().apply, EXP), system.values)),
            parts(Q * mp.diag([*map(mp.exp, values)]) * Q.H),
        )


def test_a_tiny_eigenvalue_is_resolved_beside_an_uncertain_one():
    with ctx.workprec(128):
        small, _ = Eigensystem((2, False), arb(1, 1e-13), arb(1e-20), arb(1e-25)).values
        assert small > 0
        assert small.contains(arb(1e-25) - arb(1e-20) ** 2)


@given(st.integers(1, 4), st.booleans(), st.lists(st.sampled_from([0, 0, 0, 1, 1, -1, 2]), min_size=32, max_size=32))
def test_small_whole_matrices(n, is_complex, digits):
    real, imag = np.reshape(digits, (2, 4, 4))[:, :n, :n]
    G = real + 1j * imag if is_complex else real
    A = mp.matrix((G + G.conj().T).tolist())
    values, Q = mp.eigh(A)
    with ctx.workprec(128):
        system = solve(A, is_complex, lambda x: fmpq(int(x)))
        assert_enclose(system.values, list(values))
        assert [type(x) is fmpq for x in system.values] == [abs(x - mp.nint(x)) < 1e-99 for x in values]
        null = [Balls().apply(EQUAL, x, fmpq(0)) for x in system.values]
        projector = system.recompose(*null)
        assert all(type(x) is fmpq for x in projector)
        assert_enclose(projector, parts(Q * mp.diag([int(abs(x) < 1e-99) for x in values]) * Q.H))
        assert_enclose(system.recompose(*map(partial(Balls().apply, EXP), system.values)), parts(mp.expm(A)), 1000)


def test_an_exact_repeat_has_a_tight_basis_but_no_preferred_one():
    with ctx.workprec(128):
        system = solve(mp.ones(3), False, lambda x: fmpq(int(x)))
        assert system.values == [0, 0, 3]
        for k in range(2):
            column = [system[3 + 3 * row + k] for row in range(3)]
            assert sum(column).contains(0)
            assert sum(column).rad() < 1e-30
        for null_vector in ([1, -1, 0], [1, 0, -1], [0, 1, -1]):
            dyad = mp.matrix(null_vector) * mp.matrix(null_vector).T / 2
            assert_enclose(system.recompose(fmpq(1), fmpq(0), fmpq(0)), parts(dyad))


def test_rational_eigenvalues_too_close_to_place_are_not_swapped():
    tiny = fmpq(1, 10**100)
    with ctx.workprec(128):
        system = Eigensystem((2, False), fmpq(1), tiny, fmpq(1))
        assert_enclose(system.values, [1 - TEN**-100, 1 + TEN**-100])
        assert_enclose(system.recompose(fmpq(0), fmpq(1)), [0.5] * 4 + [0] * 4)


@pytest.mark.parametrize("is_complex", [False, True])
@pytest.mark.parametrize("nudge", [0, fmpq(1, 10**60), math.prod(spectral._PRIMES) * fmpq(1, 10**99)])
def test_only_true_zeros_are_exact_and_they_need_no_polynomial(is_complex, nudge):
    """The last nudge is 0 modulo each of the primes, and too small for the balls to see."""
    real, imag = np.random.default_rng(0).integers(-9, 10, (2, 6, 3))
    G = real + 1j * imag if is_complex else real
    entries = [fmpq(int(x)) for x in (G @ G.conj().T).real[np.triu_indices(6)]]
    entries += [fmpq(int(x)) for x in (G @ G.conj().T).imag[np.triu_indices(6, 1)]] * is_complex
    with ctx.workprec(128):
        system = Eigensystem((6, is_complex), entries[0] + nudge, *entries[1:])
    assert [type(x) is fmpq for x in system.values] == [not nudge] * 3 + [False] * 3
    assert ("_factors" in vars(system)) == bool(nudge)


def test_entries_that_are_not_finite():
    one = fmpq(1)
    assert all(is_undefined(Eigensystem((2, False), one, math.inf, one)[k]) for k in range(6))
    assert all(Eigensystem((2, False), one, UNKNOWN, one)[k] is UNKNOWN for k in range(6))
    assert all(map(is_undefined, Eigensystem((2, False), one, one, one).recompose(-math.inf, one)))


@given(st.lists(st.integers(0, 340), min_size=1, max_size=6), st.sampled_from([0, 1]), st.booleans())
def test_clusters_within_clusters_are_resolved(depths, centre, is_complex):
    values = [centre + sum(mp.mpf(2) ** -depth for depth in depths[:k]) for k in range(len(depths) + 1)]
    with ctx.workprec(320):
        system = solve(with_spectrum(values, is_complex)[0], is_complex)
        assert_enclose(system.values, values)
        assert all(ball(x).rad() < arb(2) ** -305 * arb(values[-1]) for x in system.values)


def test_an_uncertain_coupling_moves_the_eigenvalues_by_its_square():
    with ctx.workprec(128):
        system = Eigensystem((2, False), fmpq(0), arb(0, 0.01), fmpq(1))
        shift = mp.sqrt(mp.mpf("0.2501")) - 0.5
        assert_enclose(system.values, [-shift, 1 + shift])
        assert all(x.rad() < 2e-4 for x in system.values)


@pytest.mark.parametrize("rank", range(5))
def test_the_certificate_of_a_rank_agrees_with_elimination(rank):
    for seed in range(20):
        G = np.random.default_rng(seed).integers(-1, 2, (5, rank))
        A = fmpz_mat((G * (-1) ** np.arange(rank) @ G.T).tolist())
        assert [k for k in range(6) if spectral._has_rank(A, k)] == [A.rank()]


@pytest.mark.parametrize("rank", [0, 1])
def test_a_rank_that_drops_modulo_the_prime_is_not_taken_for_the_true_one(rank):
    assert not spectral._has_rank(fmpz_mat([[rank, rank], [rank, rank + spectral._LARGE_PRIME]]), rank)
