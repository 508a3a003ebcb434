"""The random numbers and arrays from which blocks make their samples."""

from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np

from verify.arithmetic.arrays import Floats

Matrices: TypeAlias = Any  # real or complex, with the axes row, column, input and point
Option = TypeVar("Option")

WITH_ZEROS = ("triangular", "sparse", "banded", "few")  # the patterns that set entries to 0
_PATTERNS = (*WITH_ZEROS, "dense", "dense", "dense", "lattice", "commuting", "commuting", "clustered", "multiscale")


def fill_normal(rng: np.random.Generator, out: Floats) -> None:
    """Fills `out` with standard normal variates."""
    from verify.arithmetic.floats import variates  # it loads Numba, which merely stating a claim must not

    variates.fill_normal(rng, out)


def fill_uniform(rng: np.random.Generator, out: Floats, low: float, high: float) -> None:
    """Fills `out` with uniform variates."""
    from verify.arithmetic.floats import variates

    variates.fill_uniform(rng, out, low, high)


class Style:
    """The random choices that all inputs share in one batch of `count` aimed samples."""

    def __init__(self, rng: np.random.Generator, count: int, pattern: str = "") -> None:
        self.rng, self.count = rng, count
        self.decades = self.pick((1, 2, 4, 8))
        self.pattern = pattern or self.pick(_PATTERNS)
        self.spectrum = self.pick(("full", "full", "low rank", "low rank", "mixed ranks", "spread", "spread"))
        self.grading = self.pick(("none", "none", "none", "none", "shared", "own"))
        self.has_near_copies, self.is_rescaled = rng.random(2) < (0.2, 0.3)
        if pattern:  # nothing is to spoil it
            self.spectrum, self.grading, self.has_near_copies = "full", "none", False

    def pick(self, options: Sequence[Option]) -> Option:
        """Returns one of the options at random."""
        return options[int(self.rng.random() * len(options))]

    def small(self, *shape: int) -> Floats:
        """Returns log-uniform numbers below 1, with this shape for each point."""
        return np.exp(self.rng.random((*shape, self.count)) * (-2.3 * self.decades))

    def distances(self, inputs: int) -> Floats:
        """Returns the sizes of small perturbations, for each input or for all. Some are exactly 0."""
        sizes = self.small(self.pick((1, inputs)))
        return sizes * (self.rng.random(sizes.shape) > 0.2)

    def numbers(self, low: float, high: float, inputs: int) -> Floats:
        """Returns numbers in an interval, often at or near its ends, its middle, 0 or 1. The shape is that of `x`."""
        rng, shape = self.rng, (inputs, self.count)
        uniform, ends = rng.uniform(low, high, shape), rng.choice((low, high), shape)
        special = rng.choice((low, high, (low + high) / 2, np.clip(0, low, high), np.clip(1, low, high)), shape)
        match self.pick(("uniform", "ends", "near special", "near special", "mixed", "round")):
            case "ends":
                x = ends
            case "near special":
                x = special + (uniform - special) * self.distances(inputs) ** self.pick((1, 2))
            case "mixed":
                x = np.where(rng.random(shape) < rng.random(), special, uniform)
            case "round":
                steps = self.pick((1, 2, 4, 10))
                x = np.round(uniform * steps) / steps
            case _:
                x = uniform
        if inputs > 1 and rng.random() < 0.4:
            # A short pattern repeats, and gives way to another at some point.
            rounds, period = np.arange(inputs)[:, None], min(inputs, self.pick((1, 2, 2, 3, 4)))
            is_late = rounds >= rng.integers(inputs + 1, size=self.count)
            sources = np.where(is_late, inputs - 1 - rounds % self.pick((1, period)), rounds % period)
            x = np.take_along_axis(x, sources, 0)
        return np.asarray(np.clip(x, low, high))[:, None]

    def matrices(self, rows: int, columns: int, inputs: int, is_complex: bool, diagonals: int) -> Matrices:
        """Returns matrices in the style's pattern. Commuting ones lie on one of the first `diagonals` cyclic ones."""
        rng = self.rng
        normals = np.empty((rows, columns, inputs, 2 * self.count if is_complex else self.count))
        fill_normal(rng, normals)
        G = normals.view(complex) if is_complex else normals
        match self.pattern:
            case "sparse":
                return G * (rng.random(G.shape) < rng.uniform(0.3, 0.8))
            case "few":
                is_kept = rng.random(G.shape) * rows * columns < self.pick((1, 2, 2, 4, rows))
                if rng.random() < 0.5:  # symmetric under reversal, as Bell's states are
                    is_kept |= is_kept[::-1, ::-1]
                return self.pick((G, np.sign(G.real) + 0 * G)) * is_kept
            case "triangular" if columns > 1:  # a square one may be nilpotent
                above = np.subtract.outer(range(rows), range(columns)) < self.pick((0, 0, 1))
                return G * above[:, :, None, None]
            case "banded" if columns > 1:
                return G * (abs(np.subtract.outer(range(rows), range(columns))) <= 1)[:, :, None, None]
            case "multiscale":
                return G * self.small(*G.shape[:3]) * (rng.random(G.shape) < rng.uniform(0.5, 1.2))
            case "lattice":
                return np.round(G * self.pick((0.6, 1, 2)))
            case "commuting":
                # With one entry in each column, a factor's product is diagonal, and a vector is a basis vector.
                shift = rng.integers(diagonals, size=G.shape[2:])
                offsets = np.subtract.outer(range(rows), range(columns)) % rows
                return G * np.where(offsets[:, :, None, None] == shift, 1, self.distances(inputs))
            case "clustered":
                centre = np.ones((rows, 1)) if columns == 1 else np.eye(rows, columns)
                return centre[:, :, None, None] + self.distances(inputs) * G
        return G

    def column_weights(self, columns: int, inputs: int, full_rank: bool) -> Floats:
        """Returns weights that lower the rank of matrices, or spread their singular values over many decades."""
        if self.spectrum == "spread":
            weights = self.small(columns, inputs)
            weights[0] = 1
            return weights
        # Small ranks come more often.
        if self.spectrum == "mixed ranks":
            ranks = np.floor((columns + 1) ** self.rng.random((inputs, self.count)))
        else:
            ranks = np.floor(columns ** self.rng.random((1, 1)))
        return np.where(np.arange(columns)[:, None, None] < ranks, 1, self.small(1) * 1e-3 if full_rank else 0)

    def near_copies(self, G: Matrices) -> Matrices:
        """Returns inputs that are each close to one of a few among `G`, or to its conjugate."""
        inputs = G.shape[2]
        copies = G[:, :, self.rng.integers(self.pick((1, 2, inputs)), size=inputs)]
        if np.iscomplexobj(G):
            copies = np.where(self.rng.random(inputs)[:, None] < 0.5, copies.conj(), copies)
        return copies + self.distances(inputs) * G

    def overall_sizes(self, inputs: int) -> Floats:
        """Returns factors from 30 down to a few thousandths, for each input or for all."""
        sizes: Floats = 30 * self.small(self.pick((1, inputs))) ** min(1, 4 / self.decades)
        return sizes
