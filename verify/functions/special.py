"""The gamma function and the error function, on each entry."""

import math

from verify.functions.elementary import exp
from verify.functions.piecewise import floor, where
from verify.functions.trigonometric import pi, sin
from verify.primitives.special import ERF, ERFC, LGAMMA
from verify.tracing.numpy_support import same_as
from verify.tracing.values import Like, Value, entrywise, value

_LARGEST_EXACT_FACTORIAL = 400


def lgamma(x: Like) -> Value:
    r"""The logarithm of the gamma function.

    .. math:: \log \Gamma(x)

    Parameters
    ----------
    x : real numbers. The result is inf at 0, and undefined below it.

    Examples
    --------
    >>> float(v.exp(v.lgamma(5)))
    24.0
    """
    return entrywise(LGAMMA, x)


@same_as("scipy.special.gamma")
def gamma(x: Like) -> Value:
    r"""The gamma function.

    .. math:: \Gamma(x) = \int_0^\infty t^{x - 1} e^{-t} \, dt

    Parameters
    ----------
    x : real numbers. The result is undefined at 0 and at the negative whole numbers.

    Examples
    --------
    >>> float(v.gamma(0.5) ** 2 / v.pi)
    1.0
    """
    x = value(x).as_real("gamma")
    if x.rational in range(1, _LARGEST_EXACT_FACTORIAL):
        return value(math.factorial(int(x) - 1))
    reflected = where(x == floor(x), math.nan, pi / sin(pi * x) * exp(-lgamma(1 - x)))
    return where(x > 0, exp(lgamma(x)), reflected)


def erf(x: Like) -> Value:
    r"""The error function.

    .. math:: \frac{2}{\sqrt\pi} \int_0^x e^{-t^2} \, dt

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> float(v.erf(1))
    0.8427007929497149
    """
    return entrywise(ERF, x)


def erfc(x: Like) -> Value:
    r"""The complement of the error function, with all its digits in the tail.

    .. math:: 1 - \operatorname{erf} x

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> float(v.erfc(10))
    2.088487583762545e-45
    """
    return entrywise(ERFC, x)
