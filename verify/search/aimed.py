"""Sampling aimed at where inequalities break: low rank, spread or clustered spectra, nearly commuting, boundaries.

Each batch draws a style at random. Nothing here knows any claim.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias, TypeVar

import numpy as np

from verify.arithmetic.floats.variates import fill_normal
from verify.domains.blocks import Array, Floats, Interval, Role
from verify.problem import Problem
from verify.search.probe import Probe

Batch: TypeAlias = Any  # an array of real or complex matrices
Option = TypeVar("Option")
_BATCH = 1024


def pick(rng: np.random.Generator, options: Sequence[Option]) -> Option:
    return options[int(rng.random() * len(options))]


def sample_aimed(probe: Probe, rng: np.random.Generator) -> None:
    size = min(probe.batch, _BATCH, max(32, probe.remaining // 32))  # even a small allowance sees many styles
    while (count := min(size, probe.remaining)) > 0:
        probe.look(draw_aimed(probe.problem, rng, count))


def draw_aimed(problem: Problem, rng: np.random.Generator, count: int) -> Floats:
    points, style = np.empty((problem.space.count, count)), _Style(rng, count)
    for block, indices in problem.space.families.items():
        if isinstance(block, Array):
            points[indices.T] = block.to_parameters(style.matrices(block, len(indices)))
        elif isinstance(block, Interval):
            points[indices[:, 0]] = style.numbers(block, len(indices))
        else:
            points[indices[:, 0]] = style.numbers(Interval(0, block.options - 1), len(indices)).round()
    return points


class _Style:
    """Arrays have the axes row, column, item and sample. The items are the inputs of one kind."""

    def __init__(self, rng: np.random.Generator, count: int) -> None:
        self._rng, self._count = rng, count
        self._decades = pick(rng, (1, 2, 4, 8))
        self._base = pick(
            rng, ("dense", "dense", "dense", "sparse", "lattice", "commuting", "commuting", "clustered", "multiscale")
        )
        self._spectrum = pick(rng, ("full", "full", "low rank", "low rank", "mixed ranks", "spread", "spread"))
        self._grading = pick(rng, ("none", "none", "none", "none", "shared", "own"))
        self._twins, self._rescaled = rng.random(2) < (0.2, 0.3)

    def _small(self, *shape: int) -> Floats:
        """Log-uniform below 1."""
        return np.exp(self._rng.random((*shape, self._count)) * (-2.3 * self._decades))

    def _nudge(self, items: int) -> Floats:
        """The size of a perturbation, which is sometimes exactly 0."""
        sizes = self._small(pick(self._rng, (1, items)))
        return sizes * (self._rng.random(sizes.shape) > 0.2)

    def _normal(self, block: Array, items: int) -> Batch:
        normals = np.empty((block.rows, block.columns, items, self._count * (1 + block.is_complex)))
        fill_normal(self._rng, normals)
        return normals.view(complex) if block.is_complex else normals

    def matrices(self, block: Array, items: int) -> Batch:
        G = self._start(block, items)
        if block.full_rank and self._base in ("sparse", "lattice", "multiscale"):
            G += np.eye(block.rows, block.columns)[:, :, None, None] * (1 + abs(G).sum(axis=0)).round()
        if block.columns > 1 and block.role is not Role.FRAME and self._spectrum != "full":
            G = self._with_spectrum(block, G)
        if self._grading != "none":
            grades = self._small(block.rows, items if self._grading == "own" else 1)
            G = G * grades[:, None] * (grades if block.role is Role.HERMITIAN else 1)
        if self._twins and items > 1:
            twins = G[:, :, self._rng.integers(pick(self._rng, (1, 2, items)), size=items)]
            twins = np.where(self._rng.random(items)[:, None] < 0.5, twins.conj(), twins) if block.is_complex else twins
            G = twins + self._nudge(items) * G
        if self._rescaled and not block.normalised:
            G = G * (30 * self._small(pick(self._rng, (1, items))) ** min(1, 4 / self._decades))
        if block.normalised:  # the map into the domain must not be degenerate
            G[0, 0] += ~G.any(axis=(0, 1))
        return abs(G) if block.role is Role.WEIGHTS else G

    def _start(self, block: Array, items: int) -> Batch:
        rng, G = self._rng, self._normal(block, items)
        match self._base:
            case "sparse":
                return G * (rng.random(G.shape) < rng.uniform(0.3, 0.8))
            case "multiscale":
                return G * self._small(*G.shape[:3]) * (rng.random(G.shape) < rng.uniform(0.5, 1.2))
            case "lattice":
                return np.round(G * pick(rng, (0.6, 1, 2)))
            case "commuting":
                # One entry in each column: a factor's product is then diagonal, and a vector is a basis vector.
                shift = rng.integers(1 if block.role is Role.HERMITIAN else block.rows, size=G.shape[2:])
                offsets = np.subtract.outer(range(block.rows), range(block.columns)) % block.rows
                return G * np.where(offsets[:, :, None, None] == shift, 1, self._nudge(items))
            case "clustered":
                centre = np.ones((block.rows, 1)) if block.columns == 1 else np.eye(block.rows, block.columns)
                return centre[:, :, None, None] + self._nudge(items) * G
        return G

    def _with_spectrum(self, block: Array, G: Batch) -> Batch:
        rng, n, items = self._rng, block.columns, G.shape[2]
        if self._spectrum == "spread":
            weights = self._small(n, items)
            weights[0] = 1
        else:
            shape = (items, self._count) if self._spectrum == "mixed ranks" else (1, 1)
            ranks = np.floor((n + (self._spectrum == "mixed ranks")) ** rng.random(shape))  # small ranks more often
            weights = np.where(np.arange(n)[:, None, None] < ranks, 1, self._small(1) * 1e-3 if block.full_rank else 0)
        if block.role is Role.FACTOR:
            return G * weights
        if block.role is Role.HERMITIAN:
            return np.einsum("ik...,jk...->ij...", G * (weights * rng.choice((-1, 1), G.shape[1:])), G.conj()) / n
        other = self._start(Array(Role.ENTRIES, n, n, block.is_complex), items)
        return np.einsum("ik...,jk...->ij...", G * weights, other)

    def numbers(self, block: Interval, items: int) -> Floats:
        rng, low, high, shape = self._rng, block.low, block.high, (items, self._count)
        uniform, ends = rng.uniform(low, high, shape), rng.choice((low, high), shape)
        landmarks = rng.choice((low, high, (low + high) / 2, np.clip(0, low, high), np.clip(1, low, high)), shape)
        match pick(rng, ("uniform", "ends", "near landmarks", "near landmarks", "mixed", "round")):
            case "ends":
                x = ends
            case "near landmarks":
                x = landmarks + (uniform - landmarks) * self._nudge(items) ** pick(rng, (1, 2))
            case "mixed":
                x = np.where(rng.random(shape) < rng.random(), landmarks, uniform)
            case "round":
                x = np.round(uniform * (steps := pick(rng, (1, 2, 4, 10)))) / steps
            case _:
                x = uniform
        if items > 1 and rng.random() < 0.4:
            # A short pattern that repeats, and gives way to another at some point.
            rounds, period = np.arange(items)[:, None], min(items, pick(rng, (1, 2, 2, 3, 4)))
            late = rounds >= rng.integers(items + 1, size=self._count)
            x = np.take_along_axis(x, np.where(late, items - 1 - rounds % pick(rng, (1, period)), rounds % period), 0)
        return np.asarray(np.clip(x, low, high))
