"""Orders the variables as far as the subgoal's symmetries allow."""

from collections import defaultdict
from itertools import chain, permutations, product
from math import factorial, prod

from verify.proof.polynomial import rules
from verify.proof.polynomial.polynomials import variables_of
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.tactics.search import PER_TERM, Search

_MOST_PERMUTATIONS = 720


def ordered(search: Search, subgoal: Subgoal, variables: list[int]) -> Subgoal:
    """Returns the subgoal with facts such as x ≤ y for these variables."""
    group = _candidates(search, subgoal)
    for variable in variables:
        movers = {permutation[variable]: permutation for permutation in group if permutation[variable] != variable}
        if symmetries := [x for x in movers.values() if rules.is_symmetric(subgoal, x)]:
            subgoal = search.advance(subgoal, rules.symmetry, variable, symmetries)
        group = [permutation for permutation in group if permutation[variable] == variable]
    return subgoal


def _candidates(search: Search, subgoal: Subgoal) -> list[list[int]]:
    """Returns the permutations that keep the values of the polynomial and of the facts at one point."""
    p, count = subgoal.polynomial, subgoal.ring.nvars()
    facts = [q for q, _ in subgoal.facts]
    alike = defaultdict(list)
    for k in variables_of(p, *facts):
        alike[p.degrees()[k], len(p.derivative(k)), *sorted(max(q.degrees()[k], 0) for q in facts)].append(k)
    total = prod(factorial(len(members)) for members in alike.values())
    if not 1 < total <= _MOST_PERMUTATIONS:
        return []
    search.spend(total * (2e-5 + PER_TERM * len(p) / 4))
    point = [k**3 + 7 * k + 3 for k in range(count)]
    value, sizes = p(*point), sorted(abs(q(*point)) for q in facts)
    found = []
    for images in product(*map(permutations, alike.values())):
        moves = dict(zip(chain(*alike.values()), chain(*images), strict=True))
        permutation = [moves.get(k, k) for k in range(count)]
        moved = [point[k] for k in permutation]
        if p(*moved) == value and sorted(abs(q(*moved)) for q in facts) == sizes:
            found.append(permutation)
    return found
