"""An expression as a quotient of polynomials, in its generators: its symbols, roots and values of functions.

FLINT does the polynomial arithmetic, because its work can be bounded beforehand. The bounds count terms and never
seconds, so a proof that succeeds once always does.
"""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import prod
from typing import Any, NamedTuple, TypeAlias

import sympy
from flint import fmpq, fmpq_mpoly_ctx

Expr: TypeAlias = Any
Polynomial: TypeAlias = Any
Range: TypeAlias = tuple[Fraction, Fraction | None]

POSITIVE: Range = (Fraction(0), None)
MOST_DEGREE = 1_000
_MOST_BITS = 20_000
_MOST_TERMS = 5_000
_MOST_DEGREE_TO_FACTOR = 64
_DEEPEST = 12  # SymPy takes time exponential in the depth of a number to find its sign
_BUDGET = 120_000  # symbols read and written in one proof


class NotShownError(Exception):
    """A step is not shown to be defined, or would be too much work."""


def require(condition: object) -> None:
    if not condition:
        raise NotShownError


class Quotient(NamedTuple):
    """In lowest terms."""

    above: Polynomial
    below: Polynomial
    generators: list[Expr]


class Polynomials:
    def __init__(self) -> None:
        self._budget = _BUDGET
        self._ranks: dict[Expr, int] = {}  # one order for all the generators, so that equal forms are written alike

    def normal(self, x: Expr) -> Expr:
        """Expanded and cancelled. SymPy merges powers, as in √2 √2 = 2, and that can leave more to cancel."""
        self._spend(1)
        if x.is_Rational:
            require(x.p.bit_length() + x.q.bit_length() < _MOST_BITS)
            return x
        for _ in range(4):
            above, below, generators = self.quotient(x)
            x, before = self.expression(above, generators) / self.expression(below, generators), x
            if x == before or all(g.as_base_exp()[1] == 1 and g is not sympy.E for g in generators):
                break
        return x

    def quotient(self, x: Expr) -> Quotient:
        found = dict.fromkeys(self._generators(x))
        for generator in found:
            if generator not in self._ranks:
                self._weigh(generator, _DEEPEST)
                self._ranks[generator] = len(self._ranks)
        generators = sorted(found, key=self._ranks.__getitem__)
        ring = fmpq_mpoly_ctx.get(("g", len(generators)), "lex")
        above, below = _read(x, dict(zip(generators, ring.gens(), strict=True)), ring.constant(1))
        require(below != 0)
        common = above.gcd(below) * below.leading_coefficient()
        return Quotient(above / common, below / common, generators)

    def expression(self, p: Polynomial, generators: list[Expr]) -> Expr:
        self._spend(len(p))
        terms = []
        for degrees, c in p.terms():
            powers = [g ** int(k) for g, k in zip(generators, degrees, strict=True) if k]
            self._spend(len(powers))
            terms.append(sympy.Mul(sympy.Rational(int(c.p), int(c.q)), *powers))
        return sympy.Add(*terms)

    def _generators(self, x: Expr) -> Iterator[Expr]:
        self._spend(1)
        if x.is_Add or x.is_Mul:
            for arg in x.args:
                yield from self._generators(arg)
        elif not x.is_Rational:
            root, k = _as_power(x)
            require(root.args or root.is_Symbol or root.is_NumberSymbol)  # neither i, nor an infinity, nor NaN
            yield from [root] if k == 1 else self._generators(root)

    def _weigh(self, x: Expr, depth: int) -> None:
        self._spend(1)
        require(depth)
        for arg in x.args:
            self._weigh(arg, depth - 1)

    def _spend(self, work: int) -> None:
        self._budget -= work
        require(self._budget >= 0)


def factors(x: Quotient) -> tuple[fmpq, list[tuple[Polynomial, int]]]:
    """A constant, and irreducible polynomials with their exponents."""
    require(all(len(p) == 1 or p.total_degree() <= _MOST_DEGREE_TO_FACTOR for p in (x.above, x.below)))
    (a, above), (b, below) = x.above.factor(), x.below.factor()
    return a / b, [(p, int(k)) for p, k in above] + [(p, -int(k)) for p, k in below]


def sign_on_box(p: Polynomial, ranges: list[Range | None]) -> tuple[int, bool]:
    """The sign that p has throughout the open box, or 0 if none is shown; and whether it has it on the closed box too.

    Put x = low + y on a half-line, and x = low + (high - low) / (1 + y) on an interval, and clear the denominators.
    If the coefficients have one sign, so has p for y > 0. On the closed box, p is a sum of these terms of one sign, and
    at each point the term of some corner is not 0, unless its coefficient is.
    """
    ring, degrees = p.context(), [int(d) for d in p.degrees()]
    used = [(k, ends) for k, ends in enumerate(ranges) if degrees[k] > 0 and ends is not None]
    if p == 0 or len(used) < sum(d > 0 for d in degrees):
        return 0, False
    moved = [degrees[k] + 1 for k, ends in used if ends != POSITIVE]
    if prod(moved) * (len(p) if len(moved) < len(used) else 1) > _MOST_TERMS or max(moved, default=0) > 100:
        return 0, False
    bounded = {k for k, (_, high) in used if high is not None}
    spread, shifted = list(ring.gens()), list(ring.gens())
    for k, (low, high) in used:
        spread[k] = spread[k] * _fmpq(1 if high is None else high - low) + _fmpq(low)
        shifted[k] = shifted[k] + int(k in bounded)
    if used:
        terms = p.compose(*spread).terms()
        flipped = {tuple(degrees[k] - d if k in bounded else d for k, d in enumerate(ds)): c for ds, c in terms}
        p = ring.from_dict(flipped).compose(*shifted)
    if len(found := {1 if c > 0 else -1 for c in p.coeffs()}) > 1:
        return 0, False
    corners = sum(all(d == 0 or (k in bounded and d == degrees[k]) for k, d in enumerate(ds)) for ds in p.monoms())
    return found.pop(), corners == 2 ** len(bounded)


def _fmpq(x: Fraction | int) -> fmpq:
    return fmpq(x.numerator, x.denominator)


def _as_power(x: Expr) -> tuple[Expr, int]:
    """As a whole power: b^(k m / q) is (b^(m / q))^k."""
    base, exponent = x.as_base_exp()
    multiple, rest = exponent.as_coeff_Mul(rational=True)
    require(abs(multiple.p) <= MOST_DEGREE)
    return (x, 1) if multiple.p == 1 else (base ** (rest / multiple.q), multiple.p)


def _read(x: Expr, generators: Mapping[Expr, Polynomial], one: Polynomial) -> tuple[Polynomial, Polynomial]:
    if x in generators:
        return generators[x], one
    if x.is_Rational:
        return one * fmpq(x.p, x.q), one
    if x.is_Add or x.is_Mul:
        (a, b), *others = (_read(arg, generators, one) for arg in x.args)
        for c, d in others:
            if x.is_Mul:
                a, b = _product(a, c), _product(b, d)
            else:
                a, b = (a + c, b) if b == d else (_product(a, d) + _product(c, b), _product(b, d))
        return a, b
    root, k = _as_power(x)
    a, b = (_power(p, abs(k)) for p in _read(root, generators, one))
    return (a, b) if k > 0 else (b, a)


def _power(p: Polynomial, k: int) -> Polynomial:
    if k == 1 or p == 1:
        return p
    half = _power(p, k // 2)
    return _product(_product(half, half), p) if k % 2 else _product(half, half)


def _product(p: Polynomial, q: Polynomial) -> Polynomial:
    if p == 1 or q == 1:
        return p * q
    require(len(p) * len(q) <= 20 * _MOST_TERMS and p.total_degree() + q.total_degree() <= MOST_DEGREE)
    product = p * q
    require(len(product) <= _MOST_TERMS and all(c.height_bits() < _MOST_BITS for c in product.coeffs()))
    return product
