"""The functions of verify that a script calls by a name, as the claim does. Any other is written out."""

import math
from collections.abc import Callable
from types import CodeType
from typing import Any, TypeAlias

from verify.functions import (
    any_matrix,
    eigenvalues,
    elimination,
    information,
    matrices,
    norms,
    piecewise,
    special,
    spectral,
)
from verify.functions.enclosure import within
from verify.functions.over_a_variable import numerical_radius
from verify.script.code import COPY, Form
from verify.tracing.values import Like, Value, floor_of, value

# A form and its operands, or the name of a function of single numbers and its operands, or None to write it out.
Reading: TypeAlias = tuple[Form | str, list[Value]] | None


def _call(text: str, *operands: Like, binding: str = "atom") -> Reading:
    values = list(map(value, operands))
    return (Form(text, binding), values) if all(x.ndim <= 2 for x in values) else None


def _power(self: Value, exponent: Like) -> Reading:
    exponent = value(exponent)
    if exponent.ndim and not (self.is_complex or exponent.is_complex):
        return "power", [self.real, exponent.real]
    known = exponent.rational
    if known is None or known.denominator != 1 or known < 2:
        return None
    if self.ndim:
        return _call(f"{{0:atom}}.apply(lambda z: z**{known})", self)
    return _call(f"{{0:atom}}**{known}", self, binding="sign")


def _matrix_power(X: Like, p: Like) -> Reading:
    known = value(p).rational
    if known is not None and known.denominator == 1:
        return _call(f"{{0:atom}}**{known}", X, binding="sign")
    return _call("funm({0}, lambda z: power(z, {1}))", X, value(p).real)


def _norm(x: Value, ord: Any) -> Reading:
    if isinstance(ord, Value):
        return None if ord.is_constant() else _call("norm({0}, {1})", x, ord)
    if ord is None or (x.ndim, ord) in ((1, 2), (2, "fro")):
        return _call("mp.norm({0})", x) if x.ndim else None
    if x.ndim == 1 and not isinstance(ord, str) and 0 < ord < math.inf:
        return _call("norm({0}, {1})", x, ord)
    return _call("svdvals({0})[0]", x) if (x.ndim, ord) == (2, 2) else None


def _outer(x: Like, y: Like) -> Reading:
    are_vectors = value(x).ndim == value(y).ndim == 1
    return _call("{0:product} @ {1:atom}.T", x, y, binding="product") if are_vectors else None


def _diag(x: Like, k: int) -> Reading:
    return None if k else _call("mp.diag({0})" if value(x).ndim == 1 else "diagonal({0})", x)


def _clip(x: Like, low: Like, high: Like) -> Reading:
    return None if low is None or high is None else ("clip", [value(each).real for each in (x, low, high)])


def _of_vector(text: str) -> Callable[..., Reading]:
    return lambda self, **options: _call(text, self) if self.ndim == 1 and not options.get("keepdims") else None


def _of_matrix(text: str) -> Callable[..., Reading]:
    return lambda X: _call(text, X)


_READINGS: dict[Callable[..., Any], Callable[..., Reading]] = {
    Value.__pow__: _power,
    Value.prod: _of_vector("mp.fprod({0})"),
    Value.cumsum: _of_vector("cumsum({0})"),
    floor_of: lambda x: ("floor", [x.real]),
    within: lambda estimate, error: (COPY, [value(estimate).real]),
    piecewise.clip: _clip,
    piecewise.sort: lambda x: _call("sort({0})", value(x).real),
    special.comb: lambda n, k: ("comb", [value(n).real, value(k).real]),
    matrices.trace: _of_matrix("trace({0})"),
    matrices.outer: _outer,
    matrices.diag: _diag,
    matrices._kron_of_two: lambda X, Y: _call("kron({0}, {1})", X, Y) if X.ndim == Y.ndim > 0 else None,
    elimination.det: _of_matrix("mp.mpmathify(mp.det({0}))"),
    elimination.inv: _of_matrix("mp.inverse({0})"),
    elimination.solve: lambda A, B: _call("solve({0}, {1})", A, B),
    spectral.eigvalsh: _of_matrix("eigvalsh({0})"),
    spectral.logm: _of_matrix("funm({0}, log)"),
    spectral.sqrtm: _of_matrix("funm({0}, sqrt)"),
    spectral.powm: _matrix_power,
    any_matrix.expm: _of_matrix("expm({0})"),
    any_matrix.permanent: _of_matrix("permanent({0})"),
    eigenvalues.eigvals: lambda X: _call(
        "eigvalsh({0})" if spectral.is_plainly_hermitian(value(X)) else "eigvals({0})", X
    ),
    norms._norm: _norm,
    norms.svdvals: _of_matrix("svdvals({0})"),
    norms._singular_values: _of_matrix("svdvals({0})"),  # in another order, on which none of its callers depends
    numerical_radius: _of_matrix("numerical_radius({0})"),
    information.entropy: lambda x: _call("entropy({0})", x),
    information.cross_entropy: lambda x, y: _call("cross_entropy({0}, {1})", x, y),
}
READINGS: dict[CodeType, Callable[..., Reading]] = {known.__code__: read for known, read in _READINGS.items()}
