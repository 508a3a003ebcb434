import math

import pytest

from conjectures.eigenvectors import plots
from verify.rendering.html_math import Typesetter
from verify.running.discovery import find_claims, find_figures, find_plots


def test_the_bump_lies_between_the_grids_first_two_points():
    (_, grid, _), (curve, _, _) = (chart.series for chart in plots.bump.function())
    height, tilt = max(zip(curve.y, curve.x, strict=True))
    assert (height, tilt) == (pytest.approx(6.885540e-6, rel=1e-3), pytest.approx(1 / 240, rel=0.03))
    assert len(grid.x) == 30
    assert max(grid.y) == pytest.approx(0, abs=1e-14)
    assert grid.x[0] < tilt < grid.x[1]


def test_floored_kts_landscape_has_the_papers_figures_and_nears_the_supremum():
    for chart in plots.floored_kt_landscape.function():
        curve, grid, classical = (max(series.y) for series in chart.series)
        assert (grid, classical) == pytest.approx((1.992441, 1.296682), abs=1e-6)
        assert grid + 0.005 < curve < 2 * math.log(2) + 9 / 16 * math.log(3)


def test_the_worst_cases_are_the_known_ones(monkeypatch):
    monkeypatch.setattr(plots, "HORIZONS", [5])
    regrets, excesses = ([series.y[0] for series in chart.series] for chart in plots.worst_cases.function())
    assert regrets[::2] == pytest.approx([1.791759, 1.402043, 1.312433, 1.255730, 1.402043], abs=1e-6)
    assert regrets[-1] == pytest.approx(2.392623, abs=1e-5)
    assert excesses[::2] == pytest.approx([0, 0, 6.866121e-6, 0], abs=1e-11)


def test_runs_and_reproductions_both_get_the_plots():
    for entries in (find_claims(["eigenvectors"]), find_figures(["eigenvectors"])):
        found = {plot.id.partition(".")[2] for plot in find_plots([x.id for x in entries])}
        assert found >= {"bump", "floored_kt_landscape", "worst_cases"}


def test_every_formula_of_the_suite_can_be_typeset():
    typeset, claims = Typesetter(), [claim for claim in find_claims(["eigenvectors"]) if claim.latex]
    assert len(claims) > 50
    assert [claim.id for claim in claims if not typeset(claim.latex)] == []
