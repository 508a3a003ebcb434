"""Appendix A: the proof of Lemma 1, through f(γ) = H(A + γB) - Σ p_i H(A + γb a_i a_iᵀ), where b = tr B.

A derivative is checked as a tangent: a smooth concave function lies below a line through one of its inner points only
if that line has the derivative as its slope.
"""

import verify as v
from conjectures.eigenvectors.claims.common import PAPER, POSITIVE
from conjectures.eigenvectors.claims.steps import identity, inequality

APPENDIX = f"{PAPER}, appendix A"
DEFINITE = v.positive_definite("n")
SCALE = v.real(0, 10)


def _average(A: v.Value, B: v.Value, gamma: v.Value) -> v.Value:
    """Returns Σ p_i H(A + γb a_i a_iᵀ)."""
    alpha, a = v.eigh(A)
    b = v.trace(B)
    v.assume(b > 0)
    return v.diag(a.T @ B @ a) @ v.array([v.entropy(alpha + gamma * b * letter) for letter in v.eye(len(A))]) / b


def _slope(D: v.Value, direction: v.Value) -> v.Value:
    """Returns the derivative of H at D in that direction, by the paper's formula."""
    return v.trace(direction @ (-v.logm(D) - v.eye(len(D))))


@inequality(A=POSITIVE, B=POSITIVE, gamma=SCALE)
def _gap_is_not_negative(A: v.Value, B: v.Value, gamma: v.Value) -> v.Comparison:
    return v.entropy(A + gamma * B) >= _average(A, B, gamma)


@identity(A=POSITIVE, B=POSITIVE)
def _gap_starts_at_zero(A: v.Value, B: v.Value) -> v.Comparison:
    return v.entropy(A) == _average(A, B, v.array(0))


lemma1_scaled = v.all_of(
    "f(γ) = H(A + γB) - Σ p_i H(A + γb a_i a_iᵀ), in the terms of Lemma 1, has f(0) = 0 and f(γ) ≥ 0.",
    {"f(0) = 0": _gap_starts_at_zero, "f ≥ 0": _gap_is_not_negative},
    name="lemma1_scaled",
    source=APPENDIX,
    latex=r"f(\gamma) = H(A + \gamma B) - \sum_i p_i \, H(A + \gamma b \, a_i a_i^\top) \ge 0, \quad f(0) = 0",
)


@inequality(D=DEFINITE, E=v.psd("n"), source=APPENDIX, latex=r"H(E) \le H(D) + \operatorname{tr}(E - D)(-\log D - I)")
def entropy_gradient(D: v.Value, E: v.Value) -> v.Comparison:
    """∂H/∂D = -log D - I, checked as the tangent of a concave function: H(E) ≤ H(D) + tr (E - D)(-log D - I)."""
    return v.entropy(E) <= v.entropy(D) + _slope(D, E - D)


@inequality(A=DEFINITE, B=POSITIVE, gamma=SCALE, other=SCALE)
def _tangent_of_first_term(A: v.Value, B: v.Value, gamma: v.Value, other: v.Value) -> v.Comparison:
    return v.entropy(A + other * B) <= v.entropy(A + gamma * B) + (other - gamma) * _slope(A + gamma * B, B)


@inequality(A=DEFINITE, B=POSITIVE, gamma=SCALE, other=SCALE)
def _tangent_of_second_term(A: v.Value, B: v.Value, gamma: v.Value, other: v.Value, n: int) -> v.Comparison:
    slope = _slope(A + gamma * v.trace(B) * v.eye(n), B)
    return _average(A, B, other) <= _average(A, B, gamma) + (other - gamma) * slope


lemma1_derivative = v.all_of(
    "f′(γ) = tr B (log(A + γbI) - log(A + γB)), for positive definite A. Both terms of f are concave in γ, and each is"
    " checked to lie below its tangent, of slope -tr B log(A + γB) - b and -tr B log(A + γbI) - b.",
    {"first term": _tangent_of_first_term, "second term": _tangent_of_second_term},
    name="lemma1_derivative",
    source=APPENDIX,
    latex=r"f'(\gamma) = \operatorname{tr} B \, (\log(A + \gamma b I) - \log(A + \gamma B))",
)


@inequality(B=POSITIVE)
def _trace_dominates(B: v.Value) -> v.Comparison:
    return v.loewner_le(B, v.trace(B))


@inequality(A=DEFINITE, B=POSITIVE, gamma=SCALE)
def _derivative_is_not_negative(A: v.Value, B: v.Value, gamma: v.Value, n: int) -> v.Comparison:
    return v.trace(B @ v.logm(A + gamma * v.trace(B) * v.eye(n))) >= v.trace(B @ v.logm(A + gamma * B))


lemma1_derivative_sign = v.all_of(
    "bI ⪰ B for b = tr B, and so f′(γ) = tr B (log(A + γbI) - log(A + γB)) ≥ 0, for positive definite A.",
    {"bI ⪰ B": _trace_dominates, "f′ ≥ 0": _derivative_is_not_negative},
    name="lemma1_derivative_sign",
    source=APPENDIX,
    latex=r"B \preceq b I, \quad \operatorname{tr} B \, (\log(A + \gamma b I) - \log(A + \gamma B)) \ge 0",
)
