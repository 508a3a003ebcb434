"""The statements of "Matrix-Free Preconditioning in Online Learning". They are listed and run in the slides' order."""

# ruff: noqa: F401, I001
from conjectures.preconditioning.claims.overview import overview
from conjectures.preconditioning.claims.batch import last_iterate_as_printed, every_path_as_printed, online_to_batch
from conjectures.preconditioning.claims.descent import (
    descent_telescopes,
    descent_bound_as_printed,
    descent_bound,
    adaptive_descent_bound,
    gradient_misses_the_minimum,
    ideal_bound_as_printed,
    ideal_bound,
    ideal_bound_needs_an_oracle,
)
from conjectures.preconditioning.claims.matrices import (
    full_adagrad_bound,
    diagonal_adagrad_bound,
    full_matrix_bound_as_printed,
    full_matrix_bound,
    newton_inner_regret,
    newton_determinant,
    newton_curvature,
    matrix_rate_is_better,
    matrix_rate_is_worse,
    rates_agree_on_average,
)
from conjectures.preconditioning.claims.recursive import (
    recursive_bound_as_printed,
    recursive_bound,
    recursive_wealth,
    rates_are_ordered,
    preconditioned_bound_as_printed,
    preconditioned_bound,
)
from conjectures.preconditioning.claims.noise import (
    reward_is_at_most_the_sum,
    size_of_noise_as_printed,
    size_of_noise,
    variance_of_noise,
    any_signal_as_printed,
    enough_signal,
    noise_can_meet_the_condition,
)
from conjectures.preconditioning.claims.betting import (
    regret_is_lost_wealth,
    wealth_multiplies,
    bettors_keep_their_books,
    oracle_bettor_bound_as_printed,
    oracle_fraction_as_printed,
    oracle_bettor_bound,
    oracle_fraction_is_admissible,
    inner_loss_as_printed,
    inner_regret_is_lost_growth,
    inner_loss_is_convex,
    log_is_nearly_linear,
    regret_from_inner_regret,
)
from conjectures.preconditioning.claims.duality import duality, tuned_duality
from conjectures.preconditioning.claims.kt import kt_wealth, kt_wealth_on_coins, kt_potential, kt_bound, kt_quoted_bound
from conjectures.preconditioning.claims.recursive import (
    oracle_fraction_is_not_smaller,
    inner_regret_as_printed,
    inner_regret,
    inner_regret_is_linear,
)
from conjectures.preconditioning.claims.diagonal import (
    diagonal_bound,
    diagonal_wealth,
    diagonal_fraction_regret,
    clipping_costs_nothing,
    inner_gradient_at_most_doubles,
    steps_sum_to_a_logarithm,
)
from conjectures.preconditioning.claims.constants import (
    descent_constant,
    adaptive_descent_constant,
    ideal_constant,
    full_adagrad_constant,
    diagonal_adagrad_constant,
    full_matrix_constant,
    newton_constant,
    recursive_constant,
    oracle_bettor_constant,
    kt_constant,
    kt_quoted_constant,
    inner_regret_constant,
    diagonal_constant,
)
