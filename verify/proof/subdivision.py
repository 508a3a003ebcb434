"""Boxes, and the certificate that lists them.

A certificate is a binary tree in preorder, a letter for each node. x, y, z or w cuts that variable's range in two, at a
point that the range determines. A leaf is a dot, for a model about the box's centre; or a hexadecimal digit, for a
model from the corner whose bits say which variables are at their upper ends. So a whole tree always covers its scope.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil, floor
from typing import TypeAlias

from verify.errors import RefusalError

Box: TypeAlias = tuple[tuple[Fraction, Fraction], ...]

CUTS, CENTRE, CORNERS = "xyzw", ".", "0123456789abcdef"
MOST_CUTS = 100  # of each variable


def halves(box: Box, axis: int) -> tuple[Box, Box]:
    """The cut is the simplest fraction in the middle third, so that a simple tight point soon becomes a corner."""
    low, high = box[axis]
    cut = simplest_between((2 * low + high) / 3, (low + 2 * high) / 3)
    return (*box[:axis], (low, cut), *box[axis + 1 :]), (*box[:axis], (cut, high), *box[axis + 1 :])


def simplest_between(low: Fraction, high: Fraction) -> Fraction:
    """Returns the fraction with the least denominator from `low` to `high`."""
    if ceil(low) <= high:
        return Fraction(min(max(0, ceil(low)), floor(high)))
    return floor(low) + 1 / simplest_between(1 / (high - floor(low)), 1 / (low - floor(low)))


def frame(box: Box, leaf: str) -> list[tuple[Fraction, Fraction]]:
    """For each variable, (a, h) such that it is a + h z."""
    if leaf == CENTRE:
        return [((low + high) / 2, (high - low) / 2) for low, high in box]
    return [(high, low - high) if int(leaf, 16) >> k & 1 else (low, high - low) for k, (low, high) in enumerate(box)]


def leaves(scope: Box, certificate: str) -> Iterator[tuple[Box, str]]:
    """Each box with its letter. If they do not cover the scope exactly, it ends with a refusal."""
    pending = [(scope, 0)]
    for letter in certificate:
        if not pending:
            raise RefusalError("the certificate goes on after its boxes cover the scope")
        box, depth = pending.pop()
        if letter in CUTS[: len(scope)] and depth < MOST_CUTS * len(scope):
            pending += [(half, depth + 1) for half in reversed(halves(box, CUTS.index(letter)))]
        elif letter in CENTRE + CORNERS[: 2 ** len(scope)]:
            yield box, letter
        else:
            raise RefusalError("the certificate is not a subdivision of this scope")
    if pending:
        raise RefusalError("the certificate's boxes do not cover the scope")
