"""The functions that a formula may hold: their normal forms, their derivatives and their values in balls.

The logarithm needs the signs of its factors, so it belongs to `open_box.py`. A power is exp(y log x).
"""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import factorial, prod

from flint import arb, fmpz

from verify.proof.calculus.formulas import (
    ONE,
    ZERO,
    Formula,
    Generator,
    Polynomial,
    as_formula,
    as_fraction,
    quotient,
    require,
    terms,
    total,
)

PI = Generator("pi", "pi").formula
LGAMMA_ORDER = -1  # log Γ is the polygamma function of this order
_HIGHEST_ROOT, _HIGHEST_POWER = 12, 16  # beyond, a power is a generator of its own


def _generator(function: str, x: Formula, order: int = 0, relation: tuple[int, Formula] | None = None) -> Formula:
    return Generator(f"{function}{order}[{x.text}]", function, x, order, relation).formula


def lone_generator(x: Formula) -> Generator | None:
    """Returns the generator that the formula is, if it is one."""
    return x.generators[0] if len(x.generators) == 1 and x == x.generators[0].formula else None


@lru_cache(maxsize=1024)
def exp(x: Formula) -> Formula:
    """Returns exp x, as a product with a factor for each term."""
    whole, rest = divmod(x.above, x.below)
    ring, result = x.above.context(), ONE
    for above, below in ((whole, ring.constant(1)), (rest, x.below)):
        for exponents, c in terms(above):
            result *= _exp_of_multiple(as_fraction(c), quotient(ring.from_dict({exponents: 1}), below, x.generators))
    return result


def _exp_of_multiple(c: Fraction, x: Formula) -> Formula:
    if abs(c.numerator) > _HIGHEST_POWER:
        return _generator("exp", x * abs(c)) ** (1 if c > 0 else -1)
    generator, n = lone_generator(x), c.denominator
    if generator and generator.function == "log" and n <= _HIGHEST_ROOT:
        base = generator.argument
        return (base if n == 1 else _generator("root", base, n, relation=(n, base))) ** c.numerator
    return _generator("exp", x / n) ** c.numerator


def log_of_factor(x: Formula) -> Formula:
    """Returns log x, for a polynomial that is positive."""
    generator = lone_generator(x)
    if generator and generator.function == "exp":
        return generator.argument
    if generator and generator.function == "root":
        return _generator("log", generator.argument) / generator.order
    return _generator("log", x)


@lru_cache(maxsize=1024)
def log_of_fraction(x: Fraction) -> Formula:
    """Returns the logarithm of a positive fraction, with a term for each small prime."""
    require(x > 0)
    result = ZERO
    for whole, sign in ((x.numerator, 1), (x.denominator, -1)):
        parts = [(int(p), int(k)) for p, k in fmpz(whole).factor_smooth(12, 0)]
        require(prod(p**k for p, k in parts) == whole)
        result += total(_generator("log", as_formula(p)) * (sign * k) for p, k in parts)
    return result


def sin(x: Formula) -> Formula:
    if (twelfths := _twelfths_of_pi(x)) is not None:
        return _sine_of_twelfths(twelfths)
    return -sin(-x) if _looks_negative(x) else _generator("sin", x)


def cos(x: Formula) -> Formula:
    if (twelfths := _twelfths_of_pi(x)) is not None:
        return _sine_of_twelfths(twelfths + 6)
    return cos(-x) if _looks_negative(x) else _generator("cos", x, relation=(2, ONE - sin(x) ** 2))


def _twelfths_of_pi(x: Formula) -> int | None:
    """Returns 12 x / π, if x is a multiple of π/4 or of π/6."""
    multiple = (x * 12 / PI).rational
    return int(multiple) if multiple is not None and (multiple % 2 == 0 or multiple % 3 == 0) else None


def _sine_of_twelfths(twelfths: int) -> Formula:
    half_turns, rest = divmod(twelfths, 12)
    square = Fraction({0: 0, 2: 1, 3: 2, 4: 3, 6: 4}[min(rest, 12 - rest)], 4)
    size = exp(log_of_fraction(square) / 2) if square else ZERO
    return -size if half_turns % 2 else size


def arctan(x: Formula) -> Formula:
    if x.rational in (0, 1):
        return x * PI / 4
    return -arctan(-x) if _looks_negative(x) else _generator("arctan", x)


def erfc(x: Formula) -> Formula:
    if x == ZERO:
        return ONE
    return -erfc(-x) + 2 if _looks_negative(x) else _generator("erfc", x)


def polygamma(order: int, x: Formula) -> Formula:
    """Returns the derivative of log Γ of the next order, at a positive x."""
    number = x.rational
    if order == LGAMMA_ORDER and number is not None and number.denominator == 1 and number < 30:
        return log_of_fraction(Fraction(factorial(int(number) - 1)))
    return _generator("polygamma", x, order)


def _looks_negative(x: Formula) -> bool:
    """Returns True for just one of x and -x, unless they are 0."""
    return bool(x.above.leading_coefficient() < 0)


# The functions that are analytic on the whole line.
ENTIRE: dict[str, Callable[[Formula], Formula]] = {"exp": exp, "sin": sin, "cos": cos, "arctan": arctan, "erfc": erfc}


@lru_cache(maxsize=1024)
def derivative(x: Formula, variable: int) -> Formula:
    def of_polynomial(p: Polynomial) -> Formula:
        varying = [(k, generator) for k, generator in enumerate(x.generators) if variable in generator.variables]
        return total(x.polynomial(p.derivative(k)) * _derivative_of(generator, variable) for k, generator in varying)

    if x.below.is_one():
        return of_polynomial(x.above)
    return (of_polynomial(x.above) - x * of_polynomial(x.below)) / x.denominator


def _derivative_of(generator: Generator, variable: int) -> Formula:
    if generator.function == "variable":
        return ONE
    return _slope(generator) * derivative(generator.argument, variable)


def _slope(generator: Generator) -> Formula:
    """Returns the derivative of the generator's function, at its argument."""
    x = generator.argument
    match generator.function:
        case "exp":
            return generator.formula
        case "log":
            return ONE / x
        case "root":
            return generator.formula / (x * generator.order)
        case "sin":
            return cos(x)
        case "cos":
            return -sin(x)
        case "arctan":
            return ONE / (x * x + 1)
        case "erfc":
            return exp(-x * x - log_of_factor(PI) / 2) * -2
        case "polygamma":
            return polygamma(generator.order + 1, x)
    raise ValueError(f"{generator.function} has no derivative")


def in_balls(generator: Generator, x: arb) -> arb:
    """Returns the generator's function of a ball."""
    n = generator.order
    if generator.function == "root":
        return x if x.is_zero() else x.root(n)
    if generator.function == "polygamma" and n > 0:
        return (-1) ** (n + 1) * factorial(n) * arb(n + 1).zeta(x)
    if generator.function == "polygamma":
        return x.lgamma() if n == LGAMMA_ORDER else x.digamma()
    of_name = {"exp": x.exp, "log": x.log, "sin": x.sin, "cos": x.cos, "arctan": x.atan, "erfc": x.erfc}
    return of_name[generator.function]()
