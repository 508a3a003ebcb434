"""Looks for a proof on each cell of a goal. It cuts a cell where a kink or a hypothesis divides it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import partial
from math import ceil, floor
from typing import Any

import numpy as np
from scipy.optimize import linprog

from verify.proof.calculus import cuts
from verify.proof.calculus.checker import (
    KINKS,
    Cell,
    CellProof,
    branches,
    holds,
    is_excluded,
    lacks_integers,
    on_closure,
)
from verify.proof.calculus.formulas import Formula, NotShownError, as_formula, variable
from verify.proof.calculus.intervals import ANY_SIGN, ONLY_ZERO, Signs
from verify.proof.calculus.open_box import OpenBox
from verify.proof.calculus.samples import Samples
from verify.proof.calculus.sign_rules import SignProof
from verify.proof.calculus.signs import SignSearch, Task
from verify.proof.goal import Goal

_PER_STEP = 6e-5  # seconds to translate a step of a program
_CUTS_TRIED = 2
_FAR = 300  # samples reach well beyond this
_MOST_INTEGERS = 40  # that are taken one at a time


class _Questions:
    """Answers a translation's questions about signs, and keeps the proofs in order."""

    def __init__(self, search: SignSearch, box: OpenBox, depth: int) -> None:
        self._search, self._box, self._depth = search, box, depth
        self.proofs: list[SignProof] = []
        self.mixed: list[Formula] = []  # formulas that seem to have both signs
        self.unproved: list[Formula] = []  # those that seem to have a useful sign, which was not shown

    def __call__(self, x: Formula, options: Sequence[Signs]) -> Signs:
        seen = self._search.samples(self._box).signs(x)
        likely = [option for option in options if seen <= option]
        if len(seen) > 1:
            self.mixed.append(x)
        elif likely:
            # Without a sign in any sample, the formula may be 0.
            wanted = likely[0] & (seen | ONLY_ZERO) or likely[0]
            if (proof := self._search.prove(Task(x, self._box, wanted), self._depth)) is not None:
                self.proofs.append(proof)
                return wanted
            self.unproved.append(x)
        self.proofs.append([])
        return ANY_SIGN


class CaseSearch:
    """Use it inside `working_precision`."""

    def __init__(self, search: SignSearch) -> None:
        self._search = search
        self._proofs: dict[Any, CellProof] = {}
        self.stuck_on: Formula | None = None

    def prove(self, goal: Goal, cell: Cell, depth: int, integers: int = _MOST_INTEGERS) -> CellProof | None:
        cell = cell._replace(box=self._search.known(cell.box))
        key = goal.program, cell
        if key not in self._proofs:
            with suppress(NotShownError):
                if (proof := self._search_cell(goal, cell, depth, integers)) is not None:
                    self._proofs[key] = proof
        return self._proofs.get(key)

    def _ask(self, goal: Goal, cell: Cell, depth: int) -> _Questions:
        self._search.effort.spend(_PER_STEP * len(goal.program.steps))
        return _Questions(self._search, cell.box, depth)

    def _search_cell(self, goal: Goal, cell: Cell, depth: int, integers: int) -> CellProof | None:
        if lacks_integers(goal, cell):
            return ["no integer"]
        if goal.hypotheses.logic.relations and is_excluded(goal, cell, asked := self._ask(goal, cell, depth)):
            return ["excluded", asked.proofs]
        if holds(goal, cell, asked := self._ask(goal, cell, depth), []):
            return ["holds", asked.proofs, []]
        self.stuck_on = next(iter(asked.unproved + asked.mixed), self.stuck_on)
        if depth <= 0:
            self._search.was_cut_short = True
            return None
        gaps = cell.outputs(goal.program.with_outputs(goal.program.outputs[:-1]), self._ask(goal, cell, depth))
        assumed = cell.outputs(goal.hypotheses.program, self._ask(goal, cell, depth))
        for weights in self._weights(goal, cell, gaps, assumed) if asked.mixed else ():
            if holds(goal, cell, weighted := self._ask(goal, cell, depth), weights):
                return ["holds", weighted.proofs, list(map(str, weights))]
        samples = self._search.samples(cell.box)
        edges = [x for x in assumed if isinstance(x, Formula) and len(samples.signs(x)) > 1]
        kinks = [x for x in asked.mixed if x not in gaps or not goal.logic.is_conjunction]
        if asked.mixed and not (edges or kinks):  # the claim fails here, unless the variables are integers
            cut = _past_an_integer(goal, cell) if integers else None
            return cut and self._by_cut(goal, cell, cut, depth, integers - 1)
        if (cut := _around_the_admitted(goal, cell, assumed, samples)) and (
            proof := self._by_cut(goal, cell, cut, depth, integers)
        ):
            return proof
        # A formula that is not shown to be nonzero may touch 0, and an open cell can leave that out.
        dividers = [*kinks, *edges, *(x for x in asked.unproved if x not in gaps), *_formulas(assumed)]
        exact = (cut for x in dividers for cut in cuts.along_zeros(x, cell.box, sorted(x.variables)))
        for cut in list(dict.fromkeys(exact))[:_CUTS_TRIED]:
            if proof := self._by_cut(goal, cell, cut, depth - 1, integers):
                return proof
        if certificate := self._search.subdivision((goal.program, cell), partial(on_closure, goal, cell), depth):
            return ["boxes", certificate]
        if kinks and (proof := self._by_branches(goal, cell, depth - 1)):
            return proof
        rough = [cut for x in (*kinks, *edges) for cut in cuts.near_changes(x, cell.box, samples)]
        for cut in list(dict.fromkeys(rough))[:_CUTS_TRIED]:
            if proof := self._by_cut(goal, cell, cut, depth - 2, integers):
                return proof
        return None

    def _by_cut(self, goal: Goal, cell: Cell, cut: cuts.Cut, depth: int, integers: int) -> CellProof | None:
        proofs = []
        for piece in cell.cut(*cut):
            if (proof := self.prove(goal, piece, depth, integers)) is None:
                return None
            proofs.append(proof)
        return [*cut.data, *proofs]

    def _by_branches(self, goal: Goal, cell: Cell, depth: int) -> CellProof | None:
        for position, (primitive, args, _) in reversed(list(enumerate(goal.program.steps))):
            if primitive in KINKS and (len(args) == 1 or args[0] != args[1]):
                first, second = branches(goal, position)
                if (proof := self.prove(first, cell, depth)) and (other := self.prove(second, cell, depth)):
                    return ["branches", position, proof, other]
        return None

    def _weights(self, goal: Goal, cell: Cell, gaps: list[Any], assumed: list[Any]) -> Iterator[list[Fraction]]:
        """Yields simple multiples of the hypotheses with which the claim seems to hold on the whole cell."""
        required = [assumed[k] for k in goal.hypotheses.required]
        if not required or len(_formulas([*gaps, *required])) < len(gaps) + len(required):
            return
        self._search.effort.spend(5e-3)
        samples = self._search.samples(cell.box)
        edges = np.tile([samples.of(x).middle for x in required], len(gaps)).T
        values = np.concatenate([samples.of(x).middle - 8 * samples.of(x).error for x in gaps])
        sizes = abs(edges).sum(axis=1) + abs(values)
        usable = np.isfinite(sizes) & (sizes > 0)
        edges, values = edges[usable] / sizes[usable, None], values[usable] / sizes[usable]
        is_equation = [goal.hypotheses.logic.relations[k] == "==" for k in goal.hypotheses.required]
        # The last unknown is the least margin, which is maximised.
        bounds = [(-1e3 if is_free else 0, 1e3) for is_free in is_equation] + [(None, 1)]
        best = linprog(
            [0] * len(required) + [-1], np.column_stack([-edges, np.ones(len(values))]), -values, bounds=bounds
        )
        if best.status == 0:
            rounded = (tuple(Fraction(w).limit_denominator(most) for w in best.x[:-1]) for most in (1, 2, 4, 12, 1000))
            for weights in dict.fromkeys(rounded):
                if any(weights) and (values - edges @ np.array(weights, float) <= 1e-12).all():
                    yield list(weights)


def _formulas(quantities: list[Any]) -> list[Formula]:
    return [x for x in quantities if isinstance(x, Formula)]


def _around_the_admitted(goal: Goal, cell: Cell, assumed: list[Any], samples: Samples) -> cuts.Cut | None:
    """Returns a cut that takes an infinite end off a range, if the hypotheses seem to keep the variable from there."""
    required = _formulas([assumed[k] for k in goal.hypotheses.required])
    is_admitted = np.all([samples.of(x).signs <= 0 for x in required], axis=0)
    if required and is_admitted.any():
        for number in sorted(frozenset().union(*(x.variables for x in required))):
            for end, way in zip(cell.box.ranges[number], (-1, 1), strict=True):
                furthest = (samples.coordinates[number][is_admitted] * way).max()
                if isinstance(end, float) and furthest < _FAR:
                    return cuts.Cut(number, as_formula(way * ceil(furthest + abs(furthest) / 2 + 1)))
    return None


def _past_an_integer(goal: Goal, cell: Cell) -> cuts.Cut | None:
    """Returns a cut at the first whole number in the range of an integer variable."""
    for number in sorted(goal.integers):
        if cell.values[number] == variable(number):
            low, high = cell.box.ranges[number]
            at = floor(low) + 1 if isinstance(low, Fraction) else ceil(high) - 1 if isinstance(high, Fraction) else 0
            return cuts.Cut(number, as_formula(at))
    return None
