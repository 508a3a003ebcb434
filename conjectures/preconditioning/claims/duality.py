"""From a lower bound on wealth to an upper bound on regret: the step behind every bettor's bound."""

import math
from typing import Any

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.claims.common import POSITIVE, identity, ours, scalar

SHAPE: dict[str, Any] = {"r": POSITIVE, "a": POSITIVE, "B": v.real(0, 100)}
RATE = v.real(0.01, 0.5)


def _conjugate(r: v.Value, a: v.Value, B: v.Value, beta: v.Value) -> v.Value:
    return r / beta * (v.log(r / (a * beta)) - 1) + r * beta * B


@identity(**SHAPE, beta=RATE, y=v.real(-10, 10))
def _shortfall(r: v.Value, a: v.Value, B: v.Value, beta: v.Value, y: v.Value) -> v.Comparison:
    x = (y + v.log(r / (a * beta))) / beta + beta * B
    return r * x - a * v.exp(beta * x - beta**2 * B) == _conjugate(r, a, B, beta) - r / beta * (v.exp(y) - 1 - y)


@scalar(y=v.real(0, math.inf))
def _right_tangent(y: v.Value) -> v.Comparison:
    return v.log(1 + y) <= y


@scalar(y=v.real(0, 1))
def _left_tangent(y: v.Value) -> v.Comparison:
    return 1 - y <= v.exp(-y)


duality = v.all_of(
    "The largest r x - a exp(βx - β²B) is (r/β)(ln(r/(aβ)) - 1) + rβB. At the x that is y/β past the best,"
    " it falls short by (r/β)(exp y - 1 - y), which is not negative.",
    {"shortfall": _shortfall, "above the best": _right_tangent, "below the best": _left_tangent},
    name="duality",
    source=ours(14),
    latex=r"\max_x \left( r x - a e^{\beta x - \beta^2 B} \right)"
    r" = \frac{r}{\beta} \left( \ln \frac{r}{a\beta} - 1 \right) + r \beta B",
    by_hand={"Below y = -1, exp y is positive and 1 + y is not.": ""},
)


@scalar(
    **SHAPE,
    effort=0.03,
    source=ours(14),
    latex=r"\frac{r}{\beta} \left( \ln \frac{r}{a\beta} - 1 \right) + r \beta B \le \Phi(r, a, B)"
    r" = 2r \max(\sqrt{BL}, 2L)",
)
def tuned_duality(r: v.Value, a: v.Value, B: v.Value) -> v.Comparison:
    """At β = min(1/2, √(L/B)), that is at most Φ(r, a, B), where L = max(1, ln(r max(√B, 2)/a))."""
    L = v.maximum(1, v.log(r * v.maximum(v.sqrt(B), 2) / a))
    return _conjugate(r, a, B, 1 / v.sqrt(v.maximum(4, B / L))) <= bounds.phi(r, a, B)
