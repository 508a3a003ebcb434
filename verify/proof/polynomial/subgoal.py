"""What is left to show at one step of a proof."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from verify.proof.polynomial.polynomials import Polynomial, Ring, degree_of, variables_of

Relation: TypeAlias = Literal[">=", ">", "=="]


class Fact(NamedTuple):
    """A polynomial, and how it compares with 0. That q is not 0 is the fact q² > 0."""

    polynomial: Polynomial
    relation: Relation


@dataclass(frozen=True, eq=False)
class Subgoal:
    """At every real point where all the facts hold, the polynomial is at least 0, or above 0 if it is strict."""

    facts: tuple[Fact, ...]
    polynomial: Polynomial
    is_strict: bool

    @property
    def ring(self) -> Ring:
        return self.polynomial.context()

    @property
    def negation(self) -> Fact:
        return Fact(-self.polynomial, ">=" if self.is_strict else ">")

    def with_polynomial(self, polynomial: Polynomial) -> "Subgoal":
        return Subgoal(self.facts, polynomial, self.is_strict)

    def nonnegative(self, polynomial: Polynomial) -> "Subgoal":
        """Returns the subgoal that the same facts make this polynomial at least 0."""
        return Subgoal(self.facts, polynomial, False)

    def positive(self, polynomial: Polynomial) -> "Subgoal":
        return Subgoal(self.facts, polynomial, True)

    def given(self, *facts: Fact) -> "Subgoal":
        return Subgoal((*self.facts, *facts), self.polynomial, self.is_strict)

    def mapped(self, function: Callable[[Polynomial], Polynomial]) -> "Subgoal":
        """Applies the function to the polynomial and to each fact."""
        facts = tuple(Fact(function(p), relation) for p, relation in self.facts)
        return Subgoal(facts, function(self.polynomial), self.is_strict)

    @cached_property
    def nonnegative_variables(self) -> set[int]:
        """The variables of which a fact is a positive multiple."""
        linear = (p for p, _ in self.facts if len(p) == 1 and degree_of(p) == 1)
        return set(variables_of(*(p for p in linear if p.leading_coefficient() > 0)))

    @cached_property
    def nonzero_variables(self) -> set[int]:
        """The variables of the strict facts that have one term."""
        return set(variables_of(*(p for p, relation in self.facts if relation == ">" and len(p) == 1)))

    def is_plainly_nonnegative(self, p: Polynomial) -> bool:
        """Returns whether each coefficient is positive, and each variable with an odd exponent is at least 0."""
        if any(c.p < 0 for c in p.coeffs()):
            return False
        unsigned = set(variables_of(p)) - self.nonnegative_variables
        return not unsigned or not any(exponents[k] % 2 for exponents in p.monoms() for k in unsigned)

    def is_plainly_positive(self, p: Polynomial) -> bool:
        """Returns whether, besides, some term has only variables that are not 0."""
        if not self.is_plainly_nonnegative(p):
            return False
        return not p.subs(dict.fromkeys(set(variables_of(p)) - self.nonzero_variables, 0)).is_zero()

    @property
    def is_plain(self) -> bool:
        """Whether the signs of the terms show that it holds."""
        return (self.is_plainly_positive if self.is_strict else self.is_plainly_nonnegative)(self.polynomial)
