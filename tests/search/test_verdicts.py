"""Each verdict of the search, on claims whose truth is plain."""

import math
from fractions import Fraction

import pytest

import verify as v
from verify.problem import Problem
from verify.search.searcher import Chunk, Searcher
from verify.strategies import STRATEGIES

SEARCHES = [name for name in STRATEGIES if name != "proof"]


def check(function, samples=20_000, strategy=None, **domains):
    return v.check(
        v.claim(**domains, strategies=SEARCHES)(function), samples=samples, strategy=strategy, jobs=1, seed=0
    )


def test_the_worst_witness_is_exact_and_its_violation_a_lower_bound():
    result = check(lambda x: x * x >= x, x=v.real(0, 1))
    x = result.witness["x"]
    assert isinstance(x, Fraction)
    assert 0.25 - 1e-6 < result.violation <= x - x * x


def test_a_tight_claim_survives_its_float_alarms():
    result = check(lambda x, y: (x + y) ** 2 - 2 * x * y <= x**2 + y**2, x=v.real(0, 1), y=v.real(0, 1))
    [case] = result.cases
    assert (result.verdict, case.closest.gap) == ("survived", "0")
    assert case.alarms > 1000
    assert case.rejected > 0
    assert "true" not in result.reason


def test_a_violation_that_floats_cannot_see_is_found_at_a_tight_point():
    assert check(lambda x: v.exp(x) >= 1 + x + Fraction(1, 10**30), x=v.real(-1, 1)).violation == pytest.approx(1e-30)


def test_a_claim_without_inputs_is_decided_by_balls():
    assert check(lambda: v.exp(v.log(3)) == 3).verdict == "survived"
    assert check(lambda: v.exp(v.log(3)) + Fraction(1, 10**100) <= 3).verdict == "refuted"


def test_no_refutation_rests_on_how_a_decimal_rounds():
    assert check(lambda x: x * 0.1 == x / 10, x=v.real(0, 1)).verdict == "survived"


def test_infinities_compare_as_in_mathematics():
    assert check(lambda x: v.log(x) <= v.log(2 * x), x=v.real(0, 1)).verdict == "survived"
    result = check(lambda x: v.log(x) >= -(10**9), x=v.real(0, 1))
    assert (result.witness, result.violation) == ({"x": 0}, math.inf)


def test_what_is_undefined_is_never_a_pass():
    result = check(lambda x: v.log(x) <= x, x=v.real(-1, 1))
    assert result.verdict == "inconclusive"
    assert "undefined on 5" in result.reason or "undefined on 4" in result.reason


def test_a_few_undefined_inputs_are_counted():
    result = check(lambda x: x / x <= 1, x=v.real(0, 1))
    assert result.verdict == "survived"
    assert result.cases[0].undefined > 0


def test_hypotheses():
    def within(x, low):
        v.assume(x >= low)
        return v.sqrt(x) <= x

    assert check(within, x=v.real(-5, 5), low=1).verdict == "survived"
    assert check(within, x=v.real(-5, 5), low=0.99).witness["x"] >= Fraction(99, 100)
    assert "no input met the hypotheses" in check(within, x=v.real(-5, 5), low=6).reason


def test_a_likely_violation_that_balls_cannot_decide_is_inconclusive():
    assert check(lambda: v.floor(v.exp(v.log(3))) <= 2).verdict == "inconclusive"


def test_a_singular_matrix_is_no_witness_where_the_domain_excludes_it():
    def invertible(A):
        return v.where(v.det(A) == 0, 1, 0) <= 0

    assert check(invertible, A=v.psd(2)).verdict == "refuted"
    assert check(invertible, A=v.positive_definite(2)).verdict == "survived"


def test_enumeration_visits_every_input_once():
    def one_in_a_million(p):
        return abs(v.array(p) - [99, 3, 58]).sum() >= 0.5

    domain = v.sequence(v.grid(0, 99, 100), 3)
    result = v.check(v.claim(p=domain, worst_case=True)(one_in_a_million), jobs=1)
    [case] = result.cases
    assert (case.exhaustive, case.evaluations, case.alarms) == (True, 10**6, 1)
    assert result.witness["p"].tolist() == [99, 3, 58]


def test_sizes_are_swept_from_the_smallest_and_stop_at_a_witness():
    result = check(lambda x: x.sum() <= 1.5, x=v.unit_vector("n"), n=[5, 4, 3, 2])
    assert [(case.sizes["n"], case.verdict) for case in result.cases] == [(2, "survived"), (3, "refuted")]
    assert result.violation == pytest.approx(math.sqrt(3) - 1.5, 1e-5)


def test_aimed_sampling_finds_what_plain_sampling_does_not():
    def never_nearly_pure(A):
        return v.entropy(A) >= 1e-6

    searcher = Searcher(Problem.of(v.claim(A=v.density(4))(never_nearly_pure).parts[0], {}))
    tallies = [searcher.search(Chunk(name, 20_000, (0,))) for name in ("uniform", "aimed")]
    assert [bool(tally.witnesses) for tally in tallies] == [False, True]


def test_ascent_finds_what_sampling_does_not():
    def never_near(x):
        return v.norm(x - [0.3, -0.7, 1.1, 0.2, 0.9, -1.3]) ** 2 + 1 >= 1 + 1e-8

    verdicts = [check(never_near, strategy=name, x=v.vector(6)).verdict for name in ("uniform", "aimed", "ascent")]
    assert verdicts == ["survived", "survived", "refuted"]


def test_the_simplest_witness_has_short_entries():
    result = check(lambda A, B: v.loewner_le(A @ A, (A + B) @ (A + B)), A=v.psd(2), B=v.psd(2))
    entries = [entry for matrix in result.simplest.values().values() for entry in matrix.flat]
    assert all(entry.denominator == 1 and abs(entry) <= 2 for entry in entries)


def test_an_enumeration_leaves_what_floats_cannot_settle_to_balls():
    def on_the_edge(x, y):
        v.assume(x + y <= 0.3)
        return x * y <= 0.019

    assert sorted(check(on_the_edge, x=v.grid(0, 1, 11), y=v.grid(0, 1, 11)).witness.values()) == [
        Fraction(1, 10),
        Fraction(1, 5),
    ]
    assert check(lambda k: 2**k + 1 <= 2**k + v.where(k == 57, 0, 1), k=v.grid(1, 60, 60)).witness == {"k": 57}


def test_hypotheses_that_only_rounding_meets_are_not_met():
    def impossible(x):
        v.assume(x @ x > 1)
        return x[0] <= 2

    def automatic(x):
        v.assume(x @ x <= 1)
        return x[0] <= 2

    assert "only by rounding" in check(impossible, x=v.unit_vector(3)).reason
    assert "excluded by the hypotheses" in check(automatic, x=v.unit_vector(3)).reason


def test_what_rounding_leaves_of_a_zero_refutes_nothing():
    assert check(lambda x: x * math.cos(math.pi / 2) <= 0, x=v.real(0, 1)).verdict != "refuted"
    assert check(lambda x: x * math.exp(-50) <= 0, x=v.real(0, 1)).verdict == "refuted"


def test_cross_entropy_is_linear_in_its_first_matrix():
    def linear(X, Y):
        return v.cross_entropy(X, Y) == -v.trace(X @ v.logm(Y))

    assert check(linear, X=v.symmetric(2), Y=v.positive_definite(2)).verdict == "survived"
