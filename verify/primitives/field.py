"""Sums, products and quotients."""

import operator
from collections.abc import Iterable
from functools import reduce
from typing import Any

from verify.primitives.leaves import CONSTANT, ONE, ZERO, constant, folded
from verify.primitives.record import Node, Primitive, Series, rational
from verify.primitives.toolkits import lanes, numbers, precise

ANY_SIGN = frozenset({-1, 0, 1})
MINUS_ONE = constant(-1)


def _signs_of_sum(left: Iterable[int], right: Iterable[int]) -> set[int]:
    """Each argument has to be a set of signs, as it is read more than once."""
    return {sign for a in left for b in right for sign in (ANY_SIGN if a * b < 0 else [a or b])}


ADD: Primitive = Primitive(
    "add",
    2,
    floats=lambda x, y: x + y,
    mpmath=lambda mp, x, y: x + y,
    balls=lambda balls, x, y: numbers.add(x, y),
    taylor=lambda taylor, x, y: x + y,
    algebra=lambda exact, x, y: exact.result(ADD, (x, y), x.formula + y.formula, _signs_of_sum(x.signs, y.signs)),
    script="total({0}, {1})",
    slopes=lambda _, x, y: (ONE, ONE),
    series=lambda k, x, y: ADD(x(k), y(k)),
    simplify=lambda x, y: x if y is ZERO else y if x is ZERO else folded(operator.add, x, y),
    ordered=sorted,
    modular=lambda _, x, y: x + y,
    is_total=True,
    points=[(0.25, -3)],
)

SUBTRACT: Primitive = Primitive(
    "subtract",
    2,
    floats=lambda x, y: x - y,
    mpmath=lambda mp, x, y: x - y,
    balls=lambda balls, x, y: numbers.subtract(x, y),
    taylor=lambda taylor, x, y: x - y,
    algebra=lambda exact, x, y: exact.result(
        SUBTRACT, (x, y), x.formula - y.formula, _signs_of_sum(x.signs, {-sign for sign in y.signs})
    ),
    script="total({0}, -{1})",
    slopes=lambda _, x, y: (ONE, MINUS_ONE),
    series=lambda k, x, y: SUBTRACT(x(k), y(k)),
    simplify=lambda x, y: x if y is ZERO else folded(operator.sub, x, y),
    modular=lambda _, x, y: x - y,
    is_total=True,
    points=[(0.25, -3)],
)

NEGATE: Primitive = Primitive(
    "negate",
    1,
    floats=lambda x: -x,
    mpmath=lambda mp, x: -x,
    balls=lambda balls, x: numbers.negate(x),
    taylor=lambda taylor, x: -x,
    algebra=lambda exact, x: exact.result(NEGATE, (x,), -x.formula, {-sign for sign in x.signs}),
    script="-{0}",
    slopes=lambda _, x: (MINUS_ONE,),
    series=lambda k, x: NEGATE(x(k)),
    simplify=lambda x: x.args[0] if x.primitive is NEGATE else folded(operator.neg, x),
    modular=lambda _, x: -x,
    is_total=True,
    rounds=False,
    points=[(0.25,)],
)


def _simpler_product(x: Node, y: Node) -> Node | None:
    """A factor of 0 drops the other, whatever it is. Lowering keeps note of what a claim drops in that way."""
    if x is ZERO or y is ONE:
        return x
    if y is ZERO or x is ONE:
        return y
    return folded(operator.mul, x, y)


def _product_in_algebra(exact: Any, x: Any, y: Any) -> Any:
    signs = {a * b for a in x.signs for b in ([a] if x is y else y.signs)}
    return exact.result(MULTIPLY, (x, y), x.formula * y.formula, signs)


def cauchy_product(k: int, x: Series, y: Series) -> Node:
    """Returns term k of the product of two series."""
    return dot(map(x, range(k + 1)), map(y, range(k, -1, -1)))


MULTIPLY: Primitive = Primitive(
    "multiply",
    2,
    floats=lambda x, y: x * y,
    mpmath=lambda mp, x, y: precise.within_range(mp, x * y),
    balls=lambda balls, x, y: numbers.multiply(x, y),
    taylor=lambda taylor, x, y: taylor.models.product(x, y),
    algebra=_product_in_algebra,
    script="{0} * {1}",
    slopes=lambda _, x, y: (y, x),
    series=cauchy_product,
    simplify=_simpler_product,
    ordered=sorted,
    modular=lambda _, x, y: x * y,
    is_total=True,
    points=[(0.25, -3)],
)


def _quotient_in_taylor(taylor: Any, x: Any, y: Any) -> Any:
    if y[0] < 0:
        x, y = -x, -y
    reciprocal = taylor.models.composition_of_one_sign(lambda z: 1 / z, y, -1)
    return None if reciprocal is None else taylor.models.product(x, reciprocal)


def _quotient_in_algebra(exact: Any, x: Any, y: Any) -> Any:
    exact.require(0 not in y.signs)
    return exact.result(DIVIDE, (x, y), x.formula / y.formula, {a * b for a in x.signs for b in y.signs})


def _term_of_quotient(k: int, x: Series, y: Series) -> Node:
    reciprocal = [DIVIDE(ONE, y(0))]
    negated = NEGATE(reciprocal[0])
    for j in range(k):
        reciprocal.append(MULTIPLY(negated, cauchy_product(j, lambda i: y(i + 1), reciprocal.__getitem__)))
    return cauchy_product(k, x, reciprocal.__getitem__)


# It is undefined for a divisor of 0.
DIVIDE: Primitive = Primitive(
    "divide",
    2,
    floats=lambda x, y: lanes.select(y == 0, lanes.NAN, x / y),
    mpmath=lambda mp, x, y: precise.within_range(mp, x / y) if y else mp.nan,
    balls=lambda balls, x, y: numbers.divide(x, y),
    taylor=_quotient_in_taylor,
    algebra=_quotient_in_algebra,
    script="{0} / {1} if {1} else mp.nan",
    slopes=lambda quotient, x, y: (DIVIDE(ONE, y), NEGATE(DIVIDE(quotient, y))),
    series=_term_of_quotient,
    simplify=lambda x, y: x if y is ONE else None if rational(y) == 0 else folded(operator.truediv, x, y),
    modular=lambda prime, x, y: x * pow(y, -1, prime) if y else None,
    is_total=lambda x, y: bool(rational(y)),
    points=[(0.25, -3), (2, 0.5)],
)


def _dot_in_floats(registers: Any, code: Any, start: int, stop: int) -> Any:
    result = lanes.load(registers, code[start]) * lanes.load(registers, code[start + 1])
    for k in range(start + 2, stop, 2):
        result = result + lanes.load(registers, code[k]) * lanes.load(registers, code[k + 1])
    return result


def _dot_in_taylor(taylor: Any, *factors: Any) -> Any:
    terms = list(map(taylor.models.product, factors[::2], factors[1::2]))
    return None if any(term is None for term in terms) else reduce(operator.add, terms)


def _dot_in_algebra(exact: Any, *factors: Any) -> Any:
    terms = (exact.apply(MULTIPLY, x, y) for x, y in zip(factors[::2], factors[1::2], strict=True))
    return reduce(lambda x, y: exact.apply(ADD, x, y), terms)


def _vectors_ordered(factors: list[int]) -> list[int]:
    """Exchanges the two vectors only as wholes, so that the rows and columns of a matrix product can be found again."""
    left, right = factors[::2], factors[1::2]
    if left > right:
        factors[::2], factors[1::2] = right, left
    return factors


def _simpler_dot(*factors: Node) -> Node:
    return dot(factors[::2], factors[1::2])


# It is a1 b1 + a2 b2 + ..., from the operands a1, b1, a2, b2, ...
DOT: Primitive = Primitive(
    "dot",
    None,
    floats=_dot_in_floats,
    mpmath=lambda mp, *factors: precise.sum_of_products(mp, factors),
    balls=lambda balls, *factors: numbers.dot(*factors),
    taylor=_dot_in_taylor,
    algebra=_dot_in_algebra,
    script=lambda *factors: f"total({', '.join(map('{} * {}'.format, factors[::2], factors[1::2]))})",
    slopes=lambda _, *factors: [factors[k ^ 1] for k in range(len(factors))],
    series=lambda k, *factors: total(
        cauchy_product(k, *pair) for pair in zip(factors[::2], factors[1::2], strict=True)
    ),
    simplify=_simpler_dot,
    ordered=_vectors_ordered,
    modular=lambda _, *factors: sum(map(operator.mul, factors[::2], factors[1::2])),
    is_total=True,
    points=[(0.25, -3, 2, 5)],
)


def dot(left: Iterable[Node], right: Iterable[Node]) -> Node:
    left, right = list(left), list(right)
    factors = 2 * left
    factors[::2], factors[1::2] = left, right
    if ZERO in factors:
        factors = [x for pair in zip(left, right, strict=True) if ZERO not in pair for x in pair]
    if len(factors) > 2 and not all(x.primitive is CONSTANT for x in factors):
        return Node(DOT, tuple(factors))
    return total(map(MULTIPLY, factors[::2], factors[1::2]))


def total(terms: Iterable[Node]) -> Node:
    return reduce(ADD, terms, ZERO)
