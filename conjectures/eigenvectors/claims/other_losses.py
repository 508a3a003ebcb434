"""Section 4: the entropic loss beside three others."""

from collections.abc import Callable

import verify as v
from conjectures.eigenvectors.claims.common import PAPER
from conjectures.eigenvectors.claims.steps import DENSITY, DIRECTION, dyad, identity, inequality, total
from conjectures.eigenvectors.loss_games import LOG_TRACE_GAME, TRACE_GAME, LossGame, classical_guarantee, forced_regret
from conjectures.eigenvectors.losses import commutative_loss, log_trace_loss, trace_loss
from conjectures.eigenvectors.regret import loss

SECTION = f"{PAPER}, section 4"
LOG_TRACE, TRACE = r"-\log \operatorname{tr}(X W)", r"\operatorname{tr}(X W)"


def properness(
    name: str, score: Callable[[v.Value, v.Value], v.Value], latex: str, expect: str, source: str | v.Source = SECTION
) -> v.Claim:
    @inequality(W=DENSITY, X=v.sequence(DENSITY, "k"), P=v.simplex("k"), k={"paper": [2], "deep": [1, 2, 4]})
    def proper(W: v.Value, X: list[v.Value], P: v.Value) -> v.Comparison:
        def expected_loss(W: v.Value) -> v.Value:
            return total([v.where(chance == 0, 0, chance * score(W, x)) for chance, x in zip(P, X, strict=True)])

        return expected_loss(total([chance * x for chance, x in zip(P, X, strict=True)])) <= expected_loss(W)

    return v.all_of(
        f"The {name} loss is proper: under a distribution P on k outcomes, no W expects to lose less than their mean.",
        {"": proper},
        expect=expect,
        source=source,
        latex=rf"\mathbb{{E}} \, \ell(\mathbb{{E}} X, X) \le \mathbb{{E}} \, \ell(W, X), \quad \ell(W, X) = {latex}",
    )


def minimax_free_lunch(name: str, game: LossGame, expect: str, latex: str) -> v.Claim:
    pair = v.sequence(v.unit_vector(2), 2)

    @v.claim(first=pair, second=v.sequence(pair, 2), effort=0.05)
    def lunch(first: list[v.Value], second: list[list[v.Value]]) -> v.Comparison:
        return forced_regret(game, first, second) <= classical_guarantee(game)

    return v.all_of(
        f"Under the {name} loss with n = T = 2, Nature cannot force more regret with dyads than a forecaster can"
        " guarantee on letters. Nature tosses a fair coin between the directions `first`, and after first[k] between"
        " those of second[k]; the left side is the expected regret of the best response, which no forecaster beats.",
        {"": lunch},
        expect=expect,
        source=v.Source(f"{SECTION}, which reports a counterexample and does not present it", "refuted by the authors"),
        latex=r"\text{minimax regret on dyads} \le \text{minimax regret on letters},"
        rf" \quad \ell(W, X) = {latex}",
        worst_case=True,
    )


# The entropic loss


@inequality(W=DENSITY)
def _lengths_are_positive(W: v.Value) -> v.Comparison:
    return v.loewner_le(0, -v.logm(W))


@identity(W=DENSITY)
def _kraft(W: v.Value) -> v.Comparison:
    L = -v.logm(W)
    return v.trace(v.expm(-L)) == 1


@identity(W=DENSITY, X=DENSITY)
def _expected_length(W: v.Value, X: v.Value) -> v.Comparison:
    return v.trace(X @ -v.logm(W)) == loss(W, X)


code_length = v.all_of(
    "L = -log W is a code-length operator: it is positive, tr exp(-L) = 1, and tr(XL) is the entropic loss.",
    {"positive": _lengths_are_positive, "Kraft": _kraft, "expected length": _expected_length},
    name="code_length",
    source=SECTION,
    latex=r"L = -\log W \succeq 0, \quad \operatorname{tr} \exp(-L) = 1, \quad \operatorname{tr}(X L) = \ell(W, X)",
)
entropic_loss_is_proper = properness("entropic", loss, r"-\operatorname{tr}(X \log W)", "survived")

# The log trace loss

log_trace_loss_is_proper = properness(
    "log trace", log_trace_loss, LOG_TRACE, "refuted", v.Source(SECTION, "refuted by the authors")
)


def _bisector_is_best(x1: v.Value, x2: v.Value, W: v.Value) -> v.Comparison:
    def expected_loss(W: v.Value) -> v.Value:
        return (log_trace_loss(W, dyad(x1)) + log_trace_loss(W, dyad(x2))) / 2

    return expected_loss(dyad(x1 + x2) / ((x1 + x2) @ (x1 + x2))) <= expected_loss(W)


@inequality(
    x1=DIRECTION,
    x2=DIRECTION,
    W=DENSITY,
    expect="refuted",
    source=v.Source(SECTION, "as printed", corrected="log_trace_minimiser"),
    latex=r"\mathbb{E} [-\log \operatorname{tr}(X W^*)] \le \mathbb{E} [-\log \operatorname{tr}(X W)],"
    r" \quad W^* \propto (x_1 + x_2)(x_1 + x_2)^\top",
)
def log_trace_minimiser_as_printed(x1: v.Value, x2: v.Value, W: v.Value) -> v.Comparison:
    """For P uniform on x₁x₁ᵀ and x₂x₂ᵀ, the expected log trace loss is least at W ∝ (x₁ + x₂)(x₁ + x₂)ᵀ."""
    return _bisector_is_best(x1, x2, W)


@inequality(
    x1=DIRECTION,
    x2=DIRECTION,
    W=DENSITY,
    source=f"{SECTION}, with the signs chosen",
    latex=r"\mathbb{E} [-\log \operatorname{tr}(X W^*)] \le \mathbb{E} [-\log \operatorname{tr}(X W)],"
    r" \quad W^* \propto (x_1 + x_2)(x_1 + x_2)^\top, \quad \text{if } x_1^\top x_2 \ge 0",
)
def log_trace_minimiser(x1: v.Value, x2: v.Value, W: v.Value) -> v.Comparison:
    """For P uniform on x₁x₁ᵀ and x₂x₂ᵀ with x₁ᵀx₂ ≥ 0, that loss is least at W ∝ (x₁ + x₂)(x₁ + x₂)ᵀ."""
    v.assume(x1 @ x2 >= 0)
    return _bisector_is_best(x1, x2, W)


log_trace_free_lunch = minimax_free_lunch("log trace", LOG_TRACE_GAME, "refuted", LOG_TRACE)

# The loss of the commutative product


@inequality(
    W=DENSITY,
    X=DENSITY,
    source=SECTION,
    latex=r"-\log \operatorname{tr} \exp(\log X + \log W) \ge -\log \operatorname{tr}(X W)",
)
def commutative_loss_bounds_log_trace(W: v.Value, X: v.Value) -> v.Comparison:
    """-log tr(X ⊙ W) ≥ -log tr(XW)."""
    return commutative_loss(W, X) >= log_trace_loss(W, X)


commutative_loss_is_proper = properness(
    "⊙", commutative_loss, r"-\log \operatorname{tr}(X \odot W)", "refuted", v.Source(SECTION, "question")
)


def _loss_near_dyad(W: v.Value, x: v.Value, k: v.Value) -> v.Value:
    return commutative_loss(W, v.expm(k * (dyad(x) - v.eye(len(x)))))


@inequality(W=DENSITY, x=DIRECTION, k=v.real(1, 500))
def _from_above(W: v.Value, x: v.Value, k: v.Value) -> v.Comparison:
    return _loss_near_dyad(W, x, k) <= loss(W, dyad(x))


@inequality(W=DENSITY, x=DIRECTION, k=v.real(1, 500))
def _from_below(W: v.Value, x: v.Value, k: v.Value, n: int) -> v.Comparison:
    # In the blocks of x and its complement, log X + log W ⪯ diag(-ℓ + 2c²/k, -k/2).
    entropic = loss(W, dyad(x))
    c = v.logm(W) @ x + entropic * x
    return _loss_near_dyad(W, x, k) >= -v.log(v.exp(2 * (c @ c) / k - entropic) + (n - 1) * v.exp(-k / 2))


commutative_loss_on_dyads = v.all_of(
    "On a dyad the ⊙ loss is the entropic loss ℓ. A dyad has no logarithm, so this is a limit: at"
    " X = xxᵀ + exp(-k) (I - xxᵀ) the ⊙ loss lies between -log(exp(2c²/k - ℓ) + (n-1) exp(-k/2)) and ℓ, which meet as"
    " k grows. Here c is the length of the part of log(W) x orthogonal to x.",
    {"upper bound": _from_above, "lower bound": _from_below},
    name="commutative_loss_on_dyads",
    source=SECTION,
    latex=r"-\log\left(e^{2 c^2 / k - \ell} + (n - 1) \, e^{-k/2}\right) \le -\log \operatorname{tr}(X \odot W)"
    r" \le \ell",
)

# The trace loss

trace_loss_is_proper = properness("trace", trace_loss, TRACE, "refuted", v.Source(SECTION, "refuted by the authors"))
trace_free_lunch = minimax_free_lunch("trace", TRACE_GAME, "refuted", TRACE)
