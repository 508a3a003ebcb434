"""Runs of free parameters, and what a search may know about them. Any real numbers are valid parameters."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats as Floats
from verify.constants import printed

MOST_DECADES = 300


class Extreme(NamedTuple):
    """How to take each of several inputs to an extreme scale. Each field has an entry for each input."""

    exponent: Floats  # of ten, for the size that the input is to reach
    sign: Floats
    part: NDArray[np.int64]  # 0 moves the whole input; 1, 2 and 3 move an entry, a row and a column, or go to an end

    def beside(self, number: float) -> Floats:
        """Returns distances from `number` that range over all the decades that floats resolve there."""
        depth = abs(self.exponent)
        return abs(number) * 10 ** (-15.6 * depth / MOST_DECADES) if number else 10**-depth


def _nudged(x: Floats, distance: float, rng: np.random.Generator) -> Floats:
    size = np.where(x == 0, distance * (abs(x).max(axis=1, keepdims=True) + distance), 1e-13 * abs(x))
    return x + size * rng.standard_normal(x.shape)


@dataclass(frozen=True)
class Interval:
    """One number, clipped to its bounds."""

    low: float
    high: float
    exact: tuple[Fraction, ...] = ()
    count = 1

    def sizes(self, x: Floats) -> Floats:
        return abs(np.clip(x[0], self.low, self.high))

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        near_end = np.where(how.sign > 0, self.high - how.beside(self.high), self.low + how.beside(self.low))
        return np.clip(np.where(how.part % 2, near_end, how.sign * 10**how.exponent), self.low, self.high)[None]

    def nudged(self, x: Floats, distance: float, rng: np.random.Generator) -> Floats:
        return _nudged(x, distance, rng)

    def variables_at(self, x: Floats) -> list[Fraction]:
        return [min(max(self.exact[0], printed(x[0])), self.exact[1])]


@dataclass(frozen=True)
class Choice:
    """One number, rounded to a whole one below `options`."""

    options: int
    count = 1

    def sizes(self, x: Floats) -> Floats:
        return np.zeros(x.shape[1:])

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        return x

    def nudged(self, x: Floats, distance: float, rng: np.random.Generator) -> Floats:
        return x

    def variables_at(self, x: Floats) -> list[Fraction]:
        return []


class Role(Enum):
    ENTRIES = auto()  # a vector or matrix as it is
    HERMITIAN = auto()  # the upper triangle
    FACTOR = auto()  # G, for G G*
    FRAME = auto()  # columns, to be made orthonormal
    WEIGHTS = auto()  # a vector, taken without signs
    BALL = auto()  # a vector, drawn back into the unit ball of `order`


@dataclass(frozen=True)
class Array:
    """The entries of a matrix by rows, then their imaginary parts."""

    role: Role
    rows: int
    columns: int
    is_complex: bool = False
    normalised: bool = False  # its overall size has no effect
    full_rank: bool = False
    order: float = 2

    @property
    def count(self) -> int:
        if self.role is Role.HERMITIAN:
            return self.rows**2 if self.is_complex else self.rows * (self.rows + 1) // 2
        return self.rows * self.columns * (1 + self.is_complex)

    def positions(self) -> list[tuple[NDArray[np.intp], ...]]:
        """The rows and columns of the real parameters, and of the imaginary ones if there are any."""
        everywhere = np.ones((self.rows, self.columns), bool)
        parts = [
            np.triu(everywhere, k) if self.role is Role.HERMITIAN else everywhere for k in range(1 + self.is_complex)
        ]
        return [np.nonzero(part) for part in parts]

    def to_parameters(self, matrices: NDArray[Any]) -> Floats:
        """From shape (rows, columns, ...) to shape (count, ...)."""
        parts = zip((matrices.real, matrices.imag), self.positions(), strict=False)
        return np.concatenate([part[where] for part, where in parts])

    def to_matrix(self, parameters: Floats) -> NDArray[Any]:
        matrix, start = np.zeros((self.rows, self.columns), complex if self.is_complex else float), 0
        for unit, where in zip((1, 1j), self.positions(), strict=False):
            matrix[where] += unit * parameters[start : start + len(where[0])]
            start += len(where[0])
        return matrix + np.triu(matrix, 1).conj().T if self.role is Role.HERMITIAN else matrix

    def sizes(self, x: Floats) -> Floats:
        if self.normalised:
            return np.ones(x.shape[1:])
        peak: Floats = abs(x).max(axis=0)
        return np.minimum(peak, 1) if self.role is Role.BALL else peak ** (1 + (self.role is Role.FACTOR))

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        rows, columns = (np.concatenate(axis)[:, None] for axis in zip(*self.positions(), strict=True))
        chosen = rng.integers(self.count, size=x.shape[1])
        in_row, in_column = rows == rows[chosen, 0], columns == columns[chosen, 0]
        moves = np.choose(how.part, [True, in_row & in_column, in_row, in_column])
        exponent = how.exponent / (1 + (self.role is Role.FACTOR))
        if self.normalised or self.role is Role.BALL:
            moves, exponent = moves ^ (exponent > 0), -abs(exponent)
        if self.normalised:
            moves &= ~moves.all(axis=0)
        peak = abs(x * moves).max(axis=0)
        direction = np.where(peak > 0, x / np.where(peak > 0, peak, 1), 1)
        return np.where(moves, direction * how.sign * 10**exponent, x)

    def nudged(self, x: Floats, distance: float, rng: np.random.Generator) -> Floats:
        return _nudged(x, distance, rng)

    def variables_at(self, x: Floats) -> list[Fraction]:
        return []


@dataclass(frozen=True)
class HalfLine(Array):
    """One number, whose square is added to `low`."""

    low: Fraction = Fraction(0)

    def sizes(self, x: Floats) -> Floats:
        return abs(float(self.low) + x[0] ** 2)

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        root = 10 ** (how.exponent / 2)
        if self.low < 0:
            zero = float(-self.low) ** 0.5
            root = np.where(how.part % 2, zero + how.sign * how.beside(zero), root)
        return root[None]

    def variables_at(self, x: Floats) -> list[Fraction]:
        return [self.low + printed(x[0]) ** 2]


Block: TypeAlias = Interval | Choice | Array
