"""A subgoal in floats at some points, which saves the effort of trying to prove a false one."""

import numpy as np
from numpy.typing import NDArray

from verify.arithmetic.arrays import Floats
from verify.proof.polynomial.polynomials import Polynomial
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.tactics.roots import roots_of

_COUNT = 64
_NOISE = 1e-9  # relative to the sum of the terms' sizes


def exponents_of(p: Polynomial) -> NDArray[np.int64]:
    """Returns a row for each term."""
    return np.array([list(map(int, term)) for term in p.monoms()], np.int64).reshape(len(p), p.context().nvars())


def terms_at(p: Polynomial, points: Floats) -> Floats:
    """Returns a row of the terms' values for each row of `points`, in which no number is 0."""
    exponents = exponents_of(p).T.astype(float)
    signs = 1 - 2 * (((points < 0) @ exponents).astype(int) & 1)
    return np.asarray(signs * np.exp(np.log(abs(points)) @ exponents) * [float(c) for c in p.coeffs()])


def values_at(p: Polynomial, points: Floats) -> Floats:
    return np.asarray(terms_at(p, points).sum(axis=1))


def with_roots(subgoal: Subgoal, points: Floats) -> Floats:
    """Returns the points with each root at its value, which is NaN if it has none."""
    points = points.copy()
    for root in roots_of(subgoal):
        points[:, root.variable] = (values_at(root.above, points) / values_at(root.below, points)) ** (1 / root.order)
    return points


@np.errstate(all="ignore")
def seems_false(subgoal: Subgoal) -> bool:
    """Returns whether the polynomial is clearly negative at some point that clearly meets the facts."""
    defining = {root.fact for root in roots_of(subgoal)}
    others = [fact for k, fact in enumerate(subgoal.facts) if k not in defining and fact.polynomial]
    if any(relation == "==" for _, relation in others):
        return False
    rng, shape = np.random.default_rng(0), (_COUNT, subgoal.ring.nvars())
    points = np.exp(rng.standard_normal(shape) * rng.uniform(0, 3, (_COUNT, 1))) * rng.choice((-1, 1), shape)
    signed = sorted(subgoal.nonnegative_variables)
    points[:, signed] = abs(points[:, signed])
    points = with_roots(subgoal, points)
    for p in (-subgoal.polynomial, *(p for p, _ in others)):
        terms = terms_at(p, points)
        points = points[terms.sum(axis=1) > _NOISE * abs(terms).sum(axis=1)]
        if not len(points):
            return False
    return True
