"""What a space tells the search about its parameters: their extreme scales, their neighbours and their exact values."""

import math
from fractions import Fraction

import numpy as np
import pytest

import verify as v
from verify.domains.domain import Parameters
from verify.domains.space import Space


def space_of(*domains):
    parameters = Parameters()
    for domain in domains:
        domain.build(parameters, domain.resolve({}))
    return Space(tuple(parameters.blocks))


def extremes(space, count=2000):
    rng = np.random.default_rng(0)
    return space.extremes(rng.uniform(0.3, 0.9, (space.count, 3)), rng, count)


@pytest.mark.parametrize("domain", [v.real(0, math.inf), v.vector(3), v.psd(2), v.hermitian(2)], ids=str)
def test_the_first_extremes_reach_the_farthest_scales(domain):
    space = space_of(domain)
    assert space.scales(extremes(space, 4)[:, :2]) == pytest.approx((1e-300, 1e300), rel=1e-9, abs=0)


def test_each_input_goes_far_alone_with_either_sign():
    x, y = extremes(space_of(v.vector(1), v.vector(1)), 24)
    for far, other in ((x, y), (y, x)):
        assert {1e300, -1e300, 1e-300, -1e-300} <= set(far[(other > 0.1) & (other < 1)])


def test_extremes_cover_a_vast_interval_and_come_near_its_ends():
    [x] = extremes(space_of(v.real(-1, 1e100)), 20_000)
    assert ((x >= -1) & (x <= 1e100)).all()
    assert set(range(-29, 10)) <= set(np.floor(np.log10(x[x > 0]) / 10))
    assert ((x > -1) & (x < -1 + 1e-14)).any()
    assert ((x < 0) & (x > -1e-290)).any()


def test_extremes_of_a_normalised_array_change_its_proportions():
    points = abs(extremes(space_of(v.unit_vector(3))))
    assert (points.max(axis=0) > 0.1).all()
    assert (points.min(axis=0) < 1e-290).any()


def test_scales_are_those_of_the_inputs():
    space = space_of(v.real(1, math.inf), v.unit_vector(2), v.real(0, 1), v.grid(0, 1, 9))
    assert space.scales(np.array([[1e5], [7e20], [0], [0], [8]])) == (1, 1e10 + 1)


def test_variables_are_exact():
    space = space_of(v.real(Fraction(1, 3), 1), v.real(Fraction(1, 7), math.inf), v.real(0, 1))
    assert space.variables_at(np.array([0, 0.1, 0.3])) == [Fraction(1, 3), Fraction(107, 700), Fraction(3, 10)]


def test_a_nudge_moves_zeros_and_keeps_choices_and_far_points():
    space = space_of(v.vector(2), v.grid(0, 1, 5), v.real(0, math.inf))
    zero, one, choice, far = space.nudged(np.array([0, 1, 3, 1e100]), 1e-5, np.random.default_rng(0))
    assert 0 < abs(zero) < 1e-4
    assert (one, choice, far) == pytest.approx((1, 3, 1e100), rel=1e-12)
