"""Decides a candidate rigorously. docs/architecture.md lists all that a refutation rests on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import islice, takewhile
from math import prod
from typing import Any

import numpy as np
from flint import arb

from verify.arithmetic.arrays import Floats
from verify.arithmetic.balls import parameters, text
from verify.arithmetic.balls.numbers import UNKNOWN, Number, ball, is_exact, is_finite, is_undefined, is_zero, signs
from verify.arithmetic.precise import context
from verify.arithmetic.precision import working_precision
from verify.arithmetic.simple_numbers import as_simple
from verify.backends.balls import PRECISIONS, Balls
from verify.backends.evaluation import midpoint
from verify.backends.interpreter import Interpreter
from verify.backends.precise import in_mpmath
from verify.backends.ties import BallsWithTiesEverywhere
from verify.functions.logic import STRICT, Logic
from verify.problem import Problem
from verify.proof.decision import Sides, deciding, failing, sides_at, size, split
from verify.proof.existence import Equations
from verify.proof.symbolic import are_equal
from verify.search.showing import shown_at
from verify.search.solving import Solver, Written
from verify.witness import Entries, Failure, Witness

_HIGHER_PRECISIONS = (4096, 16384)  # bits, for a ball that is still wide after the usual ones
_MOST_WORK = 3e7  # bits, times the nanoseconds of one evaluation in floats
_CHEAP = 300  # nanoseconds in floats, below which even a tie is tried at one higher precision
_NARROW_BITS = 30
_CLEAR = 1e-6  # a relative violation that is no rounding in floats
_SHOWN_BITS = 60  # a witness is evaluated again, more precisely, until this many bits of the violation are known
_MOST_FOR_ALGEBRA = 4  # comparisons at one input
_TIE_BITS = 1024  # a gap that is 0 to so many bits is likely a tie, unless the formula has numbers nearly as small
_LEAST_DIGITS, _MOST_DIGITS = 20, 5000  # of a witness's two sides
_ENCLOSED = "the decimals are rounded; interval arithmetic shows that the equations have an exact solution there"
_ROUNDED = "an entry beyond the range of floats may be rounded to its leading digits"


class Outcome(Enum):
    """Why a candidate is no witness."""

    HOLDS = auto()  # or it is a tie that refutes nothing
    OUTSIDE = auto()  # degenerate, excluded by a hypothesis, or not shown to be defined
    UNDECIDED = auto()  # balls cannot tell, and a violation or a refuting tie is likely, or the precision ran out
    DEPENDS_ON_DATA = auto()  # it fails for some of the values that the claim's data may have


@dataclass(frozen=True)
class Enclosure:
    """What ball arithmetic shows of a claim at one input and one precision."""

    gap: Number
    admitted: Number  # 1 if the hypotheses hold, 0 if not, or a ball around both
    lhs: Number  # of the comparison that gives the gap
    rhs: Number
    comparisons: list[Sides]
    failing: list[int]  # comparisons that certainly fail, if together they refute the statement
    entries: list[Number]  # of the inputs, and then of the sides of each Loewner inequality
    bits: int
    presumed: frozenset[str]
    exact_parameters: list[Number] | None = None  # if they are not the decimals of the point
    written: Written = ()  # the same as text, unless they are the simple numbers that the point stands for
    is_box: bool = False  # whether it is about a solution of the equations, which was shown to lie in a box

    @property
    def is_excluded(self) -> bool:
        return is_zero(self.admitted)

    @property
    def is_undefined(self) -> bool:
        return not self.is_excluded and any(map(is_undefined, (self.gap, self.admitted, *self.entries)))

    @property
    def has_gap(self) -> bool:
        """Whether the claim may apply here, and its gap is enclosed."""
        return not (self.is_excluded or self.gap is UNKNOWN or self.is_undefined)

    @property
    def holds(self) -> bool:
        return self.has_gap and 1 not in signs(self.gap)

    @property
    def fails(self) -> bool:
        is_inside = self.has_gap and is_exact(self.admitted) and all(map(is_finite, self.entries))
        return is_inside and bool(self.failing)

    @property
    def lacks_solution(self) -> bool:
        """Whether the statement fails on a box in which the hypotheses could be neither shown nor ruled out."""
        return bool(self.written and self.failing) and self.has_gap and not is_exact(self.admitted)

    @property
    def is_tie(self) -> bool:
        """Whether the gap is 0 to at least half of the precision."""
        return self.is_zero_to(self.bits // 2)

    @property
    def is_nearly_tie(self) -> bool:
        """Whether the gap is 0 to the few digits that a root of a tie, or a datum, leaves."""
        return self.is_zero_to(_NARROW_BITS)

    def is_zero_to(self, bits: int) -> bool:
        """Whether the gap may be 0, and is that many bits smaller than the sides, or than 1 if they may be 0."""
        if not (self.has_gap and is_finite(self.gap) and 0 in signs(self.gap)):
            return False
        size = sum((ball(side).abs_lower() for side in (self.lhs, self.rhs) if is_finite(side)), arb(0))
        return bool(ball(self.gap).abs_upper() < (size if size > 0 else 1) * arb(2) ** -bits)


class Confirmer:
    """Evaluates one problem in ball arithmetic. Called with a point, it returns a witness or says why there is none.

    `ties` has the numbers of comparisons whose sides are to be made equal, together with those of the equations.
    """

    def __init__(self, problem: Problem, ties: Sequence[int] = ()) -> None:
        self._problem, self._ties = problem, ties
        self._interpreters: dict[tuple[int, bool], tuple[Interpreter, Balls, frozenset[str]]] = {}
        self._remembered = lru_cache(maxsize=4)(self._evaluate)
        self._remembered_written = lru_cache(maxsize=4)(self.enclose_written)

    def __call__(self, point: Floats) -> Witness | Outcome:
        if not np.isfinite(point).all():
            return Outcome.OUTSIDE
        found = self.enclose(point)
        if found.lacks_solution and (fractions := self.solver.long_fractions_near(point)):
            found = self._most_precise(fractions)
        if found.fails:
            return self._witness(point, found)
        if found.lacks_solution or self._is_unsolved(point, found):
            return Outcome.UNDECIDED
        if found.is_excluded or found.is_undefined:
            return Outcome.OUTSIDE
        if found.holds or found.is_tie:
            return Outcome.UNDECIDED if self._is_likely_tie(point) else Outcome.HOLDS
        if self._is_likely(point) or (not found.is_nearly_tie and self._is_narrowing(point, found)):
            return Outcome.UNDECIDED
        if self._problem.data and self._fails_for_some_data(point):
            return Outcome.DEPENDS_ON_DATA
        return Outcome.OUTSIDE if found.gap is UNKNOWN else Outcome.HOLDS

    def at(self, point: Floats, written: Written) -> Witness | None:
        """Returns the witness that has these exact parameters, if there is one. They were found from `point`."""
        found = self._most_precise(written)
        return self._witness(point, found) if found.fails else None

    def at_solution_near(self, point: Floats) -> Witness | None:
        """Returns a witness at a solution of the equations and ties that Newton's method reaches from the point."""
        if not (solution := self.solver.solution_near(point, PRECISIONS[1], from_afar=True)):
            return None
        found = self.enclose_written(solution, PRECISIONS[1])
        return self._witness(point, found) if found.fails else None

    def again(self, witness: Witness) -> Witness | None:
        """Makes a witness anew from its parameters alone, if balls confirm it."""
        point, written = np.array(witness.parameters, float), tuple(witness.exact_parameters)
        if len(point) != self._problem.space.count or len(written) not in (0, len(point)):
            return None
        if not written:
            return outcome if isinstance(outcome := self(point), Witness) else None
        if not (witness.bits in (*PRECISIONS, *_HIGHER_PRECISIONS) and all(map(parameters.is_readable, written))):
            return None
        ties = [x.number for x in witness.comparisons if x.is_tie and witness.equations == "enclosed"]
        if not all(0 <= k < len(self._problem.logic.relations) for k in ties):
            return None
        found = (Confirmer(self._problem, ties) if ties else self).enclose_written(written, witness.bits)
        return self._witness(point, found) if found.fails else None

    def enclose(self, point: Floats) -> Enclosure:
        """Returns the enclosure at the lowest precision that decides the point, or at the highest that is of use."""
        found = self.enclose_at(point, PRECISIONS[0])
        for bits in (*PRECISIONS[1:], *_HIGHER_PRECISIONS):
            if self._is_final(found) or not (bits in PRECISIONS or self._is_worth(bits, point, found)):
                break
            found = self.enclose_at(point, bits)
        return self._with_exact_ties(point, found)

    def enclose_at(self, point: Floats, bits: int) -> Enclosure:
        """Returns the enclosure at the point or, if that meets the equations only nearly, at a solution beside it."""
        found = self._remembered(tuple(point.tolist()), bits)
        is_admitted = is_exact(found.admitted) and not found.is_excluded
        if self._problem.has_equations and not is_admitted and (solution := self.solver.solution_near(point, bits)):
            return self._remembered_written(solution, bits)
        return found

    def enclose_written(self, written: Written, bits: int) -> Enclosure:
        """Returns the enclosure for parameters in text. The equations count as met if their ranges hold a solution."""
        with working_precision(bits):
            numbers = list(map(parameters.read, written))
            unknowns = [k for k, x in enumerate(written) if parameters.RANGE.fullmatch(x)]
            is_box = bool(unknowns) and self._equations.have_solution(numbers, unknowns)
            interpreter, arithmetic = self._interpreter(bits, grants_equations=is_box)
            found = _enclosure(self._problem.logic, interpreter.on(dict(enumerate(numbers))), bits, arithmetic)
        return replace(found, exact_parameters=numbers, written=written, is_box=is_box)

    def enclose_on(self, numbers: Mapping[int, Number], bits: int) -> Enclosure:
        """Returns the enclosure for parameters that are rigorous numbers, which need not fit into floats."""
        with working_precision(bits):
            interpreter, arithmetic = self._interpreter(bits)
            return _enclosure(self._problem.logic, interpreter.on(numbers), bits, arithmetic)

    def is_promising(self, point: Floats) -> bool:
        """Returns whether the lowest precision encloses the gap and leaves room for a violation. It decides nothing."""
        return bool(self.gap_bounds(point)[1] > 0) or self.enclose_at(point, PRECISIONS[0]).fails

    def is_violation(self, point: Floats) -> bool:
        """Returns whether a quick look shows a violation where the hypotheses may hold. It decides nothing."""
        if self._with_exact_ties(point, self.enclose_at(point, PRECISIONS[0])).fails:
            return True
        return bool(self.gap_bounds(point)[0] > 0) and self.may_admit(point)

    def may_admit(self, point: Floats) -> bool:
        return not self.enclose_at(point, PRECISIONS[0]).is_excluded

    def gap_bounds(self, point: Floats) -> tuple[Any, Any]:
        """Returns the ends of the gap's enclosure at the point itself, as mpmath numbers, or NaN if there is none."""
        with working_precision(bits := PRECISIONS[0]):
            gap = self._remembered(tuple(point.tolist()), bits).gap
            low, high = (ball(gap).lower(), ball(gap).upper()) if is_finite(gap) else (gap, gap)
            return midpoint(low, context(bits)), midpoint(high, context(bits))

    def _evaluate(self, point: tuple[float, ...], bits: int) -> Enclosure:
        with working_precision(bits):
            interpreter, arithmetic = self._interpreter(bits)
            return _enclosure(self._problem.logic, interpreter(point), bits, arithmetic)

    @cached_property
    def _equations(self) -> Equations:
        program = self._problem.rigorous
        return Equations(program, program.outputs[1], [sides_at(program.outputs, k) for k in self._ties])

    @cached_property
    def solver(self) -> Solver:
        return Solver(self._problem, self._equations)

    def _interpreter(self, bits: int, grants_equations: bool = False) -> tuple[Interpreter, Balls]:
        """Returns an interpreter whose arithmetic has presumed only what the claim's constants need."""
        if (bits, grants_equations) not in self._interpreters:
            arithmetic = Balls()
            interpreter = Interpreter(
                self._equations.granted if grants_equations else self._problem.rigorous, arithmetic
            )
            self._interpreters[bits, grants_equations] = interpreter, arithmetic, frozenset(arithmetic.presumed)
        interpreter, arithmetic, for_constants = self._interpreters[bits, grants_equations]
        arithmetic.presumed = set(for_constants)
        return interpreter, arithmetic

    def _is_final(self, found: Enclosure) -> bool:
        """Returns whether a higher precision would add nothing."""
        if found.fails:
            gaps = [found.comparisons[k].gap for k in found.failing]
            return not found.presumed and all(type(x) is not arb or x.rel_accuracy_bits() > _SHOWN_BITS for x in gaps)
        is_hopeless = found.lacks_solution and found.bits > PRECISIONS[0]
        return found.is_excluded or found.is_undefined or found.holds or is_hopeless

    def _most_precise(self, written: Written) -> Enclosure:
        for bits in PRECISIONS:
            if self._is_final(found := self.enclose_written(written, bits)):
                break
        return found

    def _is_unsolved(self, point: Floats, found: Enclosure) -> bool:
        """Returns whether a clear violation nearly meets the equations, and no solution was found beside it."""
        if not (self._problem.has_equations and found.is_excluded and found.failing) or found.written:
            return False
        with working_precision(found.bits):
            sides = found.comparisons[found.failing[0]]
            is_clear = float(_relative_violation(sides, None)) > _CLEAR
            return is_clear and self.solver.is_near(point) and not self.solver.may_explain(point, size(sides.gap))

    def _with_exact_ties(self, point: Floats, found: Enclosure) -> Enclosure:
        """Returns an enclosure in which a tie refutes the claim, if the point stands for simple numbers that give one.

        Otherwise it returns `found`. So 1/3 can be a witness, and so can 2 on a half-line, which squares a parameter.
        """
        program, logic = self._problem.rigorous, self._problem.logic
        if not logic.has_strict or found.fails:
            return found
        with working_precision(found.bits):
            exact = _as_simple(point)
        if exact is None:
            return found
        simple = self.enclose_on(dict(enumerate(exact)), max(found.bits, PRECISIONS[1]))
        if not (simple.has_gap and is_exact(simple.admitted)):
            return found
        comparisons = list(simple.comparisons)
        doubtful = [k for k, x in enumerate(comparisons) if x.may_be_tie and logic.relations[k] in STRICT]
        for k in doubtful[:_MOST_FOR_ALGEBRA]:
            if are_equal(program.with_outputs(sides_at(program.outputs, k)), exact):
                comparisons[k] = comparisons[k].as_tie()
        with working_precision(simple.bits):
            simple = replace(simple, comparisons=comparisons, failing=failing(logic, comparisons))
        return replace(simple, exact_parameters=exact) if simple.fails else found

    def _is_likely_tie(self, point: Floats) -> bool:
        """Returns whether a tie that algebra cannot show seems to refute the claim, as one of irrational eigenvalues.

        That of tanh(1000) with 1 does not, since the formula has a number that is too small for this precision.
        """
        problem, bits = self._problem, 2 * _TIE_BITS
        if not problem.logic.has_strict or bits * problem.nanoseconds > _MOST_WORK:
            return False
        with working_precision(bits):
            if (exact := _as_simple(point)) is None:
                return False
            numbers = dict(enumerate(exact))
            simple = self.enclose_on(numbers, PRECISIONS[1])
            pairs = zip(simple.comparisons, problem.logic.relations, strict=True)
            if not any(sides.may_be_tie and relation in STRICT for sides, relation in pairs):
                return False
            balls = BallsWithTiesEverywhere(arb(2) ** -_TIE_BITS)
            with_ties = _enclosure(problem.logic, Interpreter(problem.rigorous, balls).on(numbers), bits, balls)
            return with_ties.fails and 16 * balls.farthest_exponent < _TIE_BITS

    def _is_worth(self, bits: int, point: Floats, found: Enclosure) -> bool:
        """Returns whether one of the higher precisions is affordable, and may tell more than `found` does."""
        problem = self._problem
        if found.fails or found.written or bits * problem.nanoseconds > _MOST_WORK:
            return False
        is_scalar = not problem.largest_matrix  # at a singular matrix, no precision helps
        if is_scalar and (found.gap is UNKNOWN or (bits == _HIGHER_PRECISIONS[0] and problem.nanoseconds < _CHEAP)):
            return True
        return not found.is_tie and self._is_narrowing(point, found)

    def _is_narrowing(self, point: Floats, found: Enclosure) -> bool:
        """Returns whether the gap's ball contains 0 because of rounding, rather than a datum or an undecided branch."""
        if not (found.has_gap and type(found.gap) is arb and 0 in signs(found.gap)):
            return False
        coarser = self.enclose_at(point, max(bits for bits in PRECISIONS if bits < found.bits)).gap
        return not is_finite(coarser) or bool(found.gap.rad() * 2**_NARROW_BITS < ball(coarser).rad())

    @cached_property
    def _in_mpmath(self) -> list[Interpreter]:
        """Three precisions, with the data at the middle of their ranges and towards either end."""
        return [in_mpmath(self._problem.approximate, bits, doubt) for bits, doubt in ((512, 0), (600, 1), (700, -1))]

    def _is_likely(self, point: Floats) -> bool:
        return _agree_on_violation(self._in_mpmath, point)

    def _fails_for_some_data(self, point: Floats) -> bool:
        for doubt in (1, -1):
            if _agree_on_violation([in_mpmath(self._problem.approximate, bits, doubt) for bits in (320, 512)], point):
                return True
        return False

    def _witness(self, point: Floats, found: Enclosure) -> Witness:
        problem, rest = self._problem, iter(found.entries)
        is_vast = not found.is_box and any(type(x) is arb for x in found.exact_parameters or ())
        how_written = [_ENCLOSED] if found.is_box else [_ROUNDED] if is_vast else []
        with working_precision(found.bits):
            inputs = {name: _array(list(islice(rest, 2 * prod(x))), x, 30) for name, x in problem.shapes.items()}
            matrices = {
                k: [list(islice(rest, 2 * prod(shape))) for _ in range(2)] for k, shape in problem.matrix_sides.items()
            }
            least = min(found.failing, key=lambda k: size(found.comparisons[k].gap))
            gap = found.comparisons[least].gap
            violation = "0" if 0 in signs(gap) else text.lower_bound(gap)
            relative = _relative_violation(found.comparisons[least], matrices.get(least))
            failures = [self._failure(k, found, matrices.get(k, [])) for k in found.failing]
        return Witness(
            part=problem.part,
            sizes=problem.sizes,
            inputs=inputs,
            parameters=point.tolist(),
            lhs=failures[0].lhs,
            relation=failures[0].relation,
            rhs=failures[0].rhs,
            matrices=failures[0].matrices,
            violation=violation,
            relative_violation=relative,
            bits=found.bits,
            presumes=sorted(found.presumed),
            is_tie=is_zero(gap),
            failures=failures if problem.logic.is_compound else [],
            shown=shown_at(problem, point, found.exact_parameters, found.bits),
            in_words={name: in_words(inputs[name]) for name, in_words in problem.in_words.items()},
            remarks=[*problem.remarks, *how_written],
            equations="enclosed" if found.is_box else "exact" if problem.has_equations else "",
            exact_parameters=list(found.written),
        )

    def _failure(self, k: int, found: Enclosure, matrices: list[list[Number]]) -> Failure:
        logic, sides = self._problem.logic, found.comparisons[k]
        arrays = [_array(parts, self._problem.matrix_sides[k], 12) for parts in matrices]
        digits, is_tie = _digits_to_differ(sides), is_zero(sides.gap)
        with working_precision(max(found.bits, 4 * digits)):  # an exact side has any number of digits
            lhs, rhs = text.decimal(sides.lhs, digits), text.decimal(sides.rhs, digits)
        if is_tie:  # one side may be known exactly
            lhs = rhs = rhs if is_exact(sides.rhs) else lhs
        return Failure(k, logic.names[k], lhs, logic.relations[k], rhs, arrays, is_tie)


def _as_simple(point: Floats) -> list[Number] | None:
    """Returns the simple numbers that the parameters stand for, if each stands for one."""
    exact = list(takewhile(lambda x: x is not None, map(as_simple, point.tolist())))
    return exact if len(exact) == len(point) else None


def _enclosure(logic: Logic, outputs: list[Number], bits: int, arithmetic: Balls) -> Enclosure:
    gap, admitted, comparisons, entries = split(logic, outputs)
    _, lhs, rhs = deciding(logic, comparisons)
    refuting, presumed = failing(logic, comparisons), frozenset(arithmetic.presumed)
    return Enclosure(gap, admitted, lhs, rhs, comparisons, refuting, entries, bits, presumed)


def _array(parts: list[Number], shape: tuple[int, ...], digits: int) -> Entries:
    """Returns an array as text, from its real parts and then its imaginary ones."""
    pairs = zip(parts[: prod(shape)], parts[prod(shape) :], strict=True)
    return np.reshape([text.exact(real, imag, digits) for real, imag in pairs], shape).tolist()


def _relative_violation(sides: Sides, matrices: list[list[Number]] | None) -> str:
    if 0 in sides.signs:
        return "0"
    if not all(map(is_finite, sides)):
        return "1"
    arrays = matrices or [[sides.lhs], [sides.rhs]]
    norms = (sum((ball(x).abs_upper() ** 2 for x in array), arb(0)).sqrt() for array in arrays)
    return text.decimal(ball(sides.gap) / sum(norms), 4)


def _agree_on_violation(interpreters: list[Interpreter], point: Floats) -> bool:
    """Returns whether each finds nearly the same violation, which rounding noise would not do."""
    gaps = []
    for interpreter in interpreters:
        gap, _, assumed, *_ = interpreter(point)
        gaps.append(gap)
        if not (assumed == 1 and gap > 0 and (gap == gaps[0] or abs(gap / gaps[0] - 1) < 1e-3)):
            return False
    return True


def _digits_to_differ(sides: Sides) -> int:
    """Returns how many digits of the two sides show a few digits of the violation."""
    if 0 in sides.signs or not all(map(is_finite, sides)):
        return _LEAST_DIGITS
    ratio = (ball(sides.lhs).abs_upper() + ball(sides.rhs).abs_upper()) / ball(sides.gap).abs_lower()
    shared = float(ratio.log_base(10).mid())
    return max(_LEAST_DIGITS, int(min(_MOST_DIGITS, shared + 5)))
