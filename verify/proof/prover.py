"""Looks for a subdivision. The checker decides each box, and this file has to leave none out."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product
from typing import TypeAlias

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.primitives.piecewise import ABS, LESS, MAXIMUM, MINIMUM
from verify.proof.checker import Checker, Finding, scope_of
from verify.proof.estimates import Estimator
from verify.proof.goal import Goal
from verify.proof.subdivision import CENTRE, CORNERS, CUTS, MOST_CUTS, Box, halves

Point: TypeAlias = tuple[Fraction, ...]

# By the number of variables: the seconds that a step takes, and those of a test of a sign.
_COSTS = {0: (0, 0), 1: (6e-6, 2e-4), 2: (3e-5, 9e-4), 3: (4e-5, 1e-3), 4: (8e-5, 2e-3)}
_ALGEBRA = 1.5e-4  # seconds at a tight point, times the square of the steps
_TEST_SIGNS = (ABS, MINIMUM, MAXIMUM, LESS)
_IRREGULAR = [Fraction(k, 10007) for k in (3821, 6143, 4447, 5591)]  # a point of a box that is tight by no accident
_TIGHT = 1e-12
_MOST_TIGHT = 24  # points, beyond which they are taken to lie on a curve
_FEW_TIGHT = 2  # points, beyond which other methods are likely to do better
_CORNERS_TRIED = 2


@dataclass
class Tree:
    """Part of a subdivision. A path says, for each cut from the root down, which half: 0 or 1."""

    letters: dict[str, str] = field(default_factory=dict)  # by path
    pending: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)  # boxes that cuts will not help
    seconds: float = 0  # by the cost model, so that runs repeat
    has_obstacle: bool = False  # an infinite or undefined value, or what looks like a tight curve

    def add(self, other: "Tree") -> None:
        self.letters |= other.letters
        self.pending += other.pending
        self.lost += other.lost
        self.seconds += other.seconds
        self.has_obstacle |= other.has_obstacle

    @property
    def boxes(self) -> int:
        return sum(letter not in CUTS for letter in self.letters.values())

    @property
    def certificate(self) -> str:
        return "" if self.pending or self.lost else "".join(self.letters[path] for path in sorted(self.letters))


class Prover:
    """`read` gives the float gap and the two sides at columns of points. `refutes` confirms a witness, or does not."""

    def __init__(
        self, goal: Goal, read: Callable[[Floats], Sequence[Floats]], refutes: Callable[[Floats], bool]
    ) -> None:
        self._goal, self._checker, self._read, self._refutes = goal, Checker(goal), read, refutes
        self._scope, program = scope_of(goal) or (), goal.program
        used = [step.primitive for step, varies in zip(program.steps, program.varies, strict=True) if varies]
        per_step, per_test = _COSTS[len(self._scope)]
        self._seconds = per_step * len(used) + per_test * (1 + sum(primitive in _TEST_SIGNS for primitive in used))
        self._algebra_seconds = min(1, _ALGEBRA * len(used) ** 2)
        self._tight_points_paid = 0
        self._tight: set[Point] = set()
        self._tree, self._is_refuted = Tree(), False

    def grow(self, paths: Sequence[str], keeps_on: Callable[[float], bool]) -> Tree:
        """Goes breadth first, while `keeps_on(seconds spent)`, and until there is a witness or no hope."""
        self._tight_points_paid = len(self._goal.relations) * (list(paths) == [""])  # the first of each part is free
        tree, queue = self._tree, deque((path, box_at(self._goal, path)) for path in paths)
        while queue and not (tree.lost or self._is_refuted) and keeps_on(tree.seconds):
            path, box = queue.popleft()
            letter = self._letter(box, _axis(self._goal, len(path)))
            if letter is None:
                tree.lost.append(path)
                continue
            tree.letters[path] = letter
            if letter in CUTS:
                queue += zip((path + "0", path + "1"), halves(box, CUTS.index(letter)), strict=True)
        tree.pending = [path for path, _ in queue]
        return tree

    def _letter(self, box: Box, axis: int | None) -> str | None:
        """Returns the letter of a leaf or a cut, or None if cuts will not help."""
        if (finding := self._examine(box, CENTRE)).holds:
            return CENTRE
        if not box:
            return None
        corners = [corner[::-1] for corner in product(*reversed(box))]
        inside = tuple(low + share * (high - low) for (low, high), share in zip(box, _IRREGULAR, strict=False))
        with np.errstate(all="ignore"):
            gap, lhs, rhs = self._read(np.array([*corners, inside], float).T)
            *at_corners, at_inside = gap / (1 + abs(lhs) + abs(rhs))
        for k in list(dict.fromkeys(self._promising(corners, at_corners, finding.gap is None)))[:_CORNERS_TRIED]:
            if (from_corner := self._examine(box, CORNERS[k])).holds:
                return CORNERS[k]
            at_corners[k] = 1 if from_corner.gap is not None and from_corner.gap > 0 else at_corners[k]
        self._tree.has_obstacle |= len(self._tight) > _FEW_TIGHT or bool(np.isnan(at_corners).any())
        self._try(*(corner for corner, closeness in zip(corners, at_corners, strict=True) if closeness > _TIGHT))
        # A point that fails on its own fails in every box. So do most near a curve on which the claim is tight.
        if not at_inside < -_TIGHT and not self._examine(tuple(zip(inside, inside, strict=True)), CENTRE).holds:
            self._try(inside)
            return None
        return None if axis is None or len(self._tight) > _MOST_TIGHT else CUTS[axis]

    def _promising(self, corners: list[Point], closeness: list[float], is_undefined: bool) -> Iterator[int]:
        """Yields the tight corners, and the scope's own, where a root or a logarithm may start."""
        tight = [int(k) for k in np.argsort(np.abs(closeness), kind="stable") if abs(closeness[k]) <= _TIGHT]
        self._tight.update(tuple(round(x, 3) for x in corners[k]) for k in tight)
        yield from tight
        if is_undefined:
            on_edges = [sum(x in ends for x, ends in zip(corner, self._scope, strict=True)) for corner in corners]
            yield from (k for k, count in enumerate(on_edges) if count == max(on_edges) > 0)

    def _examine(self, box: Box, leaf: str) -> Finding:
        self._tree.seconds += self._seconds * (1 if leaf == CENTRE else len(box))
        finding = self._checker.examine(box, leaf)
        if (tried := self._checker.tight_points_tried) > self._tight_points_paid:
            self._tree.seconds += (tried - self._tight_points_paid) * self._algebra_seconds
            self._tight_points_paid = tried
        return finding

    def _try(self, *points: Point) -> None:
        self._is_refuted = self._is_refuted or any(self._refutes(np.array(point, float)) for point in points[:1])


def subdivided(goal: Goal, seconds: float) -> Tree:
    """Subdivides a goal that another method has made, for which the search has no floats."""
    if scope_of(goal) is None:
        return Tree(lost=[""])
    estimate = Estimator(goal.program)

    def read(points: Floats) -> list[Floats]:
        *gaps, assumed = np.transpose([estimate(point) for point in points.T])
        return [np.where(assumed == 1, np.max(gaps, axis=0), -np.inf), 0 * assumed, 0 * assumed]

    return Prover(goal, read, lambda _: False).grow([""], lambda spent: spent < seconds)


def box_at(goal: Goal, path: str) -> Box:
    box = scope_of(goal) or ()
    for depth, side in enumerate(path):
        box = halves(box, _axis(goal, depth) or 0)[int(side)]
    return box


def _axis(goal: Goal, depth: int) -> int | None:
    """The variables that matter are cut in turn. Cuts do not help an equation."""
    axes = [k for k in goal.variables_used if goal.ranges[k][0] != goal.ranges[k][1]]
    return axes[depth % len(axes)] if depth < MOST_CUTS * len(axes) and not goal.is_equation else None
