"""Checks a proof by bounds on derivatives, and searches for nothing.

It shows that no point of the box satisfies any system of `systems.py`. A certificate has a tree for each system, in
preorder, with a word for each node. Variables and constraints are known by their positions.

- `c2` cuts the range of variable 2 in half.
- `l2` and `h2` go to the face on which it is lowest or highest. Only the constraints are kept that cannot grow on the
  way there, so if the box has a solution then the face has one.
- `0:1,3:5/8` is a leaf: constraint 0 plus 5/8 of constraint 3 is positive on the whole box.
"""

import operator
from collections.abc import Iterator
from typing import TypeAlias

from flint import arb, fmpq

from verify.arithmetic.precision import working_precision
from verify.errors import RefusalError
from verify.primitives.record import MatrixPrimitive
from verify.primitives.structure import REQUIRE_ZERO
from verify.proof.checker import read_fraction
from verify.proof.goal import Goal
from verify.proof.gradients.enclosures import Box, Encloser, Enclosure, Enclosures
from verify.proof.gradients.systems import Constraint, systems_of

Constraints: TypeAlias = dict[int, Constraint]  # by their positions in the system

BITS = 64
_MOST_VARIABLES, _MOST_STEPS = 12, 5000


def box_of(goal: Goal) -> Box | None:
    """Returns the goal's box, if this method can be tried on it."""
    box = tuple(
        (fmpq(*low.as_integer_ratio()), fmpq(*high.as_integer_ratio()))
        for low, high in goal.ranges
        if low is not None and high is not None
    )
    program = goal.program
    is_too_large = len(box) > _MOST_VARIABLES or len(program.steps) > _MOST_STEPS or program.has_ranges
    is_unsuited = any(isinstance(x, MatrixPrimitive) or x is REQUIRE_ZERO for x, _, _ in program.steps)
    return None if len(box) < len(goal.ranges) or is_too_large or is_unsuited else box


def check(goal: Goal, certificate: str) -> None:
    """Returns only if the certificate proves the goal."""
    if (box := box_of(goal)) is None:
        raise RefusalError("the claim is not one over a box")
    words = iter(certificate.split())
    with working_precision(BITS):
        enclose = Encloser(goal)
        try:
            for system in systems_of(goal):
                _check_tree(enclose, box, dict(enumerate(system)), words)
        except (ValueError, LookupError, StopIteration):
            raise RefusalError("the certificate is not a subdivision of this scope") from None
    if next(words, None):
        raise RefusalError("the certificate goes on after its boxes cover the scope")


def _check_tree(enclose: Encloser, scope: Box, system: Constraints, words: Iterator[str]) -> None:
    pending = [(scope, system)]
    while pending:
        (box, constraints), word = pending.pop(), next(words)
        if word[0] == "c":
            pending += [(half, constraints) for half in reversed(halves(box, _axis(word, box)))]
        elif word[0] in "lh":
            axis, is_high, found = _axis(word, box), word[0] == "h", enclose(box)
            if not found.is_defined:
                raise RefusalError("the claim is not shown to be defined on a box")
            pending.append((face(box, axis, is_high), kept(constraints, found, axis, is_high)))
        else:
            pairs = (term.split(":") for term in word.split(","))
            weighted = [(constraints[int(k)], fmpq(*read_fraction(weight).as_integer_ratio())) for k, weight in pairs]
            if not is_contradiction(weighted, enclose(box)):
                raise RefusalError("the claim is not shown on a box")


def _axis(word: str, box: Box) -> int:
    return range(len(box)).index(int(word[1:]))


def halves(box: Box, axis: int) -> tuple[Box, Box]:
    low, high = box[axis]
    middle = (low + high) / 2
    return (*box[:axis], (low, middle), *box[axis + 1 :]), (*box[:axis], (middle, high), *box[axis + 1 :])


def face(box: Box, axis: int, is_high: bool) -> Box:
    end = box[axis][is_high]
    return (*box[:axis], (end, end), *box[axis + 1 :])


def kept(constraints: Constraints, found: Enclosures, axis: int, is_high: bool) -> Constraints:
    """Returns the constraints that cannot grow as the variable moves to that end."""
    way = 1 if is_high else -1
    return {k: c for k, c in constraints.items() if found.gaps[c.gap].gradient[axis] * (c.sign * way) <= 0}


def is_contradiction(weighted: list[tuple[Constraint, fmpq]], found: Enclosures) -> bool:
    """Returns whether this sum of constraints rules the whole box out.

    The gaps have to be defined there, unless the hypotheses alone are what fails.
    """
    if not all(weight > 0 for _, weight in weighted):
        return False
    if not (found.is_defined or all(c.is_required for c, _ in weighted)):
        return False
    terms = [(found.gaps[c.gap], arb(weight * c.sign)) for c, weight in weighted]
    is_strict = any(c.is_strict for c, _ in weighted)
    return any(bound > 0 or (is_strict and bound >= 0) for bound in _lower_bounds(terms, found.radii))


def _lower_bounds(terms: list[tuple[Enclosure, arb]], radii: list[arb]) -> Iterator[arb]:
    """Yields bounds on a sum of functions with weights: directly, and by Taylor's theorem of orders 1 and 2."""
    weights = [weight for _, weight in terms]
    values, bound = _combined([[x.value, x.value_at_centre] for x, _ in terms], weights)
    yield values
    if not values.is_finite():
        return
    moving = [k for k, radius in enumerate(radii) if not radius.is_zero()]
    gradient = _combined([x.gradient for x, _ in terms], weights)
    yield bound - sum(gradient[k].abs_upper() * radii[k] for k in moving)
    slopes = _combined([x.gradient_at_centre for x, _ in terms], weights)
    for j in moving:
        bends = _combined([x.hessian[j] for x, _ in terms], weights)
        if not (slopes[j].is_finite() and all(bends[k].is_finite() for k in moving)):
            return
        bound -= sum(bends[k].abs_upper() * radii[k] for k in moving if k < j) * radii[j]
        bound += _least_of_parabola(slopes[j].abs_upper(), bends[j].lower(), radii[j])
    yield bound


def _combined(rows: list[list[arb]], weights: list[arb]) -> list[arb]:
    """Returns the sum of the rows, each times its weight."""
    return [sum(map(operator.mul, column, weights), arb(0)) for column in zip(*rows, strict=True)]


def _least_of_parabola(slope: arb, bend: arb, radius: arb) -> arb:
    """Returns a lower bound on bend t²/2 - slope t for t from 0 to the radius. The slope is not negative."""
    if bend > 0 and not slope > bend * radius:
        return -slope * slope / (2 * bend)
    return (bend * radius / 2 - slope) * radius
