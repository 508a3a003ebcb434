"""The projection on the ball of radius 1/2 in the norm of a positive definite matrix A.

Outside the ball it is x(μ) = (A + μI)⁻¹Ap, at the root μ > 0 of φ(μ) = 1/‖x(μ)‖ - 2. As φ is concave and increasing,
Newton's method climbs from 0 to the root. By Hölder's inequality φ' ≥ 1/‖Ap‖, so any μ ≥ 0 is within ‖Ap‖ |φ(μ)| of the
root. Balls carry that error, and so a witness is about the exact projection, however few the steps.
"""

from types import ModuleType

import numpy as np

import verify as v
from conjectures.preconditioning.algorithm import Array

TRACED_STEPS = 7  # a claim cannot stop early; on its short sequences these give 30 digits
MOST_STEPS = 100  # on data, which stop once they are exact to rounding


def project(xp: ModuleType, A: Array, p: Array) -> Array:
    if _is_known(is_inside := p @ p <= 0.25):
        return p
    target, identity, mu = A @ p, xp.eye(len(p)), xp.array(0)

    def solve(mu: Array) -> tuple[Array, Array]:
        inverse = xp.inv(A + mu * identity)
        return inverse @ target, inverse

    for _ in range(TRACED_STEPS if xp is v else MOST_STEPS):
        x, inverse = solve(mu)
        if _is_known((excess := 2 * xp.norm(x) - 1) < 1e-15):
            return x
        mu = xp.maximum(mu + excess * (x @ x) / (x @ inverse @ x), 0)
    error = xp.norm(target) * abs(1 / xp.norm(solve(mu)[0]) - 2)
    return xp.where(is_inside, p, solve(xp.within(mu, error))[0])


def _is_known(condition: Array) -> bool:
    """On data, work can be skipped. In a claim, a condition has no truth yet."""
    return condition is np.True_
