"""A domain, its named sizes, and the parameters that it draws."""

from collections.abc import Callable, Collection, Mapping, Sequence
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


class SizedShape(Shape):
    """A shape, with the sizes at which it was found. It takes them to a domain that needs more than its shape."""

    sizes: Mapping[str, Any]


class Variable(NamedTuple):
    """An input that is one number and ranges over an interval, or one of the numbers that make up an array."""

    value: Value
    low: Fraction | None  # None is no bound
    high: Fraction | None
    exact_ends: tuple[Value | None, Value | None] = (None, None)  # irrational ones, just within `low` and `high`
    is_integer: bool = False
    simplest: Fraction | None = None  # only for a number of a vector or matrix: its value in a simple member
    is_named: bool = True  # whether it is the input, or the entry of one, that is in the same place


@dataclass
class Parameters:
    """The parameters that the domains of one case have drawn so far, and what they are for."""

    blocks: list[Block] = field(default_factory=list)
    requirements: list[Condition] = field(default_factory=list)  # they exclude degenerate parameters
    variables: list[Variable] = field(default_factory=list)  # a proof needs one for each parameter
    constraints: list[Condition] = field(default_factory=list)  # on the variables of vectors and matrices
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
        The shape of a member. The lengths of lists come first. It is empty for a domain that `map` has made, whose
        shape only `resolve` can tell.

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
    # These are for a domain that `by_sizes` makes.
    other_names: frozenset[str] = field(default=frozenset(), repr=False)
    specialise: Callable[[Mapping[str, Any]], "Domain"] | None = field(default=None, repr=False)
    has_shape: bool = field(default=True, repr=False)  # whether `shape` and `lists` are known without the sizes

    def __post_init__(self) -> None:
        for size in self.shape:
            names_in(self.description, size)
        if self.has_shape and not self.names:
            self.resolve({})

    def __str__(self) -> str:
        return self.description

    @property
    def names(self) -> set[str]:
        """The names of the sizes on which the members depend.

        Examples
        --------
        >>> v.matrix("2*n", 3).names
        {'n'}
        """
        return set(self.other_names).union(*(names_in(self.description, size) for size in self.shape))

    def map(self, function: Callable[[Any], Any]) -> "Domain":
        """Returns the domain of all that a function makes of this one's members.

        The claim gets the function's result, and a witness shows that result. Plain samples are the results for plain
        samples of this domain. A claim over such a domain is proved only if it has finitely many inputs.

        Parameters
        ----------
        function : callable
            It takes one member, and returns a number, an array, or a list of those that have one shape. It is traced
            as a claim is, and its arithmetic is exact too, but it cannot call `assume`.

        Notes
        -----
        The function has no known inverse. So the domain takes no `candidates`, and `Claim.at` checks only the shape of
        such an input, and not that it is a member.

        Examples
        --------
        >>> observable = v.unit_vector(2).map(lambda x: 2 * v.outer(x, x) - v.eye(2))
        >>> @v.claim(A=observable)
        ... def traceless(A):
        ...     return v.trace(A) == 0
        >>> float(traceless.at(A=[[0, 1], [1, 0]]).lhs)
        0.0
        """
        from verify.domains.mapped import mapped  # it imports this module

        return mapped(self, function)

    def at_sizes(self, sizes: Mapping[str, Any]) -> "Domain":
        """Returns the same domain, for use at these sizes only. What depends on them, such as a rank, is then fixed.

        Parameters
        ----------
        sizes : dict
            A whole number for each of `names`.

        Examples
        --------
        >>> print(v.psd(3, rank="r").at_sizes({"r": 2}))
        psd(3, rank=r)
        """
        return self.specialise(sizes) if self.specialise else self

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
        if not self.has_shape:
            return _with_sizes(self.at_sizes(sizes).resolve(sizes), sizes)
        shape = tuple(size_at(size, sizes) for size in self.shape)
        is_matrix = len(shape) - self.lists == 2
        for axis, (size, length) in enumerate(zip(self.shape, shape, strict=True)):
            limit = LARGEST_MATRIX if is_matrix and axis >= self.lists else LONGEST_LIST
            if not 1 <= length <= limit:
                name = size if isinstance(size, str) else "a size"
                raise UsageError(f"{self}: {name} must be from 1 to {limit}, not {length}")
        return _with_sizes(shape, sizes) if self.specialise else shape


def by_sizes(
    description: str,
    shape: tuple[Size, ...] | None,
    names: Collection[str],
    specialise: Callable[[Mapping[str, Any]], Domain],
    **fields: Any,
) -> Domain:
    """Returns a domain that depends on the sizes in `names` beyond its shape, or whose shape is not known (None).

    `specialise` makes an ordinary domain for one choice of the sizes.
    """

    def build(parameters: Parameters, resolved: Shape) -> Input:
        assert isinstance(resolved, SizedShape)
        return specialise(resolved.sizes).build(parameters, tuple(resolved))

    return Domain(
        description,
        shape or (),
        build,
        lambda x: specialise({}).contains(x),
        lambda x: specialise({}).parameters_of(x),
        other_names=frozenset(names),
        specialise=specialise,
        has_shape=shape is not None,
        **fields,
    )


def with_rank(description: str, shape: tuple[Size, ...], rank: Size, make: Callable[[int], Domain]) -> Domain:
    """Returns the domain that `make` gives for a rank, which may be the name of a size."""

    def specialise(sizes: Mapping[str, Any]) -> Domain:
        if (number := size_at(rank, sizes)) < 1:
            raise UsageError(f"{description}: the rank must be at least 1, not {number}")
        return make(number)

    names = names_in(description, rank)
    return by_sizes(description, shape, names, specialise) if names else specialise({})


def names_in(description: str, size: Size) -> set[str]:
    """Checks a size of the described domain, and returns the names in it."""
    factors = _factors(size) if isinstance(size, str) else []
    if not (isinstance(size, Integral) or (factors and all(isinstance(f, int) or f.isidentifier() for f in factors))):
        raise UsageError(f"{description}: a size is a whole number, a name, or a product such as '2*n'; not {size!r}")
    return {factor for factor in factors if isinstance(factor, str)}


def size_at(size: Size, sizes: Mapping[str, Any]) -> int:
    """Returns the number that a size stands for."""
    return int(prod(sizes[f] if isinstance(f, str) else f for f in _factors(size)))


def listed(x: Value, depth: int) -> Input:
    """Returns an array as nested lists, down to the given depth."""
    return [listed(item, depth - 1) for item in x] if depth else x


def _with_sizes(shape: Shape, sizes: Mapping[str, Any]) -> SizedShape:
    sized = SizedShape(shape)
    sized.sizes = dict(sizes)
    return sized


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
