"""A domain, its named sizes, and the parameters that it draws."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod
from numbers import Integral
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.domains.blocks import Array, Block, Floats, Role
from verify.errors import UsageError
from verify.functions.matrices import mirrored
from verify.tracing.placeholders import placeholders
from verify.tracing.values import Condition, Value, value

Size: TypeAlias = int | str  # a number, a size parameter's name, or a product such as "2*n"
Input: TypeAlias = Value | list["Input"]

LARGEST_MATRIX = 64
LONGEST_LIST = 10_000


class Variable(NamedTuple):
    """A real input that ranges over an interval, whatever the others are."""

    value: Value
    low: Fraction
    high: Fraction | None  # None for a half-line


@dataclass
class Parameters:
    """Hands out placeholders, and remembers what they are for."""

    blocks: list[Block] = field(default_factory=list)
    requirements: list[Condition] = field(default_factory=list)  # they exclude degenerate parameters
    variables: list[Variable] = field(default_factory=list)  # a proof needs one for each parameter
    count: int = 0

    def draw(self, block: Block) -> Value:
        drawn = placeholders(self.count, block.count)
        self.blocks.append(block)
        self.count += block.count
        if not isinstance(block, Array):
            return drawn[0]
        # The entries that have no parameter are the 0 that follows the last one.
        indices, start = np.full((2, block.rows, block.columns), block.count), 0
        for part, where in zip(indices, block.positions(), strict=False):
            part[where] = range(start, start + len(where[0]))
            start += len(where[0])
        real, imag = value([*drawn, 0])[indices]
        matrix = real + 1j * imag if block.is_complex else real
        return mirrored(matrix) if block.role is Role.HERMITIAN else matrix


@dataclass(frozen=True)
class Domain:
    description: str
    shape: tuple[Size, ...]
    build: Callable[[Parameters, tuple[int, ...]], Input] = field(repr=False)
    contains: Callable[[NDArray[Any]], bool] = field(repr=False)  # up to rounding; only for inputs that users give
    parameters_of: Callable[[NDArray[Any]], Floats] = field(repr=False)  # that build this member, up to rounding
    lists: int = 0  # how many of the leading axes are Python lists
    is_finite: bool = False

    def __post_init__(self) -> None:
        for size in self.shape:
            factors = _factors(size) if isinstance(size, str) else []
            if not (
                isinstance(size, Integral) or (factors and all(isinstance(f, int) or f.isidentifier() for f in factors))
            ):
                raise UsageError(f"{self}: a size is a whole number, a name, or a product such as '2*n'; not {size!r}")
        if not self.names:
            self.resolve({})

    def __str__(self) -> str:
        return self.description

    @property
    def names(self) -> set[str]:
        return {factor for size in self.shape for factor in _factors(size) if isinstance(factor, str)}

    def resolve(self, sizes: Mapping[str, Any]) -> tuple[int, ...]:
        """The shape at these sizes, if it is within the limits."""
        for name in self.names:
            if not isinstance(sizes[name], Integral):
                raise UsageError(f"{self}: {name} must be a whole number, not {sizes[name]}")
        shape = tuple(int(prod(sizes[f] if isinstance(f, str) else f for f in _factors(size))) for size in self.shape)
        is_matrix = len(shape) - self.lists == 2
        for axis, (size, length) in enumerate(zip(self.shape, shape, strict=True)):
            limit = LARGEST_MATRIX if is_matrix and axis >= self.lists else LONGEST_LIST
            if not 1 <= length <= limit:
                name = size if isinstance(size, str) else "a size"
                raise UsageError(f"{self}: {name} must be from 1 to {limit}, not {length}")
        return shape


def solve_sizes(axes: Sequence[tuple[Size, int]], known: Mapping[str, Any]) -> dict[str, Any]:
    """The known sizes, and those that follow from them and from the lengths of these axes."""
    for size, length in axes:
        factors = [known.get(f, f) if isinstance(f, str) else f for f in _factors(size)]
        unknown = [f for f in factors if isinstance(f, str)]
        if len(set(unknown)) == 1 and unknown[0] not in known:
            rest = max(1, prod(f for f in factors if not isinstance(f, str)))
            return solve_sizes(axes, {**known, unknown[0]: max(1, round((length / rest) ** (1 / len(unknown))))})
    return dict(known)


def _factors(size: Size) -> list[int | str]:
    if not isinstance(size, str):
        return [size]
    return [int(text) if text.isdecimal() else text for text in map(str.strip, size.split("*"))]
