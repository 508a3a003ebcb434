"""Koolen, Kotłowski and Warmuth, "Learning Eigenvectors for Free", NIPS 2011. The claims are in `claims`."""

from conjectures.eigenvectors.forecasters import Forecaster, floored_kt, forecaster, kt, laplace, lsm, shtarkov
from conjectures.eigenvectors.lunches import free_lunch
from conjectures.eigenvectors.regret import classical_worst_case, loss, regret
from conjectures.eigenvectors.shtarkov_sum import log_shtarkov_sum

__all__ = [
    "Forecaster",
    "classical_worst_case",
    "floored_kt",
    "forecaster",
    "free_lunch",
    "kt",
    "laplace",
    "log_shtarkov_sum",
    "loss",
    "lsm",
    "regret",
    "shtarkov",
]
