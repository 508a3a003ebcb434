"""Checks a proof, and searches for nothing. The prover accepts a box by this same test."""

from fractions import Fraction
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from flint import arb, arb_poly, fmpq

from verify.arithmetic.precision import working_precision
from verify.arithmetic.taylor_models import ORDERS, Model, Models
from verify.backends.balls import Balls
from verify.backends.interpreter import Interpreter
from verify.backends.taylor import Taylor, constant_model
from verify.errors import RefusalError
from verify.functions.logic import STRICT
from verify.primitives.leaves import INPUT
from verify.proof.goal import Goal
from verify.proof.methods import METHODS, method_called
from verify.proof.nonvacuity import admits, admits_between
from verify.proof.subdivision import CENTRE, Box, frame, leaves
from verify.proof.symbolic import is_identity, vanishes_at
from verify.proof_record import Proof

BITS = 128
_MARGIN = 2.0**-40  # of a strict comparison's gap at the centre or corner
_MOST_STEPS = 100_000  # beyond, a single box takes seconds


class Finding(NamedTuple):
    holds: bool  # on the whole box, for certain
    gap: arb | None  # at the centre or corner; None if the claim was not shown to be defined on the box


def check(goal: Goal | None, proof: Proof) -> None:
    """Returns only if the proof is one of this goal."""
    if goal is None:
        raise RefusalError("the claim is not one over real variables")
    start, end = (list(map(read_fraction, point)) for point in (proof.admitted, proof.admitted_to))
    if not (admits_between(goal, start, end) if end else admits(goal, start)):
        raise RefusalError("no input is shown to meet the hypotheses")
    if proof.method == "identity":
        if not is_identity(goal):
            raise RefusalError("algebra does not show the identity")
    elif proof.method == "boxes":
        check_boxes(goal, proof.certificate)
    elif proof.method in METHODS:
        method_called(proof.method).check(goal, proof.certificate)
    else:
        raise RefusalError(f"{proof.method} is no method for a claim over real variables")


def check_boxes(goal: Goal, certificate: str) -> None:
    """Returns only if the boxes cover the goal's ranges, and Taylor models show the statement on each."""
    if (scope := scope_of(goal)) is None:
        raise RefusalError("the claim is not one over a box")
    checker = Checker(goal)
    for box, leaf in list(leaves(scope, certificate)):
        if not checker.examine(box, leaf).holds:
            sides = " × ".join(f"[{low}, {high}]" for low, high in box)
            raise RefusalError(f"the claim is not shown on the box {sides}" if box else "the claim is not shown")


def read_fraction(text: str) -> Fraction:
    """Reads a fraction of a certificate. It takes no exponent, which could stand for a vast number."""
    try:
        return Fraction(*map(int, text.split("/")))
    except (ValueError, TypeError, ZeroDivisionError):
        raise RefusalError("the certificate has a number that is no fraction") from None


def scope_of(goal: Goal) -> Box | None:
    """Returns the goal's box, if Taylor models can be tried on it."""
    program, box = goal.program, tuple((low, high) for low, high in goal.ranges if low is not None and high is not None)
    if not goal.logic.is_conjunction:
        return None
    used = [step.primitive for step, varies in zip(program.steps, program.varies, strict=True) if varies]
    has_rules = all(primitive.taylor for primitive in set(used) - {INPUT})
    return box if len(box) == len(goal.ranges) in ORDERS and has_rules and len(used) <= _MOST_STEPS else None


class Checker:
    def __init__(self, goal: Goal) -> None:
        self._goal, program = goal, goal.program
        self._varying = [
            (k, primitive, args)
            for k, (primitive, args, _) in enumerate(program.steps)
            if program.varies[k] and primitive is not INPUT
        ]
        self._vanishes = [cache(partial(vanishes_at, part)) for part in goal.parts]
        self._is_identity = [len(goal.relations) > 1 and is_identity(part) for part in goal.parts]
        used = {arg for _, _, args in self._varying for arg in args}.union(program.outputs)
        fixed = tuple(k for k in used if not program.varies[k])
        with working_precision(BITS):
            balls = Balls()
            values = dict(zip(fixed, Interpreter(program.with_outputs(fixed), balls)(), strict=True))
            self._constants = [
                constant_model(values[k]) if k in values and not balls.presumed else None
                for k in range(len(program.steps))
            ]
        self._undefined = {k for k in fixed if self._constants[k] is None}

    @property
    def tight_points_tried(self) -> int:
        """How often algebra has been asked about a corner, which is slow."""
        return sum(vanishes.cache_info().misses for vanishes in self._vanishes)

    def examine(self, box: Box, leaf: str) -> Finding:
        models, scales = Models(len(box), leaf != CENTRE), frame(box, leaf)
        taylor = Taylor(models)
        with working_precision(BITS, models.size + 1):
            variables = [models.variable(k, _ball(anchor), _ball(reach)) for k, (anchor, reach) in enumerate(scales)]
            *gaps, assumed = self.run(taylor, variables)
            if assumed is not None and models.range(assumed) < 1:  # it is 0 or 1
                return Finding(True, None)
            if assumed is None:
                return Finding(False, None)
            corner = tuple(anchor for anchor, _ in scales) if box and leaf != CENTRE and taylor.is_analytic else None
            finding = Finding(True, None)
            for k, gap in enumerate(gaps):
                if finding.holds and not self._is_identity[k]:
                    finding = self._examine_part(k, gap, models, corner)
            return finding

    def _examine_part(self, k: int, gap: Model | None, models: Models, corner: tuple[Fraction, ...] | None) -> Finding:
        relation = self._goal.relations[k]
        if gap is None:
            return Finding(False, None)
        if relation == "!=" and gap[0] > 0:
            gap = -gap
        if relation in STRICT:  # it is negative, since it is never positive even with a positive margin added
            return Finding(bool(gap[0] < 0) and models.is_never_positive(gap + gap[0].abs_upper() * _MARGIN), gap[0])
        if corner:
            gap = self._with_exact_zeros(k, gap, models, corner)
        return Finding(models.is_never_positive(gap) and (relation != "==" or models.is_never_positive(-gap)), gap[0])

    def run(self, taylor: Taylor, variables: list[Model]) -> list[Model | None]:
        values = variables + self._constants[len(variables) :]
        undefined = set(self._undefined)
        for k, primitive, args in self._varying:
            if primitive.is_lazy or undefined.isdisjoint(args):
                values[k] = primitive.rule(taylor.name)(taylor, *map(values.__getitem__, args))
            if values[k] is None:
                undefined.add(k)
        return [values[k] for k in self._goal.program.outputs]

    def _with_exact_zeros(self, part: int, gap: Model, models: Models, point: tuple[Fraction, ...]) -> Model:
        """Balls cannot show that the first derivatives vanish at a tight point, but algebra may."""
        doubtful: dict[tuple[int, ...], int] = {}
        for _, terms in groupby(models.positions.items(), lambda term: sum(term[0])):
            positions = dict(terms)
            doubtful |= {a: k for a, k in positions.items() if gap[k].contains(0) and not gap[k].is_zero()}
            if not all(gap[k].contains(0) for k in positions.values()):
                break
        if not doubtful or not self._vanishes[part](point, tuple(doubtful)):
            return gap
        zeros = set(doubtful.values())
        return arb_poly([0 if k in zeros else c for k, c in enumerate(gap.coeffs())])


def _ball(x: Fraction) -> arb:
    return arb(fmpq(x.numerator, x.denominator))
