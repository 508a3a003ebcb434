"""Runs of free parameters, and what a search may know about them. Any real numbers are valid parameters."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]


@dataclass(frozen=True)
class Interval:
    """One number, clipped to its bounds."""

    low: float
    high: float
    count = 1


@dataclass(frozen=True)
class Choice:
    """One number, rounded to a whole one below `options`."""

    options: int
    count = 1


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


Block: TypeAlias = Interval | Choice | Array
