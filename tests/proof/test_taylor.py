"""Each Taylor model must contain mpmath's value, at any point of its box."""

from fractions import Fraction
from math import prod

import mpmath
import pytest
from flint import arb, ctx, fmpq
from hypothesis import example, given
from hypothesis import strategies as st

import verify as v
from verify.arithmetic.taylor_models import ORDERS, Models
from verify.problem import Problem
from verify.proof.checker import Checker
from verify.proof.subdivision import frame

mp = mpmath.MPContext()
mp.dps = 80


def defined(function, *arguments):
    return function(*arguments) if arguments[0] >= 0 else mp.nan


# Each as the product takes it, and in plain mpmath. a and b are two nonlinear functions of the variables.
OPERATIONS = {
    "add": (lambda a, b: a + b,) * 2,
    "multiply": (lambda a, b: (a * b) ** 7 - a,) * 2,
    "dot": (lambda a, b: v.array([a, b**3]) @ v.array([b**5, a]), lambda a, b: a * b**5 + b**3 * a),
    "divide": (lambda a, b: a / b, lambda a, b: a / b if b else mp.nan),
    "exp": (lambda a, b: v.exp(a * b), lambda a, b: mp.exp(a * b)),
    "exp twice": (lambda a, b: v.exp(v.exp(a / 3) - b), lambda a, b: mp.exp(mp.exp(a / 3) - b)),
    "log": (lambda a, b: v.log(a), lambda a, b: defined(mp.log, a)),
    "sqrt": (lambda a, b: v.sqrt(a), lambda a, b: defined(mp.sqrt, a)),
    "xlogx": (lambda a, b: v.xlogx(a), lambda a, b: defined(lambda x: x * mp.log(x) if x else 0, a)),
    "on a line": (
        lambda a, b: v.log(a + 0.25) + v.sqrt(a + 0.25) + v.lgamma(a + 0.25) - 1 / (a + 0.25),
        lambda a, b: defined(lambda x: mp.log(x) + mp.sqrt(x) + mp.loggamma(x) - 1 / x, a + 0.25),
    ),
    "lgamma": (lambda a, b: v.lgamma(v.exp(a)), lambda a, b: mp.loggamma(mp.exp(a))),
    "power": (lambda a, b: a**b, lambda a, b: defined(mp.power, a, b)),
    "own power": (lambda a, b: a**a, lambda a, b: defined(mp.power, a, a)),
    "abs": (lambda a, b: v.exp(abs(a - b)) * a, lambda a, b: mp.exp(abs(a - b)) * a),
    "maximum": (lambda a, b: v.log(v.maximum(a, b) + 5), lambda a, b: defined(mp.log, max(a, b) + 5)),
    "minimum": (lambda a, b: v.minimum(a, b) * b, lambda a, b: min(a, b) * b),
    "floor": (lambda a, b: v.floor(3 * a) * b, lambda a, b: mp.floor(3 * a) * b),
    "where": (lambda a, b: v.where(a < b, a * a, 1 - b), lambda a, b: a * a if a < b else 1 - b),
    "equal": (lambda a, b: v.where(a == b, 7, b), lambda a, b: 7 if a == b else b),
    "det": (lambda a, b: v.det(v.array([[a, 1, b, 0], [b, a, 0, 2], [1, 0, a, b], [2, 1, 0, 3]])), None),
}
OPERATIONS["det"] = (
    OPERATIONS["det"][0],
    lambda a, b: mp.det(mp.matrix([[a, 1, b, 0], [b, a, 0, 2], [1, 0, a, b], [2, 1, 0, 3]])),
)
eighths = st.integers(-16, 24).map(lambda k: Fraction(k, 8))
widths = st.sampled_from([Fraction(1, 2**k) for k in (0, 1, 2, 3, 6, 20)])
shares = st.integers(0, 16).map(lambda k: Fraction(k, 16))
sides = st.tuples(eighths, widths, shares)


def operands(x):
    return x[0] + (x[1] * x[-1] / 4 if len(x) > 1 else 0), 1 + x[-1] / 2 - prod(x) * x[0] / 8


def gap_model(goal, box, leaf):
    found = []
    original = Checker.run

    def spy(*arguments):
        found.append(original(*arguments))
        return found[-1]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Checker, "run", spy)
        Checker(goal).examine(box, leaf)
    return found[0][0]


def ball(x):
    return arb(fmpq(x.numerator, x.denominator))


@pytest.mark.parametrize("name", OPERATIONS)
def test_a_model_contains_the_value(name):
    ours, theirs = OPERATIONS[name]
    claim = v.claim(x=v.sequence(v.real(-9, 9), "n"), n=1)(lambda x: ours(*operands(x)) <= 0)
    goals = {n: Problem.of(claim.parts[0], {"n": n}).goal for n in (1, 2, 3, 4)}
    modelled = []

    @given(st.lists(sides, min_size=1, max_size=4), st.integers(-8, 15))
    @example([(Fraction(0), Fraction(1, 8), Fraction(0))], -1)
    @example([(Fraction(0), Fraction(1, 8), Fraction(1, 2))], 0)
    @example([(Fraction(1, 2), Fraction(1, 2), Fraction(1))], 0)
    def contains(drawn, corner):
        n, leaf = len(drawn), "." if corner < 0 else f"{corner % 2 ** len(drawn):x}"
        box = tuple((low, low + width) for low, width, _ in drawn)
        point = [low + share * width for low, width, share in drawn]
        if (model := gap_model(goals[n], box, leaf)) is None:
            return
        modelled.append(n)
        truth = mp.mpf(theirs(*operands([mp.mpf(x.numerator) / x.denominator for x in point])))
        assert mp.isfinite(truth)
        z = [(x - anchor) / reach for x, (anchor, reach) in zip(point, frame(box, leaf), strict=True)]
        models = Models(n, leaf != ".")
        with ctx.workprec(300):
            value = sum(model[k] * ball(prod(map(pow, z, powers))) for powers, k in models.positions.items())
            value += model[models.size] * ball(max(map(abs, z)) ** ORDERS[n])
            assert (value + arb(0, 1e-60) * (1 + abs(value))).contains(arb(str(truth)))

    contains()
    assert len(modelled) >= 10


def test_cut_off_terms_that_share_a_position_do_not_cancel():
    models = Models(3, False)
    x, y, z = (models.variable(k, arb(0), arb(1)) for k in range(3))
    # y^5 x and z x^5 both have degree 6, and the digits of the first carry into those of the second.
    left, right = models.product(y * y * y, y * y * x), models.product(z * x * x, x * x * x)
    assert models.range(left - right).contains(2)
    mixed = models.product(y * y * y - z * x * x, y * y * x + x * x * x)
    assert models.range(mixed).contains(4)


@given(st.lists(st.integers(-6, 6), min_size=9, max_size=9), st.integers(-12, 0), st.booleans())
def test_a_polynomial_called_never_positive_is_so_on_a_grid(weights, shift, from_corner):
    def polynomial(x, y):
        terms = [x, y, x * x, x * y, y * y, x * x * y, x * y * y, x * x * x, y * y * y * y]
        return shift + sum(weight * term for weight, term in zip(weights, terms, strict=True))

    models = Models(2, from_corner)
    grid = [Fraction(k, 8) for k in range(0 if from_corner else -8, 9)]
    highest = max(polynomial(x, y) for x in grid for y in grid)
    verdict = models.is_never_positive(polynomial(*(models.variable(k, arb(0), arb(1)) for k in range(2))))
    assert not verdict if highest > 0 else verdict or highest > -2
