"""The losses that section 4 compares with the entropic one. Each takes the prediction first."""

from typing import Any

import verify as v


def log_trace_loss(W: Any, X: Any) -> v.Value:
    """Returns -log tr(XW)."""
    return -v.log(trace_loss(W, X))


def commutative_loss(W: Any, X: Any) -> v.Value:
    """Returns -log tr(X ⊙ W), where X ⊙ W = exp(log X + log W). Both must be positive definite."""
    return -v.log(v.trace(v.expm(v.logm(X) + v.logm(W))))


def trace_loss(W: Any, X: Any) -> v.Value:
    """Returns tr(WX)."""
    return v.trace(v.array(W) @ v.array(X))
