"""The rules by which a formula is shown to have a sign on an open box.

A proof is a list: a rule's name, then its data and the proofs that it needs. An empty list says that the sign is
evident. Each rule returns signs among which are all that the formula has, whatever its data are; or else it raises.
"""

from collections.abc import Callable
from fractions import Fraction
from math import inf
from typing import Any, TypeAlias

from flint import fmpq

from verify.proof.calculus.expressions import Expression, expression_of, formula_of, program_of
from verify.proof.calculus.formulas import Formula, Generator, NotShownError, as_fraction, require, total, variable
from verify.proof.calculus.functions import LGAMMA_ORDER, PI, derivative
from verify.proof.calculus.intervals import NEGATIVE, POSITIVE, Signs, signs_of_product, signs_of_sum
from verify.proof.calculus.limits import limit
from verify.proof.calculus.open_box import OpenBox
from verify.proof.checker import check_boxes
from verify.proof.goal import Goal, Range, single

SignProof: TypeAlias = list[Any]

_MOST_STIRLING_TERMS = 8


def signs_by(proof: SignProof, x: Formula, box: OpenBox) -> Signs:
    """Returns the signs that the proof leaves possible for the formula."""
    if proof == []:
        return box.signs(x)
    name, *data = proof
    return _RULES[name](x, box, *data)


def _by_factors(x: Formula, box: OpenBox, proofs: list[SignProof]) -> Signs:
    factors = [factor for factor, _ in x.factors[1]]
    return box.signs_from_factors(x, [signs_by(proof, p, box) for proof, p in zip(proofs, factors, strict=True)])


def _by_cut(x: Formula, box: OpenBox, number: int, at: Expression, *proofs: SignProof) -> Signs:
    """The formula has only the signs that it has below, on and above the cut."""
    require(number in x.variables)
    pieces = zip(proofs, box.cut(number, formula_of(at, box)), strict=True)
    return frozenset().union(*(signs_by(proof, piece.of(x), piece.box) for proof, piece in pieces))


def _by_slope(x: Formula, box: OpenBox, number: int, is_high: bool, of_slope: SignProof, of_limit: SignProof) -> Signs:
    """The formula is its limit at one end of a range, plus the integral of its derivative from there."""
    require(number in x.variables)
    slope = derivative(x, number)
    signs = signs_by(of_slope, slope, box)
    require(not {-1, 1} <= signs)
    if len(x.variables) == 1 and abs(box.value(slope)) > 0:
        signs -= {0}  # an analytic function of one variable that is not 0 has only isolated zeros
    change = signs_of_product([-1 if is_high else 1], signs)
    return signs_of_sum(signs_by(of_limit, limit(x, box, number, is_high), box), change)


def _by_chord(
    x: Formula, box: OpenBox, number: int, of_bend: SignProof, of_low: SignProof, of_high: SignProof
) -> Signs:
    """A concave formula is at least the lesser of its limits at the two ends of a range. A convex one is the mirror."""
    require(number in x.variables)
    bend = signs_by(of_bend, derivative(derivative(x, number), number), box)
    ends = signs_by(of_low, limit(x, box, number, False), box) | signs_by(of_high, limit(x, box, number, True), box)
    signs = signs_of_sum(ends, signs_of_product([-1], bend))
    require(not {-1, 1} <= signs)
    return signs


def _by_isolating(x: Formula, box: OpenBox, position: int, of_coefficient: SignProof, of_rest: SignProof) -> Signs:
    """The numerator is divided by the coefficient of a generator's highest power, so that a derivative removes that."""
    coefficient, _ = leading(x, x.generators[position])
    signs = signs_by(of_coefficient, coefficient, box)
    require(0 not in signs)
    return _over_denominator(x, box, signs_of_product(signs, signs_by(of_rest, x.numerator / coefficient, box)))


def _by_parts(x: Formula, box: OpenBox, position: int, of_first: SignProof, of_second: SignProof) -> Signs:
    first, second = parts(x, x.generators[position])
    return _over_denominator(x, box, signs_of_sum(signs_by(of_first, first, box), signs_by(of_second, second, box)))


def _by_powers(
    x: Formula, box: OpenBox, position: int, of_first: SignProof, of_second: SignProof, proof: SignProof
) -> Signs:
    """Two numbers that are not negative compare as their n-th powers do. That removes an n-th root."""
    generator = x.generators[position]
    require(generator.function == "root")
    first, second = parts(x, generator)
    signs = signs_by(of_first, first, box) | signs_by(of_second, -second, box)
    require(not {-1, 1} <= signs)
    way, n = -1 if -1 in signs else 1, generator.order
    compared = signs_by(proof, (first * way) ** n - (second * -way) ** n, box)
    return _over_denominator(x, box, signs_of_product([way], compared))


def _by_logs(
    x: Formula, box: OpenBox, position: int, of_first: SignProof, of_second: SignProof, proof: SignProof
) -> Signs:
    """Two positive numbers compare as their logarithms do."""
    first, second = parts(x, x.generators[position])
    signs = signs_by(of_first, first, box) | signs_by(of_second, -second, box)
    require(signs in (POSITIVE, NEGATIVE))
    [way] = signs
    compared = signs_by(proof, box.log(first * way) - box.log(second * -way), box)
    return _over_denominator(x, box, signs_of_product([way], compared))


def _by_stirling(x: Formula, box: OpenBox, position: int, count: int, *proofs: SignProof) -> Signs:
    """A numerator that is linear in log Γ, or in a derivative of it, lies between its values at two bounds on that."""
    pairs = zip(proofs, with_stirling(x, box, x.generators[position], count), strict=True)
    signs = frozenset().union(*(signs_by(proof, bound, box) for proof, bound in pairs))
    require(not {-1, 1} <= signs)
    return _over_denominator(x, box, signs)


def _by_boxes(x: Formula, box: OpenBox, sign: int, is_strict: bool, certificate: str) -> Signs:
    """Taylor models show the numerator's sign on the closed box."""
    require(sign in (-1, 1))
    check_boxes(goal_for_boxes(x.numerator * -sign, box, is_strict), certificate)
    return _over_denominator(x, box, frozenset({sign} if is_strict else {sign, 0}))


_RULES: dict[str, Callable[..., Signs]] = {
    "factors": _by_factors,
    "cut": _by_cut,
    "slope": _by_slope,
    "chord": _by_chord,
    "isolate": _by_isolating,
    "parts": _by_parts,
    "powers": _by_powers,
    "logs": _by_logs,
    "stirling": _by_stirling,
    "boxes": _by_boxes,
}


def _over_denominator(x: Formula, box: OpenBox, of_numerator: Signs) -> Signs:
    return signs_of_product([box.sign_of_nonzero(x.denominator)], of_numerator)


def leading(x: Formula, generator: Generator) -> tuple[Formula, int]:
    """Returns the coefficient and the exponent of the generator's highest power in the numerator."""
    coefficients = x.coefficients(generator)
    require(coefficients)
    return coefficients[max(coefficients)], max(coefficients)


def parts(x: Formula, generator: Generator) -> tuple[Formula, Formula]:
    """Returns the numerator as a sum: the terms with the generator's highest power, and the others."""
    coefficient, exponent = leading(x, generator)
    first = coefficient * generator.formula**exponent
    return first, x.numerator - first


def with_stirling(x: Formula, box: OpenBox, generator: Generator, count: int) -> list[Formula]:
    """Returns the numerator with two consecutive partial sums of Stirling's series in place of the generator.

    For a positive argument, log Γ lies between any two such sums, and so does each of its derivatives between theirs,
    since the remainders, with alternating signs, are completely monotone, as Binet's integral for them shows.
    """
    coefficient, exponent = leading(x, generator)
    require(generator.function == "polygamma" and exponent == 1 and count in range(_MOST_STIRLING_TERMS))
    z, positives = variable(0), OpenBox(((Fraction(0), inf),))
    start = (z - Fraction(1, 2)) * positives.log(z) - z + positives.log(PI * 2) / 2
    bounds = []
    for last in (count, count + 1):
        later = (
            z ** (1 - 2 * k) * as_fraction(fmpq.bernoulli(2 * k) / (2 * k * (2 * k - 1))) for k in range(1, last + 1)
        )
        series = start + total(later)
        for _ in range(generator.order - LGAMMA_ORDER):
            series = derivative(series, 0)
        bounds.append(x.numerator + coefficient * (box.substituted(series, 0, generator.argument) - generator.formula))
    return bounds


def goal_for_boxes(gap: Formula, box: OpenBox, is_strict: bool) -> Goal:
    """Returns the goal that the gap is negative, or not positive, on the closed box."""
    numbers, ranges = sorted(gap.variables), []
    for low, high in (box.ranges[number] for number in numbers):
        if not (isinstance(low, Fraction) and isinstance(high, Fraction)):
            raise NotShownError
        ranges.append(Range(low, high))
    return Goal(program_of(expression_of(gap), numbers), tuple(ranges), single("<" if is_strict else "<="))
