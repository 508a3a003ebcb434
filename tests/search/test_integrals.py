"""Verdicts on claims with an integral, a supremum or a numerical radius."""

import pytest

import verify as v

SLIGHTLY = 1e-6


def check(claim):
    return v.check(claim, profile="quick", samples=2000, seed=1, jobs=1)


def hermite_hadamard(left, right):
    @v.claim(a=v.real(-1, 1), h=v.real(0, 2))
    def claim(a, h):
        area = v.integral(v.exp, a, a + h)
        return v.maximum(left * h * v.exp(a + h / 2) - area, area - right * h * (v.exp(a) + v.exp(a + h)) / 2) <= 0

    return claim


def conjugate_is_smaller():
    return v.claim(y=v.real(-2, 2))(
        lambda y: v.supremum(lambda t: t * y - t * t / 2, -3, 3) <= (1 - SLIGHTLY) * y * y / 2
    )


def submultiplicative():
    return v.claim(A=v.matrix(2), B=v.matrix(2))(
        lambda A, B: v.numerical_radius(A @ B) <= v.numerical_radius(A) * v.numerical_radius(B)
    )


def kittaneh():
    return v.claim(A=v.matrix(2))(lambda A: v.numerical_radius(A) <= (v.norm(A, 2) + v.sqrt(v.norm(A @ A, 2))) / 2)


def tight_with_a_jump():
    return v.claim(a=v.real(0, 1))(lambda a: v.integral(lambda t: v.where(t < a, 1, 0), 0, 1) <= a)


@pytest.mark.parametrize("claim", [hermite_hadamard(1, 1), kittaneh(), tight_with_a_jump()])
def test_a_tight_claim_survives_the_error_of_the_rules(claim):
    assert check(claim).verdict is v.Verdict.SURVIVED


@pytest.mark.parametrize(
    "claim",
    [hermite_hadamard(1 + SLIGHTLY, 1), hermite_hadamard(1, 1 - SLIGHTLY), conjugate_is_smaller(), submultiplicative()],
)
def test_a_false_claim_is_refuted_with_a_script_that_confirms(claim, capsys):
    result = check(claim)
    assert result.verdict is v.Verdict.REFUTED
    exec(result.script, {})
    assert "fails here" in capsys.readouterr().out


def test_a_claim_without_inputs_is_proved():
    assert check(v.claim()(lambda: v.integral(v.sin, 0, v.pi) <= 2.001)).verdict is v.Verdict.PROVED


@pytest.mark.parametrize(
    "statement",
    [
        lambda c: v.integral(lambda t: 1 + v.exp(-(10**10) * (t - c) ** 2), 0, 1) <= 2,
        lambda c: v.supremum(lambda t: t + 5 * v.exp(-(10**14) * (t - c) ** 2), 0, 1) <= 2,
        lambda c: v.integral(lambda t: 1 / (t - c) ** 2, 0, 1) >= 0,
    ],
)
def test_a_claim_does_not_survive_if_floats_step_over_a_spike_or_a_pole(statement):
    claim = v.claim(c=v.real(0.1, 0.9))(statement)
    assert v.check(claim, samples=200, strategy="uniform", seed=1, jobs=1).verdict in (
        v.Verdict.REFUTED,
        v.Verdict.INCONCLUSIVE,
    )
