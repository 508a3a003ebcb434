"""Koolen, Kotłowski and Warmuth, "Learning Eigenvectors for Free", NIPS 2011. The claims are in `claims`."""

from conjectures.eigenvectors.forecasters import Forecaster, floored_kt, forecaster, kt, laplace, lsm, shtarkov
from conjectures.eigenvectors.games import (
    WorstCase,
    grid_minimax_regret,
    minimax_regret,
    worst_classical_sequence,
    worst_grid_sequence,
    worst_matrix_sequence,
)
from conjectures.eigenvectors.losses import commutative_loss, log_trace_loss, trace_loss
from conjectures.eigenvectors.lunches import free_lunch
from conjectures.eigenvectors.online import Learner
from conjectures.eigenvectors.regret import classical_worst_case, loss, regret
from conjectures.eigenvectors.shtarkov_fft import fast_log_shtarkov_sum
from conjectures.eigenvectors.shtarkov_sum import log_shtarkov_sum

__all__ = [
    "Forecaster",
    "Learner",
    "WorstCase",
    "classical_worst_case",
    "commutative_loss",
    "fast_log_shtarkov_sum",
    "floored_kt",
    "forecaster",
    "free_lunch",
    "grid_minimax_regret",
    "kt",
    "laplace",
    "log_shtarkov_sum",
    "log_trace_loss",
    "loss",
    "lsm",
    "minimax_regret",
    "regret",
    "shtarkov",
    "trace_loss",
    "worst_classical_sequence",
    "worst_grid_sequence",
    "worst_matrix_sequence",
]
