"""The eigenvalues and the exponential of any square matrix, in each arithmetic, against SciPy and known spectra."""

import itertools
import math
import subprocess
import sys
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import scipy.linalg
from flint import acb, acb_poly, arb
from scipy.optimize import linear_sum_assignment

import verify as v
from verify.arithmetic.balls.numbers import is_rational
from verify.arithmetic.balls.roots import clustered_roots
from verify.arithmetic.precision import working_precision
from verify.backends.balls import Balls
from verify.backends.interpreter import Interpreter
from verify.backends.tape import Tape
from verify.primitives.eigenvalues import EIGVALS, EXPM
from verify.primitives.record import Form
from verify.programs.program import Program
from verify.tracing.placeholders import placeholders, program_of

RNG = np.random.default_rng(0)
QUICK = {"profile": "quick", "seed": 0, "jobs": 1}


def disguised(T):
    """Returns a full matrix of whole numbers that is similar to T."""
    n = len(T)
    S = (np.eye(n) + np.eye(n, k=1)) @ np.tril(np.ones((n, n)))
    return S @ T @ np.linalg.inv(S).round()


def jordan(value, n):
    return value * np.eye(n) + np.eye(n, k=1)


TURN = np.array([[0, -1], [1, 0]])
# Each has a matrix, its eigenvalues in order, and the size of its largest Jordan block.
KNOWN = {
    "rotation": (np.array([[3, -4], [4, 3]]), [3 - 4j, 3 + 4j], 1),
    "skew": (disguised(np.kron(np.diag([1, 2]), TURN)), [-2j, -1j, 1j, 2j], 1),
    "cycle": (np.roll(np.eye(4), 1, 0), [-1, -1j, 1j, 1], 1),
    "singular": (np.outer([1, 2, 3], [1, -1, 2]), [0, 0, 5], 1),
    "repeated": (disguised(np.diag([2, 2, 2, -1])), [-1, 2, 2, 2], 1),
    "triangular": (jordan(2, 5).T, [2] * 5, 1),  # zeros show its eigenvalues
    "nilpotent": (disguised(jordan(0, 5)), [0] * 5, 5),
    "defective": (disguised(scipy.linalg.block_diag(jordan(1, 3), [[-2]])), [-2, 1, 1, 1], 3),
    "defective pair": (disguised(np.kron(np.eye(2), TURN) + np.eye(4, k=2)), [-1j, -1j, 1j, 1j], 2),
    "complex": (disguised(np.diag([1j, -1j, 1j, 2 + 1j, 3])), [-1j, 1j, 1j, 2 + 1j, 3], 1),
    "complex defective": (disguised(jordan(1 + 2j, 3)), [1 + 2j] * 3, 3),
}
each_known = pytest.mark.parametrize(("A", "truth", "block"), KNOWN.values(), ids=KNOWN)
each_width = pytest.mark.parametrize("wide", [False, True])


def in_floats(function, matrices, wide=False, jitter=0.0):
    matrices = np.asarray(matrices)
    count, n, _ = matrices.shape
    X, points = placeholders(0, n * n).reshape(n, n), matrices.real.reshape(count, -1).T
    if np.iscomplexobj(matrices):
        X, points = X + 1j * placeholders(n * n, n * n).reshape(n, n), [*points, *matrices.imag.reshape(count, -1).T]
    result = function(X)
    found = Tape(program_of([result.real, result.imag], rigorous=False), wide=wide)(np.array(points, float), jitter)
    return (found[: result.size] + 1j * found[result.size :]).T.reshape(count, *result.shape)


def in_script(primitive, A):
    namespace = {"mp": mpmath.mp, "mpf": mpmath.mpf, "noise": lambda: mpmath.mpf(10) ** -60, "capped": lambda x: x}
    exec(primitive.script_function, namespace)
    entries = [f"mpf({float(x)})" for x in (*A.real.flat, *A.imag.flat)]
    with mpmath.workdps(80):
        real, imag = np.reshape(eval(primitive.script((len(A), True), *entries), namespace), (2, -1))
    return real.astype(float) + 1j * imag.astype(float)


def distance(found, truth):
    """Returns the largest distance between two spectra, when they are paired in the best way."""
    distances = abs(np.subtract.outer(np.asarray(found, complex), truth))
    return distances[linear_sum_assignment(distances)].max()


def random_matrices(count, n, is_complex):
    real, imag = RNG.normal(size=(2, count, n, n))
    return real + 1j * imag if is_complex else real


@each_width
@pytest.mark.parametrize(("n", "is_complex"), [(1, True), (2, False), (3, True), (6, False), (13, True), (32, False)])
def test_floats_agree_with_scipy(n, is_complex, wide):
    matrices = random_matrices(5, n, is_complex)
    assert in_floats(v.eigvals, matrices, wide) == pytest.approx(v.eager.eigvals(matrices), abs=1e-11)
    for found, A in zip(in_floats(v.expm, matrices, wide), matrices, strict=True):
        assert np.linalg.norm(found - scipy.linalg.expm(A)) < 1e-12 * np.linalg.norm(found)


def test_wide_floats_have_twice_the_digits():
    matrices = random_matrices(8, 4, True)
    assert abs(in_floats(lambda X: (v.eigvals(X) ** 2).sum() - v.trace(X @ X), matrices, True)).max() < 1e-27
    assert abs(in_floats(lambda X: v.expm(X) @ v.expm(-X) - v.eye(4), matrices, True)).max() < 1e-26


@each_width
@each_known
def test_floats_find_known_spectra_and_jitter_shows_their_error(A, truth, block, wide):
    eps = 2.0**-101 if wide else 2.0**-52
    [found] = in_floats(v.eigvals, [A], wide)
    error = distance(found, truth)
    assert error < (1000 * eps) ** (1 / block)
    moved = in_floats(v.eigvals, [A] * 8, wide, 4 * eps)
    assert block == 1 or error <= 3 * max(distance(other, found) for other in moved)
    assert block > 1 or found == pytest.approx(truth)


@each_width
def test_floats_converge_on_permutations_and_small_whole_matrices(wide):
    permutations = [np.eye(5)[list(order)] for order in itertools.permutations(range(5))]
    assert abs(in_floats(v.eigvals, permutations, wide)) == pytest.approx(1)
    matrices = np.concatenate([RNG.integers(-1, 2, (1000, 4, 4)), np.zeros((1, 4, 4))])
    for found, A in zip(in_floats(v.eigvals, matrices, wide), matrices, strict=True):
        assert np.poly(found) == pytest.approx(np.poly(A).round(), abs=1e-6)


@each_width
@pytest.mark.parametrize("function", [v.eigvals, v.expm])
def test_a_lane_does_not_depend_on_its_neighbours(function, wide):
    matrices = [*random_matrices(4, 4, False), *(A for A, _, _ in KNOWN.values() if A.shape == (4, 4))]
    matrices += [np.zeros((4, 4)), np.full((4, 4), np.nan), np.diag([1, np.inf, 1, 1]), 30 * matrices[0]]
    together = in_floats(function, matrices, wide)
    np.testing.assert_array_equal(together, [in_floats(function, [A], wide)[0] for A in matrices])
    assert np.isnan(together[-3:-1]).all()


def test_floats_cope_with_scales():
    [A], grading = random_matrices(1, 4, False), np.diag([1e-60, 1, 1e30, 1e80])
    truth = v.eager.eigvals(A)
    found = in_floats(v.eigvals, [1e-250 * A, 1e250 * A, grading @ A @ np.linalg.inv(grading)])
    assert found * [[1e250], [1e-250], [1]] == pytest.approx(np.array([truth] * 3))
    assert in_floats(v.expm, [[[-300, 1], [0, -301]]])[0, 0, 0] / math.exp(-300) == pytest.approx(1)


def test_a_real_eigenvalue_of_a_real_matrix_has_no_imaginary_part():
    matrices = random_matrices(200, 5, False)
    assert np.array_equal(in_floats(v.eigvals, matrices).imag == 0, v.eager.eigvals(matrices).imag == 0)


@each_known
def test_a_rational_matrix_has_exact_eigenvalues(A, truth, block):
    values = v.eigvals(A)
    with working_precision(128):
        found = Interpreter(Program.of(values.real.nodes() + values.imag.nodes(), Form.RIGOROUS), Balls())()
    assert all(map(is_rational, found))
    assert list(map(float, found)) == [*np.real(truth), *np.imag(truth)]


@each_known
def test_balls_enclose_in_order_and_are_sharp(A, truth, block):
    inexact = v.array(A) * v.pi / v.pi
    found = v.evaluate(v.eigvals(inexact), arithmetic="ball", digits=100)
    assert all(acb(z).contains(complex(true)) for z, true in zip(found, truth, strict=True))
    radius = v.evaluate(v.spectral_radius(inexact), arithmetic="ball", digits=100)
    assert float(radius.mid()) == pytest.approx(max(map(abs, truth)))
    assert radius.rad() < 1e-15


@each_known
def test_mpmath_and_the_script_find_known_spectra(A, truth, block):
    found = v.evaluate(v.eigvals(A), arithmetic="mpmath", digits=50)
    assert np.array(found, complex) == pytest.approx(truth, abs=1e-18)
    assert in_script(EIGVALS, A).tolist() == truth


@pytest.mark.parametrize("is_complex", [False, True])
def test_irrational_eigenvalues_agree_with_mpmath(is_complex):
    A = (4 * random_matrices(1, 5, is_complex)[0]).round()
    with mpmath.workdps(60):
        truth = sorted(mpmath.eig(mpmath.matrix(A), right=False), key=lambda z: z.real + z.imag / 2**20)
        for X in (A, v.array(A) * v.pi / v.pi):
            found = v.evaluate(v.eigvals(X), digits=40)
            assert max(abs(mpmath.mpc(z) - true) for z, true in zip(found, truth, strict=True)) < 1e-37


def test_an_order_that_balls_cannot_tell_is_not_guessed():
    tie = v.diag([v.pi / v.pi * Fraction(1, 2**20), 1j])
    for z in v.evaluate(v.eigvals(tie), arithmetic="ball"):
        assert z.contains(acb(0, 1))
        assert z.contains(acb(2.0**-20))


@pytest.mark.parametrize("guesses", [[1, 1, 1, 2], [1.01, 0.99, 1, 2.1], [2, 2, 2, 2], [50, -7, 0, 3]])
def test_roots_are_enclosed_whatever_the_guesses(guesses):
    truth = [1, 1, 1, 2]
    with working_precision(128):
        found = clustered_roots(acb_poly.from_roots(truth) + acb_poly([arb(0, 1e-30)]), list(map(acb, guesses)))
        assert any(all(map(acb.contains, order, truth)) for order in itertools.permutations(found))


@each_known
def test_expm_agrees_with_scipy_in_each_arithmetic(A, truth, block):
    expected = pytest.approx(scipy.linalg.expm(A), rel=1e-9, abs=1e-11)
    for arithmetic in ("auto", "mpmath", "float"):
        assert np.array(v.evaluate(v.expm(A), arithmetic=arithmetic), complex) == expected
    assert in_script(EXPM, A).reshape(A.shape) == expected


def test_expm_of_a_skew_matrix_is_a_rotation():
    assert not v.expm(TURN).is_complex
    assert np.array(v.expm(v.pi / 2 * TURN), float) == pytest.approx(TURN)
    matrices = random_matrices(3, 3, True)
    found = in_floats(lambda X: v.expm(X - X.H), matrices)
    assert found == pytest.approx(scipy.linalg.expm(matrices - matrices.conj().swapaxes(1, 2)))


def test_expm_of_a_hermitian_matrix_keeps_its_spectrum_also_with_rounded_data():
    Q = np.linalg.qr(random_matrices(1, 3, False)[0])[0]
    data = Q @ np.diag([-60.0, 1, 70]) @ Q.T
    data[0, 1] = np.nextafter(data[1, 0], 100)
    assert np.array(v.logm(v.expm(data)), float) == pytest.approx(data)
    X = placeholders(0, 9).reshape(3, 3)
    for matrix, is_general in ((X + X.T, False), (X @ data @ X.T, False), (X @ data, True), (data + np.tri(3), True)):
        assert program_of([v.expm(matrix)], rigorous=False).uses(EXPM) == is_general


@pytest.mark.parametrize(("n", "is_complex"), [(1, False), (2, True), (5, False), (7, True)])
def test_permanent_is_its_definition(n, is_complex):
    A = (3 * random_matrices(1, n, is_complex)[0]).round()
    truth = A[np.arange(n), list(itertools.permutations(range(n)))].prod(1).sum()
    assert complex(v.permanent(A)) == in_floats(v.permanent, [A])[0] == truth


def test_polynomials_are_those_of_numpy():
    z, A = np.array([1 + 2j, -3, 2, 2]), KNOWN["complex"][0]
    c = np.poly(v.array(z))
    assert np.array(c, complex) == pytest.approx(np.poly(z))
    assert np.array(np.roots(c), complex).tolist() == [-3, 1 + 2j, 2, 2]
    assert np.array(np.polyder(c, 2), complex) == pytest.approx(np.polyder(np.poly(z), 2))
    assert np.array(np.polyval(c, [1j, 4]), complex) == pytest.approx(np.polyval(np.poly(z), [1j, 4]))
    assert np.array(v.poly(A), complex) == pytest.approx(np.poly(A))
    assert np.array(np.linalg.eigvals(v.array(A)), complex).tolist() == KNOWN["complex"][1]
    assert (v.roots([5]).shape, float(v.roots([2, -3])[0]), v.polyder([1, 2], 3).shape) == ((0,), 1.5, (0,))


@pytest.mark.parametrize("arithmetic", ["float", "mpmath", "ball"])
def test_roots_are_undefined_if_the_leading_coefficient_is_zero(arithmetic):
    assert all(math.isnan(x) for x in v.evaluate(v.roots([0, 1, 2]).real, arithmetic=arithmetic))


@pytest.mark.parametrize(
    ("function", "argument", "message"),
    [
        (v.eigvals, np.ones((2, 3)), "eigvals needs a square matrix"),
        (v.spectral_radius, [1, 2], "spectral_radius needs a square matrix"),
        (v.eigvals, np.tri(33), "up to size 32"),
        (v.expm, np.tri(33), "up to size 32"),
        (v.permanent, np.eye(15), "up to 14"),
        (v.roots, np.ones(34), "degrees up to 32"),
        (v.roots, np.eye(2), "a vector of coefficients"),
    ],
)
def test_bad_arguments_are_named(function, argument, message):
    with pytest.raises(v.ClaimError, match=message):
        function(argument)


def test_a_true_claim_about_defective_matrices_survives():
    N = disguised(jordan(0, 4)).astype(int)

    @v.claim(x=v.real(1, 2), effort=0.02)
    def radius_is_the_diagonal(x):
        return v.spectral_radius(x * v.eye(4) + N) <= x

    assert v.check(radius_is_the_diagonal, **QUICK).verdict == "survived"


def test_a_witness_is_confirmed_by_its_script(tmp_path):
    @v.claim(A=v.matrix(2), B=v.matrix(2), effort=0.02)
    def submultiplicative(A, B):
        return v.spectral_radius(v.expm(A) @ B) <= v.spectral_radius(v.expm(A)) * v.spectral_radius(B)

    result = v.check(submultiplicative, **QUICK)
    A, B = (np.array(result.witness[name], float) for name in "AB")
    radii = [v.eager.spectral_radius(X) for X in (scipy.linalg.expm(A) @ B, scipy.linalg.expm(A), B)]
    assert radii[0] > radii[1] * radii[2]
    (tmp_path / "witness.py").write_text(result.script)
    assert subprocess.run([sys.executable, tmp_path / "witness.py"], check=False).returncode == 0


def test_three_block_admm_diverges_on_the_example_of_chen_he_ye_and_yuan():
    A, identity, zero = v.array([[1, 1, 1], [1, 1, 2], [1, 2, 2]]), v.eye(3), np.zeros((3, 3))
    L = np.block([[np.tril(A.T @ A), zero], [A, identity]])
    R = np.block([[-np.triu(A.T @ A, 1), A.T], [zero, identity]])
    assert v.spectral_radius(v.inv(L) @ R) > 1
    assert float(v.spectral_radius(v.inv(L) @ R)) == pytest.approx(1.0278, abs=5e-5)
