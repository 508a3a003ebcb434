"""The functions, rewritten so that equal values tend to be written alike. Each rule holds on the open box.

The symbols carry no assumptions, so SymPy itself does only what is valid for all complex numbers.
"""

from fractions import Fraction
from math import isqrt, prod

import sympy
from flint import fmpz

from verify.arithmetic.algebra.polynomials import (
    MOST_DEGREE,
    POSITIVE,
    Expr,
    Polynomials,
    Range,
    factors,
    require,
    sign_on_box,
)

_LONGEST_SHIFT = 200


def opaque(name: str, *args: Expr) -> Expr:
    """A real number of which nothing is known, but that equal arguments give equal values."""
    return sympy.Function(f"opaque_{name}")(*args)


class Rules(Polynomials):
    def __init__(self) -> None:
        super().__init__()
        self.ranges: dict[Expr, Range] = {}  # of the variables; none is a single point
        self._positive = {sympy.E}
        self._lgammas = {sympy.S.One: sympy.S.Zero}

    def range_of(self, generator: Expr) -> Range | None:
        """Of a variable, or a narrow one around the square root of a whole number."""
        base, exponent = generator.as_base_exp()
        if base.is_Integer and base > 0 and exponent == sympy.S.Half:
            root = isqrt(base.p << 128)
            return Fraction(root - 1, 2**64), Fraction(root + 1, 2**64)
        return self.ranges.get(generator)

    def exp(self, x: Expr) -> Expr:
        """A factor for each term. SymPy turns exp(k log f) into f^k, so it is kept from vast numbers."""
        above, below, generators = self.quotient(x)
        whole, rest, divisor = (self.expression(p, generators) for p in (*divmod(above, below), below))
        result = []
        for term in (*sympy.Add.make_args(whole), *(part / divisor for part in sympy.Add.make_args(rest))):
            multiple, _ = term.as_coeff_Mul(rational=True)
            size = max(abs(multiple.p), multiple.q, abs(term.evalf(5)) if term.is_number else 0)
            result.append(sympy.exp(term) if size <= MOST_DEGREE else opaque("exp", term))
        return sympy.Mul(*result)

    def log(self, x: Expr, is_positive: bool = True) -> Expr | None:
        """A term for each factor of known sign, and one for the others together.

        x is not negative. Unless it is known to be positive, or its factors show that, there is no answer.
        """
        if x == 0:
            return None
        quotient = self.quotient(x)
        (content, parts), generators = factors(quotient), quotient.generators
        ranges = [self.range_of(g) or (POSITIVE if self._is_positive(g) else None) for g in generators]
        terms, others = [], sympy.S.One
        for p, k in parts:
            factor, (sign, _) = self.expression(p, generators), sign_on_box(p, ranges)
            if is_positive and not sign:
                sign = self._sign_inside(factor)  # it is never 0, as x is not
            if sign:
                content *= sign ** abs(k)
                terms.append(k * self._log_of_factor(sign * factor))
            else:
                others *= factor**k
        if others != 1:
            if not is_positive:
                return None
            terms.append(self._log_of_factor(others if content > 0 else -others))
        else:
            require(content > 0)
        return sympy.Add(*terms, self._log_of_whole(abs(content.p)), -self._log_of_whole(content.q))

    def lgamma(self, x: Expr) -> Expr:
        """For x > 0. By Γ(y + 1) = y Γ(y), from an earlier argument that differs by a whole number."""
        for earlier, value in self._lgammas.items():
            if (k := self.normal(x - earlier)).is_Integer and abs(k) <= _LONGEST_SHIFT:
                lower = earlier if k > 0 else x
                return value + sympy.sign(k) * sympy.Add(*(self.log(lower + j) for j in range(abs(k))))
        return self._lgammas.setdefault(x, opaque("lgamma", x))

    def _log_of_factor(self, x: Expr) -> Expr:
        base, exponent = x.as_base_exp()
        if base is sympy.E:
            return exponent
        if exponent != 1 and self._is_positive(x):
            return exponent * self.log(base)
        self._positive.add(x)
        return sympy.log(x)

    def _log_of_whole(self, n: fmpz) -> Expr:
        """Only small primes are sought. What is left stays in one piece."""
        parts = [(int(p), int(k)) for p, k in n.factor_smooth(16, 0)]
        require(prod(p**k for p, k in parts) == n)
        return sympy.Add(*(k * sympy.log(p) for p, k in parts))

    def _is_positive(self, generator: Expr) -> bool:
        """Whether it is a power of a number known to be positive."""
        base, _ = generator.as_base_exp()
        return base > 0 if base.is_Rational else generator not in self.ranges and base in self._positive

    def _sign_inside(self, x: Expr) -> int:
        """At one point of the open box, for a polynomial in the variables alone. Otherwise 0."""
        if not all(g in self.ranges for g in self.quotient(x).generators):
            return 0
        inside = {g: low + 1 if high is None else (low + high) / 2 for g, (low, high) in self.ranges.items()}
        return int(sympy.sign(x.xreplace({g: sympy.Rational(at) for g, at in inside.items()})))
