"""The compiled kernels, against NumPy, SciPy and mpmath."""

import mpmath
import numpy as np
import pytest
from scipy import special, stats

import verify as v
from verify.arithmetic.floats.variates import fill_normal, fill_uniform
from verify.arithmetic.hermitian import hermitian_parts
from verify.arithmetic.rounding import FLOAT_EPSILON, NEGATIVE_NOISE
from verify.backends.precise import in_mpmath
from verify.backends.tape import Tape
from verify.primitives.exponential import EXP, LOG, XLOGX
from verify.primitives.field import ADD, SUBTRACT
from verify.primitives.leaves import DATUM, INPUT
from verify.primitives.piecewise import MAXIMUM, MINIMUM
from verify.primitives.record import Form, Node
from verify.primitives.special import LGAMMA
from verify.primitives.spectral import EIGH
from verify.primitives.structure import RESULT
from verify.programs.program import Program


def inputs(count):
    return tuple(Node(INPUT, (), k) for k in range(count))


def eigh_program(n, is_complex, vectors=True):
    solver = Node(EIGH, inputs(n * n if is_complex else n * (n + 1) // 2), (n, is_complex))
    count = n + vectors * (1 + is_complex) * n * n
    return Program.of([Node(RESULT, (solver,), k) for k in range(count)], Form.APPROXIMATE)


def packed(A):
    n = A.shape[-1]
    imag = [A.imag[:, *np.triu_indices(n, 1)]] if np.iscomplexobj(A) else []
    return np.hstack([A.real[:, *np.triu_indices(n)], *imag]).T


def gaussian(count, n, is_complex):
    real, imag = np.random.default_rng(n).normal(size=(2, count, n, n))
    return real + 1j * imag if is_complex else real


def assorted(count, n, is_complex):
    """In turn: generic, of rank one, with repeats, diagonal and zero; at scales whose squares leave the floats."""
    G = gaussian(count, n, is_complex)
    H, Q = G.conj().mT, np.linalg.qr(G)[0]
    kinds = [G + H, G[..., :1] @ H[:, :1], Q * (np.arange(n) // 3 - 1) @ Q.conj().mT, (G + H) * np.eye(n), 0 * G]
    return np.array([kinds[k % 5][k] * (1, 1e-200, 1e200)[k % 3] for k in range(count)])


def assert_eigensystems(A, results):
    n = A.shape[-1]
    scale = np.maximum(abs(A).max(axis=(1, 2)), 1e-300)
    A, values, parts = A / scale[:, None, None], results[:n].T / scale[:, None], results[n:].T.reshape(len(A), -1, n, n)
    np.testing.assert_allclose(values, np.linalg.eigvalsh(A), rtol=0, atol=2e-14 * n)
    assert (np.diff(values) >= 0).all()
    V = parts[:, 0] + 1j * parts[:, 1:].sum(axis=1)
    assert abs(V.conj().mT @ V - np.eye(n)).max() < 1e-14 * n
    assert abs(A @ V - V * values[:, None]).max() < 2e-14 * n


@pytest.mark.parametrize("is_complex", [False, True])
@pytest.mark.parametrize("n", [1, 2, 3, 5, 8, 9, 16, 25])
def test_eigensystems_in_batches_of_any_size(n, is_complex):
    tape, values_only = Tape(eigh_program(n, is_complex)), Tape(eigh_program(n, is_complex, vectors=False))
    for count in (1, 31, 32, 33, 70):
        A = assorted(count, n, is_complex)
        results = tape(packed(A))
        assert_eigensystems(A, results)
        assert (abs(values_only(packed(A)) - results[:n]) <= 1e-14 * abs(results[:n]).max(axis=0)).all()


@pytest.mark.parametrize("is_complex", [False, True])
def test_mpmath_lays_out_its_eigensystem_as_floats_do(is_complex):
    A, precise = assorted(15, 3, is_complex), in_mpmath(eigh_program(3, is_complex), 100)
    assert_eigensystems(A, np.array([precise(point) for point in packed(A).T], float).T)


def awkward(n, is_complex):
    """Spectra and shapes on which QR steps have been known to stall, or to lose their shift."""
    Q, steps, rng = np.linalg.qr(gaussian(1, n, is_complex)[0])[0], np.arange(n), np.random.default_rng(n)
    spectra = [10.0**-steps, 1 + 1e-15 * steps, 1 + 1e-8 * (steps // 2), steps % 2, (-1) ** steps, steps == 0]
    beside, G = np.eye(n, k=1) * (1j if is_complex else 1), gaussian(1, n, is_complex)[0]
    uppers = [
        beside,  # its diagonal is 0, and its eigenvalues come in opposite pairs
        beside + np.diag(abs(steps - n // 2)),  # Wilkinson's
        beside * np.where(steps % 3, 1, 1e-14),
        beside * 10.0 ** rng.uniform(-20, 0, n) + np.diag(10.0 ** rng.uniform(-20, 0, n)),
        G * np.outer(10.0**-steps, 10.0**-steps),
        G * np.outer(10.0 ** (steps - n), 10.0 ** (steps - n)),
        G * (steps // 4 == steps[:, None] // 4),
        G * (steps == n - 1),
        np.eye(n)[::-1],
    ]
    return np.array([Q * values @ Q.conj().T for values in spectra] + [U + U.conj().T for U in uppers])


@pytest.mark.parametrize("is_complex", [False, True])
@pytest.mark.parametrize("n", [9, 21, 64])
def test_graded_clustered_and_split_matrices(n, is_complex):
    A = awkward(n, is_complex)
    assert_eigensystems(A, Tape(eigh_program(n, is_complex))(packed(A)))


@pytest.mark.parametrize("is_complex", [False, True])
@pytest.mark.parametrize("n", [9, 13])
def test_reflections_agree_with_mpmath(n, is_complex):
    program, points = eigh_program(n, is_complex, vectors=False), packed(awkward(n, is_complex))
    truths = np.array(list(map(in_mpmath(program, 100), points.T)), float).T
    assert (abs(Tape(program)(points) - truths) <= NEGATIVE_NOISE * FLOAT_EPSILON * abs(truths).max(axis=0)).all()


@pytest.mark.parametrize("is_complex", [False, True])
def test_refinement_gives_mpmath_all_its_digits(is_complex):
    n, bits = 13, 170
    for A in awkward(n, is_complex)[[0, 1, 3, 7, 10]]:
        program, point = eigh_program(n, is_complex, vectors=False), packed(A[None])[:, 0]
        with mpmath.workprec(2 * bits):
            entries = [mpmath.mpf(repr(x)) for x in point.tolist()]
            real, imag = map(mpmath.matrix, hermitian_parts((n, is_complex), entries, 0))
            truths = mpmath.eigh(real + 1j * imag, eigvals_only=True)
            errors = mpmath.matrix([mpmath.mpf(x) for x in in_mpmath(program, bits)(point)]) - truths
            assert mpmath.norm(errors) < mpmath.norm(truths) * 2.0 ** (4 - bits)


@pytest.mark.parametrize("n", [5, 25])
def test_noise_is_zero_but_jitter_shows_what_it_may_hide(n):
    Q, tape = np.linalg.qr(gaussian(32, n, False))[0], Tape(eigh_program(n, False, vectors=False))
    points = packed(Q * [-1e-12, *[0] * (n - 3), 1e-12, 1] @ Q.mT)
    values = tape(points)
    np.testing.assert_allclose(values[[0, -2]].T, [[-1e-12, 1e-12]] * 32, rtol=1e-2)
    assert (values[1:-2] == 0).all()
    assert (tape(points, FLOAT_EPSILON)[1:-2] > 0).all()


@pytest.mark.parametrize("n", [2, 5, 25, 64])
def test_a_singular_matrix_gets_no_negative_eigenvalue(n):
    G = gaussian(200, n, False)[..., : n // 2]
    assert (Tape(eigh_program(n, False, vectors=False))(packed(G @ G.mT)) >= 0).all()


@pytest.mark.parametrize(("n", "wide"), [(4, False), (8, False), (12, True)])
def test_a_graded_matrix_keeps_its_tiny_eigenvalues(n, wide):
    G, scales = gaussian(1, n, False), np.resize([1e-20, 1, 1e-40, 1e-10], n)
    A = (G @ G.mT + np.eye(n)) * np.outer(scales, scales)
    with mpmath.workdps(150):
        expected = [float(x) for x in mpmath.eigsy(mpmath.matrix(A[0].tolist()), eigvals_only=True)]
    found = Tape(eigh_program(n, False, vectors=False), wide=wide)(packed(A))
    np.testing.assert_allclose(found[:, 0], expected, rtol=1e-13)


@pytest.mark.parametrize("is_complex", [False, True])
@pytest.mark.parametrize("n", [2, 5, 9, 25])
def test_a_lane_does_not_depend_on_its_neighbours(n, is_complex):
    tape, points = Tape(eigh_program(n, is_complex)), packed(assorted(45, n, is_complex))
    points[0, 7], points[-1, 40] = np.nan, np.inf
    together, order = tape(points), np.random.default_rng(0).permutation(45)
    assert np.flatnonzero(np.isnan(together).any(axis=0)).tolist() == [7, 40]
    assert np.isnan(together[:, [7, 40]]).all()
    np.testing.assert_array_equal(tape(points[:, order]), together[:, order])
    for k in (0, 2, 3, 44):
        np.testing.assert_array_equal(tape(points[:, [k]]), together[:, [k]])


@pytest.mark.parametrize(("op", "reference"), [(EXP, np.exp), (LOG, np.log), (XLOGX, lambda x: special.xlogy(x, x))])
def test_elementary_functions_are_right_to_a_few_ulps(op, reference):
    rng = np.random.default_rng(0)
    wide = rng.uniform(-740, 700, 10**5)
    x = np.concatenate([wide if op is EXP else np.exp(wide), 1 + rng.normal(size=10**4) * np.logspace(-16, -1, 10**4)])
    found = Tape(Program.of([Node(op, inputs(1))], Form.APPROXIMATE))(x[None])[0]
    np.testing.assert_allclose(found, reference(x), rtol=1e-15, atol=1e-323)


def test_lgamma_keeps_its_relative_accuracy_at_its_zeros():
    near = np.logspace(-16, -1, 50) * [[1], [-1]]
    x = np.concatenate([np.linspace(0.01, 20, 2000), np.logspace(-300, 300, 200), *(1 + near), *(2 + near)])
    with mpmath.workdps(40):
        expected = [float(mpmath.loggamma(point)) for point in x]
    found = Tape(Program.of([Node(LGAMMA, inputs(1))], Form.APPROXIMATE))(x[None])[0]
    np.testing.assert_allclose(found, expected, rtol=3e-15, atol=0)


def test_reused_registers_and_precomputed_constants_keep_the_values():
    rng = np.random.default_rng(0)
    nodes = [*inputs(3), Node(DATUM, (), (0.7, 0.0)), Node(DATUM, (), (-1.3, 0.0))]
    points = rng.normal(size=(3, 40))
    values = [*points, np.full(40, 0.7), np.full(40, -1.3)]
    meanings = [(ADD, np.add), (SUBTRACT, np.subtract), (MINIMUM, np.minimum), (MAXIMUM, np.maximum)]
    for _ in range(300):
        (op, function), (i, j) = meanings[rng.integers(4)], rng.integers(len(nodes), size=2)
        nodes.append(Node(op, (nodes[i], nodes[j])))
        values.append(function(values[i], values[j]))
    np.testing.assert_array_equal(Tape(Program.of(nodes[::7], Form.APPROXIMATE))(points), values[::7])


def normals(shape, seed=0):
    out = np.full(shape, np.nan)
    fill_normal(np.random.default_rng(seed), out)
    return out


def test_normal_variates_have_the_right_law():
    x = normals(10**6)
    for power, moment, variance in [(1, 0, 1), (2, 1, 2), (3, 0, 15), (4, 3, 96), (6, 15, 10170)]:
        assert abs((x**power).mean() - moment) < 4 * np.sqrt(variance / len(x))
    assert stats.kstest(x, "norm").pvalue > 1e-3
    assert stats.binomtest(int((abs(x) > 4).sum()), len(x), 2 * stats.norm.sf(4)).pvalue > 1e-3


def test_the_two_variates_of_a_pair_are_independent():
    x, y = normals((4000, 2, 32)).transpose(1, 0, 2).reshape(2, -1)
    assert stats.kstest(np.arctan2(y, x), stats.uniform(-np.pi, 2 * np.pi).cdf).pvalue > 1e-3
    assert abs(np.corrcoef(x * x, y * y)[0, 1]) < 4 / np.sqrt(len(x))


@pytest.mark.parametrize("count", [1, 63, 64, 65, 130])
def test_every_place_in_an_array_gets_a_normal_variate(count):
    draws = np.array([normals(count, seed) for seed in range(200)])
    assert (abs(draws.mean(axis=0)) < 0.35).all()
    assert (abs(draws.std(axis=0) - 1) < 0.25).all()


def test_each_lane_of_uniform_variates_is_numpys_sfc64():
    out, state = np.empty((50, 32)), np.random.default_rng(1).bit_generator.random_raw((4, 32))
    fill_uniform(np.random.default_rng(1), out, -1, 3)
    for lane in range(32):
        bits = np.random.SFC64()
        bits.state = {**bits.state, "state": {"state": state[:, lane].copy()}}
        np.testing.assert_allclose(out[:, lane], np.random.Generator(bits).uniform(-1, 3, 50), atol=1e-15)


def test_erf_is_accurate_and_at_most_one_on_the_whole_line():
    x = np.linspace(-7, 7, 2001)
    found = v.batched(v.erf, ())(x)
    assert found == pytest.approx([float(mpmath.erf(t)) for t in x], rel=1.5e-15, abs=0)
    assert abs(found).max() == found[-1] == 1
