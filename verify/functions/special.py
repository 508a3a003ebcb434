"""The gamma function and the error function, on each entry."""

import math

from verify.functions.calculus import is_differentiating
from verify.functions.elementary import exp, sqrt
from verify.functions.piecewise import floor, where
from verify.functions.trigonometric import cos, pi, sin
from verify.primitives.special import ERF, ERFC, GAMMA, LGAMMA, POLYGAMMA
from verify.primitives.structure import EITHER
from verify.tracing.numpy_support import same_as
from verify.tracing.values import Like, Value, entrywise, value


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
    return _reflected(x, entrywise(GAMMA, x), pi / (sin(pi * x) * entrywise(GAMMA, 1 - x)))


@same_as("scipy.special.digamma")
def digamma(x: Like) -> Value:
    r"""The logarithmic derivative of the gamma function.

    .. math:: \psi(x) = \Gamma'(x) / \Gamma(x)

    Parameters
    ----------
    x : real numbers. The result is undefined at 0 and at the negative whole numbers.

    Examples
    --------
    >>> float(v.digamma(3) - v.digamma(1))
    1.5
    """
    x = value(x).as_real("digamma")
    cotangent = cos(pi * x) / sin(pi * x)  # 1 / tan would be undefined at the halves
    return _reflected(x, entrywise(POLYGAMMA, 0, x), entrywise(POLYGAMMA, 0, 1 - x) - pi * cotangent)


def _reflected(x: Value, if_positive: Value, if_negative: Value) -> Value:
    """Joins the two halves of a function that has a pole at each whole number from 0 down."""
    if is_differentiating() and not x.is_constant():
        return if_positive
    return where(x > 0, if_positive, where(x == floor(x), math.nan, if_negative))


@same_as("scipy.special.comb")
def comb(n: Like, k: Like) -> Value:
    r"""The binomial coefficient. As in SciPy, it is 0 unless 0 ≤ k ≤ n.

    .. math:: \binom{n}{k} = \frac{\Gamma(n + 1)}{\Gamma(k + 1) \, \Gamma(n - k + 1)}

    Parameters
    ----------
    n, k : real numbers, with shapes that broadcast. They need not be whole. Inside `derivative`, the result is
        undefined unless 0 ≤ k ≤ n, or both are constants.

    Examples
    --------
    >>> v.comb(4, np.arange(6))
    value([1.0, 4.0, 6.0, 4.0, 1.0, 0.0])
    """
    n, k = value(n).as_real("comb"), value(k).as_real("comb")
    if all(x.rational is not None and x.rational.denominator == 1 and 0 <= x.rational <= 10**5 for x in (n, k)):
        return value(math.comb(int(n), int(k)))
    if is_differentiating() and not (n.is_constant() and k.is_constant()):
        # A derivative takes no `where`. The roots leave it undefined where the quotient is not the coefficient.
        return _quotient_of_factorials(n, sqrt(k) ** 2, sqrt(n - k) ** 2)
    # The factorials keep whole numbers exact in balls. In floats they would overflow.
    exact = _quotient_of_factorials(n, k, n - k)
    rounded = exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1))
    return where((k >= 0) & (k <= n), entrywise(EITHER, rounded, exact), 0)


def _quotient_of_factorials(n: Value, k: Value, rest: Value) -> Value:
    return entrywise(GAMMA, n + 1) / (entrywise(GAMMA, k + 1) * entrywise(GAMMA, rest + 1))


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


@same_as("scipy.special.ndtr")
def ndtr(x: Like) -> Value:
    r"""The standard normal distribution function. Its upper tail Q(x) is ``ndtr(-x)``.

    .. math:: \Phi(x) = \frac{1}{\sqrt{2\pi}} \int_{-\infty}^x e^{-t^2/2} \, dt

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> float(v.ndtr(0)), float(v.ndtr(-10))
    (0.5, 7.619853024160525e-24)
    """
    return erfc(-value(x) / sqrt(2)) / 2
