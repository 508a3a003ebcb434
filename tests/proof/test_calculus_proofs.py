import json
import math
from fractions import Fraction

import mpmath
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify as v
from verify.arithmetic.precision import working_precision
from verify.errors import RefusalError
from verify.proof.calculus.expressions import formula_of
from verify.proof.calculus.formulas import NotShownError
from verify.proof.calculus.functions import derivative
from verify.proof.calculus.limits import limit
from verify.proof.calculus.method import check, describe
from verify.proof.calculus.open_box import OpenBox
from verify.proof.calculus.sign_rules import signs_by

LINE, HALF_LINE, UNIT, FROM_ONE = v.real(), v.real(0, math.inf), v.real(0, 1), v.real(1, math.inf)
SLIGHT = Fraction(1, 10**12)


def when(condition, statement):
    v.assume(condition)
    return statement


def kl(p, q):
    return v.relative_entropy([p, 1 - p], [q, 1 - q])


# Each is true if e is 0, and false if e is positive.
TIGHT = {
    "at an end": (lambda e: lambda x: v.log(1 + x) + e <= x, {"x": HALF_LINE}),
    "in a slope": (lambda e: lambda x: 1 + (1 + e) * x <= v.exp(x), {"x": LINE}),
    "in a curvature": (lambda e: lambda x: v.cosh(x) <= v.exp((1 - e) * x**2 / 2), {"x": LINE}),
    "at infinity": (lambda e: lambda x: (1 - 1 / x) ** x <= v.exp(-1) - e, {"x": FROM_ONE}),
    "past a softplus": (lambda e: lambda x: v.log(1 + v.exp(x)) >= x + e, {"x": LINE}),
    "at log 2": (lambda e: lambda x: v.exp(x) >= 2 * x + 2 - 2 * v.log(2) + e, {"x": HALF_LINE}),
    "at an irrational end": (lambda e: lambda x: v.sin(x) >= (2 + e) * x / v.pi, {"x": v.real(0, v.pi / 2)}),
    "Pinsker": (lambda e: lambda p, q: kl(p, q) >= (2 + e) * (p - q) ** 2, {"p": UNIT, "q": UNIT}),
    "Hoeffding": (
        lambda e: lambda p, s: v.log(1 - p + p * v.exp(s)) - s * p <= (1 - e) * s**2 / 8,
        {"p": UNIT, "s": LINE},
    ),
    "Stirling": (
        lambda e: lambda x: v.lgamma(x + 1) >= v.log(2 * v.pi * x) / 2 + x * v.log(x) - x + e,
        {"x": FROM_ONE},
    ),
    "a Gaussian tail": (lambda e: lambda x: v.erfc(x) <= (1 - e) * v.exp(-x * x), {"x": HALF_LINE}),
    "roots": (lambda e: lambda x, y: v.sqrt(x + y) + e <= v.sqrt(x) + v.sqrt(y), {"x": HALF_LINE, "y": HALF_LINE}),
    "endless kinks": (lambda e: lambda x: abs(v.sin(x)) <= (1 - e) * abs(x), {"x": LINE}),
    "strict": (lambda e: lambda x: when(x > 0, v.log(1 + x) + e < x), {"x": HALF_LINE}),
    "two-sided": (lambda e: lambda x: 0 <= x - v.log(1 + x) <= (1 - e) * x**2 / 2, {"x": HALF_LINE}),
    "an equation": (lambda e: lambda x: when(x > 0, v.arctan(x) + v.arctan(1 / x) == v.pi / 2 + e), {"x": HALF_LINE}),
    "a hypothesis": (lambda e: lambda x, y: when(y >= x - e, v.exp(y) >= 1 + x), {"x": LINE, "y": LINE}),
    "integers": (lambda e: lambda n: 2**n >= n + 1 + e, {"n": v.integer(0, math.inf)}),
}


@pytest.mark.parametrize(("statement", "domains"), TIGHT.values(), ids=TIGHT)
def test_a_tight_statement_is_proved_and_a_slightly_stronger_one_is_not(goal_of, certificate_by, statement, domains):
    true, false = (goal_of(statement(e), **domains) for e in (0, SLIGHT))
    certificate = certificate_by("calculus", true)
    assert certificate
    assert describe(true, certificate)[0].endswith(".")
    with pytest.raises(RefusalError):
        check(false, certificate)
    assert certificate_by("calculus", false, 0.05) is None


NOT_TRUE = {
    "a tie in a strict claim": (lambda x: v.log(1 + x) < x, HALF_LINE),
    "an irrational tie": (lambda x: (v.exp(x) - 2) ** 2 > 0, LINE),
    "undefined at an end": (lambda x: x / x <= 2, HALF_LINE),
    "undefined inside": (lambda x: 1 / (x * x - 2) ** 2 >= 0, LINE),
    "undefined, times 0": (lambda x: 0 * v.sqrt(x) <= 1, LINE),
    "an undefined hypothesis": (lambda x: when(v.log(x) > 1, x >= 0), LINE),
    "an undefined branch of a kink": (lambda x: v.minimum(0, v.sqrt(v.sin(x))) <= 1, LINE),
    "false between the integers": (lambda x: x * x >= x, LINE),
    "false beyond floats": (lambda x: v.log(v.log(x + 2)) <= 1000, HALF_LINE),
}


@pytest.mark.parametrize(("function", "x"), NOT_TRUE.values(), ids=NOT_TRUE)
def test_what_is_not_true_everywhere_is_not_proved(goal_of, certificate_by, function, x):
    assert certificate_by("calculus", goal_of(function, x=x), 0.05) is None


def without_one_part(data):
    """Yields the lists that lack one item, at any depth, or have an empty proof in place of one."""
    for k, part in enumerate(data):
        yield [*data[:k], *data[k + 1 :]]
        if isinstance(part, list) and part:
            yield from ([*data[:k], changed, *data[k + 1 :]] for changed in ([], *without_one_part(part)))


def test_a_changed_certificate_is_refused(goal_of, certificate_by):
    goal = goal_of(lambda x: 1 + x <= v.exp(x), x=LINE)
    certificate = certificate_by("calculus", goal)
    assert '"cut",0,"0"' in certificate
    changed = [certificate.replace(*pair) for pair in (("true", "false"), ("false", "true"), ('"0"', '"1/1000"'))]
    for broken in (*map(json.dumps, without_one_part(json.loads(certificate))), *changed, "", "null", "[" * 10**5):
        with pytest.raises(RefusalError):
            check(goal, broken)


def test_the_outline_names_the_tight_curve():
    result = v.check(v.claim(p=UNIT, q=UNIT)(lambda p, q: kl(p, q) >= 2 * (p - q) ** 2), seed=0, jobs=1)
    assert result.verdict == "proved"
    assert "each side of q = p" in result.cases[0].proof.outline


def test_a_failure_says_where_it_stuck():
    claim = v.claim(x=HALF_LINE)(lambda x: v.floor(x) <= x)
    result = v.check(claim, samples=1000, seed=0, jobs=1)
    assert result.verdict == "survived"
    assert "the prover tried calculus: " in result.reason


# The rules, on random formulas and with random proofs, against mpmath.

IN_MPMATH = {
    "add": mpmath.fadd,
    "subtract": mpmath.fsub,
    "multiply": mpmath.fmul,
    "divide": mpmath.fdiv,
    "exp": mpmath.exp,
    "log": mpmath.log,
    "sqrt": mpmath.sqrt,
    "sin": mpmath.sin,
    "cos": mpmath.cos,
    "arctan": mpmath.atan,
    "erfc": mpmath.erfc,
    "lgamma": mpmath.loggamma,
}
BINARY, UNARY = list(IN_MPMATH)[:4], list(IN_MPMATH)[4:]
EXPRESSIONS = st.recursive(
    st.sampled_from([0, 0, 0, "1", "2", "-1/2"]),
    lambda part: st.tuples(st.sampled_from(BINARY), part, part) | st.tuples(st.sampled_from(UNARY), part),
    max_leaves=5,
)
POSITIONS = st.integers(0, 2)
PROOFS = st.recursive(
    st.just([]),
    lambda part: st.one_of(
        st.tuples(st.just("slope"), st.just(0), st.booleans(), part, part),
        st.tuples(st.just("chord"), st.just(0), part, part, part),
        st.tuples(st.just("cut"), st.just(0), st.sampled_from(["1/2", "2"]), part, part, part),
        st.tuples(st.sampled_from(["isolate", "parts"]), POSITIONS, part, part),
        st.tuples(st.sampled_from(["powers", "logs"]), POSITIONS, part, part, part),
        st.tuples(st.just("stirling"), POSITIONS, POSITIONS, part, part),
    ),
    max_leaves=4,
)
RANGES = st.sampled_from([(0, 1), (0, 3), (-1, 1), (1, math.inf), (0, math.inf), (-math.inf, 0)])


def in_mpmath(expression, x):
    if isinstance(expression, tuple):
        operands = [in_mpmath(part, x) for part in expression[1:]]
        if any(abs(operand) > 1e40 for operand in operands):
            raise OverflowError
        return IN_MPMATH[expression[0]](*operands)
    return x if expression == 0 else mpmath.mpf(float(Fraction(expression)))


def point_at(low, high, share):
    if high == math.inf:
        return low + share / (1 - share)
    return high - (1 - share) / share if low == -math.inf else low + share * (high - low)


def shown(function, *arguments):
    try:
        return function(*arguments)
    except (NotShownError, LookupError, OverflowError):
        return None


@settings(max_examples=250, derandomize=True, deadline=None)
@given(EXPRESSIONS, EXPRESSIONS, RANGES, st.lists(PROOFS, min_size=3, max_size=3))
def test_signs_derivatives_and_limits_agree_with_mpmath(left, right, ends, proofs):
    expression = ("subtract", left, right)
    box = OpenBox((tuple(end if math.isinf(end) else Fraction(end) for end in ends),))
    with working_precision(128), mpmath.workdps(100):
        if (x := shown(formula_of, expression, box)) is None:
            return

        def at(share):
            return shown(in_mpmath, expression, point_at(*ends, mpmath.mpf(share)))

        values = filter(None, map(at, (1e-4, 0.03, 0.2, 0.37, 0.51, 0.66, 0.8, 0.97, 0.9999)))
        seen = {int(mpmath.sign(value)) for value in values if abs(value) > 1e-50}
        for proof in ([], *proofs):
            signs = shown(signs_by, proof, x, box)
            assert signs is None or seen <= signs
        if (slope := shown(derivative, x, 0)) is not None:
            point = mpmath.mpf(box.value(formula_of(0, box)).str(35, radius=False))
            expected = shown(mpmath.diff, lambda z: in_mpmath(expression, z), point)
            assert expected is None or float(box.value(slope)) == pytest.approx(float(expected), rel=1e-9, abs=1e-20)
        for is_high in (False, True):
            found, near = shown(limit, x, box, 0, is_high), at(abs(is_high - mpmath.mpf(10) ** -30))
            if found is not None and near is not None:
                assert float(box.value(found)) == pytest.approx(float(near), abs=1e-3)
