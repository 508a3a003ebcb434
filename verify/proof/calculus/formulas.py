"""Quotients of polynomials, whose unknowns are called generators: the variables, π, and functions of other formulas.

Every formula in use belongs to an open box, on which each generator is analytic and the denominator is never 0. So a
caller divides only by what it has shown to be nonzero there. Equal formulas have equal values, but the converse may
fail, which can only lose a proof.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache, cached_property
from math import comb, prod
from typing import Any, TypeAlias

from flint import arb, fmpq, fmpq_mpoly_ctx

Polynomial: TypeAlias = Any

_MOST_TERMS, _MOST_DEGREE, _MOST_GENERATORS, _LONGEST_NAME = 1500, 100, 24, 4000
_MOST_EXPANDED = 200_000  # terms that a substitution may make of one term


class NotShownError(Exception):
    """A step is not shown to be valid, or would be too much work."""


def require(condition: object) -> None:
    if not condition:
        raise NotShownError


@dataclass(frozen=True, order=True)
class Generator:
    """A variable, π, or a function of a formula. Its name says all the rest."""

    name: str
    function: str = field(compare=False)
    operand: "Formula | None" = field(default=None, compare=False)
    order: int = field(default=0, compare=False)  # the number of a variable, or the order of a root or of a polygamma
    # (n, f) if its n-th power is the formula f, in which it does not occur
    relation: "tuple[int, Formula] | None" = field(default=None, compare=False)

    @property
    def argument(self) -> "Formula":
        assert self.operand is not None
        return self.operand

    @cached_property
    def variables(self) -> frozenset[int]:
        if self.function == "variable":
            return frozenset({self.order})
        return frozenset() if self.operand is None else self.operand.variables

    @cached_property
    def formula(self) -> "Formula":
        require(len(self.name) <= _LONGEST_NAME)
        return Formula(ring(1).gen(0), ring(1).constant(1), (self,))


class Formula:
    """`above / below`, in lowest terms. The generators are those that occur, in the order of their names."""

    def __init__(self, above: Polynomial, below: Polynomial, generators: tuple[Generator, ...]) -> None:
        self.above, self.below, self.generators = above, below, generators

    def __add__(self, other: "Formula | Fraction | int") -> "Formula":
        if self is ZERO:
            return as_formula(other)
        generators, [(a, b), (c, d)] = _in_one_ring([self, as_formula(other)])
        return quotient(a + c, b, generators) if b == d else quotient(a * d + c * b, b * d, generators)

    def __mul__(self, other: "Formula | Fraction | int") -> "Formula":
        if self is ONE:
            return as_formula(other)
        generators, [(a, b), (c, d)] = _in_one_ring([self, as_formula(other)])
        return quotient(a * c, b * d, generators)

    def __truediv__(self, other: "Formula | Fraction | int") -> "Formula":
        generators, [(a, b), (c, d)] = _in_one_ring([self, as_formula(other)])
        return quotient(a * d, b * c, generators)

    def __neg__(self) -> "Formula":
        return Formula(-self.above, self.below, self.generators)

    def __sub__(self, other: "Formula | Fraction | int") -> "Formula":
        return self + -other

    def __pow__(self, exponent: int) -> "Formula":
        require(abs(exponent) <= _MOST_DEGREE)
        power = prod([self] * abs(exponent), start=ONE)
        return power if exponent >= 0 else ONE / power

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Formula) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)

    @cached_property
    def _key(self) -> tuple[str, ...]:
        return str(self.above), str(self.below), *(generator.name for generator in self.generators)

    @cached_property
    def text(self) -> str:
        """A text that determines the formula. It orders generators and factors, so certificates depend on it."""
        names = [generator.name for generator in self.generators]
        return f"({_text(self.above, names)})/({_text(self.below, names)})"

    @cached_property
    def variables(self) -> frozenset[int]:
        return frozenset().union(*(generator.variables for generator in self.generators))

    @property
    def rational(self) -> Fraction | None:
        """Its value, if it is a fraction."""
        if self.generators:
            return None
        return Fraction(0) if self.above.is_zero() else as_fraction(self.above.leading_coefficient())

    @property
    def numerator(self) -> "Formula":
        return self.polynomial(self.above)

    @property
    def denominator(self) -> "Formula":
        return self.polynomial(self.below)

    def polynomial(self, p: Polynomial) -> "Formula":
        """Returns the formula of a polynomial in the same generators."""
        return quotient(p, p.context().constant(1), self.generators)

    @cached_property
    def factors(self) -> tuple[Fraction, list[tuple["Formula", int]]]:
        """The numerator as a constant, and irreducible polynomials with their exponents."""
        if (number := self.rational) is not None:
            return number, []
        constant, parts = self.above.factor()
        factors = [(self.polynomial(p), int(exponent)) for p, exponent in parts]
        return as_fraction(constant), sorted(factors, key=lambda pair: pair[0].text)

    def coefficients(self, generator: Generator) -> dict[int, "Formula"]:
        """Returns the numerator's coefficient of each power of one of the generators."""
        k = self.generators.index(generator)
        groups: dict[int, dict[tuple[int, ...], fmpq]] = {}
        for exponents, c in terms(self.above):
            groups.setdefault(exponents[k], {})[*exponents[:k], 0, *exponents[k + 1 :]] = c
        return {power: self.polynomial(self.above.context().from_dict(group)) for power, group in groups.items()}

    def in_balls(self, values: Sequence[arb]) -> arb:
        """Returns the formula's value, given those of its generators."""
        return _in_balls(self.above, values) / _in_balls(self.below, values)

    def at(self, values: Sequence["Formula"]) -> "Formula":
        """Returns the formula with these values for its generators."""
        if not values:
            return self
        generators, pairs = _in_one_ring(values)
        degrees = [max(0, int(a), int(b)) for a, b in zip(self.above.degrees(), self.below.degrees(), strict=True)]
        lengths = (max(len(a), 1) * len(b) for a, b in pairs)
        require(prod(comb(n + d - 1, d) for n, d in zip(lengths, degrees, strict=True)) <= _MOST_EXPANDED)

        def composed(p: Polynomial) -> Polynomial:
            """Returns p at the values, times each value's denominator to its degree."""
            homogeneous = {(*es, *(d - e for d, e in zip(degrees, es, strict=True))): c for es, c in terms(p)}
            both = [*(a for a, _ in pairs), *(b for _, b in pairs)]
            return ring(len(both)).from_dict(homogeneous).compose(*both, ctx=both[0].context())

        return quotient(composed(self.above), composed(self.below), generators)


def quotient(above: Polynomial, below: Polynomial, generators: tuple[Generator, ...]) -> Formula:
    """Returns the formula in its normal form."""
    require(not below.is_zero() and len(above) + len(below) <= _MOST_TERMS)
    if not below.is_one():
        common = above.gcd(below)
        common *= below.leading_coefficient() / common.leading_coefficient()
        above, below = above / common, below / common
    degrees = [max(pair) for pair in zip(above.degrees(), below.degrees(), strict=True)]
    require(max(degrees, default=0) <= _MOST_DEGREE)
    used = [k for k, degree in enumerate(degrees) if degree > 0]
    if len(used) < len(generators):
        places = {old: new for new, old in enumerate(used)}
        above, below = (p.project_to_context(ring(len(used)), places) for p in (above, below))
    formula = Formula(above, below, tuple(generators[k] for k in used))
    for k in used:
        if (relation := generators[k].relation) and degrees[k] >= relation[0]:
            one = below.context().constant(1)
            top, bottom = (_reduced(Formula(p, one, formula.generators), generators[k]) for p in (above, below))
            return top / bottom
    return formula


def _in_balls(p: Polynomial, values: Sequence[arb]) -> arb:
    result = arb(0)
    for exponents, c in terms(p):
        result += prod((x for x, n in zip(values, exponents, strict=True) for _ in range(n)), start=arb(c))
    return result


def _reduced(polynomial: Formula, generator: Generator) -> Formula:
    """Returns the polynomial without the powers of the generator that its relation replaces."""
    assert generator.relation is not None
    n, value = generator.relation
    parts = polynomial.coefficients(generator).items()
    return total(c * generator.formula ** (power % n) * value ** (power // n) for power, c in parts)


def _in_one_ring(formulas: Sequence[Formula]) -> tuple[tuple[Generator, ...], list[tuple[Polynomial, Polynomial]]]:
    """Returns all the generators of these formulas, and each one's numerator and denominator in terms of those."""
    generators = tuple(sorted({generator for x in formulas for generator in x.generators}))
    require(len(generators) <= _MOST_GENERATORS)
    pairs, target = [], ring(len(generators))
    for x in formulas:
        above, below = x.above, x.below
        if len(x.generators) < len(generators):
            places = {k: generators.index(generator) for k, generator in enumerate(x.generators)}
            above, below = above.project_to_context(target, places), below.project_to_context(target, places)
        pairs.append((above, below))
    return generators, pairs


@cache
def ring(generators: int) -> Any:
    return fmpq_mpoly_ctx.get(("g", generators), "lex")


def terms(p: Polynomial) -> Iterator[tuple[tuple[int, ...], fmpq]]:
    """Yields the exponents and the coefficient of each term."""
    return ((tuple(map(int, exponents)), c) for exponents, c in p.terms())


def total(formulas: Iterable[Formula]) -> Formula:
    return sum(formulas, ZERO)


def as_formula(x: Formula | Fraction | int) -> Formula:
    return x if isinstance(x, Formula) else Formula(ring(0).constant(as_fmpq(x)), ring(0).constant(1), ())


def as_fmpq(x: Fraction | int) -> fmpq:
    return fmpq(x.numerator, x.denominator)


def as_fraction(x: fmpq) -> Fraction:
    return Fraction(int(x.p), int(x.q))


def variable(number: int) -> Formula:
    return Generator(f"x{number}", "variable", order=number).formula


def _text(p: Polynomial, names: list[str]) -> str:
    products = ([str(c), *(f"{name}^{e}" for name, e in zip(names, es, strict=True) if e)] for es, c in terms(p))
    return "+".join(map("*".join, products))


ZERO, ONE = as_formula(0), as_formula(1)
