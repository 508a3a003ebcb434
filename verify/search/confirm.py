"""Decides a candidate rigorously. This file and the ball arithmetic are all that a refutation rests on."""

from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import islice
from math import prod
from typing import Any

import numpy as np
from flint import arb

from verify.arithmetic.balls import text
from verify.arithmetic.balls.numbers import UNKNOWN, Number, ball, is_exact, is_finite, is_undefined, is_zero, signs
from verify.arithmetic.precision import working_precision
from verify.backends.balls import PRECISIONS, Balls
from verify.backends.evaluation import midpoint
from verify.backends.interpreter import Interpreter
from verify.backends.precise import context, in_mpmath
from verify.domains.blocks import Floats
from verify.problem import Problem
from verify.witness import Entries, Witness

_SHOWN_BITS = 60  # a witness is evaluated again, more precisely, until this many bits of the violation are known


class Outcome(Enum):
    HOLDS = auto()  # or it is a tie
    OUTSIDE = auto()  # degenerate, excluded by a hypothesis, or not shown to be defined
    UNDECIDED = auto()  # balls cannot tell, and mpmath finds a violation


class Judge:
    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._interpreters: dict[int, tuple[Interpreter, Balls, set[str]]] = {}
        self._evaluate = lru_cache(maxsize=4)(self._enclose)

    def __call__(self, point: Floats) -> Witness | Outcome:
        if not np.isfinite(point).all():
            return Outcome.OUTSIDE
        witness = None
        for bits in PRECISIONS:
            with working_precision(bits):
                outputs, presumed = self._evaluate(tuple(point), bits)
                gap, admitted, _, _, *entries = outputs
                if is_zero(admitted) or any(map(is_undefined, (gap, admitted, *entries))):
                    return Outcome.OUTSIDE
                if gap is not UNKNOWN and 1 not in signs(gap):
                    return Outcome.HOLDS
                if gap is not UNKNOWN and signs(gap) == {1} and is_exact(admitted) and all(map(is_finite, entries)):
                    witness = self._witness(point, outputs, bits, presumed)
                    if not presumed and (type(gap) is not arb or gap.rel_accuracy_bits() > _SHOWN_BITS):
                        return witness
                else:
                    witness = None
                is_tie = is_finite(gap) and 0 in signs(gap) and abs(ball(gap)) < arb(2) ** (-bits // 2)
        if witness:
            return witness
        if not is_tie and self._is_likely(point):
            return Outcome.UNDECIDED
        return Outcome.OUTSIDE if gap is UNKNOWN else Outcome.HOLDS

    def is_promising(self, point: Floats) -> bool:
        """Whether the lowest precision encloses the gap, and leaves room for a violation. It decides nothing."""
        return bool(self.gap_bounds(point)[1] > 0)

    def is_violation(self, point: Floats) -> bool:
        """Whether the lowest precision already shows one, at a point that may be admitted. It decides nothing."""
        return bool(self.gap_bounds(point)[0] > 0) and self.may_admit(point)

    def may_admit(self, point: Floats) -> bool:
        with working_precision(bits := PRECISIONS[0]):
            return not is_zero(self._evaluate(tuple(point), bits)[0][1])

    def gap_bounds(self, point: Floats) -> tuple[Any, Any]:
        """The ends of the gap's enclosure, as mpmath numbers; NaN if there is none."""
        with working_precision(bits := PRECISIONS[0]):
            gap = self._evaluate(tuple(point), bits)[0][0]
            low, high = (ball(gap).lower(), ball(gap).upper()) if is_finite(gap) else (gap, gap)
            return midpoint(low, context(bits)), midpoint(high, context(bits))

    def _enclose(self, point: tuple[float, ...], bits: int) -> tuple[list[Number], set[str]]:
        if bits not in self._interpreters:
            arithmetic = Balls()
            self._interpreters[bits] = Interpreter(self._problem.rigorous, arithmetic), arithmetic, arithmetic.presumed
        interpreter, arithmetic, for_constants = self._interpreters[bits]
        arithmetic.presumed = set(for_constants)
        return interpreter(point), arithmetic.presumed

    @cached_property
    def _second_opinions(self) -> list[Interpreter]:
        return [in_mpmath(self._problem.approximate, bits, doubt) for bits, doubt in ((512, 0), (600, 1), (700, -1))]

    def _is_likely(self, point: Floats) -> bool:
        """Whether mpmath finds one violation at three precisions, wherever the rounded constants lie."""
        gaps = []
        for interpreter in self._second_opinions:
            gap, _, assumed, *_ = interpreter(point)
            gaps.append(gap)
            if not (assumed == 1 and gap > 0 and (gap == gaps[0] or abs(gap / gaps[0] - 1) < 1e-3)):
                return False
        return True

    def _witness(self, point: Floats, outputs: list[Number], bits: int, presumed: set[str]) -> Witness:
        problem, (gap, _, lhs, rhs, *entries) = self._problem, outputs
        rest = iter(entries)

        def array(shape: tuple[int, ...], digits: int) -> Entries:
            real, imag = (list(islice(rest, prod(shape))) for _ in range(2))
            return np.reshape([text.exact(*parts, digits) for parts in zip(real, imag, strict=True)], shape).tolist()

        inputs = {name: array(shape, 30) for name, shape in problem.shapes.items()}
        matrices = [array(shape, 12) for shape in problem.matrix_sides]
        count = 2 * prod(problem.matrix_sides[0]) if matrices else 0
        sides = [entries[-2 * count : -count], entries[-count:]] if matrices else [[lhs], [rhs]]
        relative = "1"
        if all(map(is_finite, (gap, lhs, rhs))):
            size = sum(sum((ball(x).abs_upper() ** 2 for x in side), arb(0)).sqrt() for side in sides)
            relative = text.decimal(ball(gap) / size, 4)
        return Witness(
            part=problem.part,
            sizes=problem.sizes,
            inputs=inputs,
            parameters=point.tolist(),
            lhs=text.decimal(lhs),
            relation=problem.relation,
            rhs=text.decimal(rhs),
            matrices=matrices,
            violation=text.lower_bound(gap),
            relative_violation=relative,
            bits=bits,
            presumes=sorted(presumed),
        )
