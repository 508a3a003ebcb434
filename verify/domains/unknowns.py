"""How a proof sees a small vector or matrix: as real variables, and constraints on them.

The variables have to reach every member, and to reach nothing else where the constraints hold.
"""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

import numpy as np

from verify.domains.domain import Parameters, Variable
from verify.tracing.values import Condition, Value, value

if TYPE_CHECKING:
    from verify.domains.arrays import Array

MOST_UNKNOWNS = 48  # in a case that has vectors or matrices, and is to be proved


class Drawn(NamedTuple):
    """A member of a domain, and what it was made of."""

    block: "Array"
    placeholders: Value
    member: Value


Declaration: TypeAlias = Callable[[Parameters, Drawn], None]


def declare_parameters(parameters: Parameters, drawn: Drawn) -> None:
    """For a domain in which any parameters give a member, as a polynomial in them."""
    is_named = not drawn.block.is_complex and drawn.block.count == drawn.member.size
    for x, simplest in zip(drawn.placeholders, _identity(drawn.block), strict=True):
        parameters.variables.append(Variable(x, None, None, simplest=simplest, is_named=is_named))


def declare_entries(constraints: Callable[[Value], list[Condition]]) -> Declaration:
    """For the vectors that meet some constraints, as the first coordinate vector does. It leaves their map aside."""

    def declare(parameters: Parameters, drawn: Drawn) -> None:
        x, is_complex = drawn.member, drawn.block.is_complex
        for entry, simplest in zip([*x.real, *x.imag] if is_complex else x, _identity(drawn.block), strict=True):
            parameters.variables.append(Variable(entry, None, None, simplest=simplest, is_named=not is_complex))
        parameters.constraints.extend(constraints(x))

    return declare


def declare_factor(parameters: Parameters, drawn: Drawn) -> None:
    """For G G*. A unitary matrix on the right changes nothing, and makes G lower triangular with a real diagonal."""
    parts, rows, columns = drawn.block.positions
    is_zero = (rows < columns) | ((rows == columns) & (parts == 1))
    for x, simplest, vanishes in zip(drawn.placeholders, _identity(drawn.block), is_zero, strict=True):
        end = Fraction(0) if vanishes else None
        parameters.variables.append(Variable(x, end, end, simplest=simplest, is_named=False))
    if drawn.block.full_rank:
        parameters.constraints.extend(drawn.placeholders[k] != 0 for k in np.flatnonzero(~is_zero & (rows == columns)))
    if drawn.block.normalised:
        parameters.constraints.append(value(drawn.placeholders @ drawn.placeholders) > 0)


def _identity(block: "Array") -> list[Fraction]:
    return [Fraction(int(x)) for x in block.to_parameters(np.eye(block.rows, block.columns))]
