"""Which tactic is tried when, and with what share of the effort."""

from verify.proof.methods import StuckError
from verify.proof.polynomial.checker import size_of
from verify.proof.polynomial.polynomials import degree_of, variables_of
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.tactics import cones, equations, powers, simplifying, squares
from verify.proof.polynomial.tactics.radicals import by_bounds
from verify.proof.polynomial.tactics.roots import has_roots, is_homogeneous, roots_of
from verify.proof.polynomial.tactics.samples import seems_false
from verify.proof.polynomial.tactics.search import PER_TERM, Search, Tactic, UnsuitedError
from verify.proof.polynomial.tactics.symmetries import ordered

_MOST_FREE_VARIABLES = 4  # whose signs are taken case by case
_SIMPLIFICATIONS = (
    equations.reduced,
    equations.without_idle_roots,
    simplifying.tidied,
    simplifying.without_factors,
    equations.without_idle_roots,
    simplifying.tidied,
)


def prove(search: Search, subgoal: Subgoal) -> None:
    """Simplifies the subgoal, and then tries the tactics that suit it."""
    if simplifying.closes(search, subgoal):
        return
    if subgoal.polynomial and subgoal.is_plainly_nonnegative(subgoal.polynomial) and not has_roots(subgoal):
        simplifying.by_zeros(search, subgoal, subgoal.polynomial)
        return
    for simplify in _SIMPLIFICATIONS:
        before, subgoal = subgoal, simplify(search, subgoal)
        if subgoal is not before and simplifying.closes(search, subgoal):
            return
    search.spend(6e-4 + 8 * PER_TERM * size_of([subgoal]))
    if vanishing := simplifying.vanishing_sums(subgoal):
        simplifying.by_zeros(search, subgoal, vanishing[0])
    elif seems_false(subgoal):
        raise StuckError("a step left an inequality that seems false")
    else:
        search.first_of(subgoal, *_tactics(subgoal))


def _tactics(subgoal: Subgoal) -> list[tuple[Tactic, float]]:
    used = variables_of(subgoal.polynomial, *(p for p, _ in subgoal.facts))
    bounded = variables_of(*(p for p, relation in subgoal.facts if relation != "==" and degree_of(p) == 1))
    free = len(set(used) - set(bounded))
    first: list[tuple[Tactic, float]] = [
        (_without_restrictions, 0.3),
        (equations.by_normalisation, 0.8),
        (powers.by_exact_roots, 0.95),
    ]
    last: list[tuple[Tactic, float]] = [(equations.by_elimination, 0.5), (simplifying.by_factors, 0.3)]
    if not free:
        if len(used) > _MOST_FREE_VARIABLES and not has_roots(subgoal):  # the cones may be very many
            first.append((squares.by_squares, 0.3))
        return [*first, (_by_substitutions, 0.85), *last, (powers.by_powers, 0.5), (squares.by_squares, 1)]
    if free <= _MOST_FREE_VARIABLES:
        return [*first, (powers.by_powers, 0.5), (squares.by_squares, 0.5), *last, (_by_substitutions, 1)]
    return [*first, (powers.by_powers, 0.6), (squares.by_squares, 0.95), *last]


def _without_restrictions(search: Search, subgoal: Subgoal) -> None:
    """That a denominator is not 0 seldom needs more than the variables' signs."""
    if has_roots(subgoal) or not any(simplifying.is_restriction(subgoal, fact) for fact in subgoal.facts):
        raise UnsuitedError
    search.prove(simplifying.keeping(search, subgoal, lambda fact: not simplifying.is_restriction(subgoal, fact)))


def _by_substitutions(search: Search, subgoal: Subgoal) -> None:
    if is_homogeneous(subgoal):
        exactly = (powers.by_powers, 0.4), (powers.by_powers_of_variables, 0.3)
        search.first_of(subgoal, *exactly, (_in_order, 0.9), (cones.by_monotony, 0.7), (_along_facts, 0.5))
    else:
        search.first_of(subgoal, (powers.by_powers_of_variables, 0.3), (_homogenised, 1))


def _homogenised(search: Search, subgoal: Subgoal) -> None:
    subgoal = equations.homogenised(search, subgoal)
    for root in roots_of(subgoal):
        if root.variable == subgoal.ring.nvars() - 1 and root.order == 1:
            subgoal = equations.eliminated(search, subgoal, root)
    if not is_homogeneous(subgoal):
        raise UnsuitedError
    search.prove(subgoal)


def _along_facts(search: Search, subgoal: Subgoal) -> None:
    if has_roots(subgoal) or not any(simplifying.is_restriction(subgoal, fact) for fact in subgoal.facts):
        raise UnsuitedError
    cones.on_orthants(search, subgoal, cones.by_cuts_along_facts)


def _in_order(search: Search, subgoal: Subgoal) -> None:
    roots = {root.variable for root in roots_of(subgoal)}
    variables = variables_of(subgoal.polynomial, *(p for p, _ in subgoal.facts))
    subgoal = ordered(search, subgoal, [k for k in variables if k not in roots])
    cones.on_orthants(search, subgoal, by_bounds if has_roots(subgoal) else cones.by_cuts)
