"""From a lower bound on wealth to an upper bound on regret: the step behind every bettor's bound."""

from typing import Any

import verify as v
from conjectures.preconditioning import bounds
from conjectures.preconditioning.claims.common import POSITIVE, ours, proved_identity, proved_scalar, searched_scalar

SHAPE: dict[str, Any] = {"r": POSITIVE, "a": POSITIVE, "B": v.real(0, 100)}
RATE, OFFSET = v.real(0.01, 0.5), v.real(-20, 20)


def _conjugate(r: v.Value, a: v.Value, B: v.Value, beta: v.Value) -> v.Value:
    return r / beta * (v.log(r / (a * beta)) - 1) + r * beta * B


@proved_identity(**SHAPE, beta=RATE, y=OFFSET)
def _shortfall(r: v.Value, a: v.Value, B: v.Value, beta: v.Value, y: v.Value) -> v.Comparison:
    x = (y + v.log(r / (a * beta))) / beta + beta * B
    return r * x - a * v.exp(beta * x - beta**2 * B) == _conjugate(r, a, B, beta) - r / beta * (v.exp(y) - 1 - y)


@proved_scalar(y=OFFSET)
def _tangent(y: v.Value) -> v.Comparison:
    return v.exp(y) >= 1 + y


duality = v.all_of(
    "The largest r x - a exp(βx - β²B) is (r/β)(ln(r/(aβ)) - 1) + rβB. At the x that is y/β past the best,"
    " it falls short by (r/β)(exp y - 1 - y), which is not negative.",
    {"shortfall": _shortfall, "its sign": _tangent},
    name="duality",
    expect="proved",
    source=ours(14),
    latex=r"\max_x \left( r x - a e^{\beta x - \beta^2 B} \right)"
    r" = \frac{r}{\beta} \left( \ln \frac{r}{a\beta} - 1 \right) + r \beta B",
)


@searched_scalar(
    **SHAPE,
    source=ours(14),
    latex=r"\frac{r}{\beta} \left( \ln \frac{r}{a\beta} - 1 \right) + r \beta B \le \Phi(r, a, B)"
    r" = 2r \max(\sqrt{BL}, 2L)",
)
def tuned_duality(r: v.Value, a: v.Value, B: v.Value) -> v.Comparison:
    """At β = min(1/2, √(L/B)), that is at most Φ(r, a, B), where L = max(1, ln(r max(√B, 2)/a))."""
    L = v.maximum(1, v.log(r * v.maximum(v.sqrt(B), 2) / a))
    return _conjugate(r, a, B, 1 / v.sqrt(v.maximum(4, B / L))) <= bounds.phi(r, a, B)
