"""The limit of a formula as one variable goes to an end of its range, while the others stay fixed.

The variable is replaced by its distance ε from the end, or by 1/ε at an infinite end. A leading term (k, c) says that a
formula is ε^k (c + O(ε^η)) for some η > 0. Here c is a polynomial in log ε, whose coefficients depend on the other
variables. It may be 0, and then the term is only a bound.
"""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from verify.proof.calculus.formulas import (
    ONE,
    ZERO,
    Formula,
    Generator,
    NotShownError,
    Polynomial,
    as_formula,
    as_fraction,
    require,
    terms,
    total,
    variable,
)
from verify.proof.calculus.functions import PI, derivative, exp, log_of_factor
from verify.proof.calculus.intervals import NEGATIVE, POSITIVE, End
from verify.proof.calculus.open_box import OpenBox

_MOST_DERIVATIVES = 4  # in l'Hôpital's rule


class _Term(NamedTuple):
    power: Fraction
    coefficient: Formula


_NEGLIGIBLE = _Term(Fraction(1000), ZERO)  # true of whatever shrinks faster than every power
_BOUNDED = _Term(Fraction(-1, 1000), ZERO)  # true of whatever is bounded


def limit(x: Formula, box: OpenBox, number: int, is_high: bool) -> Formula:
    """Returns the limit, which is finite, as a formula in the other variables. It raises if it finds none."""
    with suppress(NotShownError):
        return _limit(x, box, number, is_high)
    # The exponential undoes logarithms, such as that of 1 + e^x, which have no leading term.
    require(any(generator.function == "log" for generator in x.generators))
    require(box.signs(of_exp := _limit(exp(x), box, number, is_high)) == POSITIVE)
    return box.log(of_exp)


def _limit(x: Formula, box: OpenBox, number: int, is_high: bool) -> Formula:
    (low, high), epsilon, way = box.ranges[number], variable(number), -1 if is_high else 1
    end, other = (high, low) if is_high else (low, high)
    reach: End
    if isinstance(end, Fraction):
        reach, value = (other - end) * way, epsilon * way + end
    else:
        reach, value = 1 / (abs(other) + 1) if isinstance(other, Fraction) else Fraction(1), -(ONE / epsilon) * way
    near = box.with_range(number, Fraction(0), reach)
    x = near.substituted(x, number, value)
    expansion = _Expansion(near, number)
    with suppress(NotShownError):
        return expansion.limit(expansion.of(x))
    above, below = x.numerator, x.denominator
    for _ in range(_MOST_DERIVATIVES):
        require(expansion.limit(expansion.of(above)) == expansion.limit(expansion.of(below)) == ZERO)
        above, below = derivative(above, number), derivative(below, number)
        with suppress(NotShownError):
            return expansion.limit(expansion.ratio(expansion.of(above), expansion.of(below)))
    raise NotShownError


class _Expansion:
    def __init__(self, box: OpenBox, number: int) -> None:
        self._box, self._number = box, number
        self._log = log_of_factor(variable(number))

    def limit(self, term: _Term) -> Formula:
        if term.power > 0:
            return ZERO
        require(term.power == 0 and self._number not in term.coefficient.variables)
        return term.coefficient

    def ratio(self, above: _Term, below: _Term) -> _Term:
        require(self._sign(below))
        return _Term(above.power - below.power, above.coefficient / below.coefficient)

    def _sign(self, term: _Term) -> int:
        """Returns the sign of a coefficient that has no log ε and is never 0. Otherwise it returns 0."""
        if self._number in term.coefficient.variables:
            return 0
        return {POSITIVE: 1, NEGATIVE: -1}.get(self._box.signs(term.coefficient), 0)

    def of(self, x: Formula) -> _Term:
        """Returns a leading term. Above and below are first divided by the exponentials of some term below."""
        exponentials = [k for k, g in enumerate(x.generators) if g.function == "exp" and self._number in g.variables]
        for scale in dict.fromkeys(tuple(exponents[k] for k in exponentials) for exponents, _ in terms(x.below)):
            with suppress(NotShownError):
                divisor = dict(zip(exponentials, scale, strict=True))
                return self.ratio(*(self._of_polynomial(p, x.generators, divisor) for p in (x.above, x.below)))
        raise NotShownError

    def _of_polynomial(self, p: Polynomial, generators: tuple[Generator, ...], divisor: dict[int, int]) -> _Term:
        others = {k: self._of_generator(g) for k, g in enumerate(generators) if k not in divisor and p.degrees()[k] > 0}
        found = []
        for exponents, c in terms(p):
            power, coefficient = self._of_exp(
                total(generators[k].argument * (exponents[k] - n) for k, n in divisor.items())
            )
            for k, term in others.items():
                if exponents[k]:
                    power += term.power * exponents[k]
                    coefficient *= term.coefficient ** exponents[k]
            found.append(_Term(power, coefficient * as_fraction(c)))
        least = min((term.power for term in found), default=_NEGLIGIBLE.power)
        return _Term(least, total(term.coefficient for term in found if term.power == least))

    def _of_exp(self, x: Formula) -> _Term:
        """Returns a leading term of exp x."""
        if x == ZERO or (term := self.of(x)).power > 0:
            return _Term(Fraction(0), ONE)
        if term.power < 0:
            require(self._sign(term) < 0)
            return _NEGLIGIBLE
        # If x is a log ε + b + O(ε^η), its exponential is ε^a (e^b + O(ε^η)).
        a = derivative(term.coefficient, self._number) * variable(self._number)
        b = term.coefficient - a * self._log
        require(self._number not in a.variables | b.variables)
        if a.rational is not None:
            return _Term(a.rational, exp(b))
        require(self._box.signs(a) == POSITIVE)
        return _Term(Fraction(0), ZERO)

    def _of_generator(self, generator: Generator) -> _Term:
        function, zero = generator.function, Fraction(0)
        if self._number not in generator.variables:
            return _Term(zero, generator.formula)
        if function == "variable":
            return _Term(Fraction(1), ONE)
        term = self.of(generator.argument)
        sign = self._sign(term)
        if function == "root" and term.coefficient == ZERO:
            return _Term(term.power / generator.order, ZERO)
        if function in ("log", "root"):
            require(sign > 0)
            applied = self._box.applied(generator, term.coefficient)
            if function == "log":
                return _Term(zero, self._log * term.power + applied)
            return _Term(term.power / generator.order, applied)
        if function == "polygamma":
            require(term.power == 0 and sign > 0)
        if term.power >= 0:  # the function is smooth at the limit of its argument
            return _Term(zero, self._box.applied(generator, self.limit(term)))
        if function in ("sin", "cos"):
            return _BOUNDED
        require(sign and function in ("arctan", "erfc"))
        if function == "arctan":
            return _Term(zero, PI * Fraction(sign, 2))
        return _NEGLIGIBLE if sign > 0 else _Term(zero, as_formula(2))
