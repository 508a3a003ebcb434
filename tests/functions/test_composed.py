"""The functions that are composed from primitives, against NumPy and SciPy, with their edges."""

import math

import numpy as np
import pytest
import scipy.special

import verify as v

LINE = [-30, -2.5, -1, -0.25, -1e-9, 0, 1e-9, 0.25, 1, 2.5, 8, 30]
NAMES = "tan arcsin arccos sinh cosh arccosh arctanh log2 log10 sign ceil"


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath"])
@pytest.mark.parametrize("name", NAMES.split())
def test_against_numpy(name, arithmetic):
    found = v.evaluate(getattr(np, name)(v.array(LINE)), arithmetic=arithmetic)
    np.testing.assert_allclose(np.array(found, float), getattr(np, name)(LINE), rtol=1e-14)


@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath"])
def test_arctan2_in_each_quadrant_and_on_each_axis(arithmetic):
    y, x = np.meshgrid([-2, -1e-9, 0, 1e-9, 3], [-2, 0, 0.5])
    found = v.evaluate(v.arctan2(y, x), arithmetic=arithmetic)
    np.testing.assert_allclose(np.array(found, float), np.arctan2(y, x), rtol=1e-15)


@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath"])
def test_gamma_on_both_sides_of_its_poles(arithmetic):
    x = [-2.5, -0.25, 1e-9, 0.5, 6, 30.5]
    found = np.array(v.evaluate(scipy.special.gamma(v.array([*x, 0, -3])), arithmetic=arithmetic), float)
    np.testing.assert_allclose(found, [*map(math.gamma, x), math.nan, math.nan], rtol=1e-13)


def test_sine_works_at_once_in_a_proof_and_in_a_script():
    assert v.check(v.claim(x=v.real(0, 6))(lambda x: v.sin(x) <= x), seed=0, jobs=1).verdict == "proved"
    # It fails only near 6, and by less than the error of the series that a remainder of one sign would miss.
    result = v.check(v.claim(x=v.real(4.8, 6))(lambda x: v.sin(x) <= v.sin(6) - 3e-7), seed=0, jobs=1)
    assert result.verdict == "refuted"
    assert "mp.sin(" in result.script
    exec(result.script, {})
