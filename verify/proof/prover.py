"""Looks for a subdivision that the checker accepts. A fault here can lose a proof, but not make a false one."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import product

import numpy as np

from verify.domains.blocks import Floats
from verify.proof.checker import Checker, scope_of
from verify.proof.goal import Goal
from verify.proof.subdivision import CENTRE, CORNERS, CUTS, MOST_CUTS, Box, halves

# By the number of variables: the seconds that a step takes, and those of the test of a box's sign.
_COSTS = {0: (0, 0), 1: (6e-6, 3e-4), 2: (2e-5, 1.5e-3), 3: (4e-5, 4e-3), 4: (8e-5, 1e-2)}
_TIGHT = 1e-12
_CORNERS_TRIED = 2


@dataclass
class Tree:
    """Part of a subdivision. A path says, for each cut from the root down, which half: 0 or 1."""

    letters: dict[str, str] = field(default_factory=dict)  # by path
    pending: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)  # boxes that cannot be cut again
    seconds: float = 0  # by the cost model, so that runs repeat

    def add(self, other: "Tree") -> None:
        self.letters |= other.letters
        self.pending += other.pending
        self.lost += other.lost
        self.seconds += other.seconds

    @property
    def boxes(self) -> int:
        return sum(letter not in CUTS for letter in self.letters.values())

    @property
    def certificate(self) -> str:
        return "" if self.pending or self.lost else "".join(self.letters[path] for path in sorted(self.letters))


class Prover:
    """`read` gives the float gap and the two sides at columns of points."""

    def __init__(self, goal: Goal, read: Callable[[Floats], Sequence[Floats]]) -> None:
        self._goal, self._checker, self._read = goal, Checker(goal), read
        self._scope = scope_of(goal) or ()
        per_step, per_box = _COSTS[len(self._scope)]
        self._seconds = per_step * sum(goal.program.varies) + per_box

    def grow(self, paths: Sequence[str], keeps_on: Callable[[float], bool], refutes: Callable[[Floats], bool]) -> Tree:
        """Breadth first, while `keeps_on(seconds spent)`, and until `refutes` accepts a point that seems to fail."""
        tree, queue = Tree(), deque((path, box_at(self._goal, path)) for path in paths)
        while queue and not tree.lost and keeps_on(tree.seconds):
            path, box = queue[0]
            letter, suspects = self._settle(box, tree)
            if any(map(refutes, suspects)):
                break
            queue.popleft()
            if letter:
                tree.letters[path] = letter
            elif (axis := _axis(self._goal, len(path))) is None:
                tree.lost.append(path)
            else:
                tree.letters[path] = CUTS[axis]
                queue += zip((path + "0", path + "1"), halves(box, axis), strict=True)
        tree.pending = [path for path, _ in queue]
        return tree

    def _settle(self, box: Box, tree: Tree) -> tuple[str, list[Floats]]:
        """A leaf's letter if there is one; or else the box's points that seem to violate the claim."""
        tree.seconds += self._seconds
        if (finding := self._checker.examine(box, CENTRE)).holds:
            return CENTRE, []
        if not box:
            return "", []
        corners = [corner[::-1] for corner in product(*reversed(box))]
        points = np.array([*corners, [(low + high) / 2 for low, high in box]], float).T
        with np.errstate(all="ignore"):
            gap, lhs, rhs = self._read(points)
            closeness = (gap / (1 + abs(lhs) + abs(rhs)))[:-1]  # of the corners
        suspects = [points[:, -1]] if (gap[-1] if finding.gap is None else finding.gap) > 0 else []
        suspects += [points[:, k] for k in np.flatnonzero(closeness > _TIGHT)[:1]]
        for k in list(dict.fromkeys(self._promising(corners, closeness, finding.gap is None)))[:_CORNERS_TRIED]:
            tree.seconds += self._seconds * len(box)
            if self._checker.examine(box, CORNERS[k]).holds:
                return CORNERS[k], []
        return "", suspects

    def _promising(self, corners: list[tuple[Fraction, ...]], closeness: Floats, is_undefined: bool) -> Iterator[int]:
        """Tight corners; and the scope's own, where a root or a logarithm may start."""
        yield from (int(k) for k in np.argsort(abs(closeness), kind="stable") if abs(closeness[k]) <= _TIGHT)
        if is_undefined:
            on_edges = [sum(x in ends for x, ends in zip(corner, self._scope, strict=True)) for corner in corners]
            yield from (k for k, count in enumerate(on_edges) if count == max(on_edges) > 0)


def box_at(goal: Goal, path: str) -> Box:
    box = scope_of(goal) or ()
    for depth, side in enumerate(path):
        box = halves(box, _axis(goal, depth) or 0)[int(side)]
    return box


def _axis(goal: Goal, depth: int) -> int | None:
    """The variables that matter are cut in turn. Cuts do not help an equation."""
    axes = [k for k in goal.variables_used if goal.ranges[k][0] != goal.ranges[k][1]]
    return axes[depth % len(axes)] if depth < MOST_CUTS * len(axes) and not goal.is_equation else None
