"""Uses equations to lower the powers of roots, to remove variables, and to make a subgoal homogeneous."""

from fractions import Fraction
from math import ceil

from verify.proof.polynomial import rules
from verify.proof.polynomial.polynomials import Polynomial, degree_of, variables_of
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.tactics.roots import Root, degree_of_value, outermost, roots_of, solved_for
from verify.proof.polynomial.tactics.search import Search, UnsuitedError
from verify.proof.polynomial.tactics.simplifying import without_fact


def reduced(search: Search, subgoal: Subgoal) -> Subgoal:
    """Lowers the powers of each root in the polynomial below its order.

    Unlike the rule `eliminate`, it leaves the facts alone, so that the other roots keep their definitions.
    """
    for root in reversed(roots_of(subgoal)):
        power = subgoal.ring.gen(root.variable) ** root.order
        leading = subgoal.facts[root.fact].polynomial // power
        while root.order > 1 and (quotient := subgoal.polynomial // power):
            subgoal = multiplied(search, subgoal, root.below / root.below.gcd(quotient))
            subgoal = search.advance(subgoal, rules.rewrite, root.fact, (subgoal.polynomial // power) / leading)
    return subgoal


def multiplied(search: Search, subgoal: Subgoal, q: Polynomial) -> Subgoal:
    """Multiplies by a polynomial that is above 0 everywhere in scope."""
    if q.is_constant():
        return subgoal
    positive, product = search.step(subgoal, rules.multiply, q)
    search.prove(without_fact(search, positive, len(subgoal.facts)))
    return product


def without_idle_roots(search: Search, subgoal: Subgoal) -> Subgoal:
    """Drops the definitions of the roots that nothing else mentions, unless they say something of other variables."""
    roots = roots_of(subgoal)
    for root in outermost(roots):
        others = [p for k, (p, _) in enumerate(subgoal.facts) if k != root.fact and len(p) > 1]
        if root.variable in variables_of(subgoal.polynomial, *others):
            continue
        if not subgoal.is_plainly_nonnegative(root.above):
            says_more = root.order == 1 or _is_constraint(root)
        else:  # that the radicand is not 0
            says_more = root.variable in subgoal.nonzero_variables and not subgoal.is_plainly_positive(root.above)
            says_more &= subgoal.is_strict or len(roots) > 1
        if not says_more:
            return without_idle_roots(search, without_fact(search, subgoal, root.fact))
    return subgoal


def eliminated(search: Search, subgoal: Subgoal, root: Root) -> Subgoal:
    """Replaces a variable that an equation gives, and drops that equation."""
    return without_fact(search, search.advance(subgoal, rules.eliminate, root.fact, root.variable), root.fact)


def by_elimination(search: Search, subgoal: Subgoal) -> None:
    """Removes a variable in which an equation is linear."""
    options = [
        root
        for index, (p, _) in enumerate(subgoal.facts)
        for variable in reversed(variables_of(p))
        if (root := solved_for(subgoal, index, variable))
        and root.order == 1
        and subgoal.is_plainly_positive(root.below)
    ]
    if not options:
        raise UnsuitedError
    best = min(options, key=lambda root: not subgoal.is_plainly_nonnegative(root.above))
    search.prove(eliminated(search, subgoal, best))


def homogenised(search: Search, subgoal: Subgoal) -> Subgoal:
    """Adds a variable t that makes everything homogeneous. A constraint such as x + y = 1 then gives t."""
    weights = [Fraction(1)] * subgoal.ring.nvars()
    for root in roots_of(subgoal):
        if root.order > 1 and subgoal.is_plainly_nonnegative(root.below) and not _is_constraint(root):
            weights[root.variable] = Fraction(max(0, ceil(degree_of_value(root, weights))))
    return search.advance(subgoal, rules.homogenise, list(map(int, weights)))


def _is_constraint(root: Root) -> bool:
    """Returns whether the equation looks like x² + y² = 1, which bounds x, and is no mere definition of y."""
    return bool(root.above.leading_coefficient() < 0)


def by_normalisation(search: Search, subgoal: Subgoal) -> None:
    """Uses an equation h = c, for a homogeneous h, to make the polynomial homogeneous in the variables of h."""
    for index, (equation, relation) in enumerate(() if subgoal.is_strict else subgoal.facts):
        constant = equation(*[0] * subgoal.ring.nvars())
        if relation != "==" or constant == 0 or equation.is_constant():
            continue
        h, used = 1 - equation / constant, variables_of(equation)
        parts: dict[int, dict[tuple[int, ...], object]] = {}
        for term, c in subgoal.polynomial.terms():
            parts.setdefault(int(sum(term[k] for k in used)), {})[term] = c
        step, top = degree_of(h), max(parts, default=0)
        others = [fact for fact in subgoal.facts if fact.polynomial is not equation and len(fact.polynomial) > 1]
        is_alone = set(used).isdisjoint(variables_of(*(p for p, _ in others)))
        if is_alone and {sum(term) for term in h.monoms()} == {step} and not any((top - d) % step for d in parts):
            padded = sum(subgoal.ring.from_dict(terms) * h ** ((top - d) // step) for d, terms in parts.items())
            subgoal = search.advance(subgoal, rules.rewrite, index, (subgoal.polynomial - padded) / equation)
            return search.prove(without_fact(search, subgoal, index))
    raise UnsuitedError
