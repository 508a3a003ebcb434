import math
from fractions import Fraction

import pytest

import verify as v
from verify.errors import RefusalError
from verify.proof.gradients.method import check, describe

UNIT, SIGNED = v.real(0, 1), v.real(-1, 1)
SLIGHT = Fraction(1, 10**12)


def when(condition, statement):
    v.assume(condition)
    return statement


def cube(count):
    return v.ball(count, math.inf)


# A statement with a bound, the least bound for which it is true, and the domain.
BOUNDED = {
    "eight variables": (lambda c: lambda x: v.log(v.exp(x).sum()) <= c, lambda: v.log(8) + 1, cube(8)),
    "inside": (lambda c: lambda x: (x.sum() - 3 * x @ x) <= c, lambda: Fraction(1, 2), cube(6)),
    "along an edge": (lambda c: lambda x: when(x @ x <= 1, x.sum() <= c), lambda: v.sqrt(3), cube(3)),
    "on an equation": (lambda c: lambda x: when(x @ x == 1, x[0] * x[1] <= c), lambda: Fraction(1, 2), cube(2)),
    "kinks": (lambda c: lambda x: -abs(3 * x[0] - 1) - v.maximum(x[1], -2 * x[1]) < c, lambda: 0, cube(2)),
    "alternatives": (lambda c: lambda x: (x[0] + x[1] <= c) | (x[0] - x[1] <= c), lambda: 1, cube(2)),
    "both sides": (lambda c: lambda x: -2 <= v.sin(3 * x[0]) * x[1] <= c, lambda: 1, cube(2)),
    "a jump": (lambda c: lambda x: v.where(x[0] < 0.3, x[0], x[0] - 9) <= c, lambda: Fraction(3, 10), cube(1)),
}


@pytest.mark.parametrize(("statement", "least", "x"), BOUNDED.values(), ids=BOUNDED)
def test_a_bound_with_a_margin_is_proved_and_a_false_one_is_not(goal_of, certificate_by, statement, least, x):
    true, false = (goal_of(statement(least() + margin), x=x) for margin in (Fraction(1, 100), -SLIGHT))
    certificate = certificate_by("gradients", true)
    assert certificate
    assert "no counterexample" in describe(true, certificate)[0]
    with pytest.raises(RefusalError):
        check(false, certificate)
    assert certificate_by("gradients", false, 0.05) is None


@pytest.mark.parametrize(
    ("function", "forged"),
    [
        (lambda x: x < 1, "h0 0:1"),  # a tie
        (lambda x: x <= 0.5, "l0 0:1"),  # the wrong face
        (lambda x: x <= -1, "0:-1"),
        (lambda x: x <= -1, "0:0"),
        (lambda x: x - v.floor(x) <= 0.5, "h0 0:1"),  # it rises, except where it jumps
        (lambda x: -v.sqrt(x - 0.5) * 0 - x <= 1, "l0 0:1"),  # it is undefined
        (lambda x: (v.log(x - 2) <= 0) | (x <= 2), "1:1"),
        (lambda x: when(v.log(x - 0.5) <= 9, x <= 2), "0:1"),
        (lambda x: when(x <= 0.5, x <= 0.25), "h0 1:1"),  # the move leaves the hypothesis
        (lambda x: abs(x - 0.5) <= 0.25, "0:1"),  # its second derivative is 0, except at the kink
    ],
)
def test_a_forged_certificate_is_refused(goal_of, function, forged):
    with pytest.raises(RefusalError):
        check(goal_of(function, x=UNIT), forged)


def test_a_changed_certificate_is_refused(goal_of, certificate_by):
    goal = goal_of(lambda x, y: when(x * x + y * y <= 1, x + y <= 1.42), x=SIGNED, y=SIGNED)
    words = certificate_by("gradients", goal).split()
    assert len(words) > 3
    shorter = [" ".join(words[:k] + words[k + 1 :]) for k in range(len(words)) if words[k][0] not in "lh"]
    for broken in (*shorter, " ".join([*words, "0:1"]), "", "0:1", "c2 0:1 0:1", "c-1", "7:1", "0:1/0", "x"):
        with pytest.raises(RefusalError):
            check(goal, broken)
