"""Permutation matrices."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Perturbation
from verify.domains.discrete import Discrete
from verify.domains.domain import Domain, Size, is_close
from verify.domains.sampling import Style
from verify.functions.piecewise import where
from verify.tracing.values import Value, value
from verify.witness import Entries

Orders: TypeAlias = NDArray[np.intp]  # the last axis holds, for each row of a matrix, the column of its 1


@dataclass(frozen=True)
class Permutation(Discrete):
    """The steps of a Fisher-Yates shuffle: digit k swaps row k with the row that many places below it.

    Each permutation has exactly one set of digits, and that of the identity is all zeros.
    """

    n: int

    @property
    def options(self) -> tuple[int, ...]:
        return tuple(range(self.n, 0, -1))

    def build(self, parameters: Value) -> Value:
        def indicator(number: Value, size: int) -> Value:
            return where(abs(number - np.arange(size)) < 0.5, 1, 0)  # == would not survive the search's test for noise

        rows, unused = [], value(np.arange(self.n))
        for digit in super().build(parameters)[:-1]:
            chosen = indicator(digit, len(unused))
            rows.append(indicator(chosen @ unused, self.n))
            unused = where(chosen[1:] > 0.5, unused[0], unused[1:])
        return value([*rows, indicator(unused[0], self.n)])

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        """Returns permutations that are a few moves from the identity, the reversal or a cyclic shift of either."""
        rows = np.arange(self.n)[:: style.pick((1, 1, -1))]
        shifts = style.rng.integers(style.pick((1, self.n)), size=(inputs, style.count, 1))
        orders = (rows + shifts) % self.n
        for _ in range(style.pick((0, 1, 2, 4, self.n))):
            orders = self._moved(orders, style.rng)
        return self.encoded(orders).swapaxes(1, 2)

    def perturbed(self, x: Floats, how: Perturbation, rng: np.random.Generator) -> Floats:
        orders = self.decoded(np.moveaxis(x, 1, -1)).repeat(len(how.scales), axis=1)
        return np.where(how.moves, np.moveaxis(self.encoded(self._moved(orders, rng)), -1, 1), x)

    def simpler(self, x: Floats) -> Floats:
        """Returns the permutations that take one element out of its cycle, and leave it fixed."""
        orders, elements = self.decoded(x), np.arange(self.n)
        variants = np.where(orders[:, None] == elements[:, None], orders[:, :, None], orders[:, None])
        variants[:, elements, elements] = elements
        return self.encoded(variants).swapaxes(1, 2)

    def decoded(self, x: Floats) -> Orders:
        """Returns the permutations of these parameters, which lie on the last axis."""
        digits = self.digits(x).reshape(-1, self.n).T
        size = digits.shape[1]
        orders = np.arange(self.n).repeat(size)  # flat, with the permutations side by side, which NumPy indexes fastest
        targets = np.arange(self.n * size).reshape(self.n, size) + size * digits
        for row, target in zip(orders.reshape(self.n, size), targets, strict=True):
            orders[target], row[:] = row.copy(), orders[target]
        return orders.reshape(self.n, size).T.reshape(x.shape)

    def encoded(self, orders: Orders) -> Floats:
        """Returns the parameters of these permutations, on the last axis."""
        size = orders.size // self.n
        wanted = orders.reshape(size, self.n).T * size + np.arange(size)
        # A shuffle in the same flat layout: the element that is in each place, and the place of each element.
        elements, places = np.arange(self.n * size), np.arange(self.n * size)
        targets = np.empty((self.n, size), int)
        for k, row in enumerate(elements.reshape(self.n, size)):
            targets[k] = target = places[wanted[k]]
            places[row] = target
            elements[target] = row
        return np.asarray(targets.T // size - np.arange(self.n), float).reshape(orders.shape)

    def _moved(self, orders: Orders, rng: np.random.Generator) -> Orders:
        """Returns each permutation with two rows swapped, or with the rows between them reversed or rotated."""
        draws, rows = rng.random((3, *orders.shape[:-1], 1)), np.arange(self.n)
        one = (draws[0] * self.n).astype(int)
        other = (one + 1 + (draws[1] * (self.n - 1)).astype(int)) % self.n
        first, last = np.minimum(one, other), np.maximum(one, other)
        is_between, is_an_end = (first <= rows) & (rows <= last), (rows == first) | (rows == last)
        rotated = np.where(rows == other, one, rows + np.sign(other - one))
        sources = np.where(draws[2] < 0.25, rotated, first + last - rows)
        return np.take_along_axis(orders, np.where(np.where(draws[2] < 0.5, is_between, is_an_end), sources, rows), -1)


def permutation(n: Size) -> Domain:
    """The permutation matrices: each row and each column has one 1, and zeros elsewhere.

    Plain samples are uniform. A claim whose inputs are all permutations or grids is checked on every one, if the
    profile can afford that. A witness is shrunk towards the identity.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.

    Examples
    --------
    >>> @v.claim(P=v.permutation(3))
    ... def rearrangement(P):
    ...     x = v.array([1, 2, 3])
    ...     return x @ P @ x <= x @ x
    >>> float(rearrangement.at(P=[[0, 1, 0], [1, 0, 0], [0, 0, 1]]).lhs)
    13.0
    """

    def contains(P: NDArray[Any]) -> bool:
        order = P.real.argmax(axis=1)
        return len(set(order)) == len(P) and is_close(P, np.eye(len(P))[order])

    return Domain(
        f"permutation({n})",
        (n, n),
        lambda parameters, shape: parameters.draw(Permutation(shape[0])),
        contains,
        lambda P: Permutation(len(P)).encoded(P.real.argmax(axis=1)),
        is_finite=True,
        in_words=_in_cycles,
    )


def _in_cycles(entries: Entries) -> str:
    """Returns the cycles of the permutation that takes each row to the column of its 1."""
    images, cycles = {i: row.index("1") for i, row in enumerate(entries)}, []
    while images:
        cycle = [min(images)]
        while (image := images.pop(cycle[-1])) != cycle[0]:
            cycle.append(image)
        if len(cycle) > 1:
            cycles.append(f"({' '.join(map(str, cycle))})")
    return f"the permutation {''.join(cycles)}, from rows to columns" if cycles else "the identity permutation"
