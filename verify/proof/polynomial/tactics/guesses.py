"""Fits a rational function to a root, so that the bound which it gives loses little of a subgoal's slack."""

from fractions import Fraction
from itertools import combinations_with_replacement
from math import prod
from typing import NamedTuple

import numpy as np
from scipy.optimize import nnls

from verify.arithmetic.arrays import Floats
from verify.proof.methods import StuckError
from verify.proof.polynomial.polynomials import Polynomial, Ring, exact

TOO_COARSE = "rational bounds on the roots are too coarse"
_ROUNDS = 7
_LEAST = Fraction(1, 100)  # at a corner, of a form that is not to vanish there


class Target(NamedTuple):
    """A product of roots at some points of the simplex. The first points stand in for its corners."""

    points: Floats  # with a column for each free variable
    values: Floats
    degree: int
    order: int  # its power that is rational
    stakes: Floats  # the term that it is a factor of, over the subgoal's slack
    tight: list[int]  # the corners without slack

    def losses(self, guesses: Floats) -> Floats:
        """Returns the share of the slack that the bound from these guesses gives away."""
        ratio, k = guesses / self.values, self.order
        excess = np.where(
            self.stakes > 0, k * ratio / (k - 1 + ratio**k), (1 + (k - 1) * ratio**k) / ratio ** (k - 1) / k
        )
        return np.asarray(np.nan_to_num(self.stakes * (1 - excess), nan=np.inf))


def guess(target: Target, extra: int, ring: Ring, free: list[int]) -> tuple[Polynomial, Polynomial]:
    """Returns a quotient of forms with no negative coefficient, whose degrees are `extra` more than they have to be.

    It is exact at each tight corner at which the root is a simple fraction.
    """
    tops, bottoms = (
        list(combinations_with_replacement(range(len(free)), max(0, degree) + extra))
        for degree in (target.degree, -target.degree)
    )
    top, bottom = (np.column_stack([target.points[:, ks].prod(axis=1) for ks in x]) for x in (tops, bottoms))
    fitted = list(map(_short, _fitted(target, top, bottom)))
    above, below = dict(zip(tops, fitted, strict=False)), dict(zip(bottoms, fitted[len(tops) :], strict=True))
    for corner in range(len(free)):
        upper, lower = (corner,) * len(tops[0]), (corner,) * len(bottoms[0])
        below[lower] = below[lower] or _LEAST
        value = simple(target.values[corner]) if corner in target.tight else None
        above[upper] = value * below[lower] if value else above[upper] or _LEAST * (value is None)

    def form(terms: dict[tuple[int, ...], Fraction]) -> Polynomial:
        return sum(prod((ring.gen(free[k]) for k in ks), start=ring.constant(exact(c))) for ks, c in terms.items())

    return form(above), form(below)


def _fitted(target: Target, top: Floats, bottom: Floats) -> Floats:
    """Returns the coefficients above and below, by least squares whose weights move to the largest losses."""
    count, corners = top.shape[1], target.points.shape[1]
    scale, stress = bottom.sum(axis=1), np.ones(len(top))
    ratio = top.sum(axis=1) / scale / target.values
    ratio /= np.median(ratio)
    best, least = np.ones(count + bottom.shape[1]), np.inf
    for _ in range(_ROUNDS):
        ratio = np.where(abs(ratio - 1) < 1e-3, 1.001, np.clip(ratio, 1e-3, None))
        weights = np.sqrt(stress * abs(target.losses(ratio * target.values))) / abs(ratio - 1)
        weights = np.minimum(weights, 1e3 * np.median(weights))
        rows = np.hstack([top / target.values[:, None], -bottom]) * (weights / scale)[:, None]
        size = abs(rows).sum()
        norming = np.append(np.zeros(count), (bottom / scale[:, None]).mean(axis=0))
        try:
            found = nnls(np.vstack([rows / size, norming]), np.append(np.zeros(len(top)), 1), maxiter=300)[0]
        except (RuntimeError, ValueError):  # it did not converge, or a value is beyond floats
            raise StuckError(TOO_COARSE) from None
        found /= found[count:].max()
        scale = bottom @ (found[count:] + 1e-3)
        guesses = top @ found[:count] / (bottom @ found[count:])
        losses, ratio = target.losses(guesses), np.nan_to_num(guesses / target.values, nan=1)
        if (worst := losses[corners:].max()) < least:
            best, least = found, worst
        if worst < 0.1:
            break
        losses[:corners] = np.minimum(losses[:corners], worst)
        stress = (stress * (np.clip(losses, 0, 1e6) / min(worst, 1e6) + 0.03)) ** 0.8
    return np.asarray(best)


def simple(x: float) -> Fraction | None:
    """Returns the simple fraction that this number seems to be."""
    if not np.isfinite(x) or x > 1e4:
        return None
    near = Fraction(x).limit_denominator(200)
    return near if abs(near - x) < (1e-6 * x if near else 2e-3) else None


def _short(x: float) -> Fraction:
    return Fraction(f"{x:.2e}") if x > 1e-4 else Fraction(0)
