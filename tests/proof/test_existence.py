"""A box is said to hold a solution of the equations only if it does."""

import math
from fractions import Fraction

import numpy as np
import pytest
from flint import arb
from hypothesis import given
from hypothesis import strategies as st

import verify as v
from verify.arithmetic.balls import parameters
from verify.arithmetic.precision import working_precision
from verify.backends.slopes import Slopes
from verify.problem import Problem
from verify.proof.existence import Equations


def equations_of(hypothesis, count):
    def claim(x):
        v.assume(hypothesis(*x))
        return x[0] <= -100

    program = Problem.of(v.claim(x=v.vector(count))(claim).parts[0], {}).rigorous
    return Equations(program, admitted=program.outputs[1])


def has_solution(equations, *box):
    with working_precision(128):
        unknowns = [k for k, x in enumerate(box) if "+/-" in x]
        return equations.have_solution(list(map(parameters.read, box)), unknowns)


SOLVABLE = {
    "a cube root": (lambda x: x**3 == 2, ["1.26 +/- 0.01"]),
    "a kink": (lambda x: v.maximum(x, 3 * x) == 0, ["0 +/- 0.01"]),
    "a fixed parameter": (lambda x, y: v.exp(x) == y, ["0.693 +/- 0.01", "2"]),
    "a circle and a line": (lambda x, y: (x * x + y * y == 1) & (x == y), ["0.707 +/- 0.01"] * 2),
    "a repeated equation": (lambda x, y: (x * x == 2) & (y == x) & (x * x + y == 2 + x), ["1.414 +/- 0.01"] * 2),
    "a norm": (lambda x, y: v.norm([x * x - 2, y - x]) == 0, ["1.414 +/- 0.01"] * 2),
    "an eigenvalue": (lambda x, y: (v.eigvalsh([[x, 1], [1, y]])[1] == 3) & (x == y), ["2 +/- 0.001"] * 2),
}
TINY = Fraction(1, 10**60)
UNSOLVABLE = {
    "beside a root": (lambda x: x**3 == 2, ["1.28 +/- 0.01"]),
    "a near miss": (lambda x: x * x == -TINY, ["0 +/- 1e-20"]),
    "a jump": (lambda x: v.floor(x) == 0.5, ["1 +/- 0.01"]),
    "a tiny jump": (lambda x: x + v.where(x < 0, -TINY, TINY) == 0, ["0 +/- 0.01"]),
    "a tiny jump in a system": (lambda x, y: (x + v.where(y < 0, -TINY, TINY) == 0) & (x == y), ["0 +/- 0.01"] * 2),
    "a pole": (lambda x: 1 / x == 0, ["0 +/- 0.01"]),
    "a hole": (lambda x: x**3 / (x * x) == 0, ["0 +/- 0.01"]),
    "a branch cut": (lambda x: v.arctan2(x, -1) == 0, ["0 +/- 0.01"]),
    "beside a crossing": (lambda x, y: (x * x + y * y == 1) & (x == y), ["0.72 +/- 0.01"] * 2),
    "parallel lines": (lambda x, y: (x == y) & (x == y + TINY), ["1 +/- 0.01"] * 2),
    "one equation too many": (lambda x, y: (x * x == 2) & (y == x) & (x * y == 2 + TINY), ["1.414 +/- 0.01"] * 2),
    "a norm that stays positive": (lambda x: v.norm([x, TINY]) == 0, ["0 +/- 0.01"]),
}


@pytest.mark.parametrize(("hypothesis", "box"), SOLVABLE.values(), ids=SOLVABLE)
def test_a_regular_solution_is_shown_to_exist(hypothesis, box):
    assert has_solution(equations_of(hypothesis, len(box)), *box)


@pytest.mark.parametrize(("hypothesis", "box"), UNSOLVABLE.values(), ids=UNSOLVABLE)
def test_a_box_without_a_solution_is_refused(hypothesis, box):
    assert not has_solution(equations_of(hypothesis, len(box)), *box)


CIRCLE_AND_HYPERBOLA = equations_of(lambda x, y: (x * x + y * y == 5) & (x * y == 2), 2)


@given(st.floats(-2, 2), st.floats(-2, 2), st.sampled_from([0.3, 0.1, 1e-3, 1e-9]))
def test_a_box_passes_only_if_it_holds_the_known_solution(across, up, radius):
    box = f"{2 + across * radius!r} +/- {radius}", f"{1 + up * radius!r} +/- {radius}"
    distance = max(abs(across), abs(up))
    if distance > 1.001:
        assert not has_solution(CIRCLE_AND_HYPERBOLA, *box)
    elif distance < 0.9 and radius < 0.01:
        assert has_solution(CIRCLE_AND_HYPERBOLA, *box)


def test_the_slopes_of_an_eigenvalue_enclose_its_difference_quotients():
    def matrix(a, b, c, d):
        return [[a, b + 1j * c, d], [b - 1j * c, 2, 1j * a], [d, -1j * a, -1]]

    differences = equations_of(lambda *x: v.eigvalsh(v.array(matrix(*x)))[1] == 0, 4).differences
    point = np.array([0.3, 0.7, -0.4, 1.1])
    with working_precision(128):
        [gradient] = Slopes(differences, [arb(x, 1e-6) for x in point], range(4)).gradients
    for slope, step in zip(gradient.entries(), 1e-6 * np.eye(4), strict=True):
        above, below = (np.linalg.eigvalsh(matrix(*x))[1] for x in (point + step, point - step))
        assert slope.contains((above - below) / 2e-6)
        assert math.isclose(slope.rad(), 0, abs_tol=1e-3)
