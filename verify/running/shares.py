"""Shares a case's effort among the strategies, by how close each has come to a violation so far."""

from collections.abc import Mapping
from typing import TypeAlias

Shares: TypeAlias = dict[str, float]

USUAL = {"aimed": 2.0, "ascent": 4.0, "fine": 2.0, "escape": 1.0, "uniform": 1.0}
FOR_DISCRETE_INPUTS = {"aimed": 1.0, "ascent": 12.0, "fine": 0.5, "escape": 0.5, "uniform": 1.0}
_FAR_BEHIND = 2  # decades of the relative gap
_NEAR_ROUNDING = 8  # decades, from which wide floats may see what plain ones cannot
_CUT = 1 / 5  # no strategy is dropped, since a witness may lie far from every close approach


def reviewed(shares: Shares, depths: Mapping[str, int]) -> Shares:
    """Cuts the strategies that lag far behind the best, and wide floats unless the claim is nearly tight.

    A strategy's depth is k if it came within a relative gap of 10^-k. It has none if it never met the hypotheses.
    """
    best = max(depths.values(), default=None)
    if best is None:  # only an ascent is drawn towards the hypotheses
        return {name: share if name == "ascent" else share * _CUT for name, share in shares.items()}
    result = {}
    for name, share in shares.items():
        if name == "fine":
            lags = best < _NEAR_ROUNDING or name not in depths
        else:
            lags = name != "ascent" and depths.get(name, -_FAR_BEHIND) <= min(best, _NEAR_ROUNDING) - _FAR_BEHIND
        result[name] = share * _CUT if lags else share
    return result


def most_owed(shares: Shares, spent: Mapping[str, float], seconds: float) -> str:
    """Returns the strategy that would be least ahead of its share after that many seconds more."""
    return min(shares, key=lambda name: (spent.get(name, 0) + seconds) / shares[name])
