"""π, and the circular and hyperbolic functions, on each entry."""

from verify.functions.elementary import exp, expm1, log1p, sqrt
from verify.functions.piecewise import where
from verify.primitives.trigonometric import ARCSINH, ARCTAN, COS, PI, SIN, TANH
from verify.tracing.arrangement import given
from verify.tracing.numpy_support import same_as
from verify.tracing.values import Like, Value, entrywise, value

pi = Value(given(PI()))
pi.__doc__ = """The number π, exactly.

Examples
--------
>>> float(v.sin(v.pi / 6))
0.5
"""


@same_as("numpy.sin")
def sin(x: Like) -> Value:
    r"""The sine of each entry.

    .. math:: \sin x

    Parameters
    ----------
    x : real or complex angles, in radians

    Examples
    --------
    >>> float(v.sin(v.pi / 2))
    1.0
    """
    z = value(x)
    return -1j * sinh(1j * z) if z.is_complex else entrywise(SIN, z)


@same_as("numpy.cos")
def cos(x: Like) -> Value:
    r"""The cosine of each entry.

    .. math:: \cos x

    Parameters
    ----------
    x : real or complex angles, in radians

    Examples
    --------
    >>> float(v.cos(v.pi / 3))
    0.5
    """
    z = value(x)
    return cosh(1j * z) if z.is_complex else entrywise(COS, z)


@same_as("numpy.tan")
def tan(x: Like) -> Value:
    r"""The tangent of each entry.

    .. math:: \sin x / \cos x

    Parameters
    ----------
    x : real or complex angles, in radians

    Examples
    --------
    >>> float(v.tan(v.pi / 4))
    1.0
    """
    return sin(x) / cos(x)


@same_as("numpy.arcsin")
def arcsin(x: Like) -> Value:
    r"""The angle from -π/2 to π/2 that has this sine.

    .. math:: \arcsin x

    Parameters
    ----------
    x : real numbers from -1 to 1

    Examples
    --------
    >>> float(v.arcsin(1) / v.pi)
    0.5
    """
    x = value(x).as_real("arcsin")
    return 2 * arctan(x / (1 + sqrt((1 - x) * (1 + x))))


@same_as("numpy.arccos")
def arccos(x: Like) -> Value:
    r"""The angle from 0 to π that has this cosine.

    .. math:: \arccos x

    Parameters
    ----------
    x : real numbers from -1 to 1

    Examples
    --------
    >>> float(v.arccos(-1) / v.pi)
    1.0
    """
    x = value(x).as_real("arccos")
    return 4 * arctan(sqrt((1 - x) / 2) / (1 + sqrt((1 + x) / 2)))


def arctan(x: Like) -> Value:
    r"""The angle from -π/2 to π/2 that has this tangent.

    .. math:: \arctan x

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> float(v.arctan(1) / v.pi)
    0.25
    """
    return entrywise(ARCTAN, x)


@same_as("numpy.arctan2")
def arctan2(y: Like, x: Like) -> Value:
    r"""The angle of the point (x, y). It is above -π and at most π, and is 0 at the origin.

    .. math:: \arg(x + iy)

    Parameters
    ----------
    y, x : real numbers

    Examples
    --------
    >>> float(v.arctan2(1, -1) / v.pi)
    0.75
    """
    x, y = value(x).as_real("arctan2"), value(y).as_real("arctan2")
    reach = sqrt(x * x + y * y) + abs(x)
    acute = 2 * arctan(y / where(reach == 0, 1, reach))  # it is the angle of (|x|, y)
    return where(x >= 0, acute, where(y >= 0, pi, -pi) - acute)


@same_as("numpy.sinh")
def sinh(x: Like) -> Value:
    """The hyperbolic sine of each entry.

    .. math:: (e^x - e^{-x}) / 2

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> float(v.sinh(v.log(2)))
    0.75
    """
    z = value(x)
    return (exp(z) - exp(-z)) / 2 if z.is_complex else (expm1(z) - expm1(-z)) / 2


@same_as("numpy.cosh")
def cosh(x: Like) -> Value:
    """The hyperbolic cosine of each entry.

    .. math:: (e^x + e^{-x}) / 2

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> float(v.cosh(v.log(2)))
    1.25
    """
    return (exp(x) + exp(-value(x))) / 2


def tanh(x: Like) -> Value:
    r"""The hyperbolic tangent of each entry.

    .. math:: \sinh x / \cosh x

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> float(v.tanh(v.log(2)))
    0.6
    """
    return entrywise(TANH, x)


def arcsinh(x: Like) -> Value:
    r"""The inverse of the hyperbolic sine.

    .. math:: \log(x + \sqrt{x^2 + 1})

    Parameters
    ----------
    x : real numbers

    Examples
    --------
    >>> float(v.exp(v.arcsinh(0.75)))
    2.0
    """
    return entrywise(ARCSINH, x)


@same_as("numpy.arccosh")
def arccosh(x: Like) -> Value:
    r"""The inverse of the hyperbolic cosine.

    .. math:: \log(x + \sqrt{x^2 - 1})

    Parameters
    ----------
    x : real numbers from 1 on

    Examples
    --------
    >>> float(v.exp(v.arccosh(1.25)))
    2.0
    """
    return 2 * arcsinh(sqrt((value(x) - 1) / 2))


@same_as("numpy.arctanh")
def arctanh(x: Like) -> Value:
    r"""The inverse of the hyperbolic tangent.

    .. math:: \tfrac12 \log \frac{1 + x}{1 - x}

    Parameters
    ----------
    x : real numbers from -1 to 1. The result is infinite at those ends.

    Examples
    --------
    >>> float(v.exp(v.arctanh(0.6)))
    2.0
    """
    return (log1p(x) - log1p(-value(x))) / 2
