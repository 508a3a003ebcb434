"""What a claim can say: strict comparisons, several at once, alternatives and majorization."""

import math
import operator
import subprocess
import sys
from fractions import Fraction
from functools import reduce

import numpy as np
import pytest

import verify as v
from verify.problem import Problem
from verify.search.searcher import Chunk, Searcher

UNIT, SIGNED, HALF_LINE = v.real(0, 1), v.real(-1, 1), v.real(0, math.inf)


def check(function, **domains):
    return v.check(v.claim(**domains)(function), samples=3000, profile="quick", jobs=1, seed=0)


def run(script):
    exec(compile(script, "witness", "exec"), {})


@pytest.mark.parametrize(
    ("function", "domains"),
    [
        (lambda x: x * x > 0, {"x": SIGNED}),
        (lambda x, y: x + y > 2 * v.sqrt(x * y), {"x": v.real(1, 3), "y": v.real(2, 5)}),
        (lambda x: v.log(1 + x) < x, {"x": UNIT}),
        (lambda A: v.trace(A @ A) > 0, {"A": v.symmetric(3)}),
        (lambda x: 3 * x < 1, {"x": v.real(0, Fraction(1, 3))}),
        (lambda x: (x - 0.372) ** 2 > 0, {"x": UNIT}),
        (lambda x, y: v.exp(x) + v.exp(y) > 2 * v.exp((x + y) / 2), {"x": v.real(1, 2), "y": v.real(1, 2)}),
        (lambda x, y: (x @ y) ** 2 < 1, {"x": v.unit_vector(5), "y": v.unit_vector(5)}),
        (lambda x: v.log(x) < v.log(2 * x), {"x": UNIT}),
        (lambda x: (7 * x - 3) ** 2 > 0, {"x": UNIT}),
        (lambda x: x * x + 4 > 4 * x, {"x": HALF_LINE}),
        (lambda x: v.log(x / 3) < x / 3 - 1, {"x": HALF_LINE}),
        (lambda rho: v.entropy(rho) < v.log(2), {"rho": v.density(2)}),
        (lambda x: x != 0.5, {"x": UNIT}),
        (lambda x: ~(x >= 1), {"x": UNIT}),
        (lambda x: -1 < x < 1, {"x": UNIT}),
        (lambda x, y: (x < y) | (x > y), {"x": UNIT, "y": UNIT}),
        (lambda k: (v.exp(k) * v.exp(-k) == 1, (k - 7) ** 2 > 0), {"k": v.grid(0, 9, 10)}),
    ],
)
def test_an_exact_tie_refutes_a_strict_claim(function, domains):
    result = check(function, **domains)
    assert (result.verdict, result.violation, result.worst.is_tie) == ("refuted", 0, True), result
    assert "exactly equal" in str(result.simplest)
    assert "exactly equal" in result.simplest.latex()
    assert v.claim(**domains)(function).at(**result.witness).gap == 0
    run(result.script)


def mills(x):
    v.assume(x > 0)
    density = v.exp(-x * x / 2) / v.sqrt(2 * v.pi)
    return x * density / (1 + x * x) < v.ndtr(-x) < density / x


def positive_logarithm(x):
    v.assume(x > 0)
    return v.log(1 + x) < x


@pytest.mark.parametrize(
    ("function", "x"),
    [
        (mills, HALF_LINE),
        (lambda x: v.tanh(x) < 1, HALF_LINE),
        (positive_logarithm, UNIT),
        (lambda x: (x <= 0.5) | (x * x >= 0.25), UNIT),
    ],
)
def test_a_true_statement_with_a_near_tie_is_proved(function, x):
    result = check(function, x=x)
    assert result.verdict == "proved", result


@pytest.mark.parametrize(
    ("function", "domains"),
    [
        (lambda x: v.cos(x - v.pi / 5) < 1, {"x": UNIT}),  # the tie is not found, and the weak claim is no proof
        (
            lambda A, B: v.majorizes(v.eigvalsh(A) + v.eigvalsh(B), v.eigvalsh(A + B)),
            dict.fromkeys("AB", v.hermitian(3)),
        ),
        (lambda A: (v.loewner_le(0, A), v.trace(A) == v.eigvalsh(A).sum(), v.diag(A) >= 0), {"A": v.psd(5)}),
    ],
)
def test_what_is_neither_refuted_nor_proved_survives(function, domains):
    result = check(function, **domains)
    assert result.verdict == "survived", result


@pytest.mark.parametrize(
    ("function", "domain"),
    [
        (lambda x: v.eigvalsh(x)[-1] > v.sqrt(x.sum(axis=1).max()), v.graph(4, connected=True)),  # a star ties
        (lambda x: v.eigvalsh(x)[-1] > 2 * v.cos(v.pi / 5), v.graph(4, connected=True)),  # a path ties
        (lambda x: v.sin(x) ** 2 + v.cos(x) ** 2 < 1, v.real(1, 2)),
    ],
)
def test_a_strict_claim_does_not_survive_a_tie_that_algebra_cannot_show(function, domain):
    assert check(function, x=domain).verdict in ("refuted", "inconclusive")


@pytest.mark.parametrize(
    "function",
    [
        lambda x: v.exp(x) > x + 0.9,
        lambda x: x * x <= x <= v.exp(x) - 1,
        lambda x: -1 < x < x + 1 < 3,
        lambda x: ((x + 1) ** 2 == x * x + 2 * x + 1, x < 2),
        lambda x: x * np.arange(3) != -1,
    ],
)
def test_strict_claims_and_conjunctions_are_proved(function):
    assert check(function, x=UNIT).verdict == "proved"


@pytest.mark.parametrize(
    ("function", "names"),
    [
        (lambda x: (x[0] <= 1) & (x[1] <= 0.5), ["comparison 2"]),
        (lambda x: [x[0] <= 1, (x[1] <= 1, x[0] + x[1] <= 1.5)], ["comparison 3"]),
        (lambda x: x <= [1, 0.5], ["entry [1]"]),
        (lambda x: (x[0] >= 0, (x <= [0.5, 1]).all()), ["comparison 2, entry [0]"]),
        (lambda x: (x <= 0.5).any(), ["entry [0]", "entry [1]"]),
        (lambda x: ~((x[0] > 0.5) & (x[1] > 0.75)), ["comparison 1", "comparison 2"]),
        (lambda x: (v.outer(x, [1, 1]) <= [[1], [0.5]]).any(axis=1), ["entry [1, 0]", "entry [1, 1]"]),
        (lambda x: -1 <= x[0] <= x[0] + 1 <= 1.5, ["comparison 4"]),
        (lambda x: ((x >= 0) & (x <= 0.5))[1], ["comparison 2, entry [1]"]),
        (lambda x: (x[0] >= 0) & v.loewner_le(v.outer(x, x), 1), ["comparison 2"]),
        (lambda x: v.majorizes([1, 1], x), ["the totals"]),
        (lambda x: v.majorizes([x.mean(), x.mean()], x), ["the largest entries"]),
        (lambda x: reduce(operator.and_, [x[0] <= 2] * 1100 + [x[1] <= 0.5]), ["comparison 2"]),
    ],
)
def test_a_witness_says_which_comparisons_fail(function, names):
    claim = v.claim(x=v.sequence(UNIT, 2))(lambda x: function(v.array(x)))
    result = v.check(claim, samples=300, profile="quick", jobs=1, seed=0)
    witness = result.worst
    assert [failure.name for failure in witness.failures] == names, result
    assert all(name in str(witness) and name in witness.latex() for name in names)
    assert not any(eval(f"{x.lhs} {x.relation} {x.rhs}") for x in witness.failures)
    assert float(claim.at(**result.witness).gap) >= result.violation > 0
    run(result.script)


@pytest.mark.parametrize(
    ("function", "domain"),
    [
        (lambda x: v.cos(x) > 0, v.real(0, v.pi / 2)),
        (lambda x: v.sqrt(v.pi / 2 - x) >= 1e-12, v.real(0, v.pi / 2)),
        (lambda x: x != v.pi + 2, v.real(v.pi, math.inf)),
        (lambda x: v.sin(x) < 1, v.grid(0, v.pi, 3)),
    ],
)
def test_the_script_confirms_a_witness_that_is_shown_rounded(function, domain):
    run(check(function, x=domain).script)


def test_the_script_of_a_tie_refuses_another_input():
    script = check(lambda x: x * x > 0, x=SIGNED).script.replace("x = mpf(0)", "x = mpf(0.1)")
    assert "no counterexample" in subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr


def test_a_part_that_is_always_tight_does_not_blind_the_climb():
    def needle(A, x):
        return v.trace(A) == v.eigvalsh(A).sum(), 1 + ((v.array(x) - 0.37) ** 2).sum() >= 1 + 1e-6

    problem = Problem.of(v.claim(A=v.symmetric(2), x=v.sequence(UNIT, 6))(needle).parts[0], {})
    [witness] = Searcher(problem).search(Chunk("ascent", 30_000, (0,))).witnesses
    assert witness.failures[0].name == "comparison 2"


def test_a_chain_is_refuted_although_its_first_link_is_an_inexact_tie():
    result = check(lambda x: v.sin(x) ** 2 + v.cos(x) ** 2 - 1 + x <= x <= 1.5, x=v.real(1, 2))
    assert (result.verdict, result.worst.failures[0].name) == ("refuted", "comparison 2")


def test_a_later_link_of_a_chain_need_not_be_defined_where_an_earlier_one_fails():
    assert check(lambda x: 0 <= x <= v.sqrt(x), x=SIGNED).witness["x"] == -1


def test_at_gives_the_deciding_comparison():
    claim = v.claim(x=v.real(0, 4))(lambda x: (x >= 1, x < 3))
    assert [tuple(claim.at(x=x))[:4] for x in (0, 3)] == [(0, ">=", 1, 1), (3, "<", 3, 0)]


@pytest.mark.parametrize("weak", [False, True])
def test_majorizes_agrees_with_its_definition(weak):
    for x, y in np.random.default_rng(0).integers(0, 3, (40, 2, 3)):
        excess = np.cumsum(np.sort(x)[::-1] - np.sort(y)[::-1])
        assert bool(v.majorizes(x, y, weak)) == (excess.min() >= 0 and (weak or excess[-1] == 0))


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda x: (), "an empty tuple"),
        (lambda x: (x <= 1, x), "not a Value"),
        (lambda x: v.majorizes([x, x], [x]), "two vectors of one length"),
    ],
)
def test_a_mistake_is_named(function, cause):
    assert cause in check(function, x=UNIT).reason


@pytest.mark.parametrize(
    "gathered",
    [
        lambda p, q: v.array([p, q]).any(),
        lambda p, q: np.any([p, q]),
        lambda p, q: (v.array([q, p]) | v.array([p, q]))[::-1][0],
        lambda p, q: ~v.array([[~p, ~q], [p, q]]).T[:, 0].all(),
    ],
)
def test_conditions_in_an_array_keep_their_comparisons(gathered):
    claim = v.claim(x=v.real(0, 1))(lambda x: gathered(x <= 0.3141592, x >= 0.3141593))
    assert float(claim.at(x=0.25).gap) == pytest.approx(-0.0641592)
    assert v.check(claim, profile="quick", seed=0, jobs=1).verdict == "refuted"
