"""Changes of variable that make the scope an orthant, and cut it up until no coefficient is negative.

A cut compares two variables. Where x > y, it writes x + y in place of x, so both are still at least 0.
"""

from collections.abc import Callable
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from verify.proof.methods import StuckError
from verify.proof.polynomial import rules
from verify.proof.polynomial.polynomials import Polynomial, degree_of, variables_of
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.tactics.samples import exponents_of
from verify.proof.polynomial.tactics.search import PER_TERM, Search, Tactic, UnsuitedError
from verify.proof.polynomial.tactics.simplifying import closes, is_restriction, is_sign, keeping, tidied

_DEEPEST = 40  # cuts within cuts
_NEGATIVE = "substitutions leave a negative coefficient"


def straightened(search: Search, subgoal: Subgoal) -> Subgoal:
    """Makes a variable of each linear inequality that can replace the sign of one."""
    while change := _next_change(subgoal):
        subgoal = search.advance(subgoal, rules.change, *change)
    return tidied(search, subgoal)


def _next_change(subgoal: Subgoal) -> tuple[int, Polynomial] | None:
    signed, x = subgoal.nonnegative_variables, subgoal.ring.gens()
    linear = [p for p, relation in subgoal.facts if relation != "==" and degree_of(p) == 1]
    for p in sorted(linear, key=len):
        for k in variables_of(p):
            slope = p.derivative(k).leading_coefficient()
            rest = p - slope * x[k]
            if k not in signed or (slope > 0 and not rest.is_zero() and subgoal.is_plainly_nonnegative(-rest)):
                return k, x[k] - rest / slope if slope > 0 else -x[k] - rest / slope
    return None


def on_orthants(search: Search, subgoal: Subgoal, tactic: Tactic) -> None:
    """Cuts the scope along its linear inequalities and by the signs of free variables, and then uses the tactic."""
    subgoal = straightened(search, subgoal)
    if closes(search, subgoal):
        return
    x = subgoal.ring.gens()
    used = variables_of(subgoal.polynomial, *(p for p, _ in subgoal.facts))
    cuts = [x[k] for k in used if k not in subgoal.nonnegative_variables]
    for p, relation in subgoal.facts:
        if relation != "==" and degree_of(p) == 1 and p(*[0] * len(x)) == 0:
            terms = sorted(((c, k) for k in variables_of(p) for c in p.derivative(k).coeffs()), reverse=True)
            if terms[0][0] > 0 > terms[-1][0]:
                cuts.append(terms[0][0] * x[terms[0][1]] + terms[-1][0] * x[terms[-1][1]])
    if cuts:
        for case in search.step(subgoal, rules.split, cuts[0]):
            on_orthants(search, case, tactic)
    else:
        tactic(search, subgoal)


def cut(search: Search, subgoal: Subgoal, pair: tuple[int, int], then: Callable[[Subgoal, int, int], None]) -> None:
    """Compares two variables, and hands on each case with its larger and its smaller variable."""
    x = subgoal.ring.gens()
    cases = search.step(subgoal, rules.split, x[pair[0]] - x[pair[1]])
    for case, (larger, smaller) in zip(cases, (pair, pair[::-1]), strict=True):
        then(search.advance(case, rules.change, larger, x[larger] + x[smaller]), larger, smaller)


def by_cuts(search: Search, subgoal: Subgoal) -> None:
    """Proves a homogeneous polynomial on the whole orthant."""
    _by_cuts(search, subgoal, np.eye(subgoal.ring.nvars()), 0)


def _by_cuts(search: Search, subgoal: Subgoal, corners: NDArray[np.float64], depth: int) -> None:
    """Row k of `corners` is the point, in the first coordinates, at which only variable k is not 0."""
    p = subgoal.polynomial
    if subgoal.is_plainly_nonnegative(p):
        search.prove(subgoal)
        return
    if not subgoal.is_strict:
        subgoal = keeping(search, subgoal, is_sign)
    search.spend(2e-4 + 3 * PER_TERM * len(p))
    exponents, is_negative = exponents_of(p), np.array([c < 0 for c in p.coeffs()])
    if depth > _DEEPEST:
        raise StuckError(_NEGATIVE)
    if not subgoal.is_strict and (variable := _absent_from_negative_terms(exponents, is_negative)) is not None:
        face = p.subs({variable: 0})
        if any(exponent > 1 and len(q) > 1 for q, exponent in face.factor_squarefree()[1]):
            x = subgoal.ring.gen(variable)  # cuts never reach an irrational double root, but a factor shows it
            search.prove(search.advance(subgoal, rules.bound, x, 1, 0 * x, x**0))
            return

    def go_on(case: Subgoal, larger: int, smaller: int) -> None:
        _by_cuts(search, case, moved_corners(corners, larger, smaller), depth + 1)

    cut(search, subgoal, longest_edge(corners, _variables_to_compare(exponents, is_negative)), go_on)


def by_cuts_along_facts(search: Search, subgoal: Subgoal) -> None:
    """Cuts until on each cone either the polynomial has no negative term, or some fact has no positive one."""
    _along_facts(search, subgoal, np.eye(subgoal.ring.nvars()), 0)


def _along_facts(search: Search, subgoal: Subgoal, corners: NDArray[np.float64], depth: int) -> None:
    subgoal = tidied(search, subgoal)
    denials = [-fact.polynomial for fact in subgoal.facts if is_restriction(subgoal, fact)]
    if not denials or any(map(subgoal.is_plainly_nonnegative, [subgoal.polynomial, *denials])):
        search.prove(subgoal)
        return
    variables = variables_of(subgoal.polynomial, *denials)
    if depth > _DEEPEST // 2 or len(variables) < 2:
        raise StuckError(_NEGATIVE)

    def go_on(case: Subgoal, larger: int, smaller: int) -> None:
        _along_facts(search, case, moved_corners(corners, larger, smaller), depth + 1)

    cut(search, subgoal, longest_edge(corners, variables), go_on)


def _absent_from_negative_terms(exponents: NDArray[np.int_], is_negative: NDArray[np.bool_]) -> int | None:
    absent = np.flatnonzero(exponents.any(axis=0) & ~exponents[is_negative].any(axis=0))
    return int(absent[0]) if len(absent) else None


def _variables_to_compare(exponents: NDArray[np.int_], is_negative: NDArray[np.bool_]) -> list[int]:
    """Returns the variables of a small face of the Newton polytope with a negative term. No other cut can mend it."""
    varying = np.flatnonzero(np.ptp(exponents, axis=0))
    if len(varying) < 2 or is_negative.all():
        raise StuckError(_NEGATIVE)
    faces = [exponents[:, k] == extreme(exponents[:, k]) for extreme in (np.max, np.min) for k in varying]
    if faces := [face for face in faces if is_negative[face].any()]:
        face = min(faces, key=np.count_nonzero)
        return _variables_to_compare(exponents[face], is_negative[face])
    return list(map(int, varying))


def longest_edge(corners: NDArray[np.float64], variables: list[int]) -> tuple[int, int]:
    points = corners / corners.sum(axis=1, keepdims=True)
    return max(combinations(variables, 2), key=lambda pair: float(((points[pair[0]] - points[pair[1]]) ** 2).sum()))


def moved_corners(corners: NDArray[np.float64], larger: int, smaller: int) -> NDArray[np.float64]:
    moved = corners.copy()
    moved[smaller] += corners[larger]
    return moved


def by_monotony(search: Search, subgoal: Subgoal) -> None:
    """Moves the last variable of a nonlinear inequality to the bound that this gives it."""
    for fact in subgoal.facts:
        p = fact.polynomial
        if fact.relation != "==" and degree_of(p) > 1 and is_restriction(subgoal, fact):
            variable = variables_of(p)[-1]
            power = subgoal.ring.gen(variable) ** p.degrees()[variable]
            slope, rest = divmod(p, power)
            sign = 1 if slope.leading_coefficient() > 0 else -1
            if rest.degrees()[variable] <= 0 and subgoal.polynomial.degrees()[variable] >= p.degrees()[variable]:
                return search.prove(search.advance(subgoal, rules.bound, power, sign, -sign * rest, sign * slope))
    raise UnsuitedError
