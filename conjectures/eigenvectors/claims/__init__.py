"""The statements of "Learning Eigenvectors for Free". They are listed and run in this order, the paper's."""

# ruff: noqa: F401, I001
from conjectures.eigenvectors.claims.overview import overview
from conjectures.eigenvectors.claims.setting import loss_on_dyads, loss_on_diagonal_data, best_fixed_prediction
from conjectures.eigenvectors.claims.laplace import (
    laplace_is_bayes,
    equation3,
    laplace_bound,
    theorem1,
    equation4,
    laplace_matrix_part,
    log_is_matrix_monotone,
)
from conjectures.eigenvectors.claims.identities import laplace_closed_form, constant_sequences_are_worst
from conjectures.eigenvectors.claims.kt import (
    kt_is_bayes,
    equation3_for_kt,
    kt_bound,
    theorem2,
    lemma1,
    equation5,
    equation6,
    kt_worst_round,
)
from conjectures.eigenvectors.claims.identities import kt_closed_form, kt_telescopes
from conjectures.eigenvectors.claims.lsm import (
    equation7,
    lsm_bound_beats_kt_as_printed,
    lsm_bound_beats_kt,
    theorem3,
    lsm_is_minimax,
    pinching,
    equation8,
    lsm_worst_round,
    lsm_bound_is_not_attained,
)
from conjectures.eigenvectors.claims.identities import lsm_weights_are_minimax
from conjectures.eigenvectors.claims.conjectures import conjecture1
from conjectures.eigenvectors.claims.shtarkov import (
    equation10,
    shtarkov_equalises,
    shtarkov_approximation,
    worst_cases_are_ordered,
)
from conjectures.eigenvectors.claims.identities import shtarkov_weights_are_minimax
from conjectures.eigenvectors.claims.conjectures import conjecture2_as_printed, conjecture2, conjecture3
from conjectures.eigenvectors.claims.minimax import minimax_theorem, minimax_dyads, minimax_pairs, minimax_splitting
from conjectures.eigenvectors.claims.two_letter_lemma import (
    minimax_landau,
    minimax_log_convexity,
    minimax_angle,
    minimax_two_letters,
)
from conjectures.eigenvectors.claims.minimax import minimax_round
from conjectures.eigenvectors.claims.two_letters import (
    conjecture3_n2,
    n2_formula,
    n2_centre,
    n2_edge,
    n2_convex,
    n2_increasing,
    n2_spread,
    n2_round,
    n2_nature,
)
from conjectures.eigenvectors.claims.other_losses import (
    code_length,
    entropic_loss_is_proper,
    log_trace_loss_is_proper,
    log_trace_minimiser_as_printed,
    log_trace_minimiser,
    log_trace_free_lunch,
    commutative_loss_bounds_log_trace,
    commutative_loss_is_proper,
    commutative_loss_on_dyads,
    trace_loss_is_proper,
    trace_free_lunch,
)
from conjectures.eigenvectors.claims.identities import log_trace_game_values, trace_game_values
from conjectures.eigenvectors.claims.conjectures import floored_kt
from conjectures.eigenvectors.claims.appendix import (
    lemma1_scaled,
    entropy_gradient,
    lemma1_derivative,
    lemma1_derivative_sign,
)
