"""Comparisons, choices, and the functions with kinks and jumps."""

import math
import operator
from fractions import Fraction
from typing import Any

from verify.primitives.exponential import HALF, SQRT
from verify.primitives.field import ADD, MULTIPLY, NEGATE, SUBTRACT
from verify.primitives.leaves import ONE, ZERO, constant, folded
from verify.primitives.record import Node, Primitive, rational
from verify.primitives.toolkits import flint, lanes, numbers


def _no_slopes(_: Node, *operands: Node) -> list[Node]:
    return [ZERO] * len(operands)


# Comparisons


def _less_in_mpmath(mp: Any, x: Any, y: Any) -> Any:
    return mp.one if x < y else mp.zero if y <= x else mp.nan


def _less_in_floats(x: Any, y: Any) -> Any:
    return lanes.unless_nan(x, y, lanes.select(x < y, 1, 0))


def _less_in_taylor(taylor: Any, x: Any, y: Any) -> Any:
    if taylor.models.range(x - y) < 0:
        return taylor.TRUE
    return taylor.FALSE if taylor.models.is_never_positive(y - x) else taylor.rough(numbers.TRUE_OR_FALSE)


def _has_sign(exact: Any, difference: Any, sign: int) -> Any:
    """A comparison has to come out the same on the whole box."""
    exact.require(difference.signs == {sign} or sign not in difference.signs)
    return exact.constant(Fraction(sign in difference.signs))


LESS = Primitive(
    "less",
    2,
    floats=_less_in_floats,
    mpmath=_less_in_mpmath,
    balls=lambda balls, x, y: balls.compare(x, y, -1),
    taylor=_less_in_taylor,
    algebra=lambda exact, x, y: _has_sign(exact, exact.apply(SUBTRACT, x, y), -1),
    script="less({0}, {1})",
    branch_slopes=_no_slopes,
    simplify=lambda x, y: folded(operator.lt, x, y),
    is_total=True,
    rounds=False,
    points=[(0.25, 3), (3, 0.25)],
)


def _equal_in_taylor(taylor: Any, x: Any, y: Any) -> Any:
    difference = taylor.models.range(x - y)
    if difference.is_zero():
        return taylor.TRUE
    return taylor.rough(numbers.TRUE_OR_FALSE) if difference.contains(0) else taylor.FALSE


EQUAL = Primitive(
    "equal",
    2,
    floats=lambda x, y: lanes.unless_nan(x, y, lanes.select(x == y, 1, 0)),
    mpmath=lambda mp, x, y: 1 - _less_in_mpmath(mp, x, y) - _less_in_mpmath(mp, y, x),
    balls=lambda balls, x, y: balls.compare(x, y, 0),
    taylor=_equal_in_taylor,
    algebra=lambda exact, x, y: _has_sign(exact, exact.apply(SUBTRACT, x, y), 0),
    script="equal({0}, {1})",
    branch_slopes=_no_slopes,
    simplify=lambda x, y: folded(operator.eq, x, y),
    ordered=sorted,
    is_total=True,
    rounds=False,
    points=[(0.25, 3), (3, 3)],
)


def _better_pivot_in_balls(balls: Any, x: Any, y: Any) -> Any:
    answer = balls.compare(x, y, -1)
    if numbers.is_ball(answer):
        return numbers.ONE if numbers.is_zero(x) else numbers.ZERO  # any pivot is better than an exact 0
    return answer


def _better_pivot_in_taylor(taylor: Any, x: Any, y: Any) -> Any:
    """Any pivot will do that is nowhere 0."""
    if taylor.models.range(y) > 0 and not x[0] > y[0]:
        return taylor.TRUE
    return taylor.FALSE if taylor.models.range(x) > 0 or taylor.models.range(y).is_zero() else None


# It is `LESS` between the sizes of two pivots. Any answer will do that does not keep a 0 in favour of a nonzero.
BETTER_PIVOT = Primitive(
    "better_pivot",
    2,
    floats=_less_in_floats,
    mpmath=_less_in_mpmath,
    balls=_better_pivot_in_balls,
    taylor=_better_pivot_in_taylor,
    algebra=LESS.algebra,
    script=LESS.script,
    branch_slopes=_no_slopes,
    simplify=LESS.simplify,
    is_total=True,
    rounds=False,
    points=[(0.25, 3), (3, 0.25)],
)

# Choices


def _select_in_balls(balls: Any, condition: Any, if_true: Any, if_false: Any) -> Any:
    if not numbers.is_finite(condition):
        return condition
    if numbers.is_exact(condition):
        return if_false if numbers.is_zero(condition) else if_true
    if type(if_true) is type(if_false) is not flint.arb and if_true == if_false:
        return if_true
    if numbers.is_finite(if_true) and numbers.is_finite(if_false):
        return numbers.ball(if_true).union(numbers.ball(if_false))
    return numbers.UNKNOWN


def _select_in_taylor(taylor: Any, condition: Any, if_true: Any, if_false: Any) -> Any:
    if condition is None:
        return None
    if (truth := taylor.models.range(condition)) > 0 or truth < 1:  # it is 0 or 1
        return if_true if truth > 0 else if_false
    if if_true is None or if_false is None:
        return None
    return taylor.rough(taylor.models.range(if_true - if_false).union(flint.arb(0)), plus=if_false)


def _select_in_algebra(exact: Any, condition: Any, if_true: Any, if_false: Any) -> Any:
    exact.require(condition.formula in (0, 1))
    return if_true if condition.formula == 1 else if_false


def _chosen(condition: Node, if_true: Node, if_false: Node) -> Node | None:
    if (truth := rational(condition)) is None:
        return None
    return if_true if truth else if_false


# Its operands are a condition, the result if that is true, and the result if it is false.
SELECT = Primitive(
    "select",
    3,
    floats=lambda test, x, y: lanes.select(test == 1, x, lanes.select(test == 0, y, lanes.NAN)),
    mpmath=lambda mp, test, x, y: x if test == 1 else y if test == 0 else mp.nan,
    balls=_select_in_balls,
    taylor=_select_in_taylor,
    algebra=_select_in_algebra,
    script="{1} if {0} == 1 else {2} if {0} == 0 else mp.nan",
    branch_slopes=lambda _, test, x, y: (ZERO, test, SUBTRACT(ONE, test)),
    simplify=_chosen,
    is_total=True,
    is_lazy=True,
    rounds=False,
    points=[(0, 0.25, 3), (1, 0.25, 3)],
    restricted=1,
)

# Kinks


def _sign_of_difference(x: Node, y: Node) -> Node:
    return SUBTRACT(LESS(y, x), LESS(x, y))


def _slopes_of_maximum(x: Node, y: Node) -> tuple[Node, Node]:
    """At a tie, each operand has half."""
    share = MULTIPLY(constant(HALF), ADD(ONE, _sign_of_difference(x, y)))
    return share, SUBTRACT(ONE, share)


def _minimum_in_mpmath(mp: Any, x: Any, y: Any) -> Any:
    return x if x < y else y if y <= x else mp.nan


def _minimum_in_balls(balls: Any, x: Any, y: Any) -> Any:
    is_less = balls.compare(x, y, -1)
    return numbers.ball(x).min(numbers.ball(y)) if numbers.is_ball(is_less) else _select_in_balls(balls, is_less, x, y)


def _maximum_in_balls(balls: Any, x: Any, y: Any) -> Any:
    return numbers.negate(_minimum_in_balls(balls, numbers.negate(x), numbers.negate(y)))


def _maximum_in_taylor(taylor: Any, x: Any, y: Any) -> Any:
    if taylor.models.is_never_positive(y - x):
        return x
    if taylor.models.is_never_positive(x - y):
        return y
    return taylor.rough(taylor.models.range(y - x).union(flint.arb(0)).nonnegative_part(), plus=x)


def _minimum_in_taylor(taylor: Any, x: Any, y: Any) -> Any:
    negated = _maximum_in_taylor(taylor, -x, -y)
    return None if negated is None else -negated


def _maximum_in_algebra(exact: Any, x: Any, y: Any) -> Any:
    twice = exact.apply(ADD, exact.apply(ADD, x, y), exact.apply(ABS, exact.apply(SUBTRACT, x, y)))
    return exact.result(MAXIMUM, (x, y), twice.formula / 2, {max(a, b) for a in x.signs for b in y.signs})


def _minimum_in_algebra(exact: Any, x: Any, y: Any) -> Any:
    return exact.apply(NEGATE, exact.apply(MAXIMUM, exact.apply(NEGATE, x), exact.apply(NEGATE, y)))


MINIMUM = Primitive(
    "minimum",
    2,
    floats=lambda x, y: lanes.unless_nan(x, y, lanes.select(x < y, x, y)),
    mpmath=_minimum_in_mpmath,
    balls=_minimum_in_balls,
    taylor=_minimum_in_taylor,
    algebra=_minimum_in_algebra,
    script="{0} if {0} < {1} else {1} if {1} <= {0} else mp.nan",
    branch_slopes=lambda _, x, y: _slopes_of_maximum(x, y)[::-1],
    simplify=lambda x, y: folded(min, x, y),
    ordered=sorted,
    is_total=True,
    rounds=False,
    points=[(0.25, 3), (3, -0.25)],
)

MAXIMUM: Primitive = Primitive(
    "maximum",
    2,
    floats=lambda x, y: lanes.unless_nan(x, y, lanes.select(x > y, x, y)),
    mpmath=lambda mp, x, y: -_minimum_in_mpmath(mp, -x, -y),
    balls=_maximum_in_balls,
    taylor=_maximum_in_taylor,
    algebra=_maximum_in_algebra,
    script="{0} if {0} > {1} else {1} if {1} >= {0} else mp.nan",
    branch_slopes=lambda _, x, y: _slopes_of_maximum(x, y),
    simplify=lambda x, y: folded(max, x, y),
    ordered=sorted,
    is_total=True,
    rounds=False,
    points=[(0.25, 3), (3, -0.25)],
)


def _abs_in_balls(balls: Any, x: Any) -> Any:
    size = _maximum_in_balls(balls, x, numbers.negate(x))
    return size.nonnegative_part() if numbers.is_ball(size) else size


def _abs_in_taylor(taylor: Any, x: Any) -> Any:
    if taylor.models.is_never_positive(-x):
        return x
    if taylor.models.is_never_positive(x):
        return -x
    return taylor.rough(taylor.balls.apply(ABS, numbers.known(taylor.models.range(x))))


def _abs_in_algebra(exact: Any, x: Any) -> Any:
    if -1 not in x.signs:
        return x
    return exact.apply(NEGATE, x) if 1 not in x.signs else exact.apply(SQRT, exact.apply(MULTIPLY, x, x))


ABS: Primitive = Primitive(
    "abs",
    1,
    floats=lambda x: abs(x),
    mpmath=lambda mp, x: abs(x),
    balls=_abs_in_balls,
    taylor=_abs_in_taylor,
    algebra=_abs_in_algebra,
    script="abs({0})",
    branch_slopes=lambda _, x: (_sign_of_difference(x, ZERO),),
    simplify=lambda x: folded(abs, x),
    is_total=True,
    rounds=False,
    points=[(0.25,), (-3,)],
)

# Jumps


def _floor_in_algebra(exact: Any, x: Any) -> Any:
    """It has to be the same on the whole box."""
    whole = exact.balls.floor(x.enclosure)
    exact.require(numbers.is_rational(whole))
    return exact.constant(Fraction(int(whole)))


FLOOR: Primitive = Primitive(
    "floor",
    1,
    floats=lambda x: lanes.floor(x),
    mpmath=lambda mp, x: mp.floor(x),
    balls=lambda balls, x: balls.floor(x),
    taylor=lambda taylor, x: taylor.rough(taylor.balls.floor(numbers.known(taylor.models.range(x)))),
    algebra=_floor_in_algebra,
    script="floor({0})",
    branch_slopes=_no_slopes,
    simplify=lambda x: folded(math.floor, x),
    is_total=True,
    rounds=False,
    points=[(0.25,), (-2.5,)],
)

# It is its operand if that is finite, and otherwise 0. A gradient takes it for a constant. No claim's meaning uses it.
DETACHED = Primitive(
    "detached",
    1,
    floats=lambda x: lanes.select(lanes.halves(x)[0] * 0 == 0, x, 0),
    mpmath=lambda mp, x: x if mp.isfinite(x) else mp.zero,
    balls=lambda balls, x: x if x is numbers.UNKNOWN or numbers.is_finite(x) else numbers.ZERO,
    taylor=lambda taylor, x: x,
    algebra=lambda exact, x: x,
    script="{0} if mp.isfinite({0}) else mpf(0)",
    branch_slopes=_no_slopes,
    is_total=True,
    rounds=False,
    points=[(0.25,), (-3,)],
)
