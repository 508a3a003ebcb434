"""The two motivations that sections 3.1 and 3.2 give for adding a constant to each count."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import prod

import verify as v
from conjectures.eigenvectors.claims.steps import (
    DECIDED,
    DENSITY,
    FEW_N,
    OUTCOMES,
    ROUND,
    inequality,
    total,
    total_loss,
)
from conjectures.eigenvectors.forecasters import Forecaster
from conjectures.eigenvectors.regret import loss

FEW_COUNTS = {"there must be at most 5000 count vectors: lower n or most": lambda n, most: (most + 1) ** n <= 5000}


def minimises_with_virtual_outcomes(forecaster: Forecaster, per_letter: Fraction, source: str) -> v.Claim:
    @inequality(W=DENSITY, X=OUTCOMES, T=ROUND)
    def minimises(W: v.Value, X: list[v.Value], n: int) -> v.Comparison:
        def objective(W: v.Value) -> v.Value:
            return per_letter * n * loss(W, v.eye(n) / n) + total_loss(W, X)

        return objective(forecaster.prediction(total(X))) <= objective(W)

    return v.all_of(
        f"No density matrix loses less than the prediction of {forecaster.name}, on the past outcomes together with"
        f" {per_letter} · n virtual ones at I/n.",
        {"": minimises},
        source=source,
        latex=rf"W_{{{forecaster.latex}}} \in \arg \min_W \left( \alpha n \, \ell(W, I / n)"
        rf" + \sum_{{t=1}}^T \ell(W, X_t) \right), \quad \alpha = {per_letter}",
    )


def dirichlet_moment(counts: Sequence[int], alpha: Fraction) -> Fraction:
    """Returns the mean of Π θ_i^counts_i under the prior with density ∝ Π θ_i^(α-1), by Dirichlet's integral."""

    def gamma_ratio(a: Fraction, steps: int) -> Fraction:
        return Fraction(prod(a + k for k in range(steps)))

    return Fraction(prod(gamma_ratio(alpha, c) for c in counts)) / gamma_ratio(len(counts) * alpha, sum(counts))


def is_bayes_rule(forecaster: Forecaster, alpha: Fraction, source: str) -> v.Claim:
    def posterior_mean(counts: Sequence[int]) -> list[Fraction]:
        onwards = ([c + (j == i) for j, c in enumerate(counts)] for i in range(len(counts)))
        return [dirichlet_moment(after, alpha) / dirichlet_moment(counts, alpha) for after in onwards]

    @v.claim(n=FEW_N, most=3, only=FEW_COUNTS, strategies=DECIDED)
    def bayes(n: int, most: int) -> v.Comparison:
        errors = [forecaster.prediction(c) - posterior_mean(c) for c in product(range(most + 1), repeat=n)]
        return abs(v.array(errors)).max() == 0

    return v.all_of(
        f"Classical {forecaster.name} predicts the posterior mean under the prior Dirichlet({alpha}, …, {alpha}),"
        " at all counts up to `most`. The prior's moments are taken from Dirichlet's integral, as exact fractions.",
        {"": bayes},
        source=source,
        latex=rf"\omega_{{{forecaster.latex}}}(\sigma) = \mathbb{{E}} [\theta \mid \sigma],"
        rf" \quad \theta \sim \mathrm{{Dirichlet}}({alpha}, \dots, {alpha})",
    )
