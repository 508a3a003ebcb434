import math
import operator
from fractions import Fraction

import numpy as np
import pytest
import scipy.linalg

import verify as v
from verify.errors import explain


def check(claim, **sizes):
    return v.check(claim, jobs=1, samples=1000, seed=1, **sizes)


def place(function, lines_below=0):
    return f"{__file__}:{function.__code__.co_firstlineno + lines_below}: "


def assign(A):
    A[0, 0] = 1


def fill(A):
    np.zeros(2)[0] = A[0, 0]


def add_to_integers(A):
    operator.iadd(np.zeros((2, 2), int), A)


TRUE = v.claim(x=v.real(0, 1))(lambda x: x <= 1)

# A is a real 2 x 2 matrix that need not be symmetric.
MISTAKES = [
    (lambda A: np.linalg.eigvalsh(A)[0] <= 1, "eigvalsh needs a Hermitian matrix"),
    (lambda A: np.linalg.cholesky(A)[0, 0] <= 1, "numpy.linalg.cholesky cannot take a value"),
    (lambda A: np.array([A[0, 0] * 1j]).imag[0] <= A[0, 1], "use v.array"),
    (lambda A: float(A) <= 1, "need a single number"),
    (lambda A: float(A[0, 0]) <= 1, "depends on the input"),
    (lambda A: sorted(A[0])[0] <= 1, "cannot steer"),
    (lambda A: (A + np.eye(3)).sum() <= 1, "shapes (2, 2) and (3, 3) do not fit"),
    (lambda A: (A * 1j * np.full(3, 1j)).sum() <= 1, "shapes (2, 2) and (3,) do not fit"),
    (lambda A: (A ** np.arange(3)).sum() <= 1, "shapes (2, 2) and (3,) do not fit"),
    (lambda A: (np.eye(3) @ A).sum() <= 1, "do not fit a matrix product"),
    (lambda A: v.array([A, A[0]]).sum() <= 1, "do not fit into one array"),
    (lambda A: (A + [[1, 2], [3]]).sum() <= 1, "do not fit into one array"),  # noqa: RUF005
    (lambda A: v.trace(A[:1]) <= 1, "trace needs a square matrix"),
    (lambda A: v.partial_trace(A, [2, 2], 0).sum() <= 1, "do not fit a matrix"),
    (lambda A: v.loewner_le(A + A.T, np.eye(3)), "do not fit loewner_le"),
    (lambda A: v.norm(A, 3) <= 1, "schatten_norm"),
    (lambda A: A[2, 0] <= 1, "out of bounds"),
    (lambda A: A[A > 0].sum() <= 1, "an index cannot depend on the input"),
    (lambda A: A[:0].max() <= 1, "empty array"),
    (lambda A: sum(A[0, 0]) <= 1, "scalar"),
    (lambda A: v.trace(A), "one comparison"),
    (lambda A: None, "not nothing"),
    (lambda A: True, "not a bool"),
    (lambda A: v.eigvalsh(A)[0] <= 100, "eigvalsh needs a Hermitian matrix"),
    (lambda A: v.trace(v.sqrtm(1j * (A + A.T))).imag <= -1, "needs a Hermitian matrix"),
    (lambda A: A[0, 0] * 1j <= 100, "ordering needs a real number"),
]


@pytest.mark.parametrize(("function", "cause"), MISTAKES)
def test_a_mistake_gets_its_line_and_its_cause(function, cause):
    result = check(v.claim(A=v.matrix(2))(function))
    assert result.verdict == "error"
    assert result.reason.startswith(place(function))
    assert result.reason.count(__file__) == 1
    assert cause in result.reason


@pytest.mark.parametrize(("helper", "cause"), [(assign, "v.array"), (fill, "v.array"), (add_to_integers, "S = S + X")])
def test_a_mistake_in_a_helper_gets_the_helpers_line(helper, cause):
    reason = check(v.claim(A=v.matrix(2))(lambda A: helper(A))).reason
    assert reason.startswith(place(helper, 1))
    assert cause in reason


@pytest.mark.parametrize(
    ("declare", "cause"),
    [
        (lambda: v.claim(A=v.psd("m"), n=[2, 3]), "unknown size 'm'"),
        (lambda: v.claim(A=v.psd), "A must be a domain"),
        (lambda: v.claim(len), "by name"),
        (lambda: v.claim(A=v.psd(2))(lambda B: B), "no parameter for the input A"),
        (lambda: v.claim(A=v.psd(2))(lambda A, n: A), "parameter n"),
        (lambda: v.claim(A=v.psd(2), expect="true"), "expect must be one of"),
        (lambda: v.claim(n={"quick": 2}), "paper"),
        (lambda: v.claim(source=None), "source must be a string"),
        (lambda: v.claim(latex=None), "latex must be a string"),
        (lambda: v.claim(worst_case="no"), "worst_case must be"),
        (lambda: v.claim(strategies=None), "strategies must be"),
        (lambda: v.claim(n=2, only=lambda n: n > 1), "only must be a dict"),
        (lambda: v.claim(n=2, only={"even": True}), "only must be a dict"),
        (lambda: v.claim(n=2, only={"even": lambda m: m}), "takes m"),
        (lambda: v.claim(n=2, only={"even": lambda n: n / 0})(lambda n: n), "'even' in only fails for n=2.*ZeroDiv"),
        (lambda: v.claim(n=2, only={"even": lambda n: None})(lambda n: n), "True or False"),
        (lambda: v.claim(n=2, k=lambda m: [m]), "k follows from m"),
        (lambda: v.claim(n=2, k=lambda n: n - 1)(lambda k: k), "list of numbers, not 1"),
        (lambda: v.claim(n=2, k=lambda n: ["a"])(lambda k: k), "list of numbers"),
        (lambda: v.claim(n=2, k=lambda n: range(n / 2))(lambda k: k), "size k fails for n=2.*TypeError"),
        (lambda: v.claim(A=v.psd(2), candidates=lambda n: []), "candidates takes n"),
        (lambda: v.claim(A=v.psd(2), seed=1)(lambda A: A), "seed is not an option"),
        (lambda: v.claim(A=v.psd(2), samples=100)(lambda **given: 0), "samples is not an option"),
        (lambda: v.claim(A=v.psd(2), budget="1m"), "budget is not an option"),
        (lambda: v.all_of("Both.", {"a": TRUE}, seed=1), "seed is not an option"),
        (lambda: v.all_of("Both.", {"a": TRUE}, n=2), "no option n"),
        (lambda: v.all_of(None, {"a": TRUE}), "statement must be a string"),
        (lambda: v.all_of("Both.", {"a": TRUE}, source=None), "source must be a string"),
        (lambda: v.all_of("Both.", [TRUE]), "dict from names to claims"),
        (lambda: v.all_of("Both.", {"a": TRUE}, by_hand=["step"]), "by_hand must be"),
        (lambda: v.all_of("Both.", {"a": TRUE}, by_hand={"step": TRUE}), "by_hand must be"),
        (lambda: v.psd(65), "from 1 to 64"),
        (lambda: v.psd("n+1"), "a size is a whole number"),
        (lambda: v.sequence(v.real(0, 1), 10**6), "from 1 to 10000"),
        (lambda: v.real(math.inf, 0), "must be finite"),
        (lambda: v.real(math.inf, math.inf), "finite"),
        (lambda: v.grid(0, math.inf, 3), "finite"),
        (lambda: v.real(1, 0), "no number from 1 to 0"),
        (lambda: v.ball(2, p=0.5), "at least 1"),
    ],
)
def test_a_mistake_in_the_decorator_gets_its_line_and_its_cause(declare, cause):
    with pytest.raises(v.UsageError, match=cause) as raised:
        declare()
    assert explain(raised.value).startswith(place(declare))


def test_a_size_may_have_the_name_of_an_option_if_something_takes_it():
    claim = v.claim(x=v.vector("samples"), samples=2, budget=3)(lambda x, budget: x.sum() <= budget)
    assert claim.at(x=[1, 1]).rhs == 3


def test_a_test_of_sizes_that_fails_only_later_is_one_line():
    claim = v.claim(n=[1, 2, 3], only={"large": lambda n: 1 / (n - 2) > 0})(lambda n: v.array(n) <= 3)
    with pytest.raises(v.UsageError, match=r"'large' in only fails for n=2: .*ZeroDivisionError"):
        check(claim)


def test_a_missing_return_points_at_the_claim():
    @v.claim(x=v.real(0, 1))
    def forgetful(x):
        v.assume(x > 0)

    assert check(forgetful).reason.startswith(place(forgetful.parts[0].function))


def test_sizes_past_the_limit_are_refused_before_the_claim_runs():
    claim = v.claim(A=v.sequence(v.psd("n"), 100), n=2)(lambda A: pytest.fail("it ran"))
    with pytest.raises(v.UsageError, match="from 1 to 64"):
        check(claim, n=[2, 1000])
    with pytest.raises(v.UsageError, match="limit"):
        check(claim, n=60)


def test_a_claim_that_is_mostly_undefined_is_inconclusive():
    assert check(v.claim(x=v.real(-10, 1))(lambda x: v.log(x) <= 1)).verdict == "inconclusive"


def test_a_hypothesis_that_never_holds_is_inconclusive():
    assert check(v.claim(x=v.real(0, 1))(lambda x: v.assume(x > 2) or x <= -1)).verdict == "inconclusive"


def test_a_hypothesis_about_no_entries_holds():
    claim = v.claim(x=v.vector(1))(lambda x: v.assume(x[1:] <= x[:-1]) or x[0] <= 0)
    assert check(claim).verdict == "refuted"


def test_a_check_in_an_undefined_branch_does_not_spread():
    claim = v.claim(x=v.real(0, 1))(lambda x: v.where(x < 0, abs(v.sqrt(1j * v.log(x - 2))), x) <= 0.5)
    assert check(claim).verdict == "refuted"


def test_a_grid_with_a_rounded_bound_has_its_points_where_they_are_meant():
    assert check(v.claim(x=v.grid(0, 1 / 3, 2))(lambda x: x * (3 * x - 1) == 0)).verdict == "proved"
    assert check(v.claim(x=v.grid(0, 1 / 3, 3))(lambda x: x * (3 * x - 1) == 0)).verdict == "refuted"


@pytest.mark.parametrize("arithmetic", ["auto", "float", "mpmath", "ball"])
def test_at_gives_both_sides(arithmetic):
    @v.claim(A=v.symmetric("n"), B=v.symmetric("n"), n=[3, 4])
    def golden_thompson(A, B):
        return v.trace(v.expm(A + B)) <= v.trace(v.expm(A) @ v.expm(B))

    A, B = np.array([[1, 0], [0, 0]]), np.array([[0, 1], [1, 0]])
    found = golden_thompson.at(A=A.tolist(), B=B, arithmetic=arithmetic)
    assert float(found.lhs) == pytest.approx(np.trace(scipy.linalg.expm(A + B)))
    assert float(found.rhs) == pytest.approx(np.trace(scipy.linalg.expm(A) @ scipy.linalg.expm(B)))
    assert found.gap < 0
    assert found.meets_hypotheses


def test_at_gives_any_number_of_digits():
    found = v.claim(x=v.real(0, 1))(lambda x: v.assume(x < 0.25) or v.sqrt(x) <= 1).at(x=Fraction(1, 3), digits=200)
    assert abs(3 * found.lhs**2 - 1) < 1e-198
    assert not found.meets_hypotheses


@pytest.mark.parametrize(
    ("domain", "member", "outsider"),
    [
        (v.real(0, math.pi), math.pi, -0.1),
        (v.real(2, math.inf), 1e30, 1.9),
        (v.grid(0, 1, 5), 0.75, 0.7),
        (v.vector("n"), [1, -2], [1, 1j]),
        (v.unit_vector("n", complex=True), ["1/sqrt(2)", "I/sqrt(2)"], [1, 1]),
        (v.ball("n", p=1), [0.5, -0.5], [0.6, 0.6]),
        (v.ball("n", p=math.inf), [1, -1], [1.1, 0]),
        (v.simplex("n"), [1 / 3, 2 / 3], [1.5, -0.5]),
        (v.matrix("n", 1), [[1], [2]], [[math.nan], [2]]),
        (v.symmetric("n"), np.zeros((2, 2)), [[1, 4], [1, 1]]),
        (v.hermitian("n"), [[1, 1j], [-1j, 0]], [[1, 1j], [1j, 0]]),
        (v.psd("n"), np.ones((2, 2)), [[1, 2], [2, 1]]),
        (v.psd("n", max_trace=1), np.eye(2) / 3, np.eye(2)),
        (v.positive_definite("n"), np.diag([1, 1e-30]), np.diag([1, 0])),
        (v.density("n"), np.eye(2, dtype=np.float32) / 2, np.eye(2)),
        (v.orthogonal("n"), [[0.6, 0.8], [-0.8, 0.6]], np.ones((2, 2))),
        (v.unitary("n"), np.array([[1, 1j], [1j, 1]]) / np.sqrt(2), np.ones((2, 2))),
        (v.channel("n"), [np.diag([1, 0]), [[0, 1], [0, 0]]], [np.eye(2), np.eye(2)]),
        (v.sequence(v.simplex(2), "n"), [[1, 0], [0.5, 0.5]], [[1, 0], [1, 1]]),
        (v.vector("2*n"), [1, 2, 3, 4], [1, 2, 3, 4j]),
        (v.vector("n*n"), [1, 2, 3, 4], [1, 2, 3, 4j]),
    ],
    ids=lambda x: str(x) if isinstance(x, v.Domain) else "",
)
def test_at_takes_members_and_reads_their_size(domain, member, outsider):
    claim = v.claim(x=domain, n=[3, 4] if domain.names else 2)(lambda x, n: v.norm(x) <= n)
    assert claim.at(x=member).rhs == 2
    with pytest.raises(v.UsageError, match="not in its domain"):
        claim.at(x=outsider)


def test_at_asks_for_what_it_cannot_infer():
    claim = v.claim(x=v.vector("m*n"), m=[1, 2], n=[2, 3])(lambda x, n: x.sum() <= n)
    assert claim.at(x=[1] * 6, m=2).rhs == 3
    for given, cause in [
        ({"x": [1] * 6}, "needs a value for m, n"),
        ({"x": [1] * 5, "m": 2}, "must have shape"),
        ({"x": 1}, "does not fit its domain"),
        ({"y": [1]}, "takes the inputs"),
    ]:
        with pytest.raises(v.UsageError, match=cause):
            claim.at(**given)


def test_exp_takes_a_complex_number():
    found = v.claim(t=v.real())(lambda t: v.exp(1j * t).real <= v.exp(1j * t).imag).at(t=2)
    assert (float(found.lhs), float(found.rhs)) == pytest.approx((np.cos(2), np.sin(2)), rel=1e-15)


@pytest.mark.parametrize("exponent", [1000, -1000])
def test_at_takes_an_input_beyond_floats(exponent):
    claim = v.claim(x=v.real(0, float("inf")))(lambda x: v.log(x) <= 0)
    assert float(claim.at(x=v.exp(exponent)).gap) == exponent
    with pytest.raises(v.UsageError):
        claim.at(x=-v.exp(1000))
