"""log Γ on plain and wide lanes: the Taylor series at 2, which keeps the zeros at 1 and 2 sharp, or else Stirling's."""

from collections.abc import Iterable
from math import nan
from typing import Any

import numpy as np
from flint import arb, ctx

from verify.arithmetic.floats.elementary import log
from verify.arithmetic.floats.lanes import Lanes, floor, inlined, kernel, select, spread

_STIRLING_FROM = 16


def _table(coefficients: Iterable[Any]) -> Any:
    """From the highest degree down, each as the sum of two floats."""
    return np.array([(float(c), float(c - float(c))) for c in coefficients][::-1])


with ctx.workprec(160):
    _TAYLOR = _table([1 - arb.const_euler(), *((-1) ** k * (arb(k).zeta() - 1) / k for k in range(2, 51))])
    _STIRLING = _table(arb.bernoulli(k) / (k * (k - 1)) for k in range(2, 36, 2))
    _OFFSET, _OFFSET_LOW = _table([((2 * arb.pi()).log() - 1) / 2])[0]


@inlined
def _series(table: Any, x: Lanes) -> Lanes:
    value = spread(0)
    for k in range(len(table)):
        value = value * x + table[k, 1] + table[k, 0]
    return value


@kernel
def lgamma(x: Lanes) -> Lanes:
    # Γ(x) is Γ(2 + z) times `factor`, or over it for x < 3/2.
    whole = floor(x + 0.5)
    z, is_small = x - whole, x < _STIRLING_FROM
    factor = select(whole < 1, x * (x + 1), select(whole < 2, x, 1))
    for k in range(2, _STIRLING_FROM):
        factor = factor * select(whole > k, z + k, 1)
    logarithm, inverse = log(select(is_small, factor, x)), 1 / x
    small = z * _series(_TAYLOR, z) + logarithm * select(whole < 2, -1, 1)
    large = (x - 0.5) * (logarithm - 1) + (inverse * _series(_STIRLING, inverse * inverse) + _OFFSET_LOW + _OFFSET)
    return select(x < 0, nan, select(is_small, small, large))
