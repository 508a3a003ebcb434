"""The rules of proof. Each takes a subgoal and returns others that together imply it, or raises a `RefusalError`.

In the docstrings, p is the subgoal's polynomial. "Show p" means p ≥ 0, or p > 0 if the subgoal is strict.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from flint import fmpq_mat

from verify.proof.polynomial.polynomials import (
    Polynomial,
    leading_sign,
    normalised,
    permuted,
    product,
    raised,
    require,
    ring_of,
    substituted,
)
from verify.proof.polynomial.subgoal import Fact, Subgoal

# Ends of a proof


def signs(subgoal: Subgoal) -> list[Subgoal]:
    """No term of p is negative. If the subgoal is strict, some term is positive."""
    require(subgoal.is_plain, "the signs of the terms do not show a step")
    return []


def known(subgoal: Subgoal, index: int) -> list[Subgoal]:
    """p is a positive multiple of a fact."""
    p, relation = subgoal.facts[index]
    require(normalised(p) == normalised(subgoal.polynomial), "a polynomial is not the fact that it is said to be")
    require(relation == ">" or not subgoal.is_strict, "a fact is not strict")
    return []


# Logic


def contradict(subgoal: Subgoal, index: int) -> list[Subgoal]:
    """No point meets the facts, as this one is false."""
    p, relation = subgoal.facts[index]
    if relation == "==":
        return [subgoal.positive(leading_sign(p) * p)]
    return [subgoal.nonnegative(-p) if relation == ">" else subgoal.positive(-p)]


def split(subgoal: Subgoal, q: Polynomial) -> list[Subgoal]:
    """Either q > 0 or q ≤ 0."""
    return [subgoal.given(Fact(q, ">")), subgoal.given(Fact(-q, ">="))]


def zero(subgoal: Subgoal, variable: int) -> list[Subgoal]:
    """A variable is 0, or it is not."""
    x = subgoal.ring.gen(variable)
    return [subgoal.mapped(lambda p: p.subs({variable: 0})), subgoal.given(Fact(x * x, ">"))]


def equation(subgoal: Subgoal, q: Polynomial) -> list[Subgoal]:
    """Show q ≥ 0 and q ≤ 0, and then use q = 0."""
    return [subgoal.nonnegative(q), subgoal.nonnegative(-q), subgoal.given(Fact(q, "=="))]


def keep(subgoal: Subgoal, indices: Sequence[int]) -> list[Subgoal]:
    """Only these facts are needed."""
    return [Subgoal(tuple(subgoal.facts[k] for k in sorted(set(indices))), subgoal.polynomial, subgoal.is_strict)]


def symmetry(subgoal: Subgoal, variable: int, permutations: Sequence[Sequence[int]]) -> list[Subgoal]:
    """The permutations change neither p nor the set of facts. So a variable may be taken as the least of its orbit."""
    for permutation in permutations:
        require(sorted(permutation) == list(range(subgoal.ring.nvars())), "a list is no permutation")
        require(is_symmetric(subgoal, permutation), "a permutation is no symmetry")
    orbit = {variable}
    while more := {permutation[k] for permutation in permutations for k in orbit} - orbit:
        orbit |= more
    x = subgoal.ring.gens()
    return [subgoal.given(*(Fact(x[k] - x[variable], ">=") for k in sorted(orbit - {variable})))]


def is_symmetric(subgoal: Subgoal, permutation: Sequence[int]) -> bool:
    def standard(p: Polynomial, relation: str) -> tuple[str, str]:
        return str(normalised(leading_sign(p) * p if relation == "==" else p)), relation

    if permuted(subgoal.polynomial, permutation) != subgoal.polynomial:
        return False
    facts = {standard(*fact) for fact in subgoal.facts}
    return all(standard(permuted(p, permutation), relation) in facts for p, relation in subgoal.facts)


# Other variables


def change(subgoal: Subgoal, variable: int, image: Polynomial) -> list[Subgoal]:
    """A variable x is replaced by c x + q, where c is a number other than 0, and q has no x. That is a bijection."""
    slope = image.derivative(variable)
    require(slope.is_constant() and not slope.is_zero(), "a change of variable cannot be undone")
    return [subgoal.mapped(lambda p: substituted(p, variable, image))]


def homogenise(subgoal: Subgoal, weights: Sequence[int]) -> list[Subgoal]:
    """Powers of a new variable t > 0 give all terms of a polynomial one weighted degree. The old subgoal is t = 1."""
    require(len(weights) == subgoal.ring.nvars(), "each variable needs a weight")
    ring = ring_of(len(weights) + 1)

    def padded(p: Polynomial) -> Polynomial:
        degrees = [sum(w * e for w, e in zip(weights, exponents, strict=True)) for exponents in p.monoms()]
        top = max(degrees, default=0)
        return ring.from_dict({(*e, top - d): c for (e, c), d in zip(p.terms(), degrees, strict=True)})

    return [subgoal.mapped(padded).given(Fact(ring.gens()[-1], ">"))]


def inflate(subgoal: Subgoal, variable: int, k: int) -> list[Subgoal]:
    """A variable x ≥ 0 is the k-th power of a number that is at least 0, and above 0 if x is. That takes its place."""
    require(k >= 1 and variable in subgoal.nonnegative_variables, "a variable has no such root")
    x = subgoal.ring.gen(variable)
    sign = Fact(x, ">" if variable in subgoal.nonzero_variables else ">=")
    return [subgoal.mapped(lambda p: substituted(p, variable, x**k)).given(sign)]


# Equations


def rewrite(subgoal: Subgoal, index: int, q: Polynomial) -> list[Subgoal]:
    """Show p less q times an equation."""
    p, relation = subgoal.facts[index]
    require(relation == "==", "a fact is no equation")
    return [subgoal.with_polynomial(subgoal.polynomial - product(q, p))]


def eliminate(subgoal: Subgoal, index: int, variable: int) -> list[Subgoal]:
    """An equation is d x^k = n, with lower powers of x in n. Show d > 0; then n/d replaces x^k in everything else."""
    p, relation = subgoal.facts[index]
    require(relation == "==" and p.degrees()[variable] > 0, "a fact is no equation for that variable")
    power = subgoal.ring.gen(variable) ** p.degrees()[variable]
    d, n = p // power, -(p % power)
    d, n = leading_sign(d) * d, leading_sign(d) * n

    def reduced(q: Polynomial) -> Polynomial:
        while q.degrees()[variable] >= p.degrees()[variable]:  # each turn multiplies it by d, and lowers that degree
            q = product(q // power, n) + product(q % power, d)
        return q

    facts = tuple(x if k == index else Fact(reduced(x.polynomial), x.relation) for k, x in enumerate(subgoal.facts))
    return [subgoal.positive(d), Subgoal(facts, reduced(subgoal.polynomial), subgoal.is_strict)]


# Arithmetic


def multiply(subgoal: Subgoal, q: Polynomial) -> list[Subgoal]:
    """Show q > 0 wherever the subgoal fails, and show q p."""
    return [subgoal.given(subgoal.negation).positive(q), subgoal.with_polynomial(product(q, subgoal.polynomial))]


def factor(subgoal: Subgoal, q: Polynomial) -> list[Subgoal]:
    """Show q and p/q."""
    require(not q.is_zero() and q.gcd(subgoal.polynomial) == q / q.leading_coefficient(), "a factor is none")
    return [subgoal.with_polynomial(q), subgoal.with_polynomial(subgoal.polynomial / q)]


def bound(subgoal: Subgoal, monomial: Polynomial, sign: int, above: Polynomial, below: Polynomial) -> list[Subgoal]:
    """A monomial m is replaced by above/below, which is a lower bound for sign 1, and an upper one for sign -1.

    With p = a + b m, below p = (sign b) (sign (below m - above)) + (below a + above b). Show below > 0, that the two
    factors are at least 0, and the last sum.
    """
    require(len(monomial) == 1, "a monomial is none")
    b, a = divmod(subgoal.polynomial, monomial)
    return [
        subgoal.positive(below),
        subgoal.nonnegative(sign * b),
        subgoal.nonnegative(sign * (product(below, monomial) - above)),
        subgoal.with_polynomial(product(below, a) + product(above, b)),
    ]


def power(subgoal: Subgoal, monomial: Polynomial, sign: int, k: int) -> list[Subgoal]:
    """With p = a - b, show a ≥ 0 if k is even, and show a^k - b^k.

    For sign 1, a is the terms that the monomial divides. For sign -1, it is the others.
    """
    require(len(monomial) == 1 and k >= 1, "there is no such power")
    others = subgoal.polynomial % monomial
    a = subgoal.polynomial - others if sign == 1 else others
    powers = subgoal.with_polynomial(raised(a, k) - raised(a - subgoal.polynomial, k))
    return [powers] if k % 2 else [subgoal.nonnegative(a), powers]


class Squares(NamedTuple):
    """A product of facts, times the sum of gram[i][j] basis[i] basis[j]."""

    facts: Sequence[int]
    basis: Sequence[Polynomial]
    gram: Sequence[Sequence[Any]]  # of fmpq


def squares(subgoal: Subgoal, terms: Sequence[Squares]) -> list[Subgoal]:
    """Show p less some terms whose Gram matrices are positive semidefinite."""
    rest = subgoal.polynomial
    for term in terms:
        require([len(row) for row in term.gram] == [len(term.basis)] * len(term.basis), "a matrix has the wrong shape")
        require(is_positive_semidefinite(fmpq_mat(term.gram)), "a matrix is not positive semidefinite")
        rest = rest - expanded(subgoal, term)
    return [subgoal.with_polynomial(rest)]


def expanded(subgoal: Subgoal, term: Squares) -> Polynomial:
    total = nothing = subgoal.ring.constant(0)
    for left, row in zip(term.basis, term.gram, strict=True):
        total = total + product(left, sum((x * right for x, right in zip(row, term.basis, strict=True)), nothing))
    for index in term.facts:
        total = product(total, subgoal.facts[index].polynomial)
    return total


def is_positive_semidefinite(matrix: Any) -> bool:
    """If det(t I + A) has no negative coefficient, it has no root t > 0, and so A has no negative eigenvalue."""
    return bool(matrix == matrix.transpose()) and all(x >= 0 for x in (-matrix).charpoly().coeffs())
