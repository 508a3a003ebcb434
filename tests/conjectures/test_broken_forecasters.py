"""Each claim about a forecaster is refuted when that forecaster is broken."""

import pytest

import verify as v
from conjectures.eigenvectors import claims
from conjectures.eigenvectors.forecasters import Forecaster

ABOUT = {
    "laplace": [
        "laplace_is_bayes",
        "equation3",
        "theorem1",
        "laplace_matrix_part",
        "laplace_closed_form",
    ],
    "kt": ["kt_is_bayes", "equation3_for_kt", "theorem2", "kt_worst_round", "kt_closed_form", "kt_telescopes"],
    "lsm": [
        "equation7",
        "theorem3",
        "lsm_is_minimax",
        "lsm_worst_round",
        "lsm_bound_is_not_attained",
        "lsm_weights_are_minimax",
    ],
    "shtarkov": [
        "shtarkov_equalises",
        "shtarkov_weights_are_minimax",
        "worst_cases_are_ordered",
        "conjecture3",
        "minimax_round",
        "n2_round",
    ],
}


def verdict(name):
    return v.check(getattr(claims, name), profile="quick", seed=0, jobs=1).verdict


@pytest.mark.parametrize(("forecaster", "name"), [(key, name) for key, names in ABOUT.items() for name in names])
def test_an_overconfident_forecaster_is_refuted(forecaster, name, monkeypatch):
    right = Forecaster.weights

    def weights(self, counts, rounds_left):
        return right(self, counts, rounds_left) ** (3 if self.name == forecaster else 1)

    monkeypatch.setattr(Forecaster, "weights", weights)
    assert verdict(name) == "refuted"


@pytest.mark.parametrize("name", ["equation6", "theorem1", "theorem2", "conjecture3"])
def test_a_forecaster_that_ignores_the_eigenvectors_is_refuted(name, monkeypatch):
    """On classical data it is right."""
    right = Forecaster.prediction

    def prediction(self, past, rounds_left=None):
        past = v.array(past)
        return v.diag(right(self, v.diag(past).real, rounds_left)) if past.ndim == 2 else right(self, past, rounds_left)

    monkeypatch.setattr(Forecaster, "prediction", prediction)
    assert verdict(name) == "refuted"


@pytest.mark.parametrize("name", ["equation4", "equation5"])
def test_a_forecaster_that_reads_the_clock_is_refuted(name, monkeypatch):
    """These equations hold for any rule that depends on the past alone."""
    monkeypatch.setattr(Forecaster, "weights", lambda self, counts, rounds_left: counts + (rounds_left or 1))
    assert verdict(name) == "refuted"
