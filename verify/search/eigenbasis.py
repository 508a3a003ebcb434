"""Refuses a claim whose gap depends on the signs or phases of eigenvectors, since a search sees only one choice."""

import numpy as np

from verify.arithmetic.arrays import Floats
from verify.backends.tape import Tape
from verify.errors import ClaimError
from verify.search.evaluator import Evaluator, FloatResults

_MOST_WEIGHED = 8  # points, of those at which the gap changes most
_TRIALS, _JITTER = 8, 1000  # of the test for rounding noise


def require_any_eigenbasis(evaluator: Evaluator, points: Floats, reading: FloatResults) -> None:
    """Raises ClaimError if other signs and phases change the gap at these points by more than rounding can."""
    if evaluator.problem.in_another_eigenbasis is None:
        return
    other = FloatResults(*Tape(evaluator.problem.in_another_eigenbasis)(points))
    is_changed = reading.is_defined & (other.assumed != 0) & (other.gap != reading.gap)
    change = np.nan_to_num(abs(other.gap - reading.gap), nan=np.inf, posinf=np.inf)
    changed = np.flatnonzero(is_changed)
    changed = changed[np.argsort(-(change / reading.scale)[changed], kind="stable")[:_MOST_WEIGHED]]
    if (
        len(changed)
        and (change[changed] > evaluator.noise(points[:, changed], reading.at(changed), _TRIALS, _JITTER)).any()
    ):
        raise ClaimError(
            "the claim depends on the signs or phases of the eigenvectors, which eigh leaves unspecified;"
            " use their moduli, their outer products or funm"
        )
