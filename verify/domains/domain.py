"""A domain, its named sizes, and the parameters that it draws."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from math import prod
from numbers import Integral
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Block
from verify.errors import UsageError
from verify.tracing.placeholders import placeholders
from verify.tracing.values import Condition, Value
from verify.witness import Entries

Size: TypeAlias = int | str  # a number, a size parameter's name, or a product such as "2*n"
Shape: TypeAlias = tuple[int, ...]
Input: TypeAlias = Value | list["Input"]

LARGEST_MATRIX = 64
LONGEST_LIST = 10_000
MOST_ENTRIES = 50_000  # in all the inputs together
SLACK = 1e-12  # how far, relatively, rounding may have taken a member that a user gives out of its domain


class Variable(NamedTuple):
    """A real input that ranges over an interval, whatever the others are."""

    value: Value
    low: Fraction
    high: Fraction | None  # None for a half-line


@dataclass
class Parameters:
    """The parameters that the domains of one case have drawn so far, and what they are for."""

    blocks: list[Block] = field(default_factory=list)
    requirements: list[Condition] = field(default_factory=list)  # they exclude degenerate parameters
    variables: list[Variable] = field(default_factory=list)  # a proof needs one for each parameter
    count: int = 0

    def draw(self, block: Block) -> Value:
        """Returns the value that the block builds from the next parameters."""
        return block.build(self.reserve(block))

    def reserve(self, block: Block) -> Value:
        """Returns the placeholders of the next parameters, which now belong to the block."""
        first = self.count
        self.blocks.append(block)
        self.count += block.count
        return placeholders(first, block.count)


@dataclass(frozen=True)
class Domain:
    """The set from which one input of a claim comes.

    Functions such as `real`, `psd` and `sequence` make domains, and state the distribution of their plain samples.
    The search also aims at special members, such as those of low rank or on a boundary. It never handles a member
    itself, but real parameters that an exact map takes into the domain, so a witness is a member by construction.

    Each size of a domain is a whole number, the name of one of the claim's sizes, or a product such as ``"2*n"``.
    A matrix has at most 64 rows and columns, and a vector or a list at most 10,000 entries.

    Attributes
    ----------
    description : str
        The call that made the domain, as reports show it.
    shape : tuple of int or str
        The shape of a member. The lengths of lists come first.

    Examples
    --------
    >>> domain = v.sequence(v.psd("2*n"), "T")
    >>> print(domain)
    sequence(psd(2*n), T)
    >>> domain.shape
    ('T', '2*n', '2*n')
    """

    description: str
    shape: tuple[Size, ...]
    build: Callable[[Parameters, Shape], Input] = field(repr=False)  # draws blocks, and makes a member of them
    contains: Callable[[NDArray[Any]], bool] = field(repr=False)  # up to rounding; only for inputs that users give
    parameters_of: Callable[[NDArray[Any]], Floats] = field(repr=False)  # that build this member, up to rounding
    lists: int = 0  # how many of the leading axes are Python lists
    is_finite: bool = False
    item: "Domain | None" = field(default=None, repr=False)  # the domain of each item, if this is a sequence
    in_words: Callable[[Entries], str] | None = field(default=None, repr=False)  # a witness's member, on one line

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
        """The names of the sizes on which the shape depends.

        Examples
        --------
        >>> v.matrix("2*n", 3).names
        {'n'}
        """
        return {factor for size in self.shape for factor in _factors(size) if isinstance(factor, str)}

    def resolve(self, sizes: Mapping[str, Any]) -> Shape:
        """Returns the shape of a member at these sizes.

        Parameters
        ----------
        sizes : dict
            A whole number for each of `names`.

        Raises
        ------
        UsageError
            If a size is not a whole number, or the shape is beyond the limits.

        Examples
        --------
        >>> v.matrix("2*n", 3).resolve({"n": 2})
        (4, 3)
        """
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
    """Returns the known sizes, and those that follow from them and from the lengths of these axes."""
    for size, length in axes:
        factors = [known.get(f, f) if isinstance(f, str) else f for f in _factors(size)]
        unknown = [f for f in factors if isinstance(f, str)]
        if len(set(unknown)) == 1 and unknown[0] not in known:
            rest = max(1, prod(f for f in factors if not isinstance(f, str)))
            return solve_sizes(axes, {**known, unknown[0]: max(1, round((length / rest) ** (1 / len(unknown))))})
    return dict(known)


def is_close(x: Any, y: Any) -> bool:
    """Returns whether two numbers or arrays are equal up to rounding, relative to the largest entry of `y`."""
    return bool(np.abs(x - y).max() <= SLACK * np.abs(y).max())


def _factors(size: Size) -> list[int | str]:
    if not isinstance(size, str):
        return [size]
    return [int(text) if text.isdecimal() else text for text in map(str.strip, size.split("*"))]
