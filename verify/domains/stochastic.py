"""Matrices whose rows, or whose rows and columns, are probability vectors."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.domains.blocks import Block, Perturbation, Scaling
from verify.domains.discrete import only_member
from verify.domains.domain import Domain, Input, Parameters, Shape, Size, is_close
from verify.domains.extremes import Extreme
from verify.domains.sampling import Style
from verify.domains.sequences import sequence
from verify.domains.vectors import simplex
from verify.functions.piecewise import maximum, minimum
from verify.tracing.values import Value, value

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

_SWEEPS = 8  # of Sinkhorn's scaling


def stochastic(n: Size) -> Domain:
    """The square matrices whose entries are at least 0, and each of whose rows adds up to 1.

    The rows of a plain sample are independent, and uniform on the simplex. The search also aims at sparse rows, and at
    matrices of zeros and ones.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.

    Examples
    --------
    >>> @v.claim(P=v.stochastic(2), x=v.vector(2))
    ... def averaging(P, x):
    ...     return (P @ x).max() <= x.max()
    >>> float(averaging.at(P=[[0.5, 0.5], [1, 0]], x=[1, 3]).lhs)
    2.0
    """
    rows = sequence(simplex(n), n)
    return Domain(
        f"stochastic({n})",
        (n, n),
        lambda parameters, shape: value(rows.build(parameters, shape)),
        rows.contains,
        rows.parameters_of,
    )


@dataclass(frozen=True)
class DoublyStochastic(Block):
    """The entries outside the last row and column, by rows. Each is clipped to what those before it leave possible."""

    n: int

    @property
    def count(self) -> int:
        return (self.n - 1) ** 2

    @property
    def limits(self) -> tuple[float, float]:
        return 0, 1

    def build(self, parameters: Value) -> Value:
        rows, lacking = [], value([1] * self.n)  # what each column still lacks
        for wanted in parameters.reshape(self.n - 1, self.n - 1):
            row, rest, room_after = [], value(1), lacking[:0:-1].cumsum()[::-1]
            for entry, room, later in zip(wanted, lacking[:-1], room_after, strict=True):
                row.append(maximum(minimum(entry, minimum(rest, room)), maximum(rest - later, 0)))
                rest = rest - row[-1]
            rows.append(value([*row, rest]))
            lacking = lacking - rows[-1]
        return maximum(value([*rows, lacking]), 0)  # only rounding makes an entry negative

    def sizes(self, x: Floats) -> Floats:
        return np.ones_like(x[:, 0])

    def sample(self, rng: np.random.Generator, out: Floats) -> None:
        X = rng.standard_exponential((len(out), self.n, self.n, out.shape[2]))
        for _ in range(_SWEEPS):
            X /= X.sum(axis=1, keepdims=True)
            X /= X.sum(axis=2, keepdims=True)
        out[:] = X[:, :-1, :-1].reshape(out.shape)

    def sample_aimed(self, style: Style, inputs: int) -> Floats:
        """Returns mixtures of a few permutation matrices, most often of two. Some also have the uniform matrix."""
        x = self._permutations(style.rng, inputs, style.count)
        for _ in range(style.pick((0, 1, 1, 1, 1, 2, 2, 3, self.n))):
            x += style.numbers(0, 1, inputs) * (self._permutations(style.rng, inputs, style.count) - x)
        if style.rng.random() < 0.2:
            x += style.numbers(0, 1, inputs) * (1 / self.n - x)
        return np.asarray(np.clip(x, *self.limits))

    def _permutations(self, rng: np.random.Generator, inputs: int, *points: int) -> Floats:
        """Returns the parameters of uniform permutation matrices."""
        orders = rng.random((inputs, *points, self.n)).argsort(axis=-1)
        entries = orders[..., :-1, None] == np.arange(self.n - 1)
        return np.asarray(np.moveaxis(entries.reshape(inputs, *points, self.count), -1, 1).astype(float))

    def extreme(self, x: Floats, how: Extreme, rng: np.random.Generator) -> Floats:
        corners = self._permutations(rng, len(x), x.shape[2])
        return np.asarray(corners + 10 ** -abs(how.exponent) * (x - corners))

    def units(self, x: Floats, scaling: Scaling) -> Floats:
        return np.full_like(x, 1 / self.n)

    def perturbed(self, x: Floats, how: Perturbation, rng: np.random.Generator) -> Floats:
        """Moves the entries at random, or all of them towards a permutation matrix or away from it."""
        along = (
            how.scales * rng.uniform(-1, 1, how.scales.shape) * (self._permutations(rng, len(x), *how.scales.shape) - x)
        )
        return x + how.moves * np.where(rng.random(how.scales.shape) < 0.5, how.steps, along)

    def simplest(self) -> Floats:
        return np.eye(self.n - 1).ravel()

    def strategy(self, index: int) -> "SearchStrategy[float]":
        from hypothesis import strategies as st

        return st.floats(0, 1).map(lambda step: abs(float(self.simplest()[index]) - step))


def doubly_stochastic(n: Size) -> Domain:
    """The square matrices whose entries are at least 0, and each of whose rows and columns adds up to 1.

    Plain samples are close to Sinkhorn's scaling of a matrix of independent exponential entries. The search also aims
    at the extreme points, which are the permutation matrices, and at mixtures of two or a few of those.

    Parameters
    ----------
    n : int or str
        The number of rows, from 1 to 64, or the name of a size.

    Examples
    --------
    >>> @v.claim(D=v.doubly_stochastic(2), x=v.vector(2))
    ... def mixing(D, x):
    ...     return v.norm(D @ x) <= v.norm(x)
    >>> float(mixing.at(D=[[0.75, 0.25], [0.25, 0.75]], x=[1, -3]).lhs)
    2.0
    """

    def build(parameters: Parameters, shape: Shape) -> Input:
        return parameters.draw(DoublyStochastic(shape[0])) if shape[0] > 1 else only_member(parameters, value([[1]]))

    def contains(X: NDArray[Any]) -> bool:
        return is_close(X, abs(X)) and is_close(X.sum(axis=0), 1) and is_close(X.sum(axis=1), 1)

    def parameters_of(X: NDArray[Any]) -> Floats:
        return X.real[:-1, :-1].ravel() if len(X) > 1 else np.zeros(1)

    return Domain(f"doubly_stochastic({n})", (n, n), build, contains, parameters_of)
