"""Plans a proof by bounds on derivatives. Floats choose each cut and each weight, from the checker's own balls."""

import time
from fractions import Fraction

import numpy as np
from flint import fmpq

from verify.arithmetic.arrays import Floats
from verify.proof.goal import Goal
from verify.proof.gradients.checker import Constraints, face, halves, is_contradiction, kept
from verify.proof.gradients.enclosures import Box, Encloser, Enclosures
from verify.proof.methods import HopelessError, StuckError

# The cost model, in seconds: for a box, for each step of its programs, and for each constraint that needs a weight.
_PER_BOX, _PER_STEP, _PER_WEIGHT = 1.5e-4, 3.5e-7, 6e-5
_MOST_CUTS = 40  # of one variable
_SWEEPS = 2
_MOST_SLENDER = 32  # the ratio of two sides of a box, each relative to its range


class Planner:
    """Use it inside `working_precision`."""

    def __init__(self, goal: Goal, scope: Box, seconds: float, deadline: float) -> None:
        self._goal, self._scope, self._left, self._deadline = goal, scope, seconds, deadline
        self._enclose, self._used = Encloser(goal), goal.variables_used
        self._cost = _PER_BOX + _PER_STEP * sum(len(program.steps) for program in self._enclose.programs)

    def tree(self, system: Constraints) -> list[str]:
        """Returns the words that rule out one system."""
        words, pending = [], [(self._scope, system)]
        while pending:
            box, constraints = pending.pop()
            self._left -= self._cost
            if self._left < 0 or time.time() > self._deadline:
                raise StuckError(f"its time ran out near {self._place(box)}")
            found = self._enclose(box)
            # A constraint that holds on the whole box cannot help to rule it out.
            constraints = {k: c for k, c in constraints.items() if not found.gaps[c.gap].value * c.sign < 0}
            if found.is_defined and all(found.gaps[c.gap].value_at_centre * c.sign < 0 for c in constraints.values()):
                raise HopelessError(f"the claim seems to fail near {self._place(box)}", self._left)
            weights, losses = self._weights(constraints, found)
            if leaf := _leaf(constraints, weights, found):
                words.append(leaf)
            elif moves := _moves_to_faces(constraints, found):
                for axis, is_high in moves:
                    words.append(f"{'h' if is_high else 'l'}{axis}")
                    box = face(box, axis, is_high)
                pending.append((box, constraints))
            else:
                axis = self._axis(box, losses)
                words.append(f"c{axis}")
                pending += [(half, constraints) for half in reversed(halves(box, axis))]
        return words

    def _weights(self, constraints: Constraints, found: Enclosures) -> tuple[Floats, Floats]:
        """Returns a weight for each constraint, and how much each variable's width costs the bound on their sum."""
        radii = np.array([float(x) for x in found.radii])
        if not constraints:
            return np.zeros(0), np.full(len(radii), np.nan)
        signs = np.array([c.sign for c in constraints.values()])
        rows = [found.gaps[c.gap].gradient for c in constraints.values()]
        slopes = np.array([[float(x) for x in row] for row in rows]) * signs[:, None] * radii
        doubts = np.array([[float(x.rad()) for x in row] for row in rows]) * radii
        slopes[:, radii == 0] = doubts[:, radii == 0] = 0
        centres = np.array([float(found.gaps[c.gap].value_at_centre) for c in constraints.values()]) * signs
        sizes = abs(slopes).sum(axis=1) + doubts.sum(axis=1) + 1e-300
        centres, slopes, doubts = centres / sizes, slopes / sizes[:, None], doubts / sizes[:, None]
        weights = np.ones(1)
        if len(rows) > 1:
            self._left -= _PER_WEIGHT * len(rows)
            weights = _best_weights(centres - doubts.sum(axis=1) / 2, slopes)
        # Every constraint has some say, since the best weights on a large box may be far from those on its parts.
        losses = weights @ doubts + (abs(weights @ slopes) + (abs(slopes) + doubts).mean(axis=0)) / 3
        return weights / sizes, losses

    def _axis(self, box: Box, losses: Floats) -> int:
        widths = np.zeros(len(box))
        for k in self._used:
            (low, high), (start, end) = box[k], self._scope[k]
            widths[k] = float((high - low) / (end - start)) if low < high else 0
        axis = int(np.argmax(losses))
        if not (np.isfinite(losses).all() and losses[axis] > 0 and widths[axis] * _MOST_SLENDER > widths.max()):
            axis = int(np.argmax(widths))
        if widths[axis] < 2.0**-_MOST_CUTS:
            raise HopelessError(f"the claim is tight, or not shown to be defined, near {self._place(box)}", self._left)
        return axis

    def _place(self, box: Box) -> str:
        middles = (float((low + high) / 2) for low, high in box)
        return ", ".join(f"{name} = {x:.4g}" for name, x in zip(self._goal.names, middles, strict=True))


def _best_weights(centres: Floats, slopes: Floats) -> Floats:
    """Returns weights w that add up to 1, and nearly maximise w · centres - |w · slopes|₁.

    That is concave and piecewise linear. So on the way from w to one constraint alone, the best point is at a kink.
    """
    units = np.eye(len(centres))
    if not (np.isfinite(centres).all() and np.isfinite(slopes).all()):
        return np.asarray(units[0])
    weights = units.mean(axis=0)
    for k in [*range(len(centres))] * (_SWEEPS if len(centres) > 2 else 1):
        now, without = weights @ slopes, -weights[k] / max(1 - weights[k], 1e-9)
        kinks = now / (now - slopes[k])
        shares = np.append(kinks[(kinks > without) & (kinks < 1)], (0, without if without > -1e6 else 0, 1))
        candidates = np.maximum(0, weights + shares[:, None] * (units[k] - weights))
        weights = candidates[np.argmax(candidates @ centres - abs(candidates @ slopes).sum(axis=1))]
    return np.asarray(weights)


def _leaf(constraints: Constraints, weights: Floats, found: Enclosures) -> str:
    """Returns the word of a leaf that the checker accepts, or else an empty text."""
    options = [{k: fmpq(1)} for k, c in constraints.items() if not found.gaps[c.gap].value_at_centre * c.sign < 0]
    if np.count_nonzero(weights) > 1 and np.isfinite(weights).all():
        pairs = zip(constraints, weights / weights.max(), strict=True)
        options.append(
            {k: fmpq(*Fraction(f"{weight:.4g}").as_integer_ratio()) for k, weight in pairs if weight > 1e-12}
        )
    for option in options:
        if is_contradiction([(constraints[k], weight) for k, weight in option.items()], found):
            return ",".join(f"{k}:{weight}" for k, weight in option.items())
    return ""


def _moves_to_faces(constraints: Constraints, found: Enclosures) -> list[tuple[int, bool]]:
    """Returns a move that keeps every constraint, if there is one."""
    for axis, radius in enumerate(found.radii if found.is_defined else []):
        for is_high in () if radius.is_zero() else (False, True):
            if len(kept(constraints, found, axis, is_high)) == len(constraints):
                return [(axis, is_high)]
    return []
