"""Shortens the numbers on half-lines. Each is the square of its parameter, so 2 needs the parameter sqrt(2)."""

from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from fractions import Fraction

import numpy as np

from verify.domains.reals import HalfLine
from verify.search.evaluator import BORDERLINE, FloatResults
from verify.search.searcher import Searcher
from verify.witness import Witness

_MOST_SHORTENED = 256  # numbers
_ROUNDINGS = [Context(digits, way) for digits in (1, 2, 3, 4, 6, 9, 12) for way in (ROUND_FLOOR, ROUND_CEILING)]


def with_short_half_lines(searcher: Searcher, witness: Witness, least: float) -> Witness:
    """Returns the witness with fewer digits in those numbers, if balls confirm a violation above `least` there."""
    space, point = searcher.problem.space, np.array(witness.parameters)
    lines = [(k, block) for block, rows in space.groups.items() if isinstance(block, HalfLine) for k in rows[:, 0]]
    if not lines or witness.exact_parameters or witness.is_tie or searcher.problem.has_equations:
        return witness
    written = as_given = list(map(repr, witness.parameters))
    for k, block in lines[:_MOST_SHORTENED]:
        [number] = block.variables_at(point[k : k + 1])
        squares = [x - block.low for x in _shorter(number) if x >= block.low]
        trials = np.repeat(point[:, None], len(squares), axis=1)
        trials[k] = [_root(square) for square in squares]
        reading = FloatResults(*searcher.tape(trials))
        works = (reading.assumed == 1) & (reading.gap > least) & (reading.relative > BORDERLINE)
        if works.any():
            point, square = trials[:, works.argmax()], squares[works.argmax()]
            root = f"1/{square.denominator}*sqrt({square.numerator * square.denominator})"
            written = [*written[:k], root, *written[k + 1 :]]
    found = searcher.confirmer.at(point, tuple(written)) if written != as_given else None
    if found and len(str(found.inputs)) < len(str(witness.inputs)) and len(found.presumes) <= len(witness.presumes):
        return found
    return witness


def _shorter(number: Fraction) -> list[Fraction]:
    """Returns roundings that take fewer characters, the shortest first."""
    above, below = map(Decimal, number.as_integer_ratio())
    roundings = {Fraction(context.divide(above, below)) for context in _ROUNDINGS} | {Fraction(round(number))}
    return sorted((x for x in roundings if _length(x) < _length(number)), key=lambda x: (_length(x), x))


def _length(x: Fraction) -> float:
    """A trailing zero is shorter than any other digit."""
    return sum(len(digits.rstrip("0")) + 0.5 * len(digits) for digits in str(x).split("/"))


def _root(square: Fraction) -> float:
    """The square itself may overflow."""
    return float((Decimal(square.numerator) / square.denominator).sqrt())
