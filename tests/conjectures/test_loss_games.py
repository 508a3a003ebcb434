"""The two games of section 4, against their closed forms, and the entropic loss as a control."""

import math

import numpy as np
import pytest

import verify as v
from conjectures.eigenvectors import claims
from conjectures.eigenvectors.claims import other_losses
from conjectures.eigenvectors.loss_games import (
    LOG_TRACE_GAME,
    TRACE_GAME,
    LossGame,
    classical_guarantee,
    minimax_regrets,
)
from conjectures.eigenvectors.min_max import min_max
from conjectures.eigenvectors.regret import best_loss, loss

GAMES = {
    "log_trace": (LOG_TRACE_GAME, math.log(5 / 2), math.log((3 + 2 * math.sqrt(2)) / 2)),
    "trace": (TRACE_GAME, 1 / 2, 1 / math.sqrt(2)),
}
ENTROPIC_GAME = LossGame(loss, lambda x, y: best_loss([1 + abs(x @ y), v.maximum(1 - abs(x @ y), 0)], 2))


def test_min_max_finds_the_centre_of_the_replies():
    assert min_max(lambda a, b: (a - b**2) ** 2) == pytest.approx((1 / 2, 1 / 4))
    assert min_max(lambda a, b: abs(a - b), np.array([0.1, 0.2, 0.7])) == pytest.approx((0.4, 0.3))


@pytest.mark.parametrize("name", GAMES)
def test_values(name):
    game, classical, matrix = GAMES[name]
    assert minimax_regrets(game) == pytest.approx((classical, matrix), abs=1e-10)
    assert float(classical_guarantee(game)) == pytest.approx(classical, abs=1e-15)


@pytest.mark.parametrize("name", GAMES)
def test_the_witness_forces_the_matrix_value_and_no_more(name):
    _, classical, matrix = GAMES[name]
    result = v.check(getattr(claims, f"{name}_free_lunch"), seed=1, jobs=1)
    assert -1e-6 < result.violation - (matrix - classical) < 1e-15


@pytest.mark.parametrize(("name", "score"), [("log_trace", lambda p: -np.log(p)), ("trace", lambda p: p)])
@pytest.mark.parametrize("angle", [0, 0.4, math.pi / 2, 2.5])
def test_least_loss_is_the_minimum_over_all_density_matrices(name, score, angle):
    radius, turn = np.meshgrid(np.linspace(0, 1 - 1e-9, 50), np.linspace(0, 2 * math.pi, 4001))
    totals = sum(score((1 + radius * np.cos(turn - 2 * direction)) / 2) for direction in (0, angle))
    least = v.batched(GAMES[name][0].least_loss, (2,), (2,))([1, 0], [math.cos(angle), math.sin(angle)])
    assert -1e-12 < totals.min() - least < 1e-5


def test_the_entropic_loss_has_its_free_lunch():
    assert minimax_regrets(ENTROPIC_GAME) == pytest.approx([math.log(5 / 2)] * 2, abs=1e-10)
    assert v.check(
        other_losses.minimax_free_lunch("entropic", ENTROPIC_GAME, "survived", ""), seed=0, jobs=1
    ).as_expected
