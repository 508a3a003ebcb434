"""Roots, exponentials and logarithms, on each entry."""

import math
from fractions import Fraction

from verify.primitives.exponential import EXP, EXPM1, LOG, LOG1P, SQRT, XLOGX
from verify.primitives.trigonometric import COS, SIN
from verify.tracing.numpy_support import same_as
from verify.tracing.values import Like, Value, complex_of, entrywise, value


def sqrt(x: Like) -> Value:
    r"""The square root of each entry.

    .. math:: \sqrt{x}

    Parameters
    ----------
    x : real numbers. The root of a negative one is undefined.

    Examples
    --------
    >>> v.sqrt([4, 0.25])
    value([2.0, 0.5])
    """
    return entrywise(SQRT, x)


@same_as("numpy.exp")
def exp(x: Like) -> Value:
    """The exponential of each entry. `expm` is that of a matrix.

    .. math:: e^x

    Parameters
    ----------
    x : real or complex numbers

    Examples
    --------
    >>> float(v.exp(1))
    2.718281828459045
    >>> v.exp(1j * v.pi / 2)
    value(1j)
    """
    z = value(x)
    if not z.is_complex:
        return entrywise(EXP, z)
    return entrywise(EXP, z.real) * complex_of(entrywise(COS, z.imag), entrywise(SIN, z.imag))


def expm1(x: Like) -> Value:
    """The exponential less 1, with all its digits near 0.

    .. math:: e^x - 1

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> float(v.expm1(1e-30))
    1e-30
    """
    return entrywise(EXPM1, x)


def log(x: Like) -> Value:
    r"""The natural logarithm of each entry. `logm` is that of a matrix.

    .. math:: \log x

    Parameters
    ----------
    x : real numbers. The logarithm of 0 is -inf, and that of a negative number is undefined.

    Examples
    --------
    >>> v.log([1, 0])
    value([0.0, -inf])
    """
    return entrywise(LOG, x)


def log1p(x: Like) -> Value:
    r"""The logarithm of 1 + x, with all its digits near 0.

    .. math:: \log(1 + x)

    Parameters
    ----------
    x : real numbers from -1 on

    Examples
    --------
    >>> float(v.log1p(1e-30))
    1e-30
    """
    return entrywise(LOG1P, x)


@same_as("numpy.log2")
def log2(x: Like) -> Value:
    r"""The logarithm to base 2 of each entry.

    .. math:: \log x / \log 2

    Parameters
    ----------
    x : real numbers that are not negative

    Examples
    --------
    >>> float(v.log2(8))
    3.0
    """
    return _logarithm(value(x), 2)


@same_as("numpy.log10")
def log10(x: Like) -> Value:
    r"""The logarithm to base 10 of each entry.

    .. math:: \log x / \log 10

    Parameters
    ----------
    x : real numbers that are not negative

    Examples
    --------
    >>> float(v.log10(0.01))
    -2.0
    """
    return _logarithm(value(x), 10)


def _logarithm(x: Value, base: int) -> Value:
    """A constant power of the base has an exact logarithm, which a quotient of balls would not show."""
    if (known := x.rational) and known > 0:
        exponent = round(math.log(known.numerator, base) - math.log(known.denominator, base))
        if Fraction(base) ** exponent == known:
            return value(exponent)
    return log(x) / log(base)


def xlogx(x: Like) -> Value:
    r"""Each entry times its logarithm, which is 0 at 0.

    .. math:: x \log x

    Parameters
    ----------
    x : real numbers that are not negative

    Examples
    --------
    >>> v.xlogx([0, 1])
    value([0.0, 0.0])
    """
    return entrywise(XLOGX, x)
