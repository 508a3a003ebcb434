"""The forecasters, the regret and the Shtarkov sum, against their definitions and published values."""

import itertools
import math
from fractions import Fraction

import mpmath
import numpy as np
import pytest
import scipy.linalg
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import xlogy

import verify as v
from conjectures import eigenvectors as paper
from conjectures.eigenvectors.regret import regret_in_the_plane

ARITHMETICS = ["float", "mpmath", "ball"]


def naive_sum(counts, r):
    total = sum(counts) + r
    return sum(
        math.factorial(r)
        / math.prod(map(math.factorial, extra))
        * math.prod(((count + c) / total) ** (count + c) for count, c in zip(counts, extra, strict=True))
        for extra in itertools.product(range(r + 1), repeat=len(counts))
        if sum(extra) == r
    )


NAIVE_RULES = {
    "laplace": lambda s, r: s + 1,
    "kt": lambda s, r: s + 0.5,
    "lsm": lambda s, r: (s + 1) ** (s + 1) / s**s,
    "shtarkov": lambda s, r: np.array([naive_sum(s + letter, r - 1) for letter in np.eye(len(s))]),
    "floored_kt": lambda s, r: np.floor(s + 1e-9) + 0.5,
}


def naive_regret(name, outcomes):
    past, total = np.zeros_like(outcomes[0]), 0
    for t, outcome in enumerate(outcomes):
        counts, basis = np.linalg.eigh(past)
        weights = NAIVE_RULES[name](np.maximum(counts, 0), len(outcomes) - t)
        total -= np.trace(outcome @ scipy.linalg.logm(basis * (weights / weights.sum()) @ basis.T))
        past = past + outcome
    counts = np.maximum(np.linalg.eigvalsh(past), 0)
    return total + xlogy(counts, counts / len(outcomes)).sum()


def dyad(direction):
    return np.outer(direction, direction) * Fraction(1, int(np.dot(direction, direction)))


def number(formula, arithmetic):
    return float(v.evaluate(formula, arithmetic=arithmetic))


@pytest.mark.parametrize("arithmetic", ARITHMETICS)
@pytest.mark.parametrize("name", NAIVE_RULES)
def test_matrix_regret_is_the_definition(name, arithmetic):
    mixed = (dyad([1, 1, 0]) + dyad([0, 2, 1])) / 2
    outcomes = [dyad([1, 2, 2]), dyad([2, 1, -2]), dyad([1, 0, 3]), mixed, dyad([1, 2, 2])]  # the first two: a repeat
    expected = naive_regret(name, [X.astype(float) for X in outcomes])
    assert number(paper.regret(getattr(paper, name), outcomes), arithmetic) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize("name", NAIVE_RULES)
@pytest.mark.parametrize(("n", "T"), [(2, 5), (3, 4)])
def test_dynamic_programming_finds_the_worst_of_all_classical_sequences(name, n, T):
    letters = [np.diag(letter) for letter in np.eye(n)]
    worst = max(naive_regret(name, sequence) for sequence in itertools.product(letters, repeat=T))
    assert number(paper.classical_worst_case(getattr(paper, name), n, T), "ball") == pytest.approx(worst, abs=1e-12)


@pytest.mark.parametrize("arithmetic", ARITHMETICS)
@pytest.mark.parametrize(
    ("name", "n", "T", "expected"),
    [
        ("laplace", 2, 5, 1.791759469228055),
        ("kt", 2, 5, 1.402042718088030),
        ("lsm", 2, 5, 1.312432512521435),
        ("shtarkov", 2, 5, 1.255729991098774),
        ("lsm", 2, 4, math.log(215 / 64)),
        ("lsm", 8, 12, 7.220712959836239),
    ],
)
def test_known_classical_worst_cases(name, n, T, expected, arithmetic):
    assert number(paper.classical_worst_case(getattr(paper, name), n, T), arithmetic) == pytest.approx(expected, 1e-13)


@pytest.mark.parametrize("arithmetic", ARITHMETICS)
def test_shtarkov_sum_gives_published_values(arithmetic):
    def phi(n, T):
        return number(v.exp(paper.log_shtarkov_sum([0] * n, T)), arithmetic)

    oeis_a063170 = [2, 10, 78, 824, 10970, 176112, 3309110, 71219584]
    assert [T**T * phi(2, T) for T in range(1, 9)] == pytest.approx(oeis_a063170, 1e-12)
    assert 5**5 * phi(7, 5) == pytest.approx(np.polyval([1, 30, 305, 1220, 1569, 0], 7), 1e-12)  # OEIS A060281
    assert math.log(phi(10, 50)) == pytest.approx(13.24, abs=0.005)  # Silander et al., AISTATS 2018


@given(st.lists(st.fractions(0, 10, max_denominator=9), min_size=1, max_size=3), st.integers(1, 5))
def test_shtarkov_sum_is_the_definition(counts, r):
    expected = math.log(naive_sum([float(count) for count in counts], r))
    assert number(paper.log_shtarkov_sum(counts, r), "float") == pytest.approx(expected, abs=1e-11)


@pytest.mark.parametrize("counts", [[0, 0], [0, 20], [10, 10], [1000, 3]])
def test_the_longest_shtarkov_sum_stays_in_the_range_of_floats(counts):
    formula = paper.log_shtarkov_sum(counts, 200)
    assert number(formula, "float") == pytest.approx(number(formula, "mpmath"), abs=1e-10)


@pytest.mark.parametrize("name", NAIVE_RULES)
def test_overlaps_describe_dyads_in_the_eigenbasis_of_the_past(name):
    overlaps, past, outcomes = [Fraction(k, 29) for k in (3, 17, 0, 11, 29)], np.zeros((2, 2)), []
    for p in overlaps:
        x = np.linalg.eigh(past)[1] @ np.sqrt([float(1 - p), float(p)])
        outcomes.append(np.outer(x, x))
        past = past + outcomes[-1]
    formula = regret_in_the_plane(getattr(paper, name), overlaps)
    assert number(formula, "ball") == pytest.approx(naive_regret(name, outcomes), abs=1e-12)


def test_precision_goes_as_far_as_asked():
    with mpmath.workdps(210):
        error = v.evaluate(paper.classical_worst_case(paper.lsm, 2, 4), digits=200) - mpmath.log(mpmath.mpf(215) / 64)
    assert abs(error) < 1e-199


def test_a_whole_eigenvalue_has_an_exact_floor():
    prediction = paper.floored_kt.prediction(2 * dyad([1, 2, 2]) + dyad([2, 1, -2]))
    expected = (2 * dyad([1, 2, 2]) + dyad([2, 1, -2]) + np.eye(3, dtype=int) * Fraction(1, 2)) / Fraction(9, 2)
    assert v.evaluate(abs(prediction - expected).max(), arithmetic="ball") == 0


@pytest.mark.parametrize(
    ("rule", "complaint"),
    [
        (lambda counts: counts - 1, "not negative"),
        (lambda counts: 1 / counts, "finite"),
        (lambda counts: counts + [1, 2], "alike"),  # noqa: RUF005
        (lambda counts: counts.sum(), "one weight for each"),
    ],
)
def test_a_rule_that_is_no_forecaster_is_an_error(rule, complaint):
    result = v.check(paper.free_lunch(paper.forecaster(rule), n=2, T=3), samples=100, jobs=1)
    assert result.verdict == "error"
    assert complaint in result.reason
