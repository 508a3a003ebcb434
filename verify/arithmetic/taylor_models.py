"""Taylor models on a box: their layout, their nonlinear steps, and their bounds.

A box is scaled so that each variable z_i runs over [-1, 1] about its centre, or over [0, 1] from a corner. A model of
order n says: at each z, the function is Σ c_α z^α + θ max|z_i|^n, over |α| < n, for some c_α and θ in the model's
balls. If the function is analytic on the box, the balls contain its Taylor coefficients.

A model is one polynomial in one variable, so that FLINT does the work. c_α is at the position whose digits in base n
are |α|, α_d, ..., α_2, and θ is at n^d. Positions add when monomials multiply, and reach n^d just if the degree does.
"""

from collections.abc import Callable
from functools import cache
from itertools import product
from typing import Any, TypeAlias

import numpy as np
from flint import arb, arb_poly, arb_series

from verify.arithmetic.balls.numbers import VAST
from verify.arithmetic.bernstein import is_never_positive

Model: TypeAlias = Any  # an arb_poly

ORDERS = {0: 1, 1: 16, 2: 8, 3: 5, 4: 4}  # by the number of variables
_SPAN, _ONE = arb(0, 1), arb(1)


class Models:
    """The models on one box. Use it with a working precision whose series are longer than `size`."""

    def __init__(self, count: int, from_corner: bool) -> None:
        self._count, self._order, self._from_corner = count, ORDERS[count], from_corner
        self.size: int = self._order**count
        self.positions = _positions(count)

    def variable(self, index: int, anchor: arb, reach: arb) -> Model:
        exponents = tuple(int(k == index) for k in range(self._count))
        return arb_poly([reach]).left_shift(self.positions[exponents]) + anchor

    def product(self, x: Model, y: Model) -> Model | None:
        """Returns None if the product is too large to go on with."""
        if (j := x.degree()) < 1 or (k := y.degree()) < 1 or j + k < self.size:
            return x * y
        # Monomials that are cut off may share a position. Times [-1, 1], they cannot cancel there.
        cut_off = (x * _SPAN * y).right_shift(self.size)(_ONE)
        return self._with_remainder((x * y).truncate(self.size), cut_off) if cut_off.abs_upper() < VAST else None

    def composition(self, function: Callable[[Any], Any], x: Model) -> Model | None:
        """Returns g(x), for any g whose series about a ball is finite only if g is analytic on all of that ball.

        With x = c + u, it is g's Taylor polynomial about c, in u, plus Lagrange's remainder: the next coefficient,
        taken anywhere in the range of x, times u^n. As u vanishes at z = 0, |u| is at most `reach` max|z_i|.
        """
        n, centre, step = self._order, x[0], x.right_shift(1).left_shift(1)
        reach = sum(map(arb.abs_upper, step.coeffs()), arb(0))
        try:
            near = self._series(function, [centre, 1], n)
            anywhere = self._series(function, [centre + reach * _SPAN, 1], n + 1)
        except (ValueError, ZeroDivisionError):  # python-flint refuses a series whose divisor may be 0
            return None
        if not anywhere(_ONE).is_finite():
            return None
        polynomial = arb_poly([near[n - 1]])
        for k in range(n - 2, -1, -1):
            if (times_step := self.product(polynomial, step)) is None:
                return None
            polynomial = times_step + near[k]
        model = self._with_remainder(polynomial, anywhere[n] * reach.upper() ** n)
        return model if model(_ONE).is_finite() else None

    def composition_of_one_sign(self, function: Callable[[Any], Any], x: Model, side: int) -> Model | None:
        """Returns g(x) with a sharper remainder, which is right only for a g of the following kind.

        Past its constant, its series about each c has one sign in powers of side * (x - c). With side 1, g is entire
        and its coefficients grow with c. With side -1, its series converges within c > 0 and they shrink. What is cut
        off from g(x) is then at most what is cut off when each term of x pulls to that side.
        """
        if side < 0 and not x[0] > 0:
            return None
        if x.degree() < 1:
            return arb_poly([value]) if (value := function(x[0])).is_finite() else None
        if x.degree() == 1 and side < 0:  # a short cut in one variable: each later term is at most `ratio` of the last
            series, ratio = self._series(function, x, self.size), abs(x[1] / x[0])
            return self._with_remainder(series, series[self.size - 1] * ratio / (1 - ratio)) if ratio < 1 else None
        centre, *terms = coefficients = x.coeffs()
        start, pulls = centre.upper() if side > 0 else centre.lower(), list(map(arb.abs_upper, terms))
        worst = side * arb_poly(pulls).left_shift(1) + start
        if not (side > 0 or worst(_ONE) > 0):
            return None
        cut_off = function(worst(_ONE)) - self._series(function, worst, self.size)(_ONE)
        model = self._with_remainder(self._series(function, coefficients, self.size), cut_off)
        return model if model(_ONE).is_finite() else None

    def _series(self, function: Callable[[Any], Any], x: Any, length: int) -> Model:
        series = function(arb_series(x, prec=length))
        if series.prec < length:  # the missing coefficients would read as exact zeros
            raise RuntimeError("python-flint cut a series short: its `ctx.cap` was changed during a proof")
        return arb_poly(series.coeffs())

    def _with_remainder(self, polynomial: Model, bound: arb) -> Model:
        return polynomial + arb_poly([bound * _SPAN]).left_shift(self.size)

    def range(self, x: Model) -> arb:
        return x(_SPAN)

    def is_never_positive(self, x: Model) -> bool:
        if x.degree() < 1 or not x[0] <= 0 or self.range(x) <= 0:
            return bool(self.range(x) <= 0)
        n, terms = self._order, [(exponents, x[position]) for exponents, position in self.positions.items()]
        if not self._from_corner:
            table = np.full((n,) * self._count, arb(0))
            for exponents, c in terms:
                table[exponents] = c
            table.flat[0] += x[self.size] * _SPAN
            return is_never_positive(table, -1)
        # Where z_j = s is the largest, put z_i = s w_i. Then a power of s divides out, even if the corner is tight.
        for j in range(self._count):
            table = np.full((n + 1,) + (n,) * (self._count - 1), arb(0))
            for exponents, c in [*terms, (tuple(n * (k == j) for k in range(self._count)), x[self.size])]:
                table[sum(exponents), *exponents[:j], *exponents[j + 1 :]] = c
            while len(table) > 1 and all(c.is_zero() for c in table[:1].flat):
                table = table[1:]
            if not is_never_positive(table, 0):
                return False
        return True


@cache
def _positions(count: int) -> dict[tuple[int, ...], int]:
    n = ORDERS[count]
    kept = sorted((exponents for exponents in product(range(n), repeat=count) if sum(exponents) < n), key=sum)
    return {exponents: sum(a * n**k for k, a in enumerate([*exponents[1:], sum(exponents)])) for exponents in kept}
