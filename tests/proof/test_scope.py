"""A proof covers all that its claim says: undefined terms, each use of `within`, and whichever thread makes it."""

import threading
from fractions import Fraction

import numpy as np
import pytest
from flint import ctx

import verify as v
from verify.arithmetic.precision import working_precision
from verify.arithmetic.taylor_models import Models
from verify.problem import Problem
from verify.proof.checker import Checker


def check(function, **domains):
    return v.check(v.claim(**domains)(function), seed=0, jobs=1, samples=2000, profile="quick")


@pytest.mark.parametrize(
    "term",
    [
        lambda x: 0 * v.log(x),
        lambda x: v.sqrt(x) ** 0 - 1,
        lambda x: v.array([v.sqrt(x), x]) @ [0, 0],
        lambda x: (v.eye(2) @ v.array([0, v.log(x)]))[0],
        lambda x: (v.array([v.log(x), x]) * np.zeros(2)).sum(),
        lambda x: v.trace(v.powm([[v.sqrt(x)]], 0)) - 1,
        lambda x: v.det([[0, v.log(x)], [0, 1]]),
        lambda x: (1j * v.sqrt(x)).real,
        lambda x: v.sqrt(x).imag,
        lambda x: v.derivative(lambda t: t * t * v.log(x), 0),
        lambda x: 0 * (1 / (x - x)) + 0 * v.log(x),
    ],
)
def test_a_term_that_is_multiplied_by_0_still_has_to_be_defined(term):
    assert check(lambda x: term(x) == 0, x=v.real(-2, -1)).verdict == "inconclusive"
    assert check(lambda x: term(x) <= 1, x=v.real(-1, 9999)).verdict != "proved"


def test_such_a_term_does_no_harm_where_it_is_defined_or_not_chosen():
    assert check(lambda x: 0 * v.log(x) + v.sqrt(x) ** 0 == 1, x=v.real(1, 2)).verdict == "proved"
    assert check(lambda x: v.where(x > 0, 0 * v.log(x), 1) <= 0.5, x=v.real(-1, 1)).verdict == "refuted"
    assert float(0 * v.log(0)) == 0


def test_two_uses_of_within_are_two_numbers():
    def power(x):
        return v.within(x, x / 2) ** v.within(x, x / 2) >= 0.7  # 0.05 ** 0.15 is 0.638

    assert check(power, x=v.real(0, 0.1)).verdict != "proved"
    assert check(lambda x: abs(v.within(0, 1)) * x <= 2, x=v.real(0, 1)).verdict == "proved"


def test_a_problem_lists_the_bounds_that_it_takes_on_trust():
    claim = v.claim(x=v.real(0, 1))(lambda x: v.within(x, 0.5) <= 2)
    [assumption] = Problem.of(claim.parts[0], {}).assumptions
    assert assumption.startswith("the error bound given to within at test_scope.py:")


@pytest.mark.parametrize("function", [lambda d: v.log(1 / d), lambda d: v.sqrt(d), lambda d: v.arcsinh(1 / d)])
@pytest.mark.parametrize("leaf", [".", "0", "1"])
def test_a_box_that_touches_a_pole_is_not_closed(function, leaf):
    goal = Problem.of(v.claim(d=v.real(-1, 1))(lambda d: function(d) >= -100).parts[0], {}).goal
    assert not Checker(goal).examine(((Fraction(-1), Fraction(1)),), leaf).holds
    assert Checker(goal).examine(((Fraction(15, 16), Fraction(1)),), leaf).holds


def test_a_series_that_was_cut_short_is_never_used():
    models = Models(1, False)
    with working_precision(128, 10), pytest.raises(RuntimeError, match="cut a series short"):
        models.composition_of_one_sign(lambda z: z.exp(), models.variable(0, 1, 1), 1)


def test_threads_take_turns_with_the_precision():
    before, seen, is_inside = (ctx.prec, ctx.cap), [], threading.Event()

    def other():
        is_inside.wait()
        with working_precision(20, 3):
            seen.append("other")

    (thread := threading.Thread(target=other)).start()
    with working_precision(200, 50):
        is_inside.set()
        thread.join(0.1)
        seen.append((ctx.prec, ctx.cap))
    thread.join()
    assert (seen, (ctx.prec, ctx.cap)) == ([(200, 50), "other"], before)
