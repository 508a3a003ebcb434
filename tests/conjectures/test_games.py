"""Worst cases and minimax values, against known values and against the regret of the sequences that they return."""

import math

import numpy as np
import pytest

import verify as v
from conjectures import eigenvectors as paper


def regret_of(rule, directions):
    """From the definition, through the online learner's predictions."""
    learner, total = rule.online(len(directions[0]), horizon=len(directions)), 0
    for x in directions:
        values, vectors = np.linalg.eigh(learner.predict())
        total -= (x @ vectors) ** 2 @ np.log(values)
        learner.update(x)
    counts = np.linalg.eigvalsh(learner.total)
    return total + sum(count * math.log(count / len(directions)) for count in counts if count > 1e-14)


@pytest.mark.parametrize(
    ("n", "T", "expected"),
    [
        (2, 5, [1.791759469228055, 1.402042718088030, 1.312432512521435, 1.255729991098774]),
        (2, 100, [4.615120516841259, 2.876200030710569, 2.765607436249548, 2.580971138228202]),
        (3, 30, [6.206575926724927, 4.110873864173311, 3.884844337306974, 3.625659019412863]),
        (8, 12, [10.82750833047219, 7.945529345601091, 7.220712959836239, 6.955035177399981]),
    ],
)
def test_classical_worst_cases_and_their_sequences(n, T, expected):
    for rule, value in zip((paper.laplace, paper.kt, paper.lsm, paper.shtarkov), expected, strict=True):
        worst = paper.worst_classical_sequence(rule, n, T)
        assert worst.regret == pytest.approx(value, 1e-14)
        assert regret_of(rule, np.eye(n)[worst.sequence]) == pytest.approx(value, 1e-11)


@pytest.mark.parametrize(
    ("n", "T", "excess"),
    [
        (2, 4, 6.885540e-6),
        (2, 5, 6.866121e-6),
        (2, 6, 1.057219e-5),
        (2, 10, 1.378220e-5),
        (2, 100, 1.54e-5),
        (3, 5, 4.90134e-6),
        (3, 6, 1.24814e-5),
        (4, 6, 3.39635e-6),
    ],
)
def test_the_known_excesses_of_lsm_are_reached(n, T, excess):
    worst = paper.worst_matrix_sequence(paper.lsm, n, T)
    assert worst.regret - paper.worst_classical_sequence(paper.lsm, n, T).regret >= excess * (1 - 1e-5)
    assert regret_of(paper.lsm, np.array(worst.sequence)) == pytest.approx(worst.regret, abs=1e-10)


@pytest.mark.parametrize(("rule", "n", "T"), [(paper.lsm, 2, 3), (paper.lsm, 3, 4), (paper.kt, 3, 6)])
def test_no_excess_is_found_where_there_is_none(rule, n, T):
    classical = paper.worst_classical_sequence(rule, n, T).regret
    assert paper.worst_matrix_sequence(rule, n, T).regret == pytest.approx(classical, abs=1e-13)


@pytest.mark.parametrize(
    ("T", "on_grid", "supremum"),
    [
        (4, 1.992441, 2 * math.log(2) + 9 / 16 * math.log(3)),
        (5, 2.379790, 11 * math.log(2) + 41 / 16 * math.log(3) - 5 * math.log(5)),
    ],
)
def test_floored_kt(T, on_grid, supremum):
    assert supremum - 1e-6 < paper.worst_matrix_sequence(paper.floored_kt, 2, T).regret < supremum
    assert paper.worst_grid_sequence(paper.floored_kt, T).regret == pytest.approx(on_grid, abs=5e-7)


def test_backward_induction_gives_the_classical_minimax_regret():
    assert paper.grid_minimax_regret(4) == pytest.approx(math.log(824 / 4**4), abs=1e-10)  # OEIS A063170
    assert paper.minimax_regret(2, 6) == pytest.approx(math.log(176112 / 6**6), abs=1e-10)
    assert paper.minimax_regret(3, 3, parts=4) == pytest.approx(math.log((17 * 3 + 9 * 9 + 27) / 27), abs=1e-8)


def test_a_zero_weight_is_infinite_regret():
    follow_the_leader = paper.forecaster(lambda counts: v.where(counts == counts.max(), 1, 0))
    assert paper.worst_classical_sequence(follow_the_leader, 2, 3).regret == math.inf


@pytest.mark.parametrize("game", [paper.worst_classical_sequence, paper.worst_matrix_sequence])
def test_a_faulty_rule_or_size_is_refused(game):
    with pytest.raises(v.ClaimError, match="not negative"):
        game(paper.forecaster(lambda counts: 1.5 - counts), 2, 4)
    with pytest.raises(v.ClaimError, match="alike"):
        game(paper.forecaster(lambda counts: counts + np.array([1, 2])), 2, 4)
    with pytest.raises(v.UsageError, match="count vectors"):
        game(paper.kt, 6, 1000)


def test_a_rule_is_read_afresh_when_what_it_refers_to_has_changed():
    prior = [0.5]
    rule = paper.forecaster(lambda counts: counts + prior[0])
    lunch = paper.free_lunch(rule, n=2, T=3)
    for prior[0] in (0.5, 1):
        assert v.check(lunch, samples=1000, jobs=1, seed=0).verdict == "survived"
    prior[0] = 0.01  # now the worst sequence has both letters, so the old rule would choose the wrong one
    worst = math.log(2 * (1.02 / 0.01) * (2.02 / 1.01) * 4 / 27)
    assert paper.worst_classical_sequence(rule, 2, 3).regret >= worst - 1e-12


def test_free_lunch_confirms_the_path_that_dynamic_programming_finds():
    result = v.check(paper.free_lunch(paper.lsm, n=2, T=10), strategy="proposed", jobs=1, seed=0)
    assert result.violation == pytest.approx(1.378220e-5, 1e-5)
