"""A witness meets equations exactly, may lie beyond the range of floats, and is short."""

import math
import re
from dataclasses import replace
from fractions import Fraction

import mpmath
import numpy as np
import pytest

import verify as v
from verify import latex
from verify.cli import main
from verify.problem import Problem
from verify.script import recheck_script, stepwise
from verify.search.confirm import Confirmer, Outcome
from verify.strategies import STRATEGIES
from verify.witness import Witness

SEARCHES = [name for name in STRATEGIES if name != "proof"]
UNIT, HALF_LINE = v.real(0, 1), v.real(0, math.inf)


def when(condition, statement):
    v.assume(condition)
    return statement


def refuted(function, **domains):
    """Returns the simplest witness, once it has been confirmed again and its script has passed."""
    claim = v.claim(**domains, strategies=SEARCHES)(function)
    result = v.check(claim, samples=5000, jobs=1, seed=0)
    assert result.verdict == "refuted"
    problem = Problem.of(claim.parts[0], {})
    for witness in (result.worst, result.simplest):
        assert Confirmer(problem).again(witness) == witness
        exec(recheck_script(claim, claim.parts[0], problem, witness), {})
    exec(stepwise.code_for(problem, witness), {"mp": mpmath.mp, "mpf": mpmath.mpf})
    return result.simplest


def confirmer_of(function, **domains):
    return Confirmer(Problem.of(v.claim(**domains)(function).parts[0], {}))


def test_a_witness_on_a_hyperbola_is_a_short_rational_point():
    witness = refuted(lambda x, y: when(x * y == 1, x + y <= 2), x=HALF_LINE, y=HALF_LINE)
    x, y = witness.values().values()
    assert (x * y, witness.equations) == (1, "exact")
    assert 2 < x + y < 10


def test_a_witness_is_exactly_orthogonal():
    A = refuted(lambda A: when(v.eye(2) == A.T @ A, abs(A[0, 0] * A[0, 1]) <= 0.1), A=v.matrix(2)).values()["A"]
    assert (np.eye(2, dtype=int) == A.T @ A).all()


def test_an_equation_between_complex_matrices_is_solved():
    def claim(U):
        return when(v.eye(2) == U.H @ U, abs((U[0, 0] * U[0, 1]).imag - 0.3) >= 0.01)

    U = refuted(claim, U=v.matrix(2, complex=True)).values()["U"].astype(complex)
    assert np.allclose(U.conj().T @ U, np.eye(2), rtol=0, atol=1e-15)


def test_a_curve_without_rational_points_gets_an_enclosed_witness():
    witness = refuted(lambda x, y: when(v.exp(x) + v.exp(y) == 4, x * y <= 0.4), x=UNIT, y=UNIT)
    assert witness.equations == "enclosed"
    with mpmath.workdps(40):
        x, y = (mpmath.mpf(x.numerator) / x.denominator for x in witness.values().values())
        assert abs(mpmath.exp(x) + mpmath.exp(y) - 4) < 1e-25
        assert x * y > 0.4


def test_matrices_that_commute_in_floats_are_made_to_commute_exactly():
    X = np.random.default_rng(0).standard_normal((3, 3))
    confirm = confirmer_of(lambda X, Y: when(X @ Y == Y @ X, v.trace(Y @ Y) == 0), X=v.matrix(3), Y=v.matrix(3))
    X, Y = confirm(np.ravel([X, X @ X])).values().values()
    assert (X @ Y == Y @ X).all()


def test_an_equation_that_holds_only_by_rounding_gives_no_witness():
    confirm = confirmer_of(lambda x: when((x[0] - 1) ** 2 + 1 == 1 - Fraction(1, 10**30), x[0] <= 0), x=v.vector(1))
    assert not isinstance(confirm(np.array([1.0])), Witness)


def test_a_violation_is_left_open_unless_the_missed_equations_explain_it():
    idempotent = confirmer_of(lambda P: when(P @ P == P, v.trace(P) <= 2), P=v.matrix(2))
    assert idempotent(np.array([1e14, 1e14, -1e14, -1e14 + 8])) is not Outcome.UNDECIDED
    touching = confirmer_of(lambda x: when(v.cos(x[0]) == -1, x[0] <= 3), x=v.vector(1))
    assert touching(np.array([math.pi])) is Outcome.UNDECIDED


def test_a_true_claim_survives_on_an_equation():
    claim = v.claim(x=HALF_LINE, y=HALF_LINE, strategies=SEARCHES)(lambda x, y: when(x * y == 1, x + y >= 2))
    assert v.check(claim, samples=5000, jobs=1, seed=0).verdict == "survived"


@pytest.mark.parametrize("forged", [["1.27 +/- 1e-9"], ["1.259921049894873"], ["2"], ["1 +/- x"], ["1", "2"]])
def test_a_forged_solution_is_not_confirmed(forged):
    confirm = confirmer_of(lambda x: when(x[0] ** 3 == 2, x[0] <= 1), x=v.vector(1))
    witness = confirm(np.array([2 ** (1 / 3)]))
    assert confirm.again(witness) == witness
    assert confirm.again(replace(witness, exact_parameters=forged)) is None


def test_a_report_with_an_enclosed_and_a_vast_witness_replays(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "far.py").write_text(
        "import verify as v\n"
        "@v.claim(x=v.real(0, 2), expect='refuted')\n"
        "def cube(x):\n"
        "    v.assume(x**3 == 2)\n"
        "    return x <= 1\n"
        "@v.claim(T=v.integer(3, float('inf')), expect='refuted')\n"
        "def slow(T):\n"
        "    return v.log(v.log(T)) <= 20\n"
    )
    assert main(["run", "far.py", "--out", "out", "--samples", "2000", "--jobs", "1", "--seed", "0"]) == 0
    assert main(["check", "out", "--replay", "far.py"]) == 0


BEYOND_FLOATS = {
    "log log": (lambda x: v.log(v.log(x)) <= 10, v.real(3, math.inf), lambda x: x > mpmath.exp(mpmath.exp(10))),
    "times a root": (
        lambda x: v.sqrt(x * v.log(v.log(x))) <= 10 * v.sqrt(x),
        v.real(3, math.inf),
        lambda x: mpmath.log(mpmath.log(x)) > 100,
    ),
    "towards 0": (lambda x: when(x > 0, -v.log(x) <= 1000), UNIT, lambda x: 0 < x < mpmath.exp(-1000)),
    "towards 1": (lambda x: when(x < 1, -v.log(1 - x) <= 100), UNIT, lambda x: 0 < 1 - x < mpmath.exp(-100)),
    "towards a pole at the end": (lambda x: v.tan(x) <= 1e30, v.real(0, v.pi / 2), lambda x: mpmath.tan(x) > 1e30),
    "towards a logarithmic pole": (
        lambda x: v.log(abs(v.exp(x) - 2)) >= -100,
        UNIT,
        lambda x: 0 < abs(mpmath.exp(x) - 2) < mpmath.exp(-100),
    ),
    "towards a pole": (lambda x: v.tan(x) <= 1e30, v.real(0, 2), lambda x: mpmath.tan(x) > 1e30),
}


@pytest.mark.parametrize(("function", "domain", "is_violation"), BEYOND_FLOATS.values(), ids=BEYOND_FLOATS)
def test_a_violation_that_floats_cannot_hold_gets_a_witness(function, domain, is_violation):
    written = refuted(function, x=domain).inputs["x"]
    with mpmath.workdps(600):
        assert is_violation(eval(re.sub(r"[\d.]+(e[-+]?\d+)?", r"mpf('\g<0>')", written), {"mpf": mpmath.mpf}))


def test_a_number_on_a_half_line_is_short_although_its_parameter_is_a_root():
    assert refuted(lambda x: (x - 7) ** 2 >= 0.01, x=HALF_LINE).inputs == {"x": "7"}


def test_a_dropped_logarithm_is_found_on_an_equation():
    witness = refuted(lambda x, y: when((x + y == 1) & (x > 0), -v.log(x) <= 2000), x=HALF_LINE, y=HALF_LINE)
    assert 0 < witness.values()["x"] < Fraction(1, 10**869)


def test_a_vast_eigenvalue_does_not_hide_a_small_one():
    witness = refuted(lambda A: v.logdet(v.eye(2) + A) <= 5000, A=v.positive_definite(2))
    (a, b), (_, c) = witness.values()["A"]
    assert (1 + a) * (1 + c) - b * b > 10**2172


@pytest.mark.parametrize("function", [lambda x: v.exp(x) != 2, lambda x: (v.exp(x) - 2) ** 2 > 0])
def test_sides_that_meet_at_an_irrational_number_refute_a_strict_claim(function):
    witness = refuted(function, x=UNIT)
    assert (witness.is_tie, witness.equations) == (True, "enclosed")
    assert float(witness.inputs["x"]) == math.log(2)


@pytest.mark.parametrize("function", [lambda x: v.floor(3 * x) + x != 1, lambda x: 1 / (v.exp(x) - 2) != 0])
def test_sides_that_jump_past_each_other_refute_nothing(function):
    claim = v.claim(x=UNIT, strategies=SEARCHES)(function)
    assert v.check(claim, samples=2000, jobs=1, seed=0).verdict != "refuted"


def test_a_solution_of_the_hypotheses_cannot_be_passed_off_as_a_tie():
    solved = confirmer_of(lambda x: when(x[0] ** 3 == 2, x[0] <= 1), x=v.vector(1))(np.array([2 ** (1 / 3)]))
    confirm = confirmer_of(lambda x: when(x[0] ** 3 == 2, x[0] != 1), x=v.vector(1))
    assert confirm.again(replace(solved, relation="!=", is_tie=True)) is None


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("1/(2e+50 + 1)", r"\frac{1}{2 \cdot 10^{50} + 1}"),
        ("(1e+50 - 1)/(3e+50)", r"\frac{1 \cdot 10^{50} - 1}{3 \cdot 10^{50}}"),
        ("3*10**(2*10**9)", r"3 \cdot 10^{2 \cdot 10^{9}}"),
    ],
)
def test_latex_shows_vast_numbers(written, expected):
    assert latex.number(written) == expected
