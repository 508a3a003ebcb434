"""From a constant of SymPy's, such as pi / 4 or log(2), to exact nodes."""

from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from typing import Any

from verify.errors import ClaimError
from verify.primitives.exponential import EXP, LOG, POWER, SQRT
from verify.primitives.field import ADD, DIVIDE, NEGATE
from verify.primitives.leaves import ONE, ZERO, constant
from verify.primitives.piecewise import ABS
from verify.primitives.record import Node
from verify.primitives.special import ERF, ERFC, GAMMA, LGAMMA, POLYGAMMA
from verify.primitives.trigonometric import ARCSINH, ARCTAN, COS, PI, SIN, TANH
from verify.tracing.nodes import product

# By SymPy's names.
_CONSTANTS = {"Pi": PI(), "Exp1": EXP(ONE), "EulerGamma": NEGATE(POLYGAMMA(ZERO, ONE))}
_FUNCTIONS: dict[str, Callable[[Node], Node]] = {
    **{primitive.name: primitive for primitive in (EXP, LOG, SIN, COS, TANH, ERF, ERFC, GAMMA)},
    "Abs": ABS,
    "asinh": ARCSINH,
    "atan": ARCTAN,
    "loggamma": LGAMMA,
    "tan": lambda x: DIVIDE(SIN(x), COS(x)),
}


def sympy_parts(number: Any, of_float: Callable[[float], Node]) -> tuple[Node, Node]:
    """Returns the real and imaginary parts. `of_float` says what a float inside the constant means."""

    def read(x: Any) -> Node:
        name = type(x).__name__
        if x.is_Rational:
            return constant(Fraction(x.p, x.q))
        if x.is_Float or name in ("Infinity", "NegativeInfinity", "NaN"):
            return of_float(float(x))
        if name in _CONSTANTS:
            return _CONSTANTS[name]
        if x.is_Add or x.is_Mul:
            return reduce(ADD if x.is_Add else product, map(read, x.args))
        if x.is_Pow:
            return _power(read(x.base), read(x.exp))
        if name in _FUNCTIONS and len(x.args) == 1:
            return _FUNCTIONS[name](read(x.args[0]))
        for rewritten in (x.rewrite("sqrt"), x.rewrite("exp" if name in ("sinh", "cosh") else "atan")):
            if rewritten != x and not rewritten.has(type(x)):
                return read(rewritten)
        raise ClaimError(f"SymPy's {x} has no exact counterpart here: write it with verify's functions")

    if not getattr(number, "is_number", False):
        raise ClaimError(f"SymPy's {number} is not a constant: make its symbols inputs of the claim")
    real, imag = (number, 0) if number.is_real else number.as_real_imag()
    return read(real), read(imag) if imag else ZERO


def _power(base: Node, exponent: Node) -> Node:
    """Square roots of fractions stay exact in balls."""
    if exponent.data in (Fraction(1, 2), Fraction(-1, 2)):
        return SQRT(base) if exponent.data > 0 else DIVIDE(ONE, SQRT(base))
    return POWER(base, exponent)
