"""Random expressions, run once on NumPy's arrays and once on values. A value may refuse, but must never differ."""

import operator

import numpy as np
import pytest
import scipy.sparse
import sympy
from hypothesis import given, settings
from hypothesis import strategies as st

import verify as v

# Eighths, so that floats compute sums and comparisons exactly.
ARRAYS = {
    "A": np.array([[1.5, -0.25], [0.625, 2]]),
    "Z": np.array([[1j, 0.5 - 1j], [-2, 0.25j]]),
    "x": np.array([-0.75, 3]),
    "s": np.array(-2.0),
}
CONSTANTS = [2, -1, 0, 0.5, 1j, np.array([1, 0]), np.array([True, False]), np.array([[0, -1j], [1j, 0]])]
UNARY = [
    *(operator.neg, abs, np.conj, np.real, np.imag, np.square, np.transpose, np.ravel, np.sum, np.mean, np.prod),
    *(np.cumsum, np.cumprod, np.trace, np.diag, np.triu, np.flip, np.diff, np.max, np.min, np.all, np.any, np.sign),
    *(np.floor, np.ceil, np.logical_not, np.zeros_like, np.linalg.det, np.linalg.norm, np.sort),
    lambda a: a > 0,
    lambda a: a <= 0.5,
    lambda a: ~(a > 0),
    lambda a: a**2,
    lambda a: a**0,
    lambda a: a[0],
    lambda a: a[..., ::-1],
    lambda a: a.sum(0, keepdims=True),
    lambda a: a.prod(-1),
    lambda a: a.cumsum(-1),
    lambda a: np.tile(a, 2),
    lambda a: np.roll(a, 1),
]
BINARY = [
    *(operator.add, operator.sub, operator.mul, operator.matmul, operator.eq, operator.ne, operator.lt, operator.ge),
    *(np.minimum, np.maximum, np.dot, np.vdot, np.inner, np.outer, np.kron, np.logical_or),
    lambda a, b: a // (abs(np.real(b)) + 1),
    lambda a, b: a % (abs(np.real(b)) + 1),
    lambda a, b: (a > 0) + (b > 0),
    lambda a, b: (a > 0) * (b > 0) + (b < 1),
    lambda a, b: (a > 0) @ (b > 0),
    lambda a, b: (a > 0) & (b > 0),
    lambda a, b: np.where(a > 0, a, b),
    lambda a, b: np.stack([a, b]),
    lambda a, b: np.hstack([a, b]),
    lambda a, b: np.einsum("...,...->...", a, b),
]
EXPRESSIONS = st.recursive(
    st.sampled_from(list(ARRAYS)),
    lambda below: st.one_of(
        st.tuples(st.sampled_from(UNARY), below),
        st.tuples(st.sampled_from(BINARY), below, below | st.sampled_from(CONSTANTS)),
        st.tuples(st.sampled_from(BINARY), st.sampled_from(CONSTANTS), below),
    ),
    max_leaves=5,
)


def run(expression, arrays):
    if isinstance(expression, tuple):
        return expression[0](*(run(operand, arrays) for operand in expression[1:]))
    return arrays[expression] if isinstance(expression, str) else expression


def test_a_random_expression_has_numpys_value_or_is_refused():
    outcomes = []

    @settings(max_examples=1000)
    @given(EXPRESSIONS)
    def compare(expression):
        try:
            expected = np.asarray(run(expression, ARRAYS), complex)
        except (TypeError, ValueError, IndexError):
            return
        try:
            found = v.evaluate(run(expression, {name: v.array(x) for name, x in ARRAYS.items()}), digits=17)
        except v.ClaimError:
            outcomes.append("refused")
        else:
            outcomes.append("equal")
            np.testing.assert_allclose(np.asarray(found, complex), expected, rtol=1e-12, atol=1e-12, strict=True)

    compare()
    assert outcomes.count("equal") > max(300, 2 * outcomes.count("refused"))


@pytest.mark.parametrize(
    "formula",
    [
        lambda x: (x[0] > 0) + (x[1] > 0),
        lambda x: (x > 0) + np.array([True, False]),
        lambda x: (x > 0) @ (x > 1),
        lambda x: v.array([x[0] > 0, x[1] > 0]) + v.maximum(x > 0, x > 1),
        lambda x: np.diff(x > 0),
        lambda x: np.einsum("i,i", x > 0, x > 1),
        lambda x: x & 1,
    ],
)
def test_conditions_are_not_added_where_numpy_and_python_differ(formula):
    with pytest.raises(v.ClaimError, match="conditions"):
        formula(v.array([1, 2]))


def test_conditions_can_be_counted():
    x = v.array([1, 2, -3])
    assert [float(count) for count in ((x > 0).sum(), sum(x > 0), 1 * (x[0] > 0) + (x[1] > 0))] == [2, 2, 2]


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
@pytest.mark.parametrize("kind", [np.matrix, sympy.Matrix, scipy.sparse.csr_matrix])
def test_a_matrix_class_whose_star_is_the_matrix_product_is_refused(kind):
    with pytest.raises(v.ClaimError, match="matrix products"):
        v.eye(2) * kind([[0, 1], [1, 0]])


@pytest.mark.filterwarnings("ignore::PendingDeprecationWarning")
def test_numpys_matrix_is_refused_on_the_left_too_and_can_be_converted():
    swap = np.matrix([[0, 1], [1, 0]])
    with pytest.raises(v.ClaimError, match=r"v\.array"):
        swap * v.eye(2)
    assert float(v.trace(v.array(swap) @ v.array(swap))) == 2


def test_a_masked_entry_is_refused():
    with pytest.raises(v.ClaimError, match="masked"):
        v.array([1, 2]) + np.ma.array([1, 2], mask=[True, False])


def test_an_index_that_changes_later_does_not_change_the_value():
    index, x = np.array([0]), v.array([1, 2])
    picked = x[index]
    index[0] = 1
    assert float(picked[0]) == 1
