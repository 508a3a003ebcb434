"""The block behind every vector and matrix with continuous entries, and the way from such a block to a domain."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Block, Scaling
from verify.domains.domain import Domain, Parameters, Shape, Size, is_close
from verify.domains.extremes import Extreme
from verify.domains.sampling import WITH_ZEROS, Matrices, Style
from verify.domains.unknowns import MOST_UNKNOWNS, Declaration, Drawn
from verify.tracing.values import Value

_MARGIN = 1e-3  # how far a Hypothesis strategy stays from degenerate parameters


class Positions(NamedTuple):
    """Where each parameter of an array lies. The real parts come first."""

    parts: NDArray[np.intp]  # 0 for a real part and 1 for an imaginary one
    rows: NDArray[np.intp]
    columns: NDArray[np.intp]


@dataclass(frozen=True)
class Array(Block):
    """The entries of a matrix by rows, and then their imaginary parts. A vector is a matrix with one column."""

    rows: int
    columns: int
    is_complex: bool = False
    normalised: bool = False
    full_rank: bool = False  # whether its columns have to be independent

    is_rescalable = True
    degree: ClassVar[int] = 1  # the input grows as this power of the parameters
    is_operator: ClassVar[bool] = True  # whether a change of basis acts on both sides of a square one

    # Layout

    @property
    def count(self) -> int:
        return len(self.positions.rows)

    @property
    def positions(self) -> Positions:
        """The part, the row and the column of each parameter."""
        return _positions(self)

    def is_free(self) -> NDArray[np.bool_]:
        """Returns, for each part, row and column, whether it has a parameter."""
        return np.ones((2 if self.is_complex else 1, self.rows, self.columns), bool)

    def to_parameters(self, matrices: NDArray[Any]) -> Floats:
        """Turns an array of shape (rows, columns, ...) into one of shape (count, ...)."""
        parts = np.stack([matrices.real, matrices.imag]) if self.is_complex else matrices.real[None]
        parameters: Floats = parts[self.positions]
        return parameters

    def to_matrix(self, parameters: Floats) -> NDArray[Any]:
        """Turns an array of shape (count, ...) into one of shape (rows, columns, ...)."""
        parts = self._by_position(parameters)
        matrices: NDArray[Any] = parts[0] + 1j * parts[1] if self.is_complex else parts[0]
        return matrices

    def parameters_of(self, member: NDArray[Any]) -> Floats:
        """Returns parameters that give this member. Most maps into a domain leave its members as they are."""
        return self.to_parameters(member)

    def _by_position(self, parameters: NDArray[Any]) -> NDArray[Any]:
        """Replaces the first axis by those of part, row and column. An entry that has no parameter is 0."""
        parts = np.zeros((2 if self.is_complex else 1, self.rows, self.columns, *parameters.shape[1:]))
        parts[self.positions] = parameters
        return parts

    # Meaning

    def build(self, parameters: Value) -> Value:
        indices = self._by_position(np.arange(self.count)).astype(int)
        real = parameters[indices[0]]
        return real + 1j * parameters[indices[1]] if self.is_complex else real

    @property
    def is_bounded(self) -> bool:
        """Whether the input has at most size 1, however large the parameters are."""
        return self.normalised

    @property
    def has_patterns(self) -> bool:
        return min(self.rows, self.columns) > 1

    def sizes(self, x: Floats) -> Floats:
        if self.normalised:
            return np.ones_like(x[:, 0])
        sizes = super().sizes(x) ** self.degree
        return np.minimum(sizes, 1) if self.is_bounded else sizes

    def is_degenerate(self, x: Floats) -> NDArray[np.bool_]:
        if not (self.normalised or self.full_rank):
            return super().is_degenerate(x)
        columns = x.reshape(len(x), -1, self.columns if self.full_rank else 1, x.shape[-1])
        return np.asarray(np.any(~columns.any(axis=1), axis=(0, 1)))

    # Sampling

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        G = style.matrices(self.rows, self.columns, inputs, self.is_complex, self.diagonals)
        if self.full_rank and style.pattern in (*WITH_ZEROS, "lattice", "multiscale"):
            G += np.eye(self.rows, self.columns)[:, :, None, None] * (1 + abs(G).sum(axis=0)).round()
        if self.columns > 1 and style.spectrum != "full":
            G = self.with_spectrum(G, style)
        if style.grading != "none":
            G = self.graded(G, style.small(self.rows, inputs if style.grading == "own" else 1))
        if style.has_near_copies and inputs > 1:
            G = style.near_copies(G)
        if style.is_rescaled and not self.normalised:
            G = G * style.overall_sizes(inputs)
        if self.normalised:  # 0 cannot be normalised
            G[0, 0] += ~G.any(axis=(0, 1))
        return self.to_parameters(G).swapaxes(0, 1)

    @property
    def diagonals(self) -> int:
        """The number of cyclic diagonals, from the main one on, that can hold all the nonzero entries."""
        return self.rows

    def with_spectrum(self, G: Matrices, style: Style) -> Matrices:
        """Returns matrices made from `G` that have a low rank, or singular values over many decades."""
        n, inputs = G.shape[1:3]
        weights = style.column_weights(n, inputs, self.full_rank)
        return np.einsum("ik...,jk...->ij...", G * weights, style.matrices(n, n, inputs, self.is_complex, n))

    def graded(self, G: Matrices, grades: Floats) -> Matrices:
        """Returns the matrices with each row multiplied by its grade."""
        return G * grades[:, None]

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        _, rows, columns = self.positions
        entries = rng.integers(self.count, size=how.part.shape)
        in_row, in_column = rows[:, None] == rows[entries], columns[:, None] == columns[entries]
        chosen = np.choose(how.part, [True, in_row & in_column, in_row, in_column])
        exponent = how.exponent / self.degree
        if self.is_bounded:  # a part is then large only in that the rest is small
            chosen, exponent = chosen ^ (exponent > 0), -abs(exponent)
        if self.normalised:
            chosen &= ~chosen.all(axis=1, keepdims=True)
        peak = abs(x * chosen).max(axis=1, keepdims=True)
        return np.where(chosen, np.where(peak > 0, x / peak, 1) * how.sign * 10**exponent, x)

    # Moving

    def units(self, x: Floats, scaling: Scaling) -> Floats:
        overall = (x**2).mean(axis=1, keepdims=True) + 1e-300
        if scaling == "linear":
            return np.broadcast_to(np.sqrt(np.where(overall > 1e-299, overall, 1)), x.shape)
        in_row, in_column = self.mean_squares(x)
        units: Floats = np.sqrt(in_row * in_column / overall)
        return units

    def mean_squares(self, x: Floats) -> tuple[Floats, Floats]:
        """Returns, for each parameter, the mean square of those in its row, and of those in its column."""
        _, rows, columns = self.positions
        squares = self._by_position(x.swapaxes(0, 1) ** 2)
        by_row = squares.sum(axis=(0, 2)) / np.bincount(rows)[:, None, None]
        by_column = squares.sum(axis=(0, 1)) / np.bincount(columns)[:, None, None]
        return by_row[rows].swapaxes(0, 1), by_column[columns].swapaxes(0, 1)

    def on_sphere(self, x: Floats) -> Floats:
        return x if self.normalised or self.count == 1 else x / (np.linalg.norm(x, axis=1, keepdims=True) + 1e-300)

    def rescalings(self, most: int) -> NDArray[np.int8]:
        whole, (in_row, in_column) = super().rescalings(most), self._in_row_and_column(most)
        indices = np.arange(self.count)
        entries = indices[:, None] == indices[:: self.count // most + 1]
        return np.hstack([whole, whole, in_row, in_column, in_row + in_column, entries])

    def shared_rescalings(self, most: int) -> NDArray[np.int8]:
        in_row, in_column = self._in_row_and_column(most)
        return in_row + in_column if self._is_two_sided else in_row

    def _in_row_and_column(self, most: int) -> list[NDArray[np.int8]]:
        _, rows, columns = self.positions
        return [np.eye(most, dtype=np.int8)[axis % most] for axis in (rows, columns)]

    @property
    def _is_two_sided(self) -> bool:
        return self.is_operator and self.rows == self.columns

    # Shrinking

    def matrices(self, x: Floats) -> NDArray[Any]:
        return np.ascontiguousarray(np.moveaxis(self.to_matrix(x.T), -1, 0))

    def from_matrices(self, matrices: NDArray[Any]) -> Floats:
        """Returns the single point at which the inputs have this stack of matrices."""
        return self.to_parameters(np.moveaxis(matrices, 0, -1)).T

    def rotated(self, x: Floats, basis: NDArray[Any] | None) -> Floats:
        if basis is None or len(basis) != self.rows:
            return x
        matrices = basis.conj().T @ self.matrices(x)
        if self._is_two_sided:
            matrices = matrices @ basis
        # A basis with few columns spans all the inputs, so their other coordinates are 0.
        return self.from_matrices(np.pad(matrices, [(0, 0), (0, self.rows - basis.shape[1]), (0, 0)]))

    # Hypothesis

    def simplest(self) -> Floats:
        if self.normalised or self.full_rank:
            return self.to_parameters(np.eye(self.rows, self.columns))
        return super().simplest()

    def regular(self, x: Floats) -> Floats:
        if self.full_rank:
            singular = np.linalg.svdvals(self.matrices(x))
            largest, smallest = singular[:, :1], singular[:, -1:]
            # A multiple of the identity that is larger than the matrix makes it regular, and keeps whole numbers whole.
            shifted = x + (2 * np.ceil(largest) + 1) * self.simplest()
            return np.where(smallest > _MARGIN * np.maximum(largest, 1), x, shifted)
        if self.normalised:
            return np.where(abs(x).max(axis=1, keepdims=True) > _MARGIN, x, self.simplest())
        return x


@lru_cache(maxsize=256)  # a cache on the block itself would be pickled, and change the digest of a problem
def _positions(block: Array) -> Positions:
    return Positions(*np.nonzero(block.is_free()))


def array_domain(
    description: str,
    sizes: tuple[Size, ...],
    block_of: Callable[[int, int], Array],
    into_domain: Callable[[Value], Value] = lambda X: X,
    contains: Callable[[NDArray[Any]], bool] = lambda X: True,
    declare: Declaration | None = None,
) -> Domain:
    """Returns the domain of the vectors or matrices that `into_domain` makes of one block.

    `block_of` takes the numbers of rows and columns. `contains` need not check that a member is real. Only with
    `declare` can a claim over the domain be proved.
    """
    is_complex = block_of(1, 1).is_complex

    def build(parameters: Parameters, shape: Shape) -> Value:
        rows, columns = (*shape, 1)[:2]
        block = block_of(rows, columns)
        placeholders = parameters.reserve(block)
        member = into_domain(block.build(placeholders).reshape(shape))
        if declare and parameters.count <= MOST_UNKNOWNS:
            declare(parameters, Drawn(block, placeholders, member))
        return member

    def parameters_of(member: NDArray[Any]) -> Floats:
        matrix = member.reshape(len(member), -1)
        return block_of(*matrix.shape).parameters_of(matrix)

    return Domain(
        description, sizes, build, lambda X: (is_complex or is_close(X, X.real)) and contains(X), parameters_of
    )


def described(name: str, *arguments: object, complex: bool = False, rank: Size | None = None) -> str:
    """Returns the call that makes a domain, as reports show it."""
    if rank is not None:
        arguments = (*arguments, f"rank={rank}")
    if complex:
        arguments = (*arguments, "complex=True")
    return f"{name}({', '.join(map(str, arguments))})"
