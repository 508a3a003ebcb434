"""Replaces each root by a rational function that bounds it, on cones that are small enough for the bounds to do.

For any guess g > 0 at a number m with m^k = R, the means give k g R / ((k - 1) R + g^k) ≤ m ≤ (R + (k - 1) g^k) /
(k g^(k - 1)). The errors are of second order in m - g, so a guess that is exact where the claim is tight can be enough.
"""

from math import lcm, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.proof.methods import StuckError
from verify.proof.polynomial import rules
from verify.proof.polynomial.checker import size_of
from verify.proof.polynomial.polynomials import Polynomial, variables_of
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.tactics.cones import cut, longest_edge, moved_corners
from verify.proof.polynomial.tactics.equations import multiplied, reduced
from verify.proof.polynomial.tactics.guesses import TOO_COARSE, Target, guess, simple
from verify.proof.polynomial.tactics.roots import Root, degrees_in, outermost, roots_of, weights_of
from verify.proof.polynomial.tactics.samples import values_at, with_roots
from verify.proof.polynomial.tactics.search import PER_TERM, Search, Tactic, UnsuitedError
from verify.proof.polynomial.tactics.simplifying import tidied

_DEEPEST = 7  # cuts within cuts
_SAMPLES = 400
_NEAR = 1e-9  # how close to a corner its stand-in lies


class _Bound(NamedTuple):
    """The arguments of the rule `bound`."""

    monomial: Polynomial
    sign: int
    above: Polynomial
    below: Polynomial


def by_bounds(search: Search, subgoal: Subgoal) -> None:
    """Proves a homogeneous subgoal whose variables are all at least 0."""
    roots = roots_of(subgoal)
    used = variables_of(subgoal.polynomial, *(p for root in roots for p in (root.above, root.below)))
    free = [k for k in used if k not in [root.variable for root in roots]]
    if not free or not set(free) <= subgoal.nonnegative_variables:
        raise UnsuitedError
    origin = []
    if subgoal.nonzero_variables.isdisjoint(free):
        subgoal, *origin = search.step(subgoal, rules.split, sum(subgoal.ring.gen(k) for k in free))
    _on_cone(search, subgoal, free, np.eye(subgoal.ring.nvars()), 0)
    for case in origin:
        search.prove(case)


@np.errstate(all="ignore")
def _on_cone(search: Search, subgoal: Subgoal, free: list[int], corners: Floats, depth: int) -> None:
    subgoal = tidied(search, subgoal)
    search.spend(0.002 + 20 * PER_TERM * size_of([subgoal]))
    sample = _Sample(subgoal, free)

    def with_guesses(extra: int) -> Tactic:
        def tactic(search: Search, subgoal: Subgoal) -> None:
            search.spend(0.002 * len(sample.terms))
            pivot = sample.pivot()
            _use(search, subgoal, sample.complement(pivot), sample.bounds(pivot, extra), sample.order)

        return tactic

    def go_on(case: Subgoal, larger: int, smaller: int) -> None:
        _on_cone(search, case, free, moved_corners(corners, larger, smaller), depth + 1)

    def in_halves(search: Search, subgoal: Subgoal) -> None:
        if depth >= _DEEPEST or len(free) < 2:
            raise StuckError(TOO_COARSE)
        cut(search, subgoal, longest_edge(corners, free), go_on)

    search.first_of(subgoal, *((with_guesses(extra), 0.6) for extra in range(3)), (in_halves, 1))


def _use(search: Search, subgoal: Subgoal, multiplier: Polynomial, bounds: list[_Bound], order: int) -> None:
    subgoal = reduced(search, multiplied(search, subgoal, multiplier))
    for bound in sorted(bounds, key=lambda bound: -bound.monomial.total_degree()):
        positive, coefficient, inequality, subgoal = search.step(subgoal, rules.bound, *bound)
        search.prove(positive)
        search.prove(coefficient)
        search.prove(search.advance(inequality, rules.power, bound.monomial, bound.sign, order))
    search.prove(subgoal)


class _Sample:
    """The subgoal in floats, at points of the simplex. The first points stand in for its corners."""

    def __init__(self, subgoal: Subgoal, free: list[int]) -> None:
        self._weights, self._free, self._ring = weights_of(subgoal), free, subgoal.ring
        roots = roots_of(subgoal)
        self._points = np.ones((_SAMPLES, self._ring.nvars()))
        self._points[:, free] = _simplex_points(len(free))
        self._points = with_roots(subgoal, self._points)
        present = variables_of(subgoal.polynomial)
        self._roots: list[Root] = outermost([root for root in roots if root.variable in present])
        self.order = lcm(*(root.order for root in self._roots))
        groups: dict[tuple[int, ...], dict[tuple[int, ...], object]] = {}
        for term, c in subgoal.polynomial.terms():
            groups.setdefault(tuple(int(term[root.variable]) for root in self._roots), {})[term] = c
        self.terms = {kind: self._at(self._ring.from_dict(terms)) for kind, terms in groups.items()}
        self._slack = sum(self.terms.values(), np.zeros(_SAMPLES))
        self._size = sum(map(abs, self.terms.values()), np.zeros(_SAMPLES))
        if not self._roots or not (self._slack >= -1e-9 * self._size).all():
            raise StuckError(TOO_COARSE)
        self._slack = np.maximum(self._slack, 0) + 1e-11 * self._size
        self._tight = [k for k in range(len(free)) if self._slack[k] < 3e-4 * self._size[k]]  # corners

    def _at(self, p: Polynomial) -> Floats:
        return values_at(p, self._points)

    def _monomial(self, kind: tuple[int, ...]) -> Polynomial:
        powers = (self._ring.gen(root.variable) ** (e % root.order) for root, e in zip(self._roots, kind, strict=True))
        return prod(powers, start=self._ring.constant(1))

    def complement(self, pivot: tuple[int, ...]) -> Polynomial:
        """Returns the product of roots that makes this kind of term rational."""
        return self._monomial(tuple(-e for e in pivot))

    def _others(self, pivot: tuple[int, ...]) -> dict[tuple[int, ...], Floats]:
        """Returns the values of the other terms, by what kind each is once the pivot is rational."""
        return {tuple(np.subtract(kind, pivot).tolist()): x for kind, x in self.terms.items() if kind != pivot}

    def pivot(self) -> tuple[int, ...]:
        """Returns the kind of term to make rational. The others should then be rational where the claim is tight."""

        def badness(pivot: tuple[int, ...]) -> tuple[int, int]:
            monomials = list(map(self._monomial, self._others(pivot)))
            irrational = sum(simple(self._at(m)[k]) is None for m in monomials for k in self._tight)
            return irrational, sum(len(variables_of(m)) for m in monomials)

        def is_whole(pivot: tuple[int, ...]) -> bool:
            return all(
                degrees_in(self._monomial(kind), self._weights).pop().denominator == 1 for kind in self._others(pivot)
            )

        if not (pivots := list(filter(is_whole, [(0,) * len(self._roots), *self.terms]))):
            raise UnsuitedError
        return min(pivots, key=badness)

    def bounds(self, pivot: tuple[int, ...], extra: int) -> list[_Bound]:
        """Returns bounds that leave the subgoal true at all the points, from guesses of `extra` more degrees."""
        found, losses = [], np.zeros(_SAMPLES)
        for kind, term in self._others(pivot).items():
            if term.min() < 0 < term.max():
                raise StuckError("the factor of a root changes its sign")
            monomial, points = self._monomial(kind), self._points[:, self._free]
            degree = int(degrees_in(monomial, self._weights).pop())
            target = Target(points, self._at(monomial), degree, self.order, term / self._slack, self._tight)
            top, bottom = guess(target, extra, self._ring, self._free)
            losses += target.losses(self._at(top) / self._at(bottom))
            if not losses[len(self._free) :].max() < 0.95:
                raise StuckError(TOO_COARSE)
            found.append((monomial, 1 if term.max() > 0 else -1, top, bottom))
        return [self._bound(*x) for x in found]

    def _bound(self, monomial: Polynomial, sign: int, top: Polynomial, bottom: Polynomial) -> _Bound:
        k, n, d = self.order, self._ring.constant(1), self._ring.constant(1)
        for root in self._roots:
            power = monomial.degrees()[root.variable] * k // root.order
            n, d = n * root.above**power, d * root.below**power
        if sign > 0:
            above, below = k * top * bottom ** (k - 1) * n, (k - 1) * n * bottom**k + top**k * d
        else:
            above, below = n * bottom**k + (k - 1) * top**k * d, k * top ** (k - 1) * bottom * d
        common = above.gcd(below)
        return _Bound(monomial, sign, above / common, below / common)


def _simplex_points(count: int) -> NDArray[np.float64]:
    """Returns the corners, and then points that crowd towards the corners and faces."""
    rng = np.random.default_rng(0)
    points = rng.exponential(size=(_SAMPLES, count))
    points *= np.where(rng.random(points.shape) < 0.3, 10 ** -rng.uniform(0, 3, points.shape), 1)
    near = np.arange(_SAMPLES // 5) % count
    points[np.arange(len(near)), near] += 10 ** rng.uniform(1, 3, len(near))
    points[:count] = np.eye(count) + _NEAR
    return np.asarray(points / points.sum(axis=1, keepdims=True))
