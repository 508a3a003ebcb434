"""Each primitive in the three arithmetics, and balls against the points inside them."""

import itertools
import math
from fractions import Fraction

import numpy as np
import pytest
import sympy
from flint import arb, ctx, fmpq
from hypothesis import given
from hypothesis import strategies as st

from verify.arithmetic.balls.numbers import UNKNOWN, Surd, ball, is_exact, is_finite, is_undefined
from verify.backends.balls import NOT_NEGATIVE, VANISHES, Balls
from verify.backends.evaluation import midpoint
from verify.backends.interpreter import Interpreter
from verify.backends.precise import context, in_mpmath
from verify.backends.tape import Tape
from verify.errors import ClaimError
from verify.programs.graph import Node, Op
from verify.programs.program import Program

inf, nan, mp = math.inf, math.nan, context(400)
UNARY = [Op.SQRT, Op.EXP, Op.LOG, Op.XLOGX, Op.LGAMMA, Op.NEGATE, Op.ABS, Op.FLOOR]
BINARY = [Op.ADD, Op.SUBTRACT, Op.MULTIPLY, Op.DIVIDE, Op.POWER, Op.MINIMUM, Op.MAXIMUM, Op.LESS, Op.EQUAL, Op.PREFER]
SIZES = [5e-324, 1e-310, 1e-200, 0.1, 0.5, 1.0, 1 + 2**-52, 2.0, 3.75, 709.5, 745.0, 1e15, 1e200, 1.7e308, inf]
EDGES = [0.0, -0.0, nan, *SIZES, *(-x for x in SIZES)]
FEW = [0.0, 1.0, -2.5, inf, -inf, nan]
OPERANDS = (
    {op: [EDGES] for op in UNARY}
    | {op: [EDGES, EDGES] for op in BINARY}
    | {Op.SELECT: [[0.0, 1.0, nan], FEW, FEW], Op.DOT: [FEW] * 4}
)


@pytest.fixture(autouse=True)
def precision():
    with ctx.workprec(128):
        yield


def program_of(op, operands):
    return Program.of([Node(op, tuple(operands))], rigorous=False)


def constants(point):
    """The floats themselves: an input would stand for its decimal, and could not be infinite."""
    return [Node(Op.CONSTANT, (), Fraction(x) if math.isfinite(x) else x) for x in point]


def encloses(number, truth):
    if number is UNKNOWN:
        return True
    if not is_finite(number) or not mp.isfinite(truth):
        return type(number) is float and (mp.isnan(truth) if is_undefined(number) else number == truth)
    with ctx.workprec(300):  # mpmath's own error is far smaller
        return ball(number).overlaps(arb(truth) * arb(1, 2.0**-280))


def test_every_primitive_has_a_test():
    elsewhere = {Op.EIGH, Op.PICK, Op.RECOMPOSE, Op.EITHER}
    below = {Op.INPUT, Op.CONSTANT, Op.ROUNDED, Op.EPSILON, Op.REQUIRE_ZERO}
    assert set(OPERANDS) | elsewhere | below == set(Op)


@pytest.mark.parametrize("op", OPERANDS, ids=lambda op: op.name)
def test_the_arithmetics_agree(op):
    points = list(itertools.product(*OPERANDS[op]))
    tape = Tape(program_of(op, [Node(Op.INPUT, (), k) for k in range(len(points[0]))]))
    for point, rough in zip(points, tape(np.array(points).T)[0], strict=True):
        program = program_of(op, constants(point))
        (truth,), (enclosure,) = in_mpmath(program, 400)(), Interpreter(program, Balls())()
        tolerance = 1e-12 if op is Op.POWER else 1e-15
        slack = 1e-320 if op is Op.XLOGX else 1e-323
        assert rough == pytest.approx(float(truth), rel=tolerance, abs=slack, nan_ok=True), point
        is_vast = op in (Op.EXP, Op.POWER) and 1e15 < abs(point[-1]) < inf  # mpmath overflows, and balls may give up
        if not is_vast:
            assert enclosure is not UNKNOWN, point
            assert encloses(enclosure, truth), point
            assert float(midpoint(enclosure, mp)) == pytest.approx(float(truth), rel=1e-15, abs=0, nan_ok=True), point


@pytest.mark.parametrize(
    ("op", "point", "expected"),
    [
        (Op.DIVIDE, (1, 0), nan),
        (Op.DIVIDE, (1, inf), 0),
        (Op.SUBTRACT, (inf, inf), nan),
        (Op.MULTIPLY, (0, inf), nan),
        (Op.LOG, (0,), -inf),
        (Op.XLOGX, (0,), 0),
        (Op.LGAMMA, (0,), inf),
        (Op.LGAMMA, (-1.5,), nan),
        (Op.EXP, (-inf,), 0),
        (Op.POWER, (0, 0), 1),
        (Op.POWER, (0, -inf), nan),
        (Op.POWER, (-1, 0.5), nan),
        (Op.FLOOR, (-0.5,), -1),
        (Op.EQUAL, (inf, inf), 1),
        (Op.LESS, (nan, 1), nan),
        (Op.MINIMUM, (-inf, nan), nan),
        (Op.SELECT, (1, 2, nan), 2),
    ],
)
def test_conventions(op, point, expected):
    (number,) = Interpreter(program_of(op, constants(point)), Balls())()
    assert number is not UNKNOWN
    assert encloses(number, mp.mpf(expected))


def test_leaves():
    leaves = [Node(Op.INPUT, (), 0), Node(Op.ROUNDED, (), (1 / 3, 1e-13)), Node(Op.EPSILON)]
    program = Program.of(leaves, rigorous=False)
    assert Tape(program)(np.array([[0.1]]))[:, 0].tolist() == [0.1, 1 / 3, 2.0**-52]
    assert in_mpmath(program, 400)([0.1]) == [mp.mpf("0.1"), 1 / 3, 2.0**-399]
    tenth, third = Interpreter(Program.of(leaves[:2], rigorous=True), Balls())([0.1])
    assert tenth == fmpq(1, 10)
    for doubt in (-1, 1):
        moved = in_mpmath(program, 400, doubt)([0.1])[1]
        assert moved != 1 / 3
        assert encloses(third, moved)


CENTRES = [-3.0, -1e-9, 0.0, 1e-9, 0.1, 0.375, 1.0, 2.5]
BALLS = [(centre, radius) for centre in CENTRES for radius in (0, 1e-8, 0.3)] + [(inf, 0), (-inf, 0)]


@pytest.mark.parametrize("op", [op for op in UNARY + BINARY if op is not Op.PREFER], ids=lambda op: op.name)
def test_a_ball_encloses_the_result_at_each_of_its_points(op):
    for operands in itertools.product(BALLS, repeat=len(OPERANDS[op])):
        arithmetic = Balls()
        enclosure = getattr(arithmetic, op.name.lower())(*(c if math.isinf(c) else arb(c, r) for c, r in operands))
        inside = [{c, c - 0.999 * r, c + 0.999 * r, 0.0 if abs(c) < r else c} for c, r in operands]
        for point in itertools.product(*inside):
            (truth,) = in_mpmath(program_of(op, constants(point)), 400)()
            is_excused = mp.isnan(truth) and arithmetic.presumed == {NOT_NEGATIVE}
            assert is_excused or encloses(enclosure, truth), (operands, point)


roots = st.tuples(st.fractions(-3, 3, max_denominator=4), st.sampled_from([0, 1, 2, 3, 8, 18, Fraction(1, 2)]))


@given(roots, roots, st.sampled_from(["add", "subtract", "multiply", "divide"]))
def test_surds_are_what_sympy_finds(x, y, name):
    balls = Balls()
    result = getattr(balls, name)(
        *(balls.multiply(balls.constant(a), balls.sqrt(balls.constant(r))) for a, r in (x, y))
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
    assert [is_exact(x) and x == 0 for x in map(Balls().lgamma, map(fmpq, (1, 2, 3)))] == [True, True, False]


def test_a_fraction_that_outgrows_the_precision_becomes_a_ball():
    x = fmpq(2, 3)
    for _ in range(40):
        x = Balls().multiply(x, x)
    assert not is_exact(x)
    assert encloses(x, (mp.mpf(2) / 3) ** 2**40)


def test_an_undecided_choice_covers_both_branches():
    balls = Balls()
    undecided = balls.less(arb(0, 1e-30), fmpq(0))
    assert balls.select(undecided, fmpq(2), fmpq(7)).contains(arb(4.5, 2.499))
    assert balls.select(undecided, fmpq(2), fmpq(2)) == fmpq(2)
    assert balls.select(undecided, fmpq(2), nan) is UNKNOWN
    assert balls.select(undecided, inf, -inf) is UNKNOWN


@pytest.mark.parametrize("op", UNARY + BINARY, ids=lambda op: op.name)
@pytest.mark.parametrize("other", [fmpq(0), fmpq(1), arb(2, 0.1), inf])
def test_nothing_is_learnt_from_an_unknown(op, other):
    for operands in [(UNKNOWN,)] if op in UNARY else [(UNKNOWN, other), (other, UNKNOWN)]:
        result = getattr(Balls(), op.name.lower())(*operands)
        assert is_undefined(result) if op is Op.DIVIDE and operands[-1] == 0 else result is UNKNOWN


def test_only_rounding_is_presumed_away():
    balls = Balls()
    assert balls.require_zero("skew", fmpq(0)) == 0
    assert balls.sqrt(balls.abs(arb(0, 1))).contains(1)
    assert balls.sqrt(arb(0, 1)) is UNKNOWN
    assert balls.require_zero("skew", arb(0, 1)) is UNKNOWN
    assert not balls.presumed
    assert balls.sqrt(arb(0, 1e-30)).contains(0)
    assert balls.require_zero("skew", arb(0, 1e-30)) == 0
    assert balls.presumed == {NOT_NEGATIVE, VANISHES}
    with pytest.raises(ClaimError, match="skew"):
        balls.require_zero("skew", fmpq(1, 10**500))


def test_a_pivot_that_may_be_nonzero_is_preferred_to_an_exact_zero():
    balls = Balls()
    doubtful = balls.abs(arb(0, 1e-30))
    assert (balls.prefer(fmpq(0), doubtful), balls.prefer(doubtful, fmpq(0))) == (1, 0)
