"""The domains. Each docstring names the distribution of plain sampling."""

import math
from collections.abc import Callable
from fractions import Fraction
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.constants import Datum, meaning
from verify.domains.blocks import Array, Choice, Floats, HalfLine, Interval, Role
from verify.domains.domain import LONGEST_LIST, Domain, Input, Parameters, Size, Variable
from verify.errors import UsageError
from verify.functions.matrices import mirrored, trace
from verify.functions.norms import norm
from verify.functions.piecewise import clip, floor, maximum
from verify.functions.spectral import eigvalsh
from verify.tracing.values import Value, value

Shape = tuple[int, ...]
_SLACK = 1e-12


def real(lo: float | Fraction, hi: float | Fraction) -> Domain:
    """A number from lo to hi, both included. Uniform. If hi is `math.inf`, lo plus the square of a standard normal."""
    if isinstance(lo, Real) and lo == -math.inf:
        raise UsageError("real: lo must be finite: negate an input from v.real(-hi, math.inf), or take v.vector(1)")
    if isinstance(hi, Real) and hi == math.inf:
        return _half_line(lo)
    low, high = _bounds("real", lo, hi)

    def build(parameters: Parameters, _: Shape) -> Value:
        x = clip(parameters.draw(Interval(float(low), float(high), (low, high))), low, high)
        parameters.variables.append(Variable(x, _moved(lo, -1), _moved(hi, 1)))
        return x

    return Domain(
        f"real({lo}, {hi})",
        (),
        build,
        lambda x: _close(x, np.clip(x.real, float(low), float(high))),
        lambda x: np.array([x.real], float),
    )


def _half_line(lo: float | Fraction) -> Domain:
    _check_finite("real", lo)
    low = _moved(lo, 1)

    def build(parameters: Parameters, _: Shape) -> Value:
        x = low + parameters.draw(HalfLine(Role.ENTRIES, 1, 1, low=low)).reshape(()) ** 2
        parameters.variables.append(Variable(x, _moved(lo, -1), None))
        return x

    return Domain(
        f"real({lo}, inf)",
        (),
        build,
        lambda x: _close(x, np.maximum(x.real, float(low))),
        lambda x: np.sqrt([max(x.real - float(low), 0)]),
    )


def grid(lo: float | Fraction, hi: float | Fraction, points: int) -> Domain:
    """Evenly spaced numbers from lo to hi. A claim whose inputs are all grids is checked on every point."""
    _bounds("grid", lo, hi)
    if not isinstance(points, int) or not 2 <= points <= LONGEST_LIST:
        raise UsageError(f"grid: points must be a whole number from 2 to {LONGEST_LIST}, not {points!r}")

    def build(parameters: Parameters, _: Shape) -> Value:
        index = floor(parameters.draw(Choice(points)) + 0.5)
        share = clip(index, 0, points - 1) / (points - 1)
        return lo * (1 - share) + hi * share  # rounded bounds keep their doubt: moved inwards, they would miss the grid

    spaced = np.linspace(float(lo), float(hi), points)
    return Domain(
        f"grid({lo}, {hi}, {points})",
        (),
        build,
        lambda x: _close(x, spaced[abs(spaced - x).argmin()]),
        lambda x: np.array([abs(spaced - x).argmin()], float),
        is_finite=True,
    )


def vector(n: Size, *, complex: bool = False) -> Domain:
    """Independent standard normal entries."""
    return _array("vector", (n,), complex, Role.ENTRIES, lambda x: x, lambda x: True)


def unit_vector(n: Size, *, complex: bool = False) -> Domain:
    """Uniform on the sphere."""
    return _array(
        "unit_vector",
        (n,),
        complex,
        Role.ENTRIES,
        lambda x: x / norm(x),
        lambda x: _close(np.vdot(x, x), 1),
        normalised=True,
    )


def ball(n: Size, p: float = 2, *, complex: bool = False) -> Domain:
    """Vectors whose p-norm is at most 1. Uniform."""
    if not isinstance(p, Real) or not p >= 1:
        raise UsageError(f"ball: p must be at least 1, not {p!r}")
    if p == math.inf and not complex:
        cube = sequence(real(-1, 1), n)
        return Domain(
            f"ball({n}, p=inf)", (n,), lambda *call: value(cube.build(*call)), cube.contains, cube.parameters_of
        )
    return _array(
        "ball",
        (n,),
        complex,
        Role.BALL,
        lambda x: x / maximum(norm(x, p), 1),
        lambda x: bool(np.linalg.norm(x, p) <= 1 + _SLACK),
        order=float(p),
    )


def simplex(n: Size) -> Domain:
    """Probability vectors. Uniform."""
    return _array(
        "simplex",
        (n,),
        False,
        Role.WEIGHTS,
        lambda x: abs(x) / abs(x).sum(),
        lambda x: _close(x, abs(x)) and _close(x.sum(), 1),
        normalised=True,
    )


def matrix(n: Size, columns: Size | None = None, *, complex: bool = False) -> Domain:
    """Square unless `columns` is given. Independent standard normal entries."""
    return _array("matrix", (n, n if columns is None else columns), complex, Role.ENTRIES, lambda X: X, lambda X: True)


def symmetric(n: Size, *, complex: bool = False) -> Domain:
    """Equal to its transpose. (G + G^T) / 2 for a standard normal G."""
    if complex:
        return _array("symmetric", (n, n), True, Role.ENTRIES, lambda G: (G + G.T) / 2, lambda X: _close(X, X.T))
    return _array("symmetric", (n, n), False, Role.HERMITIAN, lambda X: X, _is_hermitian)


def hermitian(n: Size) -> Domain:
    """(G + G*) / 2 for a G with standard normal real and imaginary parts."""
    return _array("hermitian", (n, n), True, Role.HERMITIAN, lambda X: X, _is_hermitian)


def psd(n: Size, *, complex: bool = False, max_trace: float | None = None) -> Domain:
    """Positive semidefinite. G G* for a standard normal G; with `max_trace`, a `density` times a uniform trace."""
    if max_trace is None:
        return _array("psd", (n, n), complex, Role.FACTOR, _gram, _is_psd)
    traces, directions = real(0, max_trace), density(n, complex=complex)
    return Domain(
        f"{_described('psd', (n, n), complex)[:-1]}, max_trace={max_trace})",
        (n, n),
        lambda parameters, shape: mirrored(value(traces.build(parameters, ())) * directions.build(parameters, shape)),
        lambda X: not X.any() or (traces.contains(X.trace()) and directions.contains(X / X.trace())),
        lambda X: np.append(X.trace().real, directions.parameters_of(X if X.any() else np.eye(len(X)))),
    )


def positive_definite(n: Size, *, complex: bool = False) -> Domain:
    """As `psd`, without the singular matrices."""

    def build(parameters: Parameters, shape: Shape) -> Value:
        A = _gram(parameters.draw(Array(Role.FACTOR, shape[0], shape[0], complex, full_rank=True)))
        parameters.requirements.append(eigvalsh(A)[0] > 0)
        return A

    return Domain(
        _described("positive_definite", (n, n), complex),
        (n, n),
        build,
        lambda X: _is_psd(X) and (complex or _close(X, X.real)) and bool((X.diagonal().real > 0).all()),
        psd(n, complex=complex).parameters_of,
    )


def density(n: Size, *, complex: bool = False) -> Domain:
    """Positive semidefinite with trace 1. The Hilbert-Schmidt measure."""
    return _array(
        "density",
        (n, n),
        complex,
        Role.FACTOR,
        lambda G: mirrored((A := _gram(G)) * (1 / trace(A))),
        lambda X: _is_psd(X) and _close(X.trace(), 1),
        normalised=True,
    )


def orthogonal(n: Size) -> Domain:
    """The Haar measure."""
    return _array("orthogonal", (n, n), False, Role.FRAME, _orthonormal, _is_isometry, normalised=True, full_rank=True)


def unitary(n: Size) -> Domain:
    """The Haar measure."""
    return _array("unitary", (n, n), True, Role.FRAME, _orthonormal, _is_isometry, normalised=True, full_rank=True)


def channel(n: Size, kraus: Size = 2) -> Domain:
    """A list of Kraus operators K with sum K* K = I. The blocks of a Haar isometry."""

    def build(parameters: Parameters, shape: Shape) -> Input:
        block = Array(Role.FRAME, shape[0] * shape[1], shape[1], True, normalised=True, full_rank=True)
        return list(_orthonormal(parameters.draw(block)).reshape(shape))

    return Domain(
        f"channel({n}, kraus={kraus})",
        (kraus, n, n),
        build,
        lambda K: _is_isometry(np.vstack(list(K))),
        lambda K: _parameters_of(np.vstack(list(K)), Role.FRAME, True),
        lists=1,
    )


def sequence(domain: Domain, T: Size) -> Domain:
    """A list of T independent members of `domain`."""
    if not isinstance(domain, Domain):
        raise UsageError(f"sequence needs a domain such as v.real(0, 1) first, not {domain!r}")
    return Domain(
        f"sequence({domain}, {T})",
        (T, *domain.shape),
        lambda parameters, shape: [domain.build(parameters, shape[1:]) for _ in range(shape[0])],
        lambda items: all(map(domain.contains, items)),
        lambda items: np.concatenate([domain.parameters_of(item) for item in items]),
        domain.lists + 1,
        domain.is_finite,
    )


def _array(
    name: str,
    sizes: tuple[Size, ...],
    is_complex: bool,
    role: Role,
    build: Callable[[Value], Value],
    contains: Callable[[NDArray[Any]], bool],
    **traits: Any,
) -> Domain:
    def draw(parameters: Parameters, shape: Shape) -> Value:
        rows, columns = (*shape, 1)[:2]
        return build(parameters.draw(Array(role, rows, columns, is_complex, **traits)).reshape(shape))

    description = _described(
        name, sizes, is_complex and role not in (Role.HERMITIAN, Role.FRAME), traits.get("order", 2)
    )
    return Domain(
        description,
        sizes,
        draw,
        lambda x: (is_complex or _close(x, x.real)) and contains(x),
        lambda x: _parameters_of(x.reshape(len(x), -1), role, is_complex),
    )


def _parameters_of(X: NDArray[Any], role: Role, is_complex: bool) -> Floats:
    """Each map into a domain leaves its members as they are, but for G G*, which takes a square root."""
    if role is Role.FACTOR:
        values, vectors = np.linalg.eigh(X if is_complex else X.real)
        X = vectors * np.sqrt(np.maximum(values, 0))
    return Array(role, len(X), X.shape[1], is_complex).to_parameters(X)


def _described(name: str, sizes: tuple[Size, ...], is_complex: bool, order: float = 2) -> str:
    arguments = [*map(str, dict.fromkeys(sizes)), *[f"p={order:g}"] * (order != 2), *["complex=True"] * is_complex]
    return f"{name}({', '.join(arguments)})"


def _bounds(name: str, lo: Any, hi: Any) -> tuple[Fraction, Fraction]:
    """Exact bounds. One that is a rounded constant moves inwards, past the doubt about it."""
    _check_finite(name, lo, hi)
    low, high = _moved(lo, 1), _moved(hi, -1)
    if low > high:
        raise UsageError(f"{name}: there is no number from {lo} to {hi}")
    return low, high


def _check_finite(name: str, *bounds: Any) -> None:
    for bound in bounds:
        if not isinstance(bound, Real) or not abs(float(bound)) < 1e300:
            raise UsageError(f"{name}: the bounds must be finite numbers, not {bound!r}")


def _moved(bound: Any, direction: int) -> Fraction:
    """A witness has to lie inside the true bound, and a proof has to reach beyond it."""
    meant = meaning(bound)
    if isinstance(meant, Datum):
        return Fraction(f"{meant.centre + direction * 2 * meant.radius:.14e}")
    return Fraction(meant)


def _gram(G: Value) -> Value:
    return mirrored(G @ G.H)


def _orthonormal(G: Value) -> Value:
    """Gram-Schmidt on the columns. Roots are taken last, so that the entries stay exact."""
    columns = list(G.T)
    for k, done in enumerate(columns):
        dual = done.conj() / done.abs_squared().sum()
        columns[k + 1 :] = [column - (dual @ column) * done for column in columns[k + 1 :]]
    return value([column / norm(column) for column in columns]).T


def _close(x: Any, y: Any) -> bool:
    return bool(np.abs(x - y).max() <= _SLACK * np.abs(y).max())


def _is_hermitian(X: NDArray[Any]) -> bool:
    return _close(X, X.conj().T)


def _is_psd(X: NDArray[Any]) -> bool:
    return _is_hermitian(X) and bool(np.linalg.eigvalsh(X)[0] >= -_SLACK * abs(X).max())


def _is_isometry(X: NDArray[Any]) -> bool:
    return _close(X.conj().T @ X, np.eye(X.shape[1]))
