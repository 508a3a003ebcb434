"""The table of linear losses in full, and the machinery of the regression on a short run."""

import numpy as np
import pytest

import conjectures.preconditioning as suite
import verify as v
from conjectures.preconditioning import figures, regression
from conjectures.preconditioning.simulation import simulate


@pytest.mark.parametrize(
    "name",
    [
        "wealth_with_signal",
        "wealth_with_weak_signal",
        "wealth_with_signal_on_an_axis",
        "wealth_with_random_signs",
        "regret_at_the_printed_threshold",
    ],
)
def test_figure(name):
    found = getattr(figures, name).reproduce(0, 1)
    assert found.agreement == "matches", found.computed


@pytest.mark.parametrize(
    ("published", "tolerance", "agreement"),
    [("1.23, 2.00", 0, "matches"), ("1.23, 2.01", 0, "differs"), ("1.23, 2.01", 0.02, "matches")],
)
def test_a_row_is_compared_entry_by_entry(published, tolerance, agreement):
    assert figures._row(published, tolerance)(lambda: [1.234, 2]).reproduce(0, 1).agreement == agreement


@pytest.mark.parametrize("tuned", [suite.RecursiveOptimizer, suite.DiagonalAdaGrad])
def test_a_simulation_is_the_online_learner(tuned):
    rows, settings = np.random.default_rng(0).uniform(-0.3, 0.3, (4, 5, 4)), [0.5, 2]
    *_, last = simulate(tuned, settings, 3, regression.absolute_loss, rows)
    for k, setting in enumerate(settings):
        learner, total = tuned(setting).online(3), 0
        for *x, y in rows.reshape(-1, 4):
            residual = learner.predict() @ x - y
            learner.update(np.sign(residual) * np.array(x))
            total += abs(residual)
        assert last.loss[k] == pytest.approx(total, 1e-12)
        assert last.log_wealth[k] == pytest.approx(learner.log_wealth if tuned is suite.RecursiveOptimizer else 0)


def test_a_simulation_does_not_overflow_silently():
    with pytest.raises(OverflowError):
        list(simulate(suite.GradientDescent, 1e200, 1, lambda w, g: (g, 0), np.full((1, 1, 1), 1e200)))


def test_the_regression_data():
    smallest, largest = regression.data_set(np.random.default_rng(0))
    x = smallest[:, :-1]
    assert abs(x).sum(1).max() == pytest.approx(1)
    assert np.linalg.norm(np.linalg.lstsq(x, smallest[:, -1])[0]) == pytest.approx(10)
    assert largest[:, -1].var() / smallest[:, -1].var() == pytest.approx(750, rel=0.2)


def test_the_plots(monkeypatch):
    monkeypatch.setattr(regression, "DIMENSION", 4)
    monkeypatch.setattr(regression, "ROUNDS", 2000)
    monkeypatch.setattr(regression, "comparison", regression.comparison.__wrapped__)
    plots = (figures.wealth_over_time, figures.regret_outgrows_the_printed_bound, figures.regression_over_time)
    *_, hard, easy = charts = [chart for plot in plots for chart in plot.function()]
    assert all(isinstance(chart, v.Chart) for chart in charts)
    assert all(1 < len(series.x) == len(series.y) <= 200 for chart in charts for series in chart.series)
    for slow, fast in zip(hard.series, easy.series, strict=True):
        assert fast.y[-1] < min(0.5, slow.y[-1], fast.y[0])
