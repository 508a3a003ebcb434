"""Looks for a proof that a formula has a sign. Samples in floats rule out most steps before they are followed up."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import partial
from math import inf
from typing import Any, NamedTuple, TypeAlias

from verify.proof.calculus import cuts
from verify.proof.calculus.effort import Effort
from verify.proof.calculus.formulas import Formula, Generator, NotShownError, require
from verify.proof.calculus.functions import derivative
from verify.proof.calculus.intervals import ANY_SIGN, ONLY_ZERO, Signs, signs_of_product
from verify.proof.calculus.limits import limit
from verify.proof.calculus.open_box import OpenBox
from verify.proof.calculus.samples import Samples
from verify.proof.calculus.sign_rules import SignProof, goal_for_boxes, leading, parts, with_stirling
from verify.proof.goal import Goal
from verify.proof.prover import subdivided

_MOST_TERMS = 150
_STIRLING_TERMS = 4
_SECONDS_FOR_BOXES = 0.004  # times the square of the depth


class Task(NamedTuple):
    """The task of showing that the formula has only these signs. They are never both 1 and -1."""

    x: Formula
    box: OpenBox
    signs: Signs

    def about(self, x: Formula, way: int = 1, is_weak: bool = False) -> "Task":
        """Returns the task of showing that another formula has these signs, or the opposite ones."""
        return Task(x, self.box, signs_of_product([way], self.signs | ONLY_ZERO if is_weak else self.signs))


class Move(NamedTuple):
    """A rule with its data, and the tasks whose proofs it needs."""

    rule: list[Any]
    tasks: list[Task]


Moves: TypeAlias = Iterator[Move]


class SignSearch:
    """Searches depth first, to a given depth, and remembers what it has found. Use it inside `working_precision`."""

    def __init__(self, effort: Effort) -> None:
        self.effort = effort
        self.was_cut_short = False  # whether a greater depth could help
        self._boxes: dict[Any, OpenBox] = {}
        self._samples: dict[OpenBox, Samples] = {}
        self._proofs: dict[Task, SignProof] = {}
        self._failures: dict[Task, float] = {}  # the depth up to which there is no proof
        self._moves: dict[tuple[Task, int], list[Move]] = {}
        self._subdivisions: dict[Any, float] = {}  # the seconds after which more were needed

    def known(self, box: OpenBox) -> OpenBox:
        """Returns the first box with these ranges, so that what it remembers is shared."""
        return self._boxes.setdefault(box.ranges, box)

    def samples(self, box: OpenBox) -> Samples:
        box = self.known(box)
        if box not in self._samples:
            self._samples[box] = Samples(box)
        return self._samples[box]

    def prove(self, task: Task, depth: int) -> SignProof | None:
        task = task._replace(box=self.known(task.box))
        if task not in self._proofs and self._failures.get(task, -inf) < depth:
            before, self.was_cut_short = self.was_cut_short, False
            if (proof := self._search(task, depth)) is None:
                self._failures[task] = depth if self.was_cut_short else inf
            else:
                self._proofs[task] = proof
            self.was_cut_short = before
        if task not in self._proofs and self._failures[task] < inf:
            self.was_cut_short = True
        return self._proofs.get(task)

    def subdivision(self, key: Any, goal: Callable[[], Goal], depth: int) -> str:
        """Returns a certificate of a proof by Taylor models, if one is found in the time that this depth allows."""
        seconds = min(_SECONDS_FOR_BOXES * depth**2, self.effort.left / 2)
        if self._subdivisions.get(key, 0) * 3 < seconds:
            self._subdivisions[key] = inf
            with suppress(NotShownError):
                tree = subdivided(goal(), seconds)
                self.effort.spend(tree.seconds + 1e-3)
                if tree.certificate:
                    self._subdivisions[key] = 0
                    return tree.certificate
                if not tree.lost:
                    self._subdivisions[key] = seconds
        self.was_cut_short |= self._subdivisions.get(key, 0) < inf
        return ""

    def _search(self, task: Task, depth: int) -> SignProof | None:
        x, box, signs = task
        if task not in self._failures:
            self.effort.spend_on(x)
            with suppress(NotShownError):
                if self._is_likely(task) and box.signs(x) <= signs:
                    return []
        if not (x.variables and self._is_likely(task)) or len(x.above) > _MOST_TERMS:
            return None
        if depth <= 0:
            self.was_cut_short = True
            return None
        if move := self._by_factors(task):
            proofs = self._prove_all(move.tasks, depth)
            if proofs is not None:
                return ["factors", proofs]
            # A quotient may have a simpler derivative than its numerator has.
        kinds = [self._by_slopes, self._by_generators, self._by_exact_cuts, self._by_chords, self._by_rough_cuts]
        for k, kind in enumerate(kinds):
            if kind == self._by_rough_cuts and (proof := self._by_boxes(task, depth)):
                return proof
            if (task, k) not in self._moves:
                self._moves[task, k] = [
                    move for move in _until_stuck(kind(task)) if all(map(self._is_likely, move.tasks))
                ]
            for rule, tasks in self._moves[task, k]:
                if (proofs := self._prove_all(tasks, depth - 1 - (kind == self._by_rough_cuts))) is not None:
                    return [*rule, *proofs]
        return None

    def _prove_all(self, tasks: list[Task], depth: int) -> list[SignProof] | None:
        proofs = {}
        for k, task in sorted(enumerate(tasks), key=lambda pair: len(pair[1].x.variables)):
            if (proof := [] if task.signs == ANY_SIGN else self.prove(task, depth)) is None:
                return None
            proofs[k] = proof
        return [proofs[k] for k in range(len(tasks))]

    def _is_likely(self, task: Task) -> bool:
        if task.x.rational == 0:
            return 0 in task.signs
        return self.samples(task.box).signs(task.x) <= task.signs

    def _sign(self, x: Formula, box: OpenBox) -> int:
        """Returns the only sign that samples show, or else 0."""
        return sum(self.samples(box).signs(x))

    def _by_factors(self, task: Task) -> Move | None:
        x, box, signs = task
        factors = x.factors[1]
        if signs == ONLY_ZERO or (len(factors) == 1 and factors[0][1] == 1 and x.below.is_one()):
            return None
        tasks = []
        for factor, exponent in factors:
            if 0 in signs and exponent % 2 == 0:
                tasks.append(Task(factor, box, ANY_SIGN))
            elif sign := self._sign(factor, box):
                tasks.append(Task(factor, box, frozenset({sign}) | signs & ONLY_ZERO))
            else:
                return None
        with suppress(NotShownError):
            if box.signs_from_factors(x, [part.signs for part in tasks]) <= signs:
                return Move([], tasks)
        return None

    def _derivative(self, x: Formula, number: int) -> Formula:
        self.effort.spend_on(slope := derivative(x, number))
        return slope

    def _limit(self, task: Task, number: int, is_high: bool) -> Formula:
        self.effort.spend_on(task.x)
        self.effort.spend_on(task.x)
        return limit(task.x, task.box, number, is_high)

    def _by_slopes(self, task: Task) -> Moves:
        for number in sorted(task.x.variables):
            slope = self._derivative(task.x, number)
            for is_high, way in ((False, 1), (True, -1)):
                if not self._is_likely(weakly := task.about(slope, way, is_weak=True)):
                    continue
                with suppress(NotShownError):
                    end, rule = self._limit(task, number, is_high), ["slope", number, is_high]
                    if 0 in task.signs:
                        yield Move(rule, [weakly, task.about(end)])
                    elif len(task.x.variables) == 1 and abs(task.box.value(slope)) > 0:
                        yield Move(rule, [weakly, task.about(end, is_weak=True)])
                    else:
                        yield Move(rule, [weakly, task.about(end)])
                        yield Move(rule, [task.about(slope, way), task.about(end, is_weak=True)])

    def _by_chords(self, task: Task) -> Moves:
        for number in sorted(task.x.variables):
            with suppress(NotShownError):
                slope = derivative(task.x, number)
                require(not self._sign(slope, task.box))
                bend = self._derivative(slope, number)
                require(self._is_likely(task.about(bend, -1, is_weak=True)))
                ends = [self._limit(task, number, is_high) for is_high in (False, True)]
                rule = ["chord", number]
                yield Move(rule, [task.about(bend, -1, is_weak=True), *map(task.about, ends)])
                if 0 not in task.signs:
                    yield Move(rule, [task.about(bend, -1), *(task.about(end, is_weak=True) for end in ends)])

    def _by_generators(self, task: Task) -> Moves:
        x = task.x
        if not x.below.is_one():  # its numerator has these moves
            return
        for position, generator in enumerate(x.generators):
            if generator.variables and generator.function != "variable":
                with suppress(NotShownError):
                    self.effort.spend_on(x)
                    yield from self._by_generator(task, position, generator)

    def _by_generator(self, task: Task, position: int, generator: Generator) -> Moves:
        x, box, _ = task
        (coefficient, exponent), (first, second) = leading(x, generator), parts(x, generator)
        yield Move(["parts", position], [task.about(first, is_weak=True), task.about(second)])
        way = self._sign(first, box)
        if way and self._sign(second, box) == -way and generator.function in ("root", "exp"):
            sides = [Task(first, box, frozenset({way})), Task(second, box, frozenset({-way}))]
            if generator.function == "root":
                powers = (first * way) ** generator.order - (second * -way) ** generator.order
                weakly = [side.about(side.x, is_weak=True) for side in sides]
                yield Move(["powers", position], [*weakly, task.about(powers, way)])
            yield Move(["logs", position], [*sides, task.about(box.log(first * way) - box.log(second * -way), way)])
        if generator.function == "polygamma" and exponent == 1:
            for count in range(_STIRLING_TERMS):
                self.effort.spend_on(x)
                yield Move(
                    ["stirling", position, count], list(map(task.about, with_stirling(x, box, generator, count)))
                )
        if coefficient.variables and generator.function != "root" and (way := self._sign(coefficient, box)):
            yield Move(
                ["isolate", position], [Task(coefficient, box, frozenset({way})), task.about(x / coefficient, way)]
            )

    def _by_exact_cuts(self, task: Task) -> Moves:
        """Cuts where the formula or a slope is 0."""
        x, box, _ = task
        numbers = sorted(x.variables)
        self.effort.spend_on(x)
        found = list(cuts.along_zeros(x, box, numbers))
        for number in numbers:
            if len(self.samples(box).signs(slope := derivative(x, number))) > 1:
                self.effort.spend_on(slope)
                found += cuts.along_zeros(slope, box, [number, *(k for k in numbers if k != number)])
        return self._cutting(task, found)

    def _by_rough_cuts(self, task: Task) -> Moves:
        """Cuts that part an end, where calculus is needed, from a middle that Taylor models can take."""
        x, box, signs = task
        found: list[cuts.Cut] = []
        if signs != ONLY_ZERO:
            for number in sorted(x.variables):
                found += [*cuts.near_changes(derivative(x, number), box, self.samples(box)), cuts.in_half(box, number)]
        return self._cutting(task, found)

    def _cutting(self, task: Task, found: list[cuts.Cut]) -> Moves:
        for cut in dict.fromkeys(found):
            with suppress(NotShownError):
                tasks = [Task(piece.of(task.x), piece.box, task.signs) for piece in task.box.cut(*cut)]
                for piece in tasks:
                    self.effort.spend_on(piece.x)
                yield Move(cut.data, tasks)

    def _by_boxes(self, task: Task, depth: int) -> SignProof | None:
        x, box, signs = task
        ends = [end for number in x.variables for end in box.ranges[number]]
        if not (sum(signs) and all(isinstance(end, Fraction) for end in ends)):
            return None
        sign, is_strict = sum(signs) * self._sign(x.denominator, box), 0 not in signs
        goal = partial(goal_for_boxes, x.numerator * -sign, box, is_strict)
        certificate = self.subdivision((x.numerator * sign, box, is_strict), goal, depth) if sign else ""
        return ["boxes", sign, is_strict, certificate] if certificate else None


def _until_stuck(moves: Moves) -> Moves:
    with suppress(NotShownError):
        yield from moves
