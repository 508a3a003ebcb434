"""The polynomial method on whole claims. Each true claim is textbook material, and is tight."""

import itertools
import json
import math
import re
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verify as v
from verify.errors import RefusalError
from verify.problem import Problem
from verify.proof.methods import StuckError
from verify.proof.polynomial import method

HALF_LINE = v.real(0, math.inf)
TINY = Fraction(1, 10**12)


def goal_of(function, domains):
    return Problem.of(v.claim(**domains)(function).parts[0], {}).goal


def certificate_of(goal, seconds=1):
    certificate = method.propose(goal, seconds, math.inf)
    method.check(goal, certificate)
    return certificate


def each(names, domain):
    return dict.fromkeys(names, domain)


def positive(*numbers):
    for x in numbers:
        v.assume(x > 0)
    return 0


def assuming(condition):
    v.assume(condition)
    return 0


def descent(steps, e):
    """The bound of Drori and Teboulle for gradient descent on a smooth convex function."""

    def bound(x0, g, f):
        x, points = x0, [(0 * x0, 0 * x0, 0)]
        for gradient, height in zip(g, f, strict=True):
            points.append((x, gradient, height))
            x = x - gradient
        for (xi, gi, fi), (xj, gj, fj) in itertools.permutations(points, 2):
            v.assume(fi >= fj + gj @ (xi - xj) + (gi - gj) @ (gi - gj) / 2)
        return f[-1] + e <= Fraction(1, 4 * steps + 2)

    lists = {"g": v.sequence(v.ball(3), steps + 1), "f": v.sequence(v.real(0, 0.5), steps + 1)}
    return bound, {"x0": v.unit_vector(3), **lists}


def tight_claims(e):
    """Each is true for e = 0, and false for any e > 0."""
    reals, positives = each("abc", v.real()), each("abc", HALF_LINE)
    return {
        "young": (lambda a, b: (2 + e) * a * b <= a**2 + b**2, each("ab", v.real())),
        "motzkin": (lambda a, b: a**4 * b**2 + a**2 * b**4 + 1 >= (3 + e) * a**2 * b**2, each("ab", v.real())),
        "irrational_zeros": (
            lambda a, b, c: (a * a + b * b + c * c) ** 2 >= (3 + e) * (a**3 * b + b**3 * c + c**3 * a),
            reals,
        ),
        "schur": (
            lambda a, b, c: (
                a**3 + b**3 + c**3 + (3 - e) * a * b * c >= a * b * (a + b) + b * c * (b + c) + c * a * (c + a)
            ),
            positives,
        ),
        "nesbitt": (
            lambda a, b, c: positive(a, b, c) + a / (b + c) + b / (c + a) + c / (a + b) >= Fraction(3, 2) + e,
            positives,
        ),
        "product_is_one": (lambda a, b, c: assuming(a * b * c == 1) + a + b + c >= 3 + e, positives),
        "on_a_sphere": (
            lambda a, b, c: assuming(a * a + b * b + c * c == 1) + a + b + c + e <= v.sqrt(3),
            positives,
        ),
        "three_roots": (
            lambda a, b, c: (
                v.sqrt(a * a + 3 * b * b) + v.sqrt(b * b + 3 * c * c) + v.sqrt(c * c + 3 * a * a)
                >= (2 + e) * (a + b + c)
            ),
            positives,
        ),
        "cube_root": (lambda a, b, c: (3 + e) * (a * b * c) ** Fraction(1, 3) <= a + b + c, positives),
        "absolute_values": (lambda a, b: abs(a + b) + e <= abs(a) + abs(b), each("ab", v.real())),
        "maximum": (lambda a, b: v.maximum(a, b) >= (a + b) / 2 + e, each("ab", v.real())),
        "self_bounding": (lambda a, b, c: assuming(c <= a * v.sqrt(c) + b) + c + e <= a * a + 2 * b, positives),
        "strict": (lambda a, b: assuming(a != 0) + a * a + b * b > (1 + bool(e)) * a * b, each("ab", v.real())),
        "alternatives": (lambda a, b: (a * b <= -e) | (a / 2 + b > 0) | (a + b < 0), each("ab", v.real())),
        "equation": (lambda a, b: assuming(a + b == 1) + a * a - b * b == a - b + e, each("ab", v.real())),
        "trace": (lambda A, B: v.trace(A @ B) >= e * v.trace(A), each("AB", v.psd(3))),
        "determinant": (lambda A: v.det(v.eye(3) + A) >= 1 + (1 + e) * v.trace(A), {"A": v.psd(3)}),
        "inverse": (lambda A: v.loewner_le(2 + e, A + v.inv(A)), {"A": v.positive_definite(2)}),
        "bottcher_wenzel": (
            lambda A, B: v.norm(A @ B - B @ A) ** 2 <= (2 - e) * v.norm(A) ** 2 * v.norm(B) ** 2,
            each("AB", v.matrix(2)),
        ),
        "cauchy_schwarz": (
            lambda x, y: (1 + e) * abs(x.conj() @ y) <= v.norm(x) * v.norm(y),
            each("xy", v.vector(3, complex=True)),
        ),
        "triangle": (lambda x, y: (1 + e) * v.norm(x + y) <= v.norm(x) + v.norm(y), each("xy", v.vector(2))),
        "loewner": (lambda A, B: v.loewner_le((1 + e) * (A @ B + B @ A), A @ A + B @ B), each("AB", v.hermitian(2))),
        "loewner_assumed": (
            lambda A, B: assuming(v.loewner_le(A, B)) + v.trace(A) + e <= v.trace(B),
            each("AB", v.symmetric(3)),
        ),
        "eigenvalue": (lambda A: v.eigvalsh(A)[-1] >= A[0, 0] + e, {"A": v.symmetric(2)}),
        "unit_vector": (lambda A, x: (1 + e) * (x @ A @ x) <= v.trace(A), {"A": v.psd(3), "x": v.unit_vector(3)}),
        "purity": (lambda R: v.trace(R @ R).real >= Fraction(1, 2) + e, {"R": v.density(2, complex=True)}),
        "simplex": (lambda p: p @ p >= Fraction(1, 4) + e, {"p": v.simplex(4)}),
        "ball": (lambda x, y: x @ y + e <= 1, each("xy", v.ball(2))),
        **{f"descent_{steps}": descent(steps, e) for steps in (1, 2, 3)},
    }


TIGHT = tight_claims(0)


@pytest.mark.parametrize("name", TIGHT)
def test_a_tight_claim_is_proved_and_a_slightly_stronger_one_is_not(name):
    goal, stronger = goal_of(*TIGHT[name]), goal_of(*tight_claims(TINY)[name])
    certificate = certificate_of(goal)
    assert method.describe(goal, certificate)[0].endswith(".")
    with pytest.raises(RefusalError):
        method.check(stronger, certificate)
    with pytest.raises(StuckError):
        method.propose(stronger, 0.25, math.inf)


@pytest.mark.parametrize("name", ["trace", "determinant", "bottcher_wenzel", "cauchy_schwarz", "inverse", "descent_3"])
def test_an_ordinary_claim_about_arrays_is_proved(name):
    function, domains = TIGHT[name]
    result = v.check(v.claim(**domains)(function), jobs=1)
    assert (result.verdict, result.cases[0].proof.method) == (v.Verdict.PROVED, "polynomial")


@pytest.mark.parametrize(
    ("function", "domains"),
    [
        (lambda a: a / a >= 0, {"a": HALF_LINE}),
        (lambda a: 0 * (1 / (a - 1)) >= 0, {"a": HALF_LINE}),
        (lambda a: v.sqrt(a) ** 2 >= a, {"a": v.real()}),
        (lambda a: v.sqrt(a * a - TINY) >= 0, {"a": v.real()}),
        (lambda a: (a ** Fraction(1, 3)) ** 2 >= 0, {"a": v.real()}),
        (lambda a, b: a * a + b * b > a * b, each("ab", v.real())),
        (lambda a, b: a * b != 1, each("ab", v.real())),
        (lambda a, b: assuming((a > 0) | (b > 0)) + a + b > 0, each("ab", v.real())),
        (lambda A: v.trace(v.inv(A)) >= 0, {"A": v.psd(2)}),
        (lambda A: v.det(A) > 0, {"A": v.psd(2)}),
        (lambda A: A[0, 1] >= 0, {"A": v.psd(2)}),
        (lambda A: A[0, 1].imag == 0, {"A": v.psd(2, complex=True)}),
        (lambda A: v.det(A) == 0, {"A": v.psd(3, rank=3)}),
        (lambda A: v.eigvalsh(A)[0] >= A[0, 0], {"A": v.symmetric(2)}),
        (lambda A, B: assuming(v.loewner_le(A, B)) + A[0, 1] <= B[0, 1], each("AB", v.symmetric(2))),
        (lambda x: x @ x == 1, {"x": v.ball(2)}),
    ],
)
def test_a_claim_that_is_undefined_or_false_somewhere_is_not_proved(function, domains):
    with pytest.raises(StuckError):
        method.propose(goal_of(function, domains), 0.1, math.inf)


@settings(max_examples=20)
@given(
    centre=st.lists(st.fractions(Fraction(1, 7), 3, max_denominator=7), min_size=3, max_size=3),
    weights=st.lists(st.integers(1, 5), min_size=3, max_size=3),
    depth=st.integers(6, 40),
    form=st.sampled_from(["polynomial", "quotient", "root", "constrained"]),
    domain=st.sampled_from([v.real(), HALF_LINE, v.real(0, 3)]),
)
def test_a_planted_narrow_violation_is_never_proved(centre, weights, depth, form, domain):
    def planted(a, b, c):
        x, y, z = a - centre[0], b - centre[1], c - centre[2]
        bowl, dip = (
            weights[0] * (x - y) ** 2 + weights[1] * (y + x * z) ** 2 + weights[2] * z**2,
            Fraction(1, 10**depth),
        )
        if form == "constrained":
            v.assume(x + y == z)
        if form == "root":
            return v.sqrt(1 + bowl) >= 1 + dip
        return bowl / (1 + a * a) >= dip if form == "quotient" else bowl >= dip

    with pytest.raises(StuckError):
        method.propose(goal_of(planted, each("abc", domain)), 0.1, math.inf)


@pytest.mark.parametrize("name", ["schur", "three_roots", "bottcher_wenzel", "descent_1"])
def test_a_certificate_without_any_one_of_its_ends_is_refused(name):
    goal = goal_of(*TIGHT[name])
    *others, last = json.loads(certificate_of(goal))
    ends = [k for k, step in enumerate(last) if k and step[0] in ("signs", "known", "squares")]
    assert ends
    for k in ends[:: len(ends) // 5 + 1]:
        with pytest.raises(RefusalError):
            method.check(goal, json.dumps([*others, last[:k] + last[k + 1 :]]))


def test_a_certificate_with_any_one_larger_weight_is_refused():
    goal = goal_of(*TIGHT["irrational_zeros"])
    certificate = certificate_of(goal)
    weights = list(re.finditer(r'"(-?\d+(/\d+)?)"', certificate))
    assert weights
    for x in weights:
        with pytest.raises(RefusalError):
            method.check(goal, f'{certificate[: x.start()]}"{Fraction(x[1]) + TINY}"{certificate[x.end() :]}')


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "[[0]]",
        "[[1]]",
        '[[0,["signs"]]]',
        '[[0,["known",0]]]',
        '[[0,["exec","x0"]]]',
        '[[0,["multiply","0"],["signs"],["signs"]]]',
        '[[0,["change",0,"0"],["signs"]]]',
        '[[0,["inflate",0,2],["signs"]]]',
        '[[0,["split","x0^999"]]]',
        '[[0,["squares",[[[],["x0","x1"],[["1","-2"],["0","1"]]]]],["signs"]]]',
        "[" * 10_000,
    ],
    ids=range(13),
)
def test_a_malformed_certificate_is_refused(text):
    with pytest.raises(RefusalError):
        method.check(goal_of(*TIGHT["young"]), text)


def test_checking_needs_no_solver_and_no_search(monkeypatch):
    goal = goal_of(*TIGHT["bottcher_wenzel"])
    certificate = certificate_of(goal)
    monkeypatch.setattr("clarabel.DefaultSolver", None)
    monkeypatch.setattr(method, "Search", None)
    method.check(goal, certificate)
    with pytest.raises(TypeError):
        method.propose(goal, 1, math.inf)


def test_a_short_sum_of_squares_is_typeset_in_the_names_of_the_claim():
    function, domains = TIGHT["young"]
    proof = v.check(v.claim(**domains)(function), jobs=1).cases[0].proof
    assert proof.latex == r"a^{2} - 2 a b + b^{2} = \left(a - b\right)^{2}"


def test_a_failure_says_where_it_stuck():
    with pytest.raises(StuckError, match="in showing that a denominator is not 0"):
        method.propose(goal_of(lambda a: 1 / (a - 1) ** 2 >= 0, {"a": HALF_LINE}), 0.1, math.inf)
