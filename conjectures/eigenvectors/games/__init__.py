"""The games of the paper, solved for any forecaster: its worst cases, and the minimax regret that none can beat."""

from conjectures.eigenvectors.games.grid import worst_grid_sequence
from conjectures.eigenvectors.games.minimax import grid_minimax_regret, minimax_regret
from conjectures.eigenvectors.games.worst_cases import WorstCase, worst_classical_sequence, worst_matrix_sequence

__all__ = [
    "WorstCase",
    "grid_minimax_regret",
    "minimax_regret",
    "worst_classical_sequence",
    "worst_grid_sequence",
    "worst_matrix_sequence",
]
