"""The paper's numbers and experiments, for `verify reproduce`. No published value enters a computation."""

from collections.abc import Callable
from math import exp

import verify as v
from conjectures.eigenvectors.approximation import approximation_error
from conjectures.eigenvectors.claims import conjectures
from conjectures.eigenvectors.claims.common import PAPER
from conjectures.eigenvectors.claims.kt import kt_regret
from conjectures.eigenvectors.claims.laplace import laplace_regret
from conjectures.eigenvectors.forecasters import Forecaster, floored_kt, kt, laplace, lsm, shtarkov
from conjectures.eigenvectors.games import (
    grid_minimax_regret,
    worst_classical_sequence,
    worst_grid_sequence,
    worst_matrix_sequence,
)
from conjectures.eigenvectors.loss_games import LOG_TRACE_GAME, TRACE_GAME, LossGame, minimax_regrets
from conjectures.eigenvectors.plots import bump, floored_kt_landscape, worst_cases  # noqa: F401
from conjectures.eigenvectors.shtarkov_fft import fast_log_shtarkov_sum

Finding = tuple[str, bool]

SIZES = [(2, 5), (2, 100), (3, 30), (8, 12)]
HORIZONS = range(1, 6)
ROUNDING = 1e-10  # two floats this close are reported as the same number; no verdict rests on it
GRID = "the grid's (xᵀe₁)² is taken in the eigenbasis of the past"
PAIRS = "r = 1, …, 10, and Hilbert-Schmidt directions"


def _classical(forecaster: Forecaster, n: int, T: int) -> float:
    return worst_classical_sequence(forecaster, n, T).regret


def _coincide(differences: list[float]) -> Finding:
    largest = max(map(abs, differences))
    return f"they differ by at most {largest:.1e}", largest < ROUNDING


def _closed_form(forecaster: Forecaster, formula: Callable[[int, int], v.Value]) -> Finding:
    found = [_classical(forecaster, n, T) for n, T in SIZES]
    text, agrees = _coincide([x - float(formula(n, T)) for x, (n, T) in zip(found, SIZES, strict=True)])
    return f"{', '.join(f'{x:.9f}' for x in found)}; {text}", agrees


@v.figure("log C(T+n-1, n-1)", source=f"{PAPER}, section 3.1")
def laplace_worst_case() -> Finding:
    """Classical Laplace's worst case at (n, T) = (2, 5), (2, 100), (3, 30) and (8, 12)."""
    return _closed_form(laplace, laplace_regret)


@v.figure("log[Γ(T+n/2) Γ(1/2) / (Γ(T+1/2) Γ(n/2))]", source=f"{PAPER}, section 3.2")
def kt_worst_case() -> Finding:
    """Classical KT's worst case at the same sizes."""
    return _closed_form(kt, kt_regret)


@v.figure("the regrets coincide", source=f"{PAPER}, section 3.3", reading=GRID)
def conjecture1_on_the_grid() -> Finding:
    """Last Step Minimax's classical worst case and that on the 30-dyad grid, for n = 2 and T up to 5."""
    return _coincide([worst_grid_sequence(lsm, T).regret - _classical(lsm, 2, T) for T in HORIZONS])


@v.figure("the regrets coincide", source=f"{PAPER}, Conjecture 1")
def conjecture1_on_all_dyads() -> Finding:
    """Last Step Minimax's classical worst case and that over all dyads, for n = 2 and T = 4 and 5."""
    excesses = [worst_matrix_sequence(lsm, 2, T).regret - _classical(lsm, 2, T) for T in (4, 5)]
    return f"the matrix worst case is larger by {excesses[0]:.6e} and {excesses[1]:.6e}", _coincide(excesses)[1]


@v.figure("log φ_T(0)", source=f"{PAPER}, section 3.4")
def shtarkov_worst_case() -> Finding:
    """Classical Shtarkov's worst case at (n, T) = (2, 5), (2, 100), (3, 30) and (8, 12)."""
    return _closed_form(shtarkov, lambda n, T: v.array(fast_log_shtarkov_sum([0] * n, T)))


@v.figure("Shtarkov, LSM, KT, Laplace", source=f"{PAPER}, section 3.4")
def order_of_worst_cases() -> Finding:
    """The forecasters from best to worst, by their classical worst cases at the same sizes."""
    table = [[_classical(forecaster, n, T) for forecaster in (shtarkov, lsm, kt, laplace)] for n, T in SIZES]
    return "; ".join(", ".join(f"{x:.6f}" for x in row) for row in table), all(row == sorted(row) for row in table)


@v.figure(
    "approximately equal",
    source=f"{PAPER}, section 3.4",
    reading="within one nat, and n ≥ 3, as it is undefined at n = 2",
)
def shtarkov_approximation() -> Finding:
    """(n-1)/2 (log T - log(n-2) + 1) and log φ_T(0), at T = 500 and n = 3, 5 and 10."""
    errors = [approximation_error(n, 500) for n in (3, 5, 10)]
    return f"the approximation is higher by {', '.join(f'{x:.2f}' for x in errors)}", max(map(abs, errors)) < 1


@v.figure("the regrets coincide", source=f"{PAPER}, section 3.4", reading=GRID)
def conjecture3_on_the_grid() -> Finding:
    """log φ_T(0) and the minimax regret on the 30-dyad grid, by backward induction, for n = 2 and T up to 5."""
    return _coincide([grid_minimax_regret(T) - fast_log_shtarkov_sum([0, 0], T) for T in HORIZONS])


def _random_pairs(claim: v.Claim, seed: int, jobs: int | None) -> Finding:
    result = v.check(claim, n=range(2, 6), r=range(1, 11), samples=10**5, strategy="uniform", seed=seed, jobs=jobs)
    if result.verdict not in ("refuted", "survived"):
        raise v.ClaimError(result.reason)
    return result.reason, result.verdict == "survived"


@v.figure("it always held", source=f"{PAPER}, section 3.4", reading=PAIRS)
def conjecture2_as_printed(seed: int, jobs: int | None) -> Finding:
    """Conjecture 2 with ≥, on 100,000 random pairs for each n from 2 to 5 and each r."""
    return _random_pairs(conjectures.conjecture2_as_printed, seed, jobs)


@v.figure("it always held", source=f"{PAPER}, section 3.4", reading=f"≤ in place of ≥, {PAIRS}")
def conjecture2_reversed(seed: int, jobs: int | None) -> Finding:
    """Conjecture 2 with ≤, on as many pairs."""
    return _random_pairs(conjectures.real_conjecture2, seed, jobs)


def _no_free_lunch(game: LossGame) -> Finding:
    classical, matrix = minimax_regrets(game)
    return f"classical {classical:.6f}, matrix {matrix:.6f}", matrix > classical + ROUNDING


@v.figure("no free lunch; the example is not presented", source=f"{PAPER}, section 4", reading="n = T = 2, on dyads")
def log_trace_example() -> Finding:
    """The minimax regrets under the log trace loss."""
    return _no_free_lunch(LOG_TRACE_GAME)


@v.figure("no free lunch; the example is not presented", source=f"{PAPER}, section 4", reading="n = T = 2, on dyads")
def trace_example() -> Finding:
    """The minimax regrets under the trace loss."""
    return _no_free_lunch(TRACE_GAME)


@v.figure("1.297", source=f"{PAPER}, section 5")
def floored_kt_classical_as_printed() -> float:
    """Floored KT's classical worst case for n = 2 and T = 5."""
    return _classical(floored_kt, 2, 5)


@v.figure("1.297", source=f"{PAPER}, section 5", reading="T = 4")
def floored_kt_classical() -> float:
    """The same at T = 4."""
    return _classical(floored_kt, 2, 4)


@v.figure("1.992", source=f"{PAPER}, section 5")
def floored_kt_matrix_as_printed() -> float:
    """Floored KT's worst case over dyads for n = 2 and T = 5."""
    return worst_matrix_sequence(floored_kt, 2, 5).regret


@v.figure("1.992", source=f"{PAPER}, section 5", reading=f"T = 4, and {GRID}")
def floored_kt_matrix() -> float:
    """Its worst case on the 30-dyad grid at T = 4."""
    return worst_grid_sequence(floored_kt, 4).regret


@v.figure("1.992", source=f"{PAPER}, section 5", reading="T = 4, and the grid is fixed in the standard basis")
def floored_kt_matrix_in_a_fixed_basis() -> float:
    """Floored KT's worst case on the 30-dyad grid at T = 4, with the other reading of the grid."""
    return worst_grid_sequence(floored_kt, 4, adaptive=False).regret


# Values of the Shtarkov sum from other sources


@v.figure("71219584", source="OEIS A063170")
def shtarkov_sum_on_two_letters() -> float:
    """T^T φ_T(0) for n = 2 and T = 8."""
    return 8**8 * exp(fast_log_shtarkov_sum([0, 0], 8))


@v.figure("6043.16", source="Silander, Leppä-aho, Jääsaari and Roos (AISTATS 2018)")
def shtarkov_sum_on_many_letters() -> float:
    """log φ_T(0) for n = 10000 and T = 5000."""
    return fast_log_shtarkov_sum([0] * 10000, 5000)
