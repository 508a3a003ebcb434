"""Real or complex matrices of nodes, with the few operations that the adjoints of matrix primitives need."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from verify.primitives.field import ADD, MULTIPLY, NEGATE, SUBTRACT, dot
from verify.primitives.leaves import ZERO
from verify.primitives.record import Node


def each(function: Callable[..., Node], *arrays: Any) -> Any:
    """Applies a function of nodes entry by entry, with NumPy's broadcasting."""
    return np.frompyfunc(function, len(arrays), 1)(*arrays)


def zeros(*shape: int) -> Any:
    return np.full(shape, ZERO)


@dataclass(frozen=True)
class Matrix:
    """Its real and imaginary parts are arrays of nodes. What is `ZERO` costs nothing in the program."""

    re: Any
    im: Any

    @classmethod
    def of(cls, parts: Sequence[Node], n: int) -> "Matrix":
        """Takes a square matrix by rows, and then its imaginary parts if it has any."""
        both = np.array([*parts, *[ZERO] * (2 * n * n - len(parts))], object)
        return cls(*both.reshape(2, n, n))

    @classmethod
    def of_blocks(cls, rows: Sequence[Sequence["Matrix"]]) -> "Matrix":
        return cls(np.block([[x.re for x in row] for row in rows]), np.block([[x.im for x in row] for row in rows]))

    @classmethod
    def zero(cls, n: int) -> "Matrix":
        return cls(zeros(n, n), zeros(n, n))

    def parts(self, is_complex: bool) -> list[Node]:
        """Returns what `of` takes."""
        return [*self.re.flat, *self.im.flat] if is_complex else list(self.re.flat)

    def upper_parts(self, is_complex: bool) -> list[Node]:
        """Returns the operands that `EIGH` takes."""
        n = len(self.re)
        return [*self.re[np.triu_indices(n)], *(self.im[np.triu_indices(n, 1)] if is_complex else ())]

    def map(self, function: Callable[[Node], Node]) -> "Matrix":
        return Matrix(each(function, self.re), each(function, self.im))

    def __getitem__(self, index: Any) -> "Matrix":
        return Matrix(self.re[index], self.im[index])

    @property
    def H(self) -> "Matrix":  # noqa: N802
        return Matrix(self.re.T, each(NEGATE, self.im.T))

    def __add__(self, other: "Matrix") -> "Matrix":
        return Matrix(each(ADD, self.re, other.re), each(ADD, self.im, other.im))

    def __sub__(self, other: "Matrix") -> "Matrix":
        return Matrix(each(SUBTRACT, self.re, other.re), each(SUBTRACT, self.im, other.im))

    def __mul__(self, real: Any) -> "Matrix":
        """Multiplies entry by entry, by a node or an array of nodes."""
        return Matrix(each(MULTIPLY, self.re, real), each(MULTIPLY, self.im, real))

    def __matmul__(self, other: "Matrix") -> "Matrix":
        return self._times(other, is_hermitian=False)

    def hermitian_product(self, other: "Matrix") -> "Matrix":
        """Returns a product that is known to be Hermitian, from its upper triangle alone."""
        return self._times(other, is_hermitian=True)

    def _times(self, other: "Matrix", is_hermitian: bool) -> "Matrix":
        rows, real_columns, imaginary_columns = self.re, other.re, other.im
        if any(node is not ZERO for node in self.im.flat):
            rows = np.hstack([self.re, self.im])
            real_columns = np.vstack([other.re, each(NEGATE, other.im)])
            imaginary_columns = np.vstack([other.im, other.re])
        re, im = zeros(2, len(rows), other.re.shape[1])
        for part, columns, skipped in ((re, real_columns, 0), (im, imaginary_columns, 1)):
            if any(node is not ZERO for node in columns.flat):
                listed = columns.T.tolist()
                for i, row in enumerate(rows.tolist()):
                    first = i + skipped if is_hermitian else 0
                    part[i, first:] = [dot(row, column) for column in listed[first:]]
        if is_hermitian:
            below = np.tril_indices(len(re), -1)
            re[below], im[below] = re.T[below], each(NEGATE, im.T[below])
        return Matrix(re, im)
