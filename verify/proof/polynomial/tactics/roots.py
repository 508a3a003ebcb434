"""Reads off a subgoal's equations which variables are roots of others, and what degrees they have."""

from fractions import Fraction
from typing import NamedTuple

from verify.proof.polynomial.polynomials import Polynomial, leading_sign, variables_of
from verify.proof.polynomial.subgoal import Subgoal


class Root(NamedTuple):
    """A variable r, with the fact that below r^order = above. If the order is not 1, r is at least 0."""

    variable: int
    order: int
    above: Polynomial
    below: Polynomial
    fact: int


def solved_for(subgoal: Subgoal, fact: int, variable: int) -> Root | None:
    p, relation = subgoal.facts[fact]
    if relation != "==" or (order := int(p.degrees()[variable])) < 1:
        return None
    below, rest = divmod(p, subgoal.ring.gen(variable) ** order)
    if rest.degrees()[variable] > 0 or (order > 1 and variable not in subgoal.nonnegative_variables):
        return None
    return Root(variable, order, -leading_sign(below) * rest, leading_sign(below) * below, fact)


def roots_of(subgoal: Subgoal) -> list[Root]:
    """Returns the equations that define their last variable as a root. Each comes after those that it depends on."""
    found: dict[int, Root] = {}
    for fact, (p, relation) in enumerate(subgoal.facts):
        unclaimed = [k for k in variables_of(p) if k not in found] if relation == "==" else []
        root = solved_for(subgoal, fact, unclaimed[-1]) if unclaimed else None
        if root and root.variable not in _sources(found, root):
            found[root.variable] = root
    return sorted(found.values(), key=lambda root: len(_sources(found, root) & set(found)))


def _sources(roots: dict[int, Root], root: Root) -> set[int]:
    """Returns the variables on which a root depends, also through other roots."""
    sources, pending = set[int](), [root]
    while pending:
        _, _, above, below, _ = pending.pop()
        new = set(variables_of(above, below)) - sources
        sources |= new
        pending += [roots[k] for k in new if k in roots]
    return sources


def outermost(roots: list[Root]) -> list[Root]:
    inner = variables_of(*(p for root in roots for p in (root.above, root.below)))
    return [root for root in roots if root.variable not in inner]


def has_roots(subgoal: Subgoal) -> bool:
    """Returns whether the polynomial itself has any."""
    return any(subgoal.polynomial.degrees()[root.variable] > 0 for root in roots_of(subgoal))


def weights_of(subgoal: Subgoal) -> list[Fraction]:
    """Returns a degree for each variable: 1, or for a root the degree of its value."""
    weights = [Fraction(1)] * subgoal.ring.nvars()
    for root in roots_of(subgoal):
        weights[root.variable] = degree_of_value(root, weights)
    return weights


def degree_of_value(root: Root, weights: list[Fraction]) -> Fraction:
    above, below = (max(degrees_in(p, weights), default=0) for p in (root.above, root.below))
    return Fraction(above - below, root.order)


def degrees_in(p: Polynomial, weights: list[Fraction]) -> set[Fraction]:
    """Returns the weighted degrees of the terms."""
    odd = [k for k in variables_of(p) if weights[k] != 1]
    kinds = {(sum(term), *(term[k] for k in odd)) for term in p.monoms()}
    return {
        sum(((weights[k] - 1) * int(e) for k, e in zip(odd, powers, strict=True)), Fraction(int(total)))
        for total, *powers in kinds
    }


def is_homogeneous(subgoal: Subgoal) -> bool:
    weights = weights_of(subgoal)
    return all(len(degrees_in(p, weights)) <= 1 for p in (*(p for p, _ in subgoal.facts), subgoal.polynomial))
