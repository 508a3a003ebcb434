"""Checks a proof by calculus, and searches for nothing.

The ranges are split into cells: each variable is at one of its ends, or strictly between them. So nothing rests on
continuity at a boundary, where a claim may have cases or infinite values. A certificate is JSON, with a proof for each
cell. That is a list: a rule's name, and then its data.
"""

import itertools
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple, TypeAlias

from verify.arithmetic.precision import working_precision
from verify.backends.interpreter import Interpreter
from verify.errors import RefusalError
from verify.primitives.field import NEGATE
from verify.primitives.leaves import INPUT
from verify.primitives.piecewise import ABS, MAXIMUM, MINIMUM
from verify.programs.program import Program, Step
from verify.proof.calculus.expressions import formula_of
from verify.proof.calculus.formulas import ZERO, Formula, NotShownError, as_formula, require, variable
from verify.proof.calculus.intervals import ANY_SIGN, End, Signs, signs_of_product
from verify.proof.calculus.open_box import OpenBox
from verify.proof.calculus.sign_rules import SignProof, signs_by
from verify.proof.calculus.translation import Quantity, SignSource, Translation
from verify.proof.checker import check_boxes, read_fraction
from verify.proof.goal import Goal, Range
from verify.proof.nonvacuity import SIGNS_THAT_HOLD

CellProof: TypeAlias = list[Any]

BITS = 128
KINKS = (ABS, MINIMUM, MAXIMUM)
_MOST_VARIABLES, _MOST_STEPS = 4, 600


class Cell(NamedTuple):
    """The inputs at which the goal's variables have these values, for some point of the box."""

    box: OpenBox
    values: tuple[Formula, ...]

    def cut(self, number: int, at: Formula) -> list["Cell"]:
        return [Cell(piece.box, tuple(map(piece.of, self.values))) for piece in self.box.cut(number, at)]

    def outputs(self, program: Program, source: SignSource) -> list[Quantity]:
        return Interpreter(program, Translation(self.box, source)).on(dict(enumerate(self.values)))


def can_read(goal: Goal) -> bool:
    """Returns whether the goal is small enough, and has only operations for which there are formulas."""
    programs = (goal.program, goal.hypotheses.program)
    if len(goal.ranges) > _MOST_VARIABLES or any(len(program.steps) > _MOST_STEPS for program in programs):
        return False
    return all(x is INPUT or Translation.knows(x.name) for program in programs for x, _, _ in program.steps)


def check(goal: Goal, certificate: str) -> None:
    """Returns only if the certificate proves the goal."""
    if not can_read(goal):
        raise RefusalError("the claim is not one that calculus can prove")
    try:
        with working_precision(BITS):
            for cell, proof in zip(cells(goal), json.loads(certificate), strict=True):
                _check_cell(goal, cell, proof)
    except NotShownError:
        raise RefusalError("a step of the proof by calculus is not shown") from None
    except (ValueError, TypeError, LookupError, ArithmeticError, RecursionError, AttributeError):
        raise RefusalError("the certificate is not a proof by calculus of this claim") from None


def cells(goal: Goal) -> Iterator[Cell]:
    """Yields cells that cover the ranges. The first is the one with no variable at an end."""
    sides = [_sides(goal, number) for number in range(len(goal.ranges))]
    box = OpenBox(tuple(ends for ends, _ in sides))
    for values in itertools.product(*(values for _, values in sides)):
        yield Cell(box, values)


def _sides(goal: Goal, number: int) -> tuple[tuple[End, End], list[Formula]]:
    """Returns an open range for one variable of the box, and the values that the goal's variable takes."""
    (low, high), x = goal.ranges[number], variable(number)
    ends = {is_high: as_formula(end) for is_high, end in ((False, low), (True, high)) if end is not None}
    whole = (-math.inf if low is None else low, math.inf if high is None else high)
    if low is not None and low == high:
        return (-math.inf, math.inf), [ends[False]]
    for end in goal.exact_ends:
        if end.variable == number and all(Translation.knows(step.primitive.name) for step in end.program.steps):
            [exact] = Cell(OpenBox(()), ()).outputs(end.program, lambda *_: ANY_SIGN)
            if isinstance(exact, Formula):
                ends[end.is_high] = exact
    if all(end.rational is not None and end.rational in whole for end in ends.values()):
        return whole, [x, *ends.values()]
    if len(ends) == 2:
        return (Fraction(0), Fraction(1)), [ends[False] + x * (ends[True] - ends[False]), *ends.values()]
    [(is_high, only)] = ends.items()
    return (Fraction(0), math.inf), [only - x if is_high else only + x, only]


def _check_cell(goal: Goal, cell: Cell, proof: CellProof) -> None:
    match proof:
        case ["cut", int(number), at, *proofs]:
            require(number in range(len(goal.ranges)))
            for piece, of_piece in zip(cell.cut(number, formula_of(at, cell.box)), proofs, strict=True):
                _check_cell(goal, piece, of_piece)
        case ["branches", int(position), *proofs]:
            for branch, of_branch in zip(branches(goal, position), proofs, strict=True):
                _check_cell(branch, cell, of_branch)
        case ["no integer"]:
            require(lacks_integers(goal, cell))
        case ["boxes", str(certificate)]:
            check_boxes(on_closure(goal, cell), certificate)
        case ["excluded", list(proofs)]:
            source = _Replay(proofs, cell.box)
            require(is_excluded(goal, cell, source) and source.is_used_up)
        case ["holds", list(proofs), list(weights)]:
            source = _Replay(proofs, cell.box)
            require(holds(goal, cell, source, list(map(read_fraction, weights))) and source.is_used_up)
        case _:
            raise NotShownError


class _Replay:
    """Answers each question about a sign that is not evident by the next proof of a list."""

    def __init__(self, proofs: list[SignProof], box: OpenBox) -> None:
        self._proofs, self._box = list(proofs), box

    def __call__(self, x: Formula, _: Sequence[Signs]) -> Signs:
        return signs_by(self._proofs.pop(0), x, self._box)

    @property
    def is_used_up(self) -> bool:
        return not self._proofs


def is_excluded(goal: Goal, cell: Cell, source: SignSource) -> bool:
    """Returns whether the hypotheses are shown to fail on the whole cell."""
    (program, logic), translation = goal.hypotheses, Translation(cell.box, source)
    gaps = zip(cell.outputs(program, source), logic.relations, strict=True)
    fails = [translation.which(gap, ANY_SIGN - SIGNS_THAT_HOLD[relation]) is not None for gap, relation in gaps]
    return logic.fold(fails, any, all)


def holds(goal: Goal, cell: Cell, source: SignSource, weights: Sequence[Fraction]) -> bool:
    """Returns whether all is shown to be defined on the cell, and the statement to hold wherever the hypotheses do.

    `weights` is empty, or has a number for each required hypothesis. That multiple of the hypothesis's gap, which has
    to be at most 0, is taken from each gap of the statement. This can only raise them.
    """
    assumed = cell.outputs(goal.hypotheses.program, source)
    gaps = cell.outputs(goal.program.with_outputs(goal.program.outputs[:-1]), source)
    if any(x is None for x in (*assumed, *gaps)):
        return False
    translation, slack, is_raised = Translation(cell.box, source), ZERO, False
    for k, weight in zip(goal.hypotheses.required if weights else [], weights, strict=True):
        if weight:
            signs = signs_of_product(
                [1 if weight > 0 else -1], frozenset(SIGNS_THAT_HOLD[goal.hypotheses.logic.relations[k]])
            )
            gap = assumed[k]
            if 1 in signs or not isinstance(gap, Formula) or {"==", "!="} & set(goal.relations):
                return False
            slack -= gap * weight
            is_raised = is_raised or 0 not in signs
    shown = []
    for gap, relation in zip(gaps, goal.relations, strict=True):
        enough = frozenset(SIGNS_THAT_HOLD["<=" if is_raised else relation])
        shown.append(translation.which(translation.of_add(gap, slack), enough) is not None)
    return goal.logic.fold(shown, all, any)


def branches(goal: Goal, position: int) -> list[Goal]:
    """Returns two goals, each with one branch in place of a kink. At each input, one of them is the goal."""
    steps, outputs = goal.program.steps, goal.program.outputs
    require(position in range(len(steps)) and steps[position].primitive in KINKS)
    primitive, args, _ = steps[position]
    options = [Step(MAXIMUM, (arg, arg), None) for arg in args]  # the maximum of x and x is x
    if primitive is ABS:
        options.append(Step(NEGATE, args, None))
    return [replace(goal, program=Program((*steps[:position], x, *steps[position + 1 :]), outputs)) for x in options]


def lacks_integers(goal: Goal, cell: Cell) -> bool:
    """Returns whether a variable that takes only whole values has none on the cell."""
    for number in goal.integers:
        value, (low, high) = cell.values[number], cell.box.ranges[number]
        if value.rational is not None and value.rational.denominator > 1:
            return True
        if value == variable(number) and isinstance(low, Fraction) and math.floor(low) + 1 >= high:
            return True
    return False


def on_closure(goal: Goal, cell: Cell) -> Goal:
    """Returns the goal on the closure of a cell that is a bounded box."""
    ranges = []
    for number, (value, (low, high)) in enumerate(zip(cell.values, cell.box.ranges, strict=True)):
        if value.rational is not None:
            ranges.append(Range(value.rational, value.rational))
        elif value == variable(number) and isinstance(low, Fraction) and isinstance(high, Fraction):
            ranges.append(Range(low, high))
        else:
            raise NotShownError
    return replace(goal, ranges=tuple(ranges))
