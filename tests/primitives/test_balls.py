"""The conventions of ball arithmetic, and what it keeps exact."""

import math
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
import sympy
from flint import arb, ctx, fmpq
from hypothesis import given
from hypothesis import strategies as st

from verify.arithmetic.balls.numbers import UNKNOWN, Surd, ball, is_exact, is_finite, is_undefined
from verify.arithmetic.precise import context
from verify.backends.balls import NOT_NEGATIVE, VANISHES, Balls
from verify.backends.interpreter import Interpreter
from verify.backends.precise import in_mpmath
from verify.backends.tape import Tape
from verify.errors import ClaimError
from verify.primitives.exponential import EXP, LOG, POWER, SQRT, XLOGX
from verify.primitives.field import DIVIDE, MULTIPLY, SUBTRACT
from verify.primitives.leaves import CONSTANT, DATUM, INPUT, ROUNDING_ERROR
from verify.primitives.piecewise import ABS, BETTER_PIVOT, EQUAL, FLOOR, LESS, MINIMUM, SELECT
from verify.primitives.record import PRIMITIVES, Form, Node
from verify.primitives.special import LGAMMA
from verify.primitives.structure import REQUIRE_ZERO
from verify.programs.program import Program

inf, nan, mp = math.inf, math.nan, context(400)


@pytest.fixture(autouse=True)
def precision():
    with ctx.workprec(128):
        yield


def program_of(op, operands):
    return Program.of([Node(op, tuple(operands))], Form.APPROXIMATE)


def constants(point):
    """The floats themselves: an input would stand for its decimal, and could not be infinite."""
    return [Node(CONSTANT, (), Fraction(x) if math.isfinite(x) else x) for x in point]


def encloses(number, truth):
    if number is UNKNOWN:
        return True
    if not is_finite(number) or not mp.isfinite(truth):
        return type(number) is float and (mp.isnan(truth) if is_undefined(number) else number == truth)
    with ctx.workprec(300):  # mpmath's own error is far smaller
        return ball(number).overlaps(arb(truth) * arb(1, 2.0**-280))


@pytest.mark.parametrize(
    ("op", "point", "expected"),
    [
        (DIVIDE, (1, 0), nan),
        (DIVIDE, (1, inf), 0),
        (SUBTRACT, (inf, inf), nan),
        (MULTIPLY, (0, inf), nan),
        (LOG, (0,), -inf),
        (XLOGX, (0,), 0),
        (LGAMMA, (0,), inf),
        (LGAMMA, (-1.5,), nan),
        (EXP, (-inf,), 0),
        (POWER, (0, 0), 1),
        (POWER, (0, -inf), nan),
        (POWER, (-1, 0.5), nan),
        (POWER, (-2, 3), -8),
        (POWER, (-2, -2), 0.25),
        (FLOOR, (-0.5,), -1),
        (EQUAL, (inf, inf), 1),
        (LESS, (nan, 1), nan),
        (MINIMUM, (-inf, nan), nan),
        (SELECT, (1, 2, nan), 2),
    ],
)
def test_conventions(op, point, expected):
    (number,) = Interpreter(program_of(op, constants(point)), Balls())()
    assert number is not UNKNOWN
    assert encloses(number, mp.mpf(expected))


def test_leaves():
    leaves = [Node(INPUT, (), 0), Node(DATUM, (), (1 / 3, 1e-13)), Node(ROUNDING_ERROR)]
    program = Program.of(leaves, Form.APPROXIMATE)
    assert Tape(program)(np.array([[0.1]]))[:, 0].tolist() == [0.1, 1 / 3, 2.0**-52]
    assert in_mpmath(program, 400)([0.1]) == [mp.mpf("0.1"), 1 / 3, 2.0**-399]
    tenth, third = Interpreter(Program.of(leaves[:2], Form.RIGOROUS), Balls())([0.1])
    assert tenth == fmpq(1, 10)
    for doubt in (-1, 1):
        moved = in_mpmath(program, 400, doubt)([0.1])[1]
        assert moved != 1 / 3
        assert encloses(third, moved)


roots = st.tuples(st.fractions(-3, 3, max_denominator=4), st.sampled_from([0, 1, 2, 3, 8, 18, Fraction(1, 2)]))


@given(roots, roots, st.sampled_from(["add", "subtract", "multiply", "divide"]))
def test_surds_are_what_sympy_finds(x, y, name):
    balls = Balls()
    result = balls.apply(
        PRIMITIVES[name],
        *(balls.apply(MULTIPLY, balls.constant(a), balls.apply(SQRT, balls.constant(r))) for a, r in (x, y)),
    )
    a, b = (sympy.Rational(a) * sympy.sqrt(sympy.Rational(r)) for a, r in (x, y))
    expected = {"add": a + b, "subtract": a - b, "multiply": a * b, "divide": a / b if b else sympy.nan}[name]
    if expected is sympy.nan:
        assert is_undefined(result)
    elif expected.is_Add:
        assert encloses(result, mp.mpf(str(expected.evalf(120))))
    else:
        factor, radicand = (result.factor, result.radicand) if type(result) is Surd else (result, 1)
        assert sympy.Rational(str(factor)) * sympy.sqrt(int(radicand)) == expected


def test_lgamma_is_exactly_zero_at_one_and_two():
    assert [is_exact(x) and x == 0 for x in map(partial(Balls().apply, LGAMMA), map(fmpq, (1, 2, 3)))] == [
        True,
        True,
        False,
    ]


def test_a_fraction_that_outgrows_the_precision_becomes_a_ball():
    x = fmpq(2, 3)
    for _ in range(40):
        x = Balls().apply(MULTIPLY, x, x)
    assert not is_exact(x)
    assert encloses(x, (mp.mpf(2) / 3) ** 2**40)


def test_an_undecided_choice_covers_both_branches():
    balls = Balls()
    undecided = balls.apply(LESS, arb(0, 1e-30), fmpq(0))
    assert balls.apply(SELECT, undecided, fmpq(2), fmpq(7)).contains(arb(4.5, 2.499))
    assert balls.apply(SELECT, undecided, fmpq(2), fmpq(2)) == fmpq(2)
    assert balls.apply(SELECT, undecided, fmpq(2), nan) is UNKNOWN
    assert balls.apply(SELECT, undecided, inf, -inf) is UNKNOWN


def test_only_rounding_is_presumed_away():
    balls = Balls()
    assert balls.apply(REQUIRE_ZERO, "skew", fmpq(0)) == 0
    assert balls.apply(SQRT, balls.apply(ABS, arb(0, 1))).contains(1)
    assert balls.apply(SQRT, arb(0, 1)) is UNKNOWN
    assert balls.apply(REQUIRE_ZERO, "skew", arb(0, 1)) is UNKNOWN
    assert not balls.presumed
    assert balls.apply(SQRT, arb(0, 1e-30)).contains(0)
    assert balls.apply(REQUIRE_ZERO, "skew", arb(0, 1e-30)) == 0
    assert balls.presumed == {NOT_NEGATIVE, VANISHES}
    with pytest.raises(ClaimError, match="skew"):
        balls.apply(REQUIRE_ZERO, "skew", fmpq(1, 10**500))


def test_a_pivot_that_may_be_nonzero_is_preferred_to_an_exact_zero():
    balls = Balls()
    doubtful = balls.apply(ABS, arb(0, 1e-30))
    assert (balls.apply(BETTER_PIVOT, fmpq(0), doubtful), balls.apply(BETTER_PIVOT, doubtful, fmpq(0))) == (1, 0)
