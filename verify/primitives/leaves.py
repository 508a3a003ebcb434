"""The primitives that have no operands: parameters and constants."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

from verify.primitives.record import Node, Primitive
from verify.primitives.toolkits import flint

_LARGEST_FOLDED_BITS = 4096

# A free parameter, whose index is its data. Each backend supplies its value.
INPUT = Primitive("input", 0, is_total=True, cost=3)


def _constant_in_script(number: Fraction | float) -> str:
    if isinstance(number, float):
        return f'mpf("{number}")'
    # Python limits the digits of a decimal integer.
    above, below = (str(k) if k.bit_length() < 10_000 else hex(k) for k in number.as_integer_ratio())
    return f"mpf({above})" if below == "1" else f"mpf({above}) / {below}"


# Its data is a Fraction, or an infinite or NaN float.
CONSTANT = Primitive(
    "constant",
    0,
    floats=lambda number: number,
    mpmath=lambda mp, number: mp.exactly(number),
    balls=lambda balls, number: balls.constant(number),
    algebra=lambda exact, number: exact.constant(number),
    script=_constant_in_script,
)


def irregular_share(centre: float) -> float:
    """Returns how far to move a datum within its radius. It differs between data, so that their moves do not cancel."""
    return 0.25 + hash(centre) % 1009 / 1345


def _datum_in_mpmath(mp: Any, data: tuple[float, float]) -> Any:
    centre, radius = data
    return mp.mpf(centre) + radius * mp.shift_of_data * irregular_share(centre)


# A float from outside the claim. Its data are a centre and a radius. Algebra has no rule for it, since two numbers
# that round alike must not cancel.
DATUM = Primitive(
    "datum",
    0,
    floats=lambda data: data[0],
    mpmath=_datum_in_mpmath,
    balls=lambda balls, data: flint.arb(*data),
    script=lambda data: f"mpf({data[0]!r})  # a float, known only to within {data[1]:.1e}",
    is_total=True,
)

# Some number from -1 to 1. Its data is a sentence that says who vouches for that.
UNKNOWN_OFFSET = Primitive("unknown_offset", 0, balls=lambda balls, _: flint.arb(0, 1), is_total=True, is_unique=True)

# The relative size of a rounding error. The tape supplies it for floats.
ROUNDING_ERROR = Primitive(
    "rounding_error", 0, mpmath=lambda mp: mp.rounding_error, script="noise()", is_total=True, rounds=False
)

ZERO = Node(CONSTANT, (), Fraction(0))
ONE = Node(CONSTANT, (), Fraction(1))


def constant(number: Fraction | int) -> Node:
    return ZERO if number == 0 else ONE if number == 1 else Node(CONSTANT, (), Fraction(number))


def folded(function: Callable[..., Any], *operands: Node) -> Node | None:
    """Returns the constant that `function` gives, if the operands are fractions of a moderate length."""
    for node in operands:
        number = node.data
        if type(number) is not Fraction:
            return None
        if number.numerator.bit_length() + number.denominator.bit_length() >= _LARGEST_FOLDED_BITS:
            return None
    return constant(function(*[node.data for node in operands]))
