"""Reverse-mode gradients, against central differences in mpmath."""

from fractions import Fraction

import numpy as np
import pytest

import verify as v
from verify.backends.precise import in_mpmath
from verify.backends.tape import Tape
from verify.primitives.leaves import INPUT
from verify.primitives.record import PRIMITIVES, Form, MatrixPrimitive, Node
from verify.primitives.spectral import EIGH
from verify.programs import matrix_adjoints
from verify.programs.gradient import with_gradient
from verify.programs.matrix_adjoints import MATRIX_ADJOINTS
from verify.programs.program import Program
from verify.programs.slopes import slopes_of
from verify.programs.unrolling import unrolled
from verify.tracing.placeholders import placeholders, program_of

STEP = Fraction(1, 10**20)
WEIGHTS = np.array([[1, -2, 3], [5, 7, -1], [2, 4, -6]])
TURN = np.linalg.qr(WEIGHTS + 1j * WEIGHTS.T**2)[0]
REAL_TURN = np.linalg.qr(WEIGHTS)[0]


def slope_in_mpmath(formula, point, direction):
    """Returns a central difference. Floats take no part in it, and nor does any rule for a derivative."""
    exact = np.vectorize(Fraction, otypes=[object])
    ends = [formula(v.array(exact(point) + sign * STEP * exact(direction))) for sign in (1, -1)]
    ahead, behind = in_mpmath(program_of(ends, rigorous=False), 300)()
    return float((ahead - behind) * STEP.denominator / 2)


def assert_gradient(formula, point, tolerance=1e-10):
    """Checks plain and wide floats along two directions."""
    point = np.array(point, float)
    traced = program_of([formula(placeholders(0, point.size).reshape(point.shape))], rigorous=False)
    program = with_gradient(traced, 0, point.size)
    gradients = [Tape(program, wide=wide)(point.reshape(-1, 1))[1:, 0] for wide in (False, True)]
    for direction in np.random.default_rng(0).integers(1, 20, (2, *point.shape)) - 10.5:
        truth = slope_in_mpmath(formula, point, direction)
        for gradient in gradients:
            assert gradient @ direction.ravel() == pytest.approx(truth, rel=tolerance, abs=tolerance)


def hermitian(x):
    """Takes one real matrix, or the two parts of a complex one."""
    Z = x if x.ndim == 2 else x[0] + 1j * x[1]
    return (Z + Z.H) / 2


def weighed(X):
    return (X * WEIGHTS).sum().real + (X * WEIGHTS**2).sum().imag


def with_spectrum(values, is_complex):
    if not is_complex:
        return REAL_TURN * values @ REAL_TURN.T
    A = TURN * values @ TURN.conj().T
    return np.array([A.real, A.imag])


def test_every_primitive_that_floats_run_has_a_reverse_rule():
    for primitive in PRIMITIVES.values():
        if isinstance(primitive, MatrixPrimitive):
            assert primitive is EIGH or primitive in MATRIX_ADJOINTS
        elif primitive.floats and primitive.arity != 0:
            assert primitive.slopes or primitive.branch_slopes, primitive


@pytest.mark.parametrize("primitive", [x for x in PRIMITIVES.values() if x.points and x.arity != 0], ids=str)
def test_each_record_at_its_points(primitive):
    for point in primitive.points:
        program = Program.of([Node(primitive, tuple(Node(INPUT, (), k) for k in range(len(point))))], Form.APPROXIMATE)
        found = Tape(with_gradient(program, 0, len(point)))(np.array([point] * 32, float).T)[1:, 0]
        precise = in_mpmath(program, 300)
        for k in range(primitive.restricted, len(point)):
            ahead, behind = (precise(np.array(point, float) + sign * 1e-7 * np.eye(len(point))[k]) for sign in (1, -1))
            truth = 0 if primitive.name == "detached" else float((ahead[0] - behind[0]) / 2e-7)
            assert found[k] == pytest.approx(truth, rel=1e-5, abs=1e-300), point


def by_hand(A):
    values, V = v.eigh(A)
    return V @ v.diag(v.log(values)) @ V.H


OF_HERMITIAN = {
    "logm": lambda A: weighed(v.logm(A)),
    "sqrtm twice": lambda A: weighed(v.sqrtm(v.sqrtm(A) @ A @ v.sqrtm(A))),
    "two functions": lambda A: weighed(v.expm(A) @ v.powm(A, A[0, 0].real)),
    "softmax": lambda A: weighed(v.funm(A, v.softmax)),
    "flat at 1/2": lambda A: weighed(v.funm(A, lambda x: x * x - x)),
    "clip": lambda A: weighed(v.funm(A, lambda x: v.clip(x, 1, 2.5))),
    "by hand": lambda A: weighed(by_hand(A)),
    "unitary": lambda A: weighed(v.expm(1j * A)),
    "entropy": v.entropy,
    "relative entropy": lambda A: v.relative_entropy(v.diag([1, 2, 3]), A),
}


@pytest.mark.parametrize("is_complex", [False, True])
@pytest.mark.parametrize("name", OF_HERMITIAN)
def test_functions_of_a_hermitian_matrix_at_repeated_eigenvalues_too(name, is_complex):
    for values in ([0.25, 2, 3], [0.5, 0.5, 3], [2, 2, 2], [2, 2 + 1e-7, 2 + 1e-4]):
        assert_gradient(lambda x: OF_HERMITIAN[name](hermitian(x)), with_spectrum(values, is_complex), 1e-9)


@pytest.mark.parametrize(
    ("function", "values"),
    [
        (v.exp, [0, 0, 0]),
        (v.exp, [1e-15, 2e-15, -1e-13]),
        (v.sinh, [-1, 0, 1]),
        (v.sin, [1, 1 + 2 * np.pi, 2]),
        (abs, [-1, -1, 1]),
        (v.log, [1e-9, 2e-9, 1]),
    ],
)
def test_slopes_that_agree_by_chance_and_gaps_that_are_small_by_scale(function, values):
    assert_gradient(lambda x: weighed(v.funm(hermitian(x), function)), np.diag(values))


@pytest.mark.parametrize("is_complex", [False, True])
def test_eigenvectors(is_complex):
    def formula(x):
        values, V = v.eigh(hermitian(x))
        return weighed(abs(V) ** 2 * values)

    assert_gradient(formula, with_spectrum([-1, 2, 3], is_complex))


@pytest.mark.parametrize(
    "formula",
    [
        v.entropy,
        lambda A: weighed(v.sqrtm(A)),
        lambda A: v.norm(A @ WEIGHTS, "nuc"),
        lambda A: v.fidelity(A, v.diag([1, 2, 3])),
        lambda A: v.relative_entropy(A, v.diag([1, 2, 3]) + A @ A),
    ],
)
def test_a_matrix_of_low_rank(formula):
    assert_gradient(lambda x: formula(v.outer(x, x)), [1, 2, -0.5], 1e-7)


@pytest.mark.parametrize(
    "formula",
    [
        lambda x: v.where(x[0] > 0, v.sqrt(x[0]) * x[1], x[0] * x[1]),
        lambda x: v.where(x[1] < 0, v.exp(1000 * x[1]) * x[0], x[0] * x[1]),
        lambda x: v.where(x[0] > 0, v.trace(v.logm(v.diag(x) + 0.25) @ v.outer(x, x)), x @ x),
        lambda x: v.where(x[0] > 0, v.expm(v.log(x) * [[1, 2], [3, 4]])[0, 1], x @ x),
        lambda x: v.where(x[0] > 0, v.spectral_radius(v.log(x) * [[1, 2], [3, 4]]), x @ x),
        lambda x: v.minimum(v.exp(1000 * x[1]), x @ x),
    ],
)
def test_a_branch_that_is_not_taken_changes_nothing(formula):
    assert_gradient(formula, [-1, 2])


OF_ANY_MATRIX = {
    "expm": lambda A: 1e6 * weighed(v.expm(A / 4)),
    "eigvals": lambda A: weighed(v.eigvals(A)),
    "spectral radius": v.spectral_radius,
    "inv": lambda A: weighed(v.inv(A)),
    "det": lambda A: v.det(A).real,
    "permanent": lambda A: v.permanent(A).real,
    "products": lambda A: weighed(A @ A.H @ A @ A @ (A.T @ A)) / 1e6,
    "spectral norm": lambda A: v.norm(A, 2),
    "singular values": lambda A: weighed(v.svdvals(A)),
}


@pytest.mark.parametrize("name", OF_ANY_MATRIX)
def test_functions_of_any_matrix(name):
    assert_gradient(OF_ANY_MATRIX[name], WEIGHTS)
    assert_gradient(lambda x: OF_ANY_MATRIX[name](x[0] + 1j * x[1]), [WEIGHTS, WEIGHTS.T % 3])


def test_repeated_eigenvalues_of_a_matrix_that_is_not_normal():
    A = np.array([[2, 0, 1], [0, 2, 3], [0, 0, 5]])
    _, [gradient] = v.batched(lambda X: (v.eigvals(X) ** 3).sum().real, (3, 3)).value_and_grad(A)
    np.testing.assert_allclose(gradient, 3 * (A @ A).T, atol=1e-4)


def cost_in_floats(program):
    return sum(primitive.nanoseconds(len(args), data, False) for primitive, args, data in program.steps)


def test_all_the_eigenvalues_of_a_large_matrix_have_a_gradient_that_costs_a_few_evaluations():
    n = 12
    G = np.random.default_rng(0).normal(size=(n, n))
    matrices = np.array([G, G + G.T, np.triu(G) / 4 + np.diag(range(n)), np.roll(np.eye(n), 1, 0) + 1, 1e50 * G])
    program = program_of([(v.eigvals(placeholders(0, n * n).reshape(n, n)) ** 3).sum().real], rigorous=False)
    differentiated = with_gradient(program, 0, n * n)
    gradients = Tape(differentiated)(matrices.reshape(-1, n * n).T)[1:].T.reshape(-1, n, n)
    for A, gradient in zip(matrices, gradients, strict=True):
        np.testing.assert_allclose(gradient, 3 * (A @ A).T, atol=1e-8 * abs(A @ A).max())
    assert cost_in_floats(differentiated) < 4 * cost_in_floats(program)


def test_the_gradient_of_a_supremum_passes_through_only_its_highest_point():
    x = placeholders(0, 6)
    program = program_of([v.supremum(lambda t: v.sin(v.polyval(x, t)), 0, 1)], rigorous=False)
    assert len(with_gradient(program, 0, 6).steps) < 1.1 * len(unrolled(program).steps)


def test_an_integral_of_a_matrix_function_takes_each_slope_once(monkeypatch):
    """Each point of an adaptive rule depends on all earlier ones, so going back from each takes quadratic time."""
    taken = []
    monkeypatch.setattr(matrix_adjoints, "slopes_of", lambda node: taken.append(node) or slopes_of(node))
    formula = v.batched(lambda X: v.integral(lambda s: v.funm(X @ X.T, lambda w: v.exp(s * w))[0, 1], 0, 1), (2, 2))
    X, step = np.array([[2.0, 1], [0, 1]]), np.array([[1e-6, 0], [0, 0]])
    _, [gradient] = formula.value_and_grad(X)
    assert gradient[0, 0] == pytest.approx((formula(X + step) - formula(X - step)) / 2e-6, rel=1e-6)
    assert len(taken) == len(set(taken)) > 0


def test_integrals_and_suprema():
    def gradient(formula, *point):
        return v.batched(formula, (len(point),)).value_and_grad(point)[1][0]

    found = gradient(lambda x: v.integral(lambda t: v.exp(x[0] * t), 0, x[1]), 1, 2)
    np.testing.assert_allclose(found, [np.e**2 + 1, np.e**2], rtol=1e-12)
    found = gradient(lambda x: v.supremum(lambda t: x[0] * t - v.exp(t), 0, x[1]), 2, 3)
    np.testing.assert_allclose(found, [np.log(2), 0], atol=1e-6)
    found = gradient(lambda x: v.supremum(lambda t: x[0] * t, 0, x[1]), 2, 3)
    np.testing.assert_allclose(found, [3, 2], atol=1e-9)
    found = gradient(lambda x: v.numerical_radius([[x[0], x[1]], [0, x[0]]]), 2, 3)
    np.testing.assert_allclose(found, [1, 0.5], atol=1e-6)


def test_other_outputs_are_kept_and_later_inputs_get_no_gradient():
    x = placeholders(0, 4)
    program = with_gradient(program_of([x.sum(), x[0] * x[2] * x[3]], rigorous=False), 1, 3)
    assert Tape(program)(np.array([[2.0], [3], [5], [7]]))[:, 0].tolist() == [17, 70, 35, 0, 14]
