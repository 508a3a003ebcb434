"""Entropies and distances, of positive semidefinite matrices or of vectors that are not negative. They are in nats."""

from math import inf

from verify.errors import ClaimError
from verify.functions.elementary import log, sqrt, xlogx
from verify.functions.matrices import diag, trace
from verify.functions.piecewise import where
from verify.functions.spectral import hermitian, spectrum, sqrtm
from verify.tracing.values import Like, Value, rounding_error, value

_LEAK_NOISE = 64


def _pair(x: Like, y: Like, use: str) -> tuple[Value, Value]:
    x, y = value(x), value(y)
    if x.shape != y.shape or x.ndim not in (1, 2):
        raise ClaimError(f"{use} needs two vectors or two matrices of one shape, not {x.shape} and {y.shape}")
    return (x, y) if x.ndim == 1 else (hermitian(x, use), hermitian(y, use))


def entropy(x: Like) -> Value:
    r"""The von Neumann entropy of a matrix, or the Shannon entropy of a vector, in nats.

    .. math:: H(X) = -\operatorname{tr} X \log X

    Parameters
    ----------
    x : a positive semidefinite matrix, or a vector that is not negative. Its trace need not be 1.

    Examples
    --------
    >>> float(v.entropy(v.eye(2) / 2) / v.log(2))
    1.0
    """
    x = value(x)
    return -xlogx(x if x.ndim == 1 else spectrum(x, "entropy").values).sum()


def cross_entropy(x: Like, y: Like) -> Value:
    r"""The cross entropy, in nats. It is inf if X has weight where Y has none.

    .. math:: -\operatorname{tr} X \log Y

    Parameters
    ----------
    x, y : two positive semidefinite matrices, or two vectors that are not negative, of one shape

    Examples
    --------
    >>> float(v.cross_entropy([1, 0], [0.25, 0.75]) / v.log(2))
    2.0
    """
    X, Y = _pair(x, y, "cross_entropy")
    if X.ndim == 1:
        return -where(X == 0, 0, X * log(Y)).sum()
    found = spectrum(Y, "cross_entropy")
    is_null = found.values == 0
    leak = trace(X @ found.matrix(is_null)).real
    finite = -trace(X @ found.matrix(log(found.values + is_null))).real
    noise = _LEAK_NOISE * rounding_error() * abs(diag(X).real).sum()
    return finite + where(abs(leak) > noise, leak * inf, 0)


def relative_entropy(x: Like, y: Like) -> Value:
    r"""The relative entropy, in nats. It is inf if X has weight where Y has none.

    .. math:: D(X \| Y) = \operatorname{tr} X (\log X - \log Y)

    Parameters
    ----------
    x, y : two positive semidefinite matrices, or two vectors that are not negative, of one shape

    Examples
    --------
    >>> pure, mixed = v.diag([1, 0]), v.eye(2) / 2
    >>> float(v.relative_entropy(pure, mixed) / v.log(2)), float(v.relative_entropy(mixed, pure))
    (1.0, inf)
    """
    return cross_entropy(*_pair(x, y, "relative_entropy")) - entropy(x)


def fidelity(x: Like, y: Like) -> Value:
    r"""The root fidelity. Some authors call its square the fidelity.

    .. math:: F(X, Y) = \operatorname{tr} \sqrt{\sqrt{X} \, Y \sqrt{X}}

    Parameters
    ----------
    x, y : two positive semidefinite matrices, or two vectors that are not negative, of one shape

    Examples
    --------
    >>> float(v.fidelity(v.diag([1, 0]), v.diag([0.25, 0.75])))
    0.5
    """
    X, Y = _pair(x, y, "fidelity")
    if X.ndim == 1:
        return sqrt(X) @ sqrt(Y)
    root = sqrtm(X)
    return sqrt(spectrum(root @ Y @ root, "fidelity").values).sum()
