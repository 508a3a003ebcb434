"""The primitives that compute nothing new: they name a number, take one result of several, or check a requirement."""

import math
from typing import Any

from verify.errors import ClaimError
from verify.primitives.leaves import ROUNDING_ERROR, ZERO
from verify.primitives.record import Form, Node, Primitive
from verify.primitives.toolkits import lanes, numbers

# Names. A program has the operand that they stand for in their place.

# Its operands are the form for approximate arithmetics, and the form for rigorous ones.
EITHER = Primitive("either", 2, stands_for=lambda form: 1 if form is Form.RIGOROUS else 0, is_total=True)

# Its operands are an entry of an eigenvector, and the same entry of another eigenvector for the same eigenvalue.
ANY_EIGENVECTOR = Primitive(
    "any_eigenvector", 2, stands_for=lambda form: 1 if form is Form.OTHER_EIGENBASIS else 0, is_total=True
)

# An entry of a claim's input. The claim sees nothing of how its domain built it.
ENTRY = Primitive("entry", 1, stands_for=lambda _: 0)

# It is a rounding error where there are any, and 0 in rigorous arithmetics.
EPSILON = EITHER(Node(ROUNDING_ERROR), ZERO)

# Its operand is a matrix primitive, and its data says which of the results it is.
RESULT = Primitive(
    "result",
    1,
    mpmath=lambda mp, index, results: results[index],
    balls=lambda balls, index, results: results[index],
    script=lambda index, results: f"{results}[{index}]",
    is_total=True,
    cost=0.06,
)

# Requirements


def _guard(name: str, allows_infinity: bool) -> Primitive:
    """Returns a primitive that is 0 if all its operands are finite, or else infinite if that is allowed."""

    def in_floats(registers: Any, code: Any, start: int, stop: int) -> Any:
        result = lanes.spread(0)
        for k in range(start, stop):
            x = lanes.halves(lanes.load(registers, code[k]))[0]
            result = lanes.unless_nan(x if allows_infinity else x * 0, result, result)
        return result

    def in_mpmath(mp: Any, *operands: Any) -> Any:
        passes = not any(map(mp.isnan, operands)) if allows_infinity else all(map(mp.isfinite, operands))
        return mp.zero if passes else mp.nan

    def in_balls(balls: Any, *operands: Any) -> Any:
        if any(numbers.is_undefined(x) or (numbers.is_infinite(x) and not allows_infinity) for x in operands):
            return math.nan
        return numbers.UNKNOWN if any(x is numbers.UNKNOWN for x in operands) else numbers.ZERO

    test = "not any(map(mp.isnan, [{}]))" if allows_infinity else "all(map(mp.isfinite, [{}]))"
    return Primitive(
        name,
        None,
        floats=in_floats,
        mpmath=in_mpmath,
        balls=in_balls,
        taylor=lambda taylor, *_: taylor.FALSE,  # an operand has a model only if it is finite
        algebra=lambda exact, *_: exact.constant(ZERO.data),
        script=lambda *operands: f"mpf(0) if {test.format(', '.join(operands))} else mp.nan",
        slopes=lambda _, *operands: [ZERO] * len(operands),
        simplify=lambda *operands: None if operands else ZERO,
        ordered=sorted,
        modular=lambda *_: 0,
        rounds=False,
        points=[(0.25, -3)],
    )


# Each is added to a number in order to make it undefined wherever one of the operands fails the test.
ZERO_IF_DEFINED = _guard("zero_if_defined", allows_infinity=True)
ZERO_IF_FINITE = _guard("zero_if_finite", allows_infinity=False)


def _require_zero_in_balls(balls: Any, complaint: str, *defects: Any) -> Any:
    for defect in defects:
        if not numbers.is_finite(defect):
            return numbers.UNKNOWN if defect is numbers.UNKNOWN else math.nan
        if 0 not in numbers.signs(defect):
            raise ClaimError(complaint)
        if not balls.presumes_zero(defect):
            return numbers.UNKNOWN
    return numbers.ZERO


# It is 0 if all its operands are, and otherwise raises the complaint that is its data. Only balls can tell.
REQUIRE_ZERO = Primitive("require_zero", None, balls=_require_zero_in_balls, is_total=True)
