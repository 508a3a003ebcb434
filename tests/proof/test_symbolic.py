"""What algebra proves, and what it must not. The net of balls is taken away, or it would hide the algebra's faults."""

import itertools
import math
import subprocess
import sys
from fractions import Fraction

import pytest
import sympy
from flint import fmpq, fmpq_mpoly_ctx
from hypothesis import example, given, settings
from hypothesis import strategies as st

import verify as v
from verify import exp, lgamma, log, sqrt, xlogx
from verify.arithmetic.algebra.polynomials import NotShownError, sign_on_box
from verify.backends.algebra import Exact
from verify.backends.precise import in_mpmath
from verify.problem import Problem
from verify.proof import symbolic
from verify.proof.symbolic import is_identity, vanishes_at

TINY, THIRD, HALF = Fraction(1, 10**40), Fraction(1, 3), Fraction(1, 2)
UNIT, SIGNED, POSITIVE, FROM_0, FROM_1 = (0, 1), (-1, 1), (1, 2), (0, math.inf), (1, math.inf)
NET = symbolic._balls_allow_zero


@pytest.fixture(autouse=True, scope="module")
def without_the_net():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(symbolic, "_balls_allow_zero", lambda *_: True)
        yield


def goal_of(gap, *ranges):
    domains = {f"x{k}": v.real(*ends) for k, ends in enumerate(ranges)}
    claim = v.claim(**domains)(lambda **inputs: v.array(gap(*inputs.values())) == 0)
    return Problem.of(claim.parts[0], {}).goal


IDENTITIES = {
    "logs of numbers": (lambda: log(6) - log(2) - log(3),),
    "roots of numbers": (lambda: sqrt(8) * sqrt(3) - 2 * sqrt(6),),
    "a log that does not split": (lambda: log(3 + 2 * sqrt(2)) - 2 * log(1 + sqrt(2)),),
    "a factorial": (lambda: lgamma(11) - log(3628800),),
    "a square": (lambda x, y: (x + y) ** 2 - x * x - 2 * x * y - y * y, SIGNED, (-3, math.inf)),
    "many variables": (lambda *x: sum(x) ** 2 - sum(a * b for a in x for b in x), *[SIGNED] * 12),
    "partial fractions": (lambda x: 1 / (x * (x + 1)) - 1 / x + 1 / (x + 1), FROM_1),
    "a divisor that intervals miss": (lambda x: (x**3 + 1) / (x * x - x + 1) - x - 1, UNIT),
    "a divisor with a root in it": (lambda x: (u := sqrt(2) * x + (2 - sqrt(2)) * (1 - x)) / u - 1, UNIT),
    "a negative divisor": (lambda x: x / x - 1, (-2, -1)),
    "negative factors": (lambda x, y: log(x * y) - log(-x) - log(-y), (-2, -1), (-5, -3)),
    "sums of squares": (lambda x, y: log((1 + x * x) * (2 + y * y)) - log(1 + x * x) - log(2 + y * y), *[(-9, 9)] * 2),
    "exp of a sum": (lambda x, y: exp(x + y) - exp(x / 2) ** 2 * exp(y), SIGNED, FROM_0),
    "exp of quotients": (lambda x: exp(x / (x + 1)) * exp(1 / (x + 1)) - exp(1), FROM_0),
    "log of exp": (lambda x: log(1 + exp(x)) - log(1 + exp(-x)) - x, (-3, math.inf)),
    "powers": (lambda x, y: x ** (y + 1) - x * x**y, FROM_1, SIGNED),
    "roots on the edge": (lambda x: sqrt(x * (1 - x)) - sqrt(x) * sqrt(1 - x), (0, 1)),
    "an edge that is no float": (lambda x: sqrt(x - THIRD) ** 2 - x + THIRD, (THIRD, 1)),
    "a cube root": (lambda x: (x**THIRD) ** 3 - x, FROM_0),
    "xlogx on the edge": (lambda x, y: xlogx(x * y) - x * xlogx(y) - y * xlogx(x), UNIT, FROM_0),
    "gamma": (lambda x: lgamma(x + 2) - lgamma(x) - log(x * x + x), (HALF, math.inf)),
    "abs": (lambda x: sqrt(x * x) - abs(x), SIGNED),
    "abs squared": (lambda x, y: abs(x - y) * abs(y - x) - (x - y) ** 2, SIGNED, SIGNED),
    "max and min": (lambda x, y: v.maximum(x, y) + v.minimum(x, y) - x - y, SIGNED, SIGNED),
    "a decided branch": (lambda x: v.where(x > 0, x, 7) - x, POSITIVE),
    "a single point": (lambda x: x - 2, (2, 2)),
}


@pytest.mark.parametrize("name", IDENTITIES)
def test_an_identity_is_proved_and_its_neighbours_are_not(name):
    gap, *ranges = IDENTITIES[name]
    goal = goal_of(gap, *ranges)
    assert is_identity(goal)
    assert NET(symbolic._gap(goal), goal.ranges)
    assert not is_identity(goal_of(lambda *x: gap(*x) + TINY, *ranges))
    assert not is_identity(goal_of(lambda *x: gap(*x) + log(1 + TINY * (1 + sum(a * a for a in x))), *ranges))


FALSE = {
    "0 / 0 at an end": (lambda x: x / x - 1, UNIT),
    "0 / 0 inside": (lambda x: (x * x - 2) / (x * x - 2) - 1, POSITIVE),
    "0 / 0 where a square touches": (lambda x: (x - THIRD) ** 2 / (x - THIRD) ** 2 - 1, UNIT),
    "0 / 0 at one corner": (lambda x, y: (x + 1 - y) / (x + 1 - y) - 1, UNIT, UNIT),
    "0 / 0 at a root": (lambda x: (u := x - sqrt(2)) / u - 1, (Fraction(math.isqrt(2 * 10**80), 10**40), 2)),
    "0 / 0 far out": (lambda x: (x - 10**30) / (x - 10**30) - 1, FROM_0),
    "0 / 0 in a root": (lambda x: sqrt(x) / sqrt(x) - 1, FROM_0),
    "0 / 0 in a log": (lambda x: log(x) / log(x) - 1, FROM_1),
    "0 / 0 in lgamma": (lambda x: lgamma(x) / lgamma(x) - 1, (1.5, 3)),
    "0 / 0 in xlogx": (lambda x: xlogx(x) / xlogx(x) - 1, (0, HALF)),
    "0 / 0 in disguise": (lambda: (z := sqrt(3 + 2 * sqrt(2)) - 1 - sqrt(2)) / z - 1,),
    "a rounded 0": (lambda: (z := v.array(math.cos(math.pi / 2))) / z - 1,),
    "log of a negative": (lambda x: log(x) - log(x), SIGNED),
    "log 0": (lambda x: exp(log(x)) * log(x) - xlogx(x), UNIT),
    "a pole of gamma": (lambda x: lgamma(x + 1) - lgamma(x + 1) + lgamma(x) - lgamma(x), FROM_0),
    "just past the edge": (lambda x: sqrt(x) ** 2 - x, (-TINY, 1)),
    "a narrow hole": (lambda x: sqrt(u := (x - THIRD) ** 2 - TINY) ** 2 - u, UNIT),
    "xlogx of a negative": (lambda x: xlogx(x) - xlogx(x), SIGNED),
    "a power of a negative": (lambda x: (x**THIRD) ** 3 - x, SIGNED),
    "0 to a negative power": (lambda x, y: x**y - x**y, UNIT, SIGNED),
    "0 to the 0": (lambda y: v.array(0) ** y, UNIT),
    "the wrong root": (lambda x: sqrt(x * x) - x, SIGNED),
    "the wrong root by a hair": (lambda x: sqrt(x * x) - x, (-TINY, 1)),
    "the wrong root of a negative": (lambda x: sqrt(x * x) - x, (-2, -1)),
    "the wrong root of a number": (lambda: sqrt((1 - sqrt(2)) ** 2) - 1 + sqrt(2),),
    "the wrong root of a log": (lambda x: sqrt(log(x) ** 2) - log(x), (HALF, 2)),
    "a kink": (lambda x: v.maximum(x, TINY) - x, UNIT),
    "a branch at one point": (lambda x: v.where(x == 0, 1, 0), UNIT),
    "a branch at an end": (lambda x: v.where(x < 1, 0, 1), UNIT),
    "a jump": (lambda x: v.floor(x), UNIT),
    "infinity": (lambda x: (x + math.inf) - (x + math.inf), UNIT),
    "a rounded constant for the true one": (lambda: log(2) - 0.6931471805599453,),
    "a rounded third": (lambda x: 3 * (x * 0.33333333333333337) - x, UNIT),
    "two numbers that round alike": (lambda x: x * math.exp(0.5 + 1e-17) - x * math.exp(0.5), UNIT),
    "past a rounded bound": (lambda x: sqrt(x - THIRD) ** 2 - x + THIRD, (0.33333333333333337, 1)),
    "a complex number in an order": (lambda x: v.assume(x * 1j <= 1) or x - x, UNIT),
}


@pytest.mark.parametrize("name", FALSE)
def test_what_is_false_or_undefined_somewhere_is_not_proved(name):
    assert not is_identity(goal_of(*FALSE[name]))


def nested(step, x, depth):
    for _ in range(depth):
        x = step(x)
    return x


VAST = {
    "degree": (lambda x: (1 + x) ** 2**40, UNIT),
    "terms": (lambda *x: sum(x) ** 32, *[UNIT] * 12),
    "digits": (lambda: nested(lambda y: y * y, sqrt(3) + 1, 60),),
    "exponent": (lambda: exp(10**15 * log(3)),),
    "factorial": (lambda: lgamma(10**15),),
    "tower": (lambda: log(1 + nested(exp, 3, 6)),),
    "a tower on a half-line": (lambda x: log(1 + nested(exp, x + sqrt(2) - x, 5)), FROM_0),
    "nesting": (lambda x: nested(lambda y: sqrt(1 + y) + log(2 + y), x, 300), UNIT),
    "depth": (lambda x: nested(lambda y: log(1 + y), x, 1000), UNIT),
    "factoring": (lambda: sqrt((2**521 - 1) * (2**607 - 1)),),
}


@pytest.mark.parametrize("name", VAST)
def test_vast_work_is_given_up(name):
    gap, *ranges = VAST[name]
    assert not is_identity(goal := goal_of(gap, *ranges))
    assert not vanishes_at(goal, [HALF] * len(ranges), [(0,) * len(ranges)])


def test_the_net_catches_a_fault_in_the_algebra(monkeypatch):
    monkeypatch.setattr(Exact, "is_zero", lambda *_: True)
    goal = goal_of(lambda x: TINY * exp(x), FROM_0)
    assert is_identity(goal)
    monkeypatch.setattr(symbolic, "_balls_allow_zero", NET)
    assert not is_identity(goal)


def test_sympy_is_not_loaded_with_the_harness():
    code = "import sys, verify.proof.symbolic; sys.exit('sympy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


UNARY = {"exp": exp, "log": log, "sqrt": sqrt, "xlogx": xlogx, "lgamma": lgamma, "abs": abs, "negate": lambda x: -x}
BINARY = {"add": v.Value.__add__, "subtract": v.Value.__sub__, "multiply": v.Value.__mul__, "maximum": v.maximum}
BINARY |= {"divide": v.Value.__truediv__, "power": v.Value.__pow__}
TREES = st.recursive(
    st.sampled_from(["x", "y", "x", "y", HALF, THIRD, Fraction(2), Fraction(-1), Fraction(1)]),
    lambda tree: st.tuples(st.sampled_from(list(UNARY)), tree) | st.tuples(st.sampled_from(list(BINARY)), tree, tree),
    max_leaves=6,
)
RANGES = st.sampled_from([UNIT, SIGNED, POSITIVE, FROM_0, FROM_1, (-2, -1), (-1, 0), (HALF, 2)])


def built(tree, x, y):
    if isinstance(tree, tuple):
        return (UNARY | BINARY)[tree[0]](*(built(branch, x, y) for branch in tree[1:]))
    return {"x": x, "y": y}[tree] if isinstance(tree, str) else v.array(tree)


OPAQUE = {"lgamma": sympy.loggamma, "exp": sympy.exp, "power": sympy.Pow, "log_or_zero": sympy.log}


def numeric(formula, point):
    for name, meaning in OPAQUE.items():
        formula = formula.replace(sympy.Function(f"opaque_{name}"), meaning)
    return complex(formula.evalf(30, subs=point))


@settings(max_examples=150, deadline=None)
@given(TREES, RANGES, RANGES)
@example(("log", ("multiply", "x", "y")), (-2, -1), (-2, -1))
def test_a_quantity_is_defined_has_its_signs_and_equals_its_formula(tree, first, second):
    goal = goal_of(lambda x, y: built(tree, x, y), first, second)
    gap, exact = symbolic._gap(goal), Exact()
    try:
        variables = [exact.variable(*ends) for ends in goal.ranges]
        [found] = symbolic.Interpreter(gap, exact).on(dict(enumerate(variables)))
    except NotShownError:
        return
    axes = [[low + (min(high, 3) - low) * k for k in (0, 0.25, 0.5, 1, 0.37)] for low, high in (first, second)]
    precise = in_mpmath(gap, 200)
    for point in itertools.product(*axes):
        [truth] = precise(point)
        assert truth == truth
        assert abs(truth) < 1e-40 or (1 if truth > 0 else -1) in found.signs
        assert truth != 0 or 0 in found.signs
    if abs(truth) < 1e100:  # the last point is inside
        at = {x.formula: sympy.Rational(str(float(c))) for x, c in zip(variables, point, strict=True)}
        assert numeric(found.formula, at) == pytest.approx(float(truth), rel=1e-12, abs=1e-20)


@settings(deadline=None)
@given(st.dictionaries(st.tuples(*[st.integers(0, 2)] * 2), st.integers(-3, 3), max_size=4), RANGES, RANGES)
def test_a_polynomial_has_the_sign_that_is_shown(terms, first, second):
    p = fmpq_mpoly_ctx.get(("g", 2), "lex").from_dict(terms)
    ranges = [(Fraction(low), None if high == math.inf else Fraction(high)) for low, high in (first, second)]
    sign, is_never_zero = sign_on_box(p, ranges)
    axes = [[low + (8 if high is None else high - low) * Fraction(k, 8) for k in range(9)] for low, high in ranges]
    for (i, x), (j, y) in itertools.product(*map(enumerate, axes)) if sign else ():
        found = sign * p(fmpq(x.numerator, x.denominator), fmpq(y.numerator, y.denominator))
        assert found > 0 if is_never_zero or (0 < i < 8 and 0 < j < 8) else found >= 0


@pytest.mark.parametrize(
    ("gap", "point", "first_nonzero"),
    [
        (lambda x: log(1 - x) + x + x * x, 0, 2),
        (lambda x: exp(x) - 1 - x - x * x / 2 - x**3 / 6, 0, 4),
        (lambda x: xlogx(x) + xlogx(1 - x) + log(2) - 2 * (x - HALF) ** 2, HALF, 4),
        (lambda x: sqrt(x) - (x + 2) / sqrt(8), 2, 2),
        (lambda x: x**x - x - (x - 1) ** 2, 1, 3),
        (lambda x: 1 / x - 2 + x, 1, 2),
        (lambda x: lgamma(x + 1) - lgamma(x) - (x - 1) + (x - 1) ** 2 / 2, 1, 3),
        (lambda x: lgamma(x) + lgamma(2 - x), 1, 2),
        (lambda x: abs(1 - sqrt(2)) * (x - 1) ** 3 + xlogx(0), 1, 3),
        (lambda x: x * x + TINY * x, 0, 1),
        (lambda x: x * x + TINY, 0, 0),
    ],
)
def test_derivatives_vanish_up_to_the_first_that_does_not(gap, point, first_nonzero):
    goal, point = goal_of(gap, (-1, 3)), [Fraction(point)]
    assert vanishes_at(goal, point, [(k,) for k in range(first_nonzero)])
    assert not vanishes_at(goal, point, [(first_nonzero,)])
    assert not vanishes_at(goal, point, [(k,) for k in range(first_nonzero + 1)])


def test_each_partial_derivative_is_judged_alone():
    goal = goal_of(lambda x, y: exp(x * y) - 1 + y**3, SIGNED, SIGNED)
    orders = list(itertools.product(range(4), repeat=2))
    nonzero = [order for order in orders if not vanishes_at(goal, [Fraction(0)] * 2, [order])]
    assert nonzero == [(0, 3), (1, 1), (2, 2), (3, 3)]


@pytest.mark.parametrize(
    "gap",
    [
        lambda x: sqrt(x * x),
        lambda x: (x * x) ** THIRD,
        lambda x: x * xlogx(x),
        lambda x: x**3 / x,
        lambda x: x * x * log(x - 1),
        lambda x: abs(x),
        lambda x: v.maximum(x, 0) - x,
        lambda x: v.floor(x),
        lambda x: x * (0.6931471805599453 - log(2)),
    ],
)
def test_a_derivative_that_may_not_exist_or_be_zero_does_not_vanish(gap):
    assert not vanishes_at(goal_of(gap, SIGNED), [Fraction(0)], [(1,)])
