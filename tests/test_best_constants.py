"""Best constants: each bracket is compared with a value that is known from calculus."""

import math
from fractions import Fraction

import numpy as np
import pytest

import verify as v
from verify.running import best_constant
from verify.search import bracket
from verify.search.closed_form import closed_form

UNIT, HALF_LINE = v.real(0, 1), v.real(0, math.inf)


def checked(claim, **options):
    return v.check(claim, **{"profile": "quick", "samples": 2000, "seed": 0, "jobs": 1, **options})


def with_constant(function, lo, hi, **keywords):
    return v.claim(C=v.constant(lo, hi), effort=0.1, **(keywords or {"x": UNIT}))(function)


def assert_brackets(found, best, width=1e-8):
    low, high = sorted(map(float, (found.fails_at, found.holds_at)))
    assert low <= best <= high
    assert high - low <= width * abs(best) + 1e-20


def in_a_hypothesis(x, C):
    v.assume(x >= C)
    return x * x >= 0.5


def on_a_circle(x, y, C):
    v.assume(x * x + y * y == 1)
    return x + 2 * y <= C


def in_a_branch(x, C):
    if C > 2:
        return x <= 5
    return 1.2 * x * x <= math.sqrt(C) * x


KINDS = {
    "smaller is weaker": (with_constant(lambda x, C: v.xlogx(x) >= C, -100, 100), -1 / math.e),
    "undefined at an end": (with_constant(lambda x, C: x / C <= v.log(1 + x), 0, 10), 1 / math.log(2)),
    "exponent": (with_constant(lambda x, C: (1 + x) ** C <= 1 + x + x * x, 0, 3), 1),
    "hypothesis": (with_constant(in_a_hypothesis, 0, 0.9), math.sqrt(0.5)),
    "branch": (with_constant(in_a_branch, 0, 3), 1.44),
    "at infinity": (with_constant(lambda x, C: v.arctan(x) <= C, 0, 5, x=HALF_LINE), math.pi / 2),
    "singular point": (with_constant(lambda x, C: v.sin(x) <= x - x**3 / 6 + C * x**5, 0, 1), 1 / 120),
    "zero": (with_constant(lambda x, C: -x * x <= C, -1, 1), 0),
    "tiny": (with_constant(lambda x, C: x * v.pi / 10**12 <= C, 0, 1e6), math.pi * 1e-12),
    "graph": (with_constant(lambda A, C: v.eigvalsh(A)[0] >= -C, 0, 9, A=v.graph(5)), math.sqrt(6)),
}


@pytest.mark.parametrize("kind", KINDS)
def test_the_bracket_holds_the_best_constant_and_its_witness_fails(kind):
    claim, best = KINDS[kind]
    result = checked(claim)
    found = result.constant
    assert result.as_expected, result.reason
    assert_brackets(found, best)
    at_the_witness = claim.at(**found.witness.values(), C=found.fails_at, digits=80)
    assert at_the_witness.meets_hypotheses
    assert at_the_witness.gap > 0
    assert [Fraction(case.sizes["C"]) for case in result.cases] == [Fraction(found.holds_at)]


@pytest.mark.parametrize(("slow", "width"), [(v.log, 1e-8), (lambda x: v.log(v.log(x)), 0.01)])
def test_a_supremum_beyond_floats_gets_a_wider_bracket_if_no_input_comes_near_it(slow, width):
    claim = with_constant(lambda x, C: slow(x) - 1 <= C * slow(x), 0, 5, x=v.real(3, math.inf))
    assert_brackets(checked(claim).constant, 1, width)


def test_a_constant_under_an_equation():
    found = checked(with_constant(on_a_circle, 0, 5, x=UNIT, y=UNIT)).constant
    assert_brackets(found, math.sqrt(5))
    assert found.witness.equations


def test_a_proved_constant_reads_as_one_and_a_closed_form_as_a_guess():
    result = checked(with_constant(lambda x, C: x <= C * v.log(1 + x), 0, 10))
    assert (result.verdict, result.witness) == ("proved", None)
    opening = "C fails at 1.4426950408, and is proved at 1.4426950409. Perhaps 1/log 2, which is only a guess."
    assert result.reason.startswith(opening)
    assert all(opening in text and "x = 1" in text for text in (repr(result), result._repr_html_()))
    exec(result.script, {})  # it exits unless mpmath confirms the witness


def test_a_tie_refutes_a_strict_claim_at_the_best_constant():
    found = checked(with_constant(lambda x, C: x < C, 0, 3)).constant
    assert (found.fails_at, found.holds_at) == ("1", "1.0000000001")


@pytest.mark.parametrize(
    ("function", "lo", "hi", "outcome"),
    [
        (lambda x, C: x <= C, 2, 3, ("proved", None, "2")),
        (lambda x, C: x >= C, -3, -2, ("proved", None, "-2")),
        (lambda x, C: x <= C, 0, 0.5, ("refuted", "0.5", None)),
        (lambda x, C: x >= C, 0.2, 0.5, ("refuted", "0.2", None)),
        (lambda x, C: abs(x - C) <= 0.45, 0, 10, ("refuted", "0", None)),
    ],
)
def test_a_range_that_holds_or_fails_throughout(function, lo, hi, outcome):
    result = checked(with_constant(function, lo, hi))
    assert (result.verdict, result.constant.fails_at, result.constant.holds_at) == outcome


def test_each_size_has_its_own_constant_and_the_claim_has_the_weakest():
    claim = with_constant(lambda x, C: x.sum() <= C * v.norm(x), 0, 1.8, x=v.vector("n"), n=[2, 3])
    result = checked(claim)
    for case in result.cases:
        assert_brackets(case.constant, math.sqrt(case.sizes["n"]))
    assert_brackets(result.constant, math.sqrt(3))
    assert {str(case.sizes["C"]) for case in result.cases} == {result.constant.holds_at}
    beyond = checked(claim, n=[2, 4])
    assert (beyond.verdict, beyond.constant.holds_at, beyond.worst.sizes) == ("refuted", None, {"n": 4, "C": "1.8"})
    assert beyond.cases[0].constant == result.cases[0].constant


def test_a_witness_at_holds_at_moves_the_bracket_on(monkeypatch):
    """The short searches are made blind to the higher of two peaks, which the ordinary check then finds."""
    monkeypatch.setattr(bracket.Trials, "searched", lambda *_: None)
    claim = v.claim(x=UNIT, C=v.constant(0, 5), candidates=lambda: [{"x": 0.2}])(
        lambda x, C: v.maximum(1 - 99 * (x - 0.2) ** 2, 2 - 999 * (x - 0.77) ** 2) <= C
    )
    monkeypatch.setattr(bracket.Trials, "climbed", lambda trials, value, last: trials.again(value, last))
    retreats = []
    monkeypatch.setattr(best_constant, "retreat", lambda *given: retreats.append(bracket.retreat(*given)))
    found = checked(claim).constant
    assert retreats
    assert 1.5 < float(found.fails_at) < 2 <= float(found.holds_at)


def test_parts_share_a_constant_and_one_without_it_can_refute_the_claim():
    parts = {"a": with_constant(lambda x, C: x <= C, 0, 5), "b": with_constant(lambda x, C: 2 * x <= C, 0, 5)}
    true, false = (v.claim(x=UNIT)(function) for function in (lambda x: x <= 2, lambda x: x <= 0.5))
    result = checked(v.all_of("", parts | {"c": true}))
    assert (result.verdict, result.constant.holds_at) == ("proved", "2")
    assert [case.constant and case.constant.holds_at for case in result.cases] == ["1", "2", None]
    result = checked(v.all_of("", {"a": parts["a"], "c": false}))
    assert (result.verdict, result.constant.holds_at) == ("refuted", None)


def test_a_budget_that_ends_at_once_leaves_a_bracket_that_is_true():
    result = checked(with_constant(lambda x, C: x <= C * v.log(1 + x), 0, 10), budget=0.001)
    assert result.as_expected, result.reason
    assert_brackets(result.constant, 1 / math.log(2), width=10)


@pytest.mark.parametrize(
    ("claim", "message"),
    [
        (with_constant(lambda x, C: x + C * C <= 4, -3, 3), "not monotone in C: it fails at -3, seems to hold at"),
        (with_constant(lambda x, C: abs(x - C) <= 0.55, 0, 100), "not monotone in C: it fails at 0, seems to hold at"),
        (with_constant(lambda x, C: x <= C * C, -3, 3), "not monotone in C: it seems to hold at -3, fails at"),
        (with_constant(lambda x, C, s: x <= s * C, -3, 3, x=UNIT, s=[-1, 1]), "weaker at s=1, and stronger at s=-1"),
        (with_constant(lambda x, C: x <= 2, 0, 1), "does not depend on its constant C"),
        (with_constant(lambda x, C: x[1] <= C, 0, 1), "test_best_constants.py"),
    ],
)
def test_a_claim_with_no_best_constant_is_an_error(claim, message):
    result = checked(claim)
    assert (result.verdict, result.constant) == ("error", None)
    assert message in result.reason


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: v.constant(1, 1), "lo must be less than hi"),
        (lambda: v.constant(2, 1), "lo must be less than hi"),
        (lambda: v.constant(0, math.inf), "must be finite numbers"),
        (lambda: v.constant("0", 1), "must be finite numbers"),
        (lambda: v.claim(C=v.constant(0, 1), D=v.constant(0, 1)), "at most one constant"),
        (lambda: v.claim(x=v.vector("C"), C=v.constant(1, 5)), "takes the constant C as a size"),
        (lambda: with_constant(lambda x: x <= 1, 0, 1), "no parameter for the constant C"),
        (lambda: v.all_of("", {"a": KINDS["zero"][0], "b": KINDS["tiny"][0]}), "at most one constant"),
        (lambda: KINDS["zero"][0].at(x=1), "needs a value for C"),
        (lambda: KINDS["zero"][0].at(x=1, C=[1, 2]), "one finite real number"),
    ],
)
def test_a_mistake_is_refused_at_once(make, message):
    with pytest.raises(v.UsageError, match=message):
        make()


@pytest.mark.parametrize("given", [0.25, "0.25", "1/4", Fraction(1, 4), "1/sqrt(16)", v.log(v.exp(0.25))])
def test_at_takes_the_constant_in_any_form(given):
    assert float(with_constant(lambda x, C: x <= 2 * C, 0, 1).at(x=1, C=given).gap) == 0.5


@pytest.mark.parametrize(
    ("number", "form"),
    [
        (2 * math.sqrt(2), "2√2"),
        (0.4 / math.log(9), "1/(5 log 3)"),
        (math.sqrt((1 + math.sqrt(2)) / 2), "√((1 + √2)/2)"),
        (-(math.pi**2) / 6, "-π²/6"),
        (1 - 1 / math.e, "1 - 1/e"),
        (27 / 256, "27/256"),
    ],
)
def test_closed_forms(number, form):
    assert closed_form(number * (1 - 3e-9), number * (1 + 3e-9)) == form


def test_few_random_numbers_get_a_closed_form():
    assert sum(closed_form(x, x + 1e-8) is not None for x in np.random.default_rng(0).uniform(1, 5, 300)) <= 6
