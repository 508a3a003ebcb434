"""A claim survives only if the search entered its scope, at every scale, in an arithmetic that could see it."""

import math
from decimal import Decimal
from fractions import Fraction

import mpmath
import numpy as np
import pytest

import verify as v
from verify.problem import Problem
from verify.search.conclusion import conclude
from verify.search.evaluator import Evaluator
from verify.search.searcher import Chunk, Searcher
from verify.strategies import STRATEGIES

SEARCHES = [name for name in STRATEGIES if name != "proof"]
UNIT, HALF_LINE = v.real(0, 1), v.real(0, math.inf)
LOG_2 = 0.6931471805599453  # a datum, as if it came from a file


def check(function, seed=0, samples=5000, **domains):
    return v.check(v.claim(**domains, strategies=SEARCHES)(function), samples=samples, jobs=1, seed=seed)


def when(condition, statement):
    v.assume(condition)
    return statement


EQUATIONS = {
    "two inequalities": (lambda x, y: when((x * y <= 1) & (x * y >= 1), x + y <= 2), {"x": HALF_LINE, "y": HALF_LINE}),
    "a free input beside it": (
        lambda x, y, z: when(x**3 + y**3 == 1, x * y * z <= 0.1),
        {"x": UNIT, "y": UNIT, "z": UNIT},
    ),
}


@pytest.mark.parametrize(("function", "domains"), EQUATIONS.values(), ids=EQUATIONS)
def test_a_false_claim_does_not_survive_on_the_trivial_solutions_of_an_equation(function, domains):
    result = check(function, **domains)
    assert result.verdict in ("inconclusive", "refuted")
    assert result.verdict == "refuted" or "isolated or special points" in result.reason


def test_an_equation_that_leaves_room_is_searched():
    assert check(lambda x: when(v.floor(x) == 3, x <= 4), x=v.real(0, 10)).verdict == "survived"
    assert check(lambda k, x: when(k == 2, k * x <= 2), k=v.grid(0, 4, 5), x=UNIT).verdict == "survived"


def test_a_handful_of_admissible_inputs_is_no_search_unless_there_are_no_others():
    def rare(k):
        return when(k <= 1, k * k <= k)

    claim = v.claim(k=v.grid(0, 999, 1000))(rare)
    sampled = v.check(claim, strategy="uniform", samples=20_000, seed=0, jobs=1)
    assert sampled.verdict == "inconclusive"
    assert v.check(claim, seed=0, jobs=1).verdict == "proved"


def test_a_proof_needs_no_search_of_its_hypotheses():
    claim = v.claim(x=UNIT)(lambda x: when(x >= 1, x <= 2))
    assert v.check(claim, samples=1000, seed=0, jobs=1).verdict == "proved"


def test_survived_says_where_it_looked():
    result = v.check(
        v.claim(x=v.vector(2))(lambda x: when(x[0] > 0, x[0] * x[1] <= x @ x + v.pi)), samples=5000, seed=0, jobs=1
    )
    [case] = result.cases
    assert case.coverage.admitted == 5000 - case.excluded - case.undefined > 1000
    assert float(case.coverage.smallest_scale) < 1e-250 < 1e250 < float(case.coverage.largest_scale)
    assert result.reason.startswith("No witness was found in a search: 5,000 evaluations")
    for fact in (f"{case.coverage.admitted:,}", case.coverage.largest_scale, case.closest.gap, case.unproved):
        assert fact
        assert fact in result.reason


FALSE_FAR_OUT = {
    "a dropped logarithm": (lambda x: v.sqrt(x * v.log(x)) <= 10 * v.sqrt(x), v.real(1, math.inf)),
    "a tiny probability": (lambda x: when(x > 0, -v.log(x) <= 100), UNIT),
    "behind an overflow": (lambda x: v.exp(x[0]) / (1 + v.exp(x[0])) * x[0] <= 720, v.vector(1)),
    "behind a silent overflow": (lambda x: x / v.sqrt(1 + x * x) * v.log(x) <= 400, v.real(1, math.inf)),
    "in a range that overflows": (lambda x: v.exp(x) / (1 + v.exp(x)) * x <= 4900, v.real(0, 5000)),
    "a gap that underflows": (lambda x: v.exp(-800) * x <= 0, UNIT),
    "and is mostly negative": (lambda x: v.exp(-800) * (x - 0.99) <= 0, UNIT),
    "a hypothesis that underflows": (lambda x: when(v.exp(-800) * x > 0, x <= 0.5), UNIT),
}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("function", "x"), FALSE_FAR_OUT.values(), ids=FALSE_FAR_OUT)
def test_a_violation_beyond_the_range_of_the_search_is_found(function, x, seed):
    assert check(function, seed, x=x).verdict == "refuted"


TRUE = {
    "closing in on 0 for ever": (lambda x: 1 - 1 / v.log(v.log(x)) <= 1, v.real(3, math.inf)),
    "a large constant": (lambda x: v.log(x) <= 2 * v.log(x) + 1000, v.real(1, math.inf)),
    "a slow power": (lambda x: x**-0.001 >= 0, v.real(1, math.inf)),
    "overflow": (lambda x: v.exp(x) / (1 + v.exp(x)) <= 1, v.real(0, 5000)),
    "a silent overflow": (lambda x: x / v.sqrt(1 + x * x) >= 0.5, v.real(1, 1e200)),
    "underflow": (lambda x: v.exp(-800) * x >= 0, UNIT),
    "the distance from a state to itself": (lambda x: v.sqrt(1 - v.fidelity(x, x) ** 2) <= 0, v.density(2)),
    "its relative entropy": (lambda x: v.sqrt(v.relative_entropy(x, x)) <= 0.001, v.density(3)),
    "a constant that is noise": (lambda x: x * (v.exp(v.log(3)) - 3) ** 2 <= 0, UNIT),
    "a root of such a constant": (lambda x: v.sqrt(3 - v.exp(v.log(3))) + v.sqrt(v.exp(v.log(3)) - 3) <= x, UNIT),
}


@pytest.mark.parametrize(("function", "x"), TRUE.values(), ids=TRUE)
def test_a_true_claim_survives_what_floats_make_of_it(function, x):
    assert check(function, x=x).verdict == "survived"


def test_a_claim_that_balls_cannot_read_either_is_inconclusive():
    def towering(x):
        tower = v.exp(v.exp(v.exp(x)))
        return tower / tower <= 2

    assert "cannot stand in" in check(towering, x=v.real(0, 50)).reason


def test_underflow_does_not_make_the_undefined_defined():
    assert "undefined on 100%" in check(lambda x: v.sqrt(-v.exp(-800) * x) <= 1, x=v.real(0.1, 1)).reason


@pytest.mark.parametrize(
    "function",
    [
        lambda x: x * v.log(2) <= x * LOG_2,
        lambda x: x * v.log(2) >= x * LOG_2,
        lambda x: v.entropy([x, 1 - x]) <= LOG_2,
    ],
)
def test_a_verdict_that_a_datum_decides_is_inconclusive(function):
    for strategies in (SEARCHES, STRATEGIES):
        result = v.check(
            v.claim(x=UNIT, strategies=strategies)(function), profile="quick", samples=5000, seed=0, jobs=1
        )
        assert result.verdict == "inconclusive"
        assert str(LOG_2) in result.reason


@pytest.mark.parametrize("function", [lambda x: x * LOG_2 <= x, lambda x: (x + 1) * LOG_2 <= x * LOG_2 + LOG_2])
def test_a_tie_that_no_datum_decides_survives(function):
    assert check(function, x=UNIT).verdict == "survived"


@pytest.mark.parametrize(("high", "verdict"), [(0.5, "proved"), (1, "refuted")])
def test_a_proof_or_a_witness_names_its_data(high, verdict):
    result = v.check(v.claim(x=v.real(0, high))(lambda x: x <= LOG_2), seed=0, jobs=1)
    assert (result.verdict, result.cases[0].data) == (verdict, [str(LOG_2)])
    assert str(LOG_2) in result.reason


def test_the_closest_approach_has_only_true_digits():
    [case] = check(lambda x: v.exp(x) <= 3, x=v.grid(0, 1, 5)).cases
    with mpmath.workdps(30):
        assert (case.closest.lhs, case.closest.gap) == (mpmath.nstr(+mpmath.e, 17), mpmath.nstr(mpmath.e - 3, 6))


def test_a_theorem_shows_no_positive_gap_where_mpmath_rounds_an_eigenvalue_away():
    def positive(x):
        tiny = v.eigvalsh(v.array([[x, x], [x, x + Fraction(1, 10**60)]]))[0]
        return v.where(tiny > 0, 0, 1) <= 0.5

    [case] = check(positive, x=v.real(1, 2)).cases
    assert Decimal(case.closest.gap) == Decimal("-0.5")


def test_a_small_effort_still_concludes():
    def concluded(function):
        searcher = Searcher(Problem.of(v.claim(x=v.real(1, math.inf))(function).parts[0], {}))
        tally = searcher.search(Chunk("uniform", 100, (0,)))
        return conclude(searcher, tally, (0,), climbs=False, worst_case=False, effort=0.001)[0]

    assert concluded(lambda x: v.log(x) <= 100).verdict == "refuted"
    survivor = concluded(lambda x: v.log(x) <= x)
    assert (survivor.verdict, survivor.cross_check.points) == ("survived", 2)


@pytest.mark.parametrize(
    ("function", "A"),
    [
        (lambda A: v.eigh(A)[1].max() >= 0.5, v.symmetric(2)),
        (lambda A: abs(v.eigh(A)[1][0, 0].imag) <= 1, v.hermitian(2)),
    ],
)
def test_a_claim_about_one_choice_of_eigenvectors_is_an_error(function, A):
    result = check(function, A=A)
    assert result.verdict == "error"
    assert "signs or phases" in result.reason


@pytest.mark.parametrize("A", [v.symmetric(3), v.hermitian(3)], ids=str)
def test_a_claim_about_every_choice_of_eigenvectors_survives(A):
    assert check(lambda A: abs(v.eigh(A)[1][0]).max() >= 0.5, A=A).verdict == "survived"


def test_a_weak_hypothesis_that_holds_clearly_adds_no_noise():
    def claim(x, y):
        v.assume(x >= y)
        return x - y <= 0.5

    searcher = Searcher(Problem.of(v.claim(x=UNIT, y=UNIT)(claim).parts[0], {}))
    _, noise = Evaluator(searcher.problem, searcher.tape, 100).look_closely(np.array([[0.9], [0.1]]), trials=8)
    assert noise[0] < 1e-9
