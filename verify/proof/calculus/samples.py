"""Evaluates formulas in floats at many points of an open box, to tell which steps are worth trying."""

import math
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import special

from verify.arithmetic.arrays import Floats
from verify.proof.calculus.formulas import Formula, Generator, Polynomial
from verify.proof.calculus.functions import LGAMMA_ORDER
from verify.proof.calculus.intervals import End, Signs
from verify.proof.calculus.open_box import OpenBox

_POINTS = 384
_ROUNDING = 1e-15
_FUNCTIONS: dict[str, Callable[[Floats], Floats]] = {
    "exp": np.exp,
    "log": np.log,
    "sin": np.sin,
    "cos": np.cos,
    "arctan": np.arctan,
    "erfc": special.erfc,
}


class Values(NamedTuple):
    """A number at each point, with a rough bound on its error."""

    middle: Floats
    error: Floats

    @property
    def signs(self) -> Floats:
        """At each point 1 or -1, or else 0 if floats cannot tell."""
        return np.where(abs(self.middle) > 8 * self.error + 1e-290, np.sign(self.middle), 0)


class Samples:
    """The points crowd towards each end of a range. Use it with NumPy's warnings off."""

    def __init__(self, box: OpenBox) -> None:
        self.coordinates = [_coordinates(number, *ends) for number, ends in enumerate(box.ranges)]
        self._of_generators: dict[Generator, Values] = {}
        self._of_formulas: dict[Formula, Values] = {}
        self._signs: dict[Formula, Signs] = {}

    def signs(self, x: Formula) -> Signs:
        """Returns those of 1 and -1 that the formula is seen to have."""
        if x not in self._signs:
            signs = self.of(x).signs
            self._signs[x] = frozenset(sign for sign in (-1, 1) if (signs == sign).any())
        return self._signs[x]

    def of(self, x: Formula) -> Values:
        if x not in self._of_formulas:
            unknowns = list(map(self._of_generator, x.generators))
            above, below = _of_polynomial(x.above, unknowns), _of_polynomial(x.below, unknowns)
            middle = above.middle / below.middle
            self._of_formulas[x] = Values(middle, (above.error + abs(middle) * below.error) / abs(below.middle))
        return self._of_formulas[x]

    def _of_generator(self, generator: Generator) -> Values:
        if generator not in self._of_generators:
            if generator.operand is None:
                middle = np.full(_POINTS, np.pi) if generator.function == "pi" else self.coordinates[generator.order]
                error = np.zeros(_POINTS)
            else:
                x = self.of(generator.argument)
                middle = _applied(generator, x.middle)
                error = abs(_applied(generator, x.middle + 2 * x.error) - middle) + 1e-300
                error[x.error > 1] = np.nan
            self._of_generators[generator] = Values(middle, error + _ROUNDING * abs(middle))
        return self._of_generators[generator]


def _applied(generator: Generator, x: Floats) -> Floats:
    if generator.function == "root":
        return np.asarray(x ** (1 / generator.order))
    if generator.function == "polygamma":
        order = generator.order
        return np.asarray(special.gammaln(x) if order == LGAMMA_ORDER else special.polygamma(order, x))
    return _FUNCTIONS[generator.function](x)


def _of_polynomial(p: Polynomial, unknowns: list[Values]) -> Values:
    products = np.repeat(np.array([float(c) for c in p.coeffs()])[:, None], _POINTS, axis=1)
    sizes = abs(products)
    exponents = np.array(p.monoms(), int).reshape(len(p), len(unknowns))
    for x, column in zip(unknowns, exponents.T, strict=True):
        if highest := column.max(initial=0):
            products *= _powers(x.middle, highest)[column]
            sizes *= _powers(abs(x.middle) + x.error, highest)[column]
    return Values(products.sum(axis=0), abs(sizes * (1 + _ROUNDING) - abs(products)).sum(axis=0))


def _powers(x: Floats, highest: int) -> Floats:
    powers = np.ones((highest + 1, len(x)))
    for k in range(highest):
        powers[k + 1] = powers[k] * x
    return powers


def _coordinates(number: int, low: End, high: End) -> Floats:
    spread = _spread(number)
    if low == -math.inf:
        return np.sinh(spread) if high == math.inf else float(high) - np.exp(-spread)
    if high == math.inf:
        return np.asarray(float(low) + np.exp(spread))
    return np.asarray(float(low) + float(high - low) * special.expit(spread))


@cache
def _spread(number: int) -> Floats:
    """Returns numbers from about -14 to 14, half of them within ±2, in an order of this variable's own."""
    steps = np.sinh(np.linspace(-3.8, 3.81, _POINTS)) * 0.62
    return np.random.default_rng(number).permutation(steps)
