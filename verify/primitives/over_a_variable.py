"""Integrals and suprema over one real variable."""

from dataclasses import dataclass
from typing import Any, NoReturn

from verify.errors import ClaimError
from verify.primitives.record import Primitive

GRID, PEAKS, PARABOLAS = 32, 2, 4  # of a supremum in floats


def _refuse_outside(*_: Any) -> NoReturn:
    raise ClaimError("the variable of an integral or a supremum has no value outside the function that takes it")


# It stands for the variable while a function is traced. In a body it has become the first input.
VARIABLE = Primitive(
    "variable", 0, floats=_refuse_outside, mpmath=_refuse_outside, balls=_refuse_outside, is_total=True, is_unique=True
)


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class RangePrimitive(Primitive):
    """An operation on a function over a range. It has several results, from which `RESULT` takes one.

    Its data is the function, as a `backends.body.Body`. Its operands are the two ends, and then the numbers from
    outside that the function uses. It has no rule for floats, since a tape writes it out in other primitives.
    """

    @property
    def script_function(self) -> str:
        """The source of what its `script` calls."""
        from verify.arithmetic.quadrature import source_of

        return source_of(self.name)

    def nanoseconds(self, operands: int, data: Any, is_wide: bool) -> float:
        return float(data.nanoseconds(self, is_wide))


def _over_a_range(name: str) -> RangePrimitive:
    return RangePrimitive(
        name,
        None,
        mpmath=lambda mp, body, *operands: body.in_mpmath(name, mp, *operands),
        balls=lambda balls, body, *operands: body.in_balls(name, balls, *operands),
        script=lambda body, *operands: body.in_script(name, *operands),
    )


# Each is undefined unless the function is finite on the whole closed range. The ends may come in either order.
INTEGRAL = _over_a_range("integral")
SUPREMUM = _over_a_range("supremum")  # its body has one output


def _numerical_radius_in_balls(balls: Any, *entries: Any) -> Any:
    from verify.arithmetic.balls.numerical_radius import numerical_radius

    return numerical_radius(entries, balls.bits_over_a_range())


# Its operands are a square matrix by rows, and then its imaginary parts. The other arithmetics take a supremum.
NUMERICAL_RADIUS = Primitive("numerical_radius", None, balls=_numerical_radius_in_balls, is_total=True)
