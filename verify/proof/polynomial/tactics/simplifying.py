"""Steps that lose nothing: ending a plain subgoal, dropping needless facts, and taking out factors."""

from collections.abc import Callable

from flint import fmpq

from verify.proof.polynomial import rules
from verify.proof.polynomial.polynomials import Polynomial, degree_of, leading_sign, normalised, variables_of
from verify.proof.polynomial.subgoal import Fact, Subgoal
from verify.proof.polynomial.tactics.search import PER_TERM, Search, UnsuitedError


def closes(search: Search, subgoal: Subgoal) -> bool:
    """Ends the proof if the subgoal is plain or is a fact, or if a fact is plainly false."""
    if subgoal.is_plain:
        search.step(subgoal, rules.signs)
        return True
    wanted = subgoal.polynomial
    for index, (p, relation) in enumerate(subgoal.facts):
        if len(p) == len(wanted) and (relation == ">" or not subgoal.is_strict) and normalised(p) == normalised(wanted):
            search.step(subgoal, rules.known, index)
            return True
        if relation == "==" or p.leading_coefficient() <= 0:
            [denial] = rules.contradict(subgoal, index)
            if denial.is_plain:
                search.step(search.advance(subgoal, rules.contradict, index), rules.signs)
                return True
    return False


def keeping(search: Search, subgoal: Subgoal, is_needed: Callable[[Fact], bool]) -> Subgoal:
    """Returns the subgoal with only the facts that pass the test, and each of those once."""
    kept = [k for k, fact in enumerate(subgoal.facts) if is_needed(fact) and fact not in subgoal.facts[:k]]
    return subgoal if len(kept) == len(subgoal.facts) else search.advance(subgoal, rules.keep, kept)


def without_fact(search: Search, subgoal: Subgoal, index: int) -> Subgoal:
    return search.advance(subgoal, rules.keep, [k for k in range(len(subgoal.facts)) if k != index])


def is_sign(fact: Fact) -> bool:
    """Returns whether it says that a variable is at least 0, or above 0."""
    p, relation = fact
    return relation != "==" and len(p) == 1 and degree_of(p) == 1 and p.leading_coefficient() > 0


def is_restriction(subgoal: Subgoal, fact: Fact) -> bool:
    """Returns whether the fact says more than the variables' signs, and than that something is not 0."""
    p, relation = fact
    return not (p.is_zero() if relation == "==" else subgoal.is_plainly_nonnegative(p))


def tidied(search: Search, subgoal: Subgoal) -> Subgoal:
    """Drops the facts that the variables' signs imply, and those with no link to the polynomial."""
    linked = set(variables_of(subgoal.polynomial))
    groups = [set(variables_of(p)) for p, _ in subgoal.facts]
    while more := {k for group in groups if group & linked for k in group} - linked:
        linked |= more

    def is_needed(fact: Fact) -> bool:
        p, relation = fact
        if linked and linked.isdisjoint(variables_of(p)):
            return False
        if is_sign(fact):
            return relation == ">" or Fact(p, ">") not in subgoal.facts
        return is_restriction(subgoal, fact) or (
            relation == ">" and (len(p) == 1 or not subgoal.is_plainly_positive(p))
        )

    return keeping(search, subgoal, is_needed)


def vanishing_sums(subgoal: Subgoal) -> list[Polynomial]:
    """Returns the facts that hold only where each of their terms is 0."""
    sums = (leading_sign(p) * p if relation == "==" else -p for p, relation in subgoal.facts if p)
    return [p for p in sums if subgoal.is_plainly_nonnegative(p)]


def by_zeros(search: Search, subgoal: Subgoal, p: Polynomial) -> None:
    """Asks whether a variable is 0, in order to learn whether this polynomial, which has no negative term, is."""
    doubtful = ([k for k, e in enumerate(term) if e and k not in subgoal.nonzero_variables] for term in p.monoms())
    for case in search.step(subgoal, rules.zero, min(doubtful, key=len)[0]):
        search.prove(case)


def without_factors(search: Search, subgoal: Subgoal) -> Subgoal:
    """Divides the polynomial by its squares, and by its factors that are plainly positive."""
    p = subgoal.polynomial
    search.spend(3e-4 + 10 * PER_TERM * len(p))
    root = plain = subgoal.ring.constant(1)
    for q, exponent in p.factor()[1]:
        if subgoal.is_strict:
            plain *= q**exponent if subgoal.is_plainly_positive(q) else 1
        elif (subgoal.is_plainly_nonnegative(q) and not _has_restrictions(subgoal)) or subgoal.is_plainly_positive(q):
            plain *= q**exponent
        elif exponent > 1:
            root *= q ** (exponent // 2)
    if not plain.is_constant():
        subgoal = search.advance(subgoal, rules.factor, plain)
    if not root.is_constant() and not (subgoal.polynomial / root**2).is_constant():
        square, subgoal = search.step(subgoal, rules.factor, root**2)
        _as_square(search, square, root)
    elif not root.is_constant() and subgoal.polynomial.leading_coefficient() > 0:
        weight = (subgoal.polynomial / root**2).leading_coefficient()
        subgoal = search.advance(subgoal, rules.squares, [rules.Squares([], [root], [[weight]])])
    return subgoal


def _has_restrictions(subgoal: Subgoal) -> bool:
    """An inequality among the facts may confine the other factors' violations to where this one is 0."""
    return any(fact.relation != "==" and is_restriction(subgoal, fact) for fact in subgoal.facts)


def _as_square(search: Search, subgoal: Subgoal, root: Polynomial) -> None:
    search.prove(search.advance(subgoal, rules.squares, [rules.Squares([], [root], [[fmpq(1)]])]))


def by_factors(search: Search, subgoal: Subgoal) -> None:
    """Shows that one factor and the rest have the same sign."""
    _, factors = subgoal.polynomial.factor()
    if len(factors) < 2:
        raise UnsuitedError
    smallest = min((q**exponent for q, exponent in factors), key=len)

    def with_positive(search: Search, subgoal: Subgoal) -> None:
        search.prove(search.advance(subgoal, rules.factor, smallest))

    def with_negative(search: Search, subgoal: Subgoal) -> None:
        search.prove(search.advance(subgoal, rules.factor, -smallest))

    search.first_of(subgoal, (with_positive, 0.5), (with_negative, 1))
