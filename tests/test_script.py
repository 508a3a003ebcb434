"""A witness's script reads like its claim, and confirms the witness by itself."""

import ast
import re
from dataclasses import replace

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import verify as v
from verify.problem import Problem
from verify.running.discovery import find_claims
from verify.script import readable, recheck_script, stepwise
from verify.script.lists import listed
from verify.search.confirm import Confirmer


def confirmed(claim, parameters=None, part=0, **sizes):
    """Returns the part, its problem, and a witness, by default at irregular parameters."""
    problem = Problem.of(claim.parts[part], sizes)
    if parameters is None:
        parameters = np.round(np.random.default_rng(0).uniform(0.1, 0.9, problem.space.count), 1)
    return claim.parts[part], problem, Confirmer(problem)(np.array(parameters, float))


def script_at(claim, parameters=None, **sizes):
    return recheck_script(claim, *confirmed(claim, parameters, **sizes))


def sides_of(code):
    """Returns the script's function `sides`, without running its check."""
    names = {"mp": mpmath.mp, "mpf": mpmath.mpf}
    exec(code[: code.rindex("\n\n")], names)
    return names["sides"]


def is_stepwise(script):
    return "\n    t0 = " in script


def lagging(x):
    a, b, history = x[0], x[1], []
    for t in range(9):
        a, b = b, v.sin(a) + b / (t + 2)
        history.append(a)
    return history[2] * history[6] + b


def swapping(x):
    a, b, c = x[0], x[1], x[2]
    for _ in range(6):
        a, b, c = v.cos(b), a * c, a + b
    return a - 2 * b + 3 * c


def mixing(y, weight):
    scaled = y * weight
    return v.tanh(scaled) + y, scaled.sum() / 3


def nested(A, x):
    total = 0
    for row in A:
        for k in range(5):
            x, part = mixing(x, row[k % 3] if k else 2)
            total = total / 2 + part
    return total + x[1]


# Each formula of a matrix, a positive definite one, a complex one and a vector. Together they have every form.
FORMULAS = {
    "loops": lambda A, P, Z, x: lagging(x) + swapping(x) + nested(A, x),
    "indices": lambda A, P, Z, x: A[::-1, 1] @ A[2] + (A[1:, :2] @ x[:2])[1] + A.T.reshape(-1)[5] + (x @ A[:, 1:])[0],
    "broadcasting": lambda A, P, Z, x: ((A * x - x[:, None]) / (1 + P) + 2 / x).sum(0) @ A.max(1) + (x**3).prod(),
    "signs": lambda A, P, Z, x: -((x[0] - x[1]) ** 2) - (x[0] - (x[1] - x[2])) / (x[1] / x[2] * -x[0]) + (-x[0]) ** 3,
    "whole numbers": lambda A, P, Z, x: v.where(x[0] > 9, 2, 1) / 3 + v.maximum(x[0], 1) / 7 + v.array(2) / v.array(11),
    "three axes": lambda A, P, Z, x: (v.array([A, P]) * x).sum(1)[1, 2] + v.array([A, P]).sum(0)[0, 1],
    "subsystems": lambda A, P, Z, x: v.partial_trace(v.kron(A[:2, :2], P), [2, 3], 0)[0, 1] + v.kron(x, A[0])[5],
    "blocks": lambda A, P, Z, x: np.block([[np.tril(A), P], [v.diag(x), v.eye(3)]])[1:5].sum(1) @ v.array([1, 2, 3, 4]),
    "spectra": lambda A, P, Z, x: v.trace(v.logm(P) @ v.sqrtm(P) @ v.powm(P, x[0]) @ v.expm(A) @ v.powm(A, -2)),
    "functions": lambda A, P, Z, x: v.funm(P, v.softmax)[0, 1] + v.absm(A)[0, 2] + v.eigvalsh(P)[1],
    "entropies": lambda A, P, Z, x: v.relative_entropy(P, P @ P + 1) + v.relative_entropy(x, A[0] ** 2),
    "norms": lambda A, P, Z, x: v.norm(A, 2) + v.norm(Z, "nuc") * v.norm(x, 3) + v.norm(A, 1) + v.schatten_norm(A, 3),
    "elimination": lambda A, P, Z, x: v.det(A) + v.solve(A, x) @ v.inv(P)[0] + v.permanent(A) + v.spectral_radius(A),
    "complex": lambda A, P, Z, x: (v.trace(Z @ Z.H @ Z) / (1 + 2j) + v.exp(Z[0] @ Z[1])).imag + abs(Z).sum(),
    "orders": lambda A, P, Z, x: v.sort(A[0]).cumsum() @ v.clip(x, 0.2, 0.5) + v.floor(9 * x).sum() + v.comb(7, x[0]),
    "truths": lambda A, P, Z, x: ((A > 0.45) & ~(A >= 0.75) | (A == A.T)).sum() + (x <= 0.5).all() * 2,
    "calculus": lambda A, P, Z, x: (
        v.integral(lambda t: t * t * x[0], 0, x[1]) + v.derivative(lambda t: v.sin(t * x[0]), x[2], 2)
    ),
}


@pytest.mark.parametrize("name", FORMULAS)
def test_both_forms_compute_what_balls_do(name):
    formula = FORMULAS[name]
    domains = {"A": v.matrix(3), "P": v.positive_definite(3), "Z": v.matrix(2, complex=True), "x": v.vector(3)}
    claim = v.claim(**domains)(lambda A, P, Z, x: formula(A, P, Z, x) <= -(10**9))
    part, problem, witness = confirmed(claim)
    for code in readable.attempts(part, problem, witness):
        with mpmath.workdps(50):
            left = sides_of(code)(0)[0]
        assert isinstance(left, mpmath.mpf)
        assert float(left) == pytest.approx(float(witness.lhs), rel=1e-10)


def test_the_script_for_conjecture_1_reads_like_the_claim(capsys):
    [claim] = find_claims(["eigenvectors.conjecture1"])
    script = script_at(claim, [10, 9, 10, -11, 0, -1, 0, 1], n=2, T=4)
    assert len(script.splitlines()) <= 80
    assert all(text in script for text in ("def lsm(counts)", "losses = losses + cross_entropy(", "regret = "))
    exec(script, {})
    assert "fails here" in capsys.readouterr().out


def test_a_long_recurrence_is_a_loop():
    @v.claim(x=v.real(0, 1))
    def iterated(x):
        for t in range(500):
            x = v.cos(x) + v.array(1) / (t + 1)
        return x <= 0

    script = script_at(iterated)
    assert len(script) < 2000
    exec(script, {})


def test_a_script_raises_its_precision_until_a_tiny_eigenvalue_shows(capsys):
    claim = v.claim(A=v.positive_definite(2))(lambda A: v.log(v.eigvalsh(A)[1] / v.eigvalsh(A)[0]) <= 300)
    exec(script_at(claim, [1, 0, 0, 1e-120]), {})
    assert "fails here" in capsys.readouterr().out


def conditional(x):
    v.assume((x > 2) & (x != 8))
    return abs(v.sqrt(9 - x)) <= 1


@pytest.mark.parametrize("other", ["9", "2", "8", "20"], ids=["holds", "excluded", "excluded too", "undefined"])
@pytest.mark.parametrize("write", [readable.code_for, lambda _, *case: stepwise.code_for(*case)])
def test_a_script_for_other_inputs_does_not_confirm(write, other):
    code = "from mpmath import mp, mpf\n" + write(*confirmed(v.claim(x=v.real(0, 9))(conditional), [7]))
    exec(code, {})
    with pytest.raises(SystemExit, match="no counterexample"):
        exec(code.replace("mpf(7)", f"mpf({other})"), {})


def test_a_script_that_finds_other_sides_is_not_used():
    part, problem, witness = confirmed(v.claim(x=v.real(0, 9))(lambda x: x <= 5), [7])
    assert readable.code_for(part, problem, witness)
    assert readable.code_for(part, problem, replace(witness, lhs="7.000001")) is None


def test_a_claim_that_can_be_traced_only_once_gets_a_script_that_grows_linearly():
    calls = []

    @v.claim(g=v.sequence(v.vector(5), 400))
    def total(g):
        calls.append(1 / (1 - len(calls)))
        return sum(x[0] for x in g) <= 0

    script = script_at(total, np.ones(2000))
    assert is_stepwise(script)
    assert len(script) < 100_000
    exec(script, {})


def test_a_script_takes_rounding_noise_for_0_where_it_has_to():
    claim = v.claim(x=v.real(0, 50))(lambda x: v.where(v.sqrt(x) ** 2 - x == 0, 100, 0) + x <= 60)
    for x in (2, 3, 5, 7, 11):
        script = script_at(claim, [x])
        assert not is_stepwise(script)
        exec(script, {})


def test_a_script_survives_an_overflow_or_a_pole_in_a_branch_that_is_not_chosen():
    claim = v.claim(x=v.real(0, 1))(lambda x: v.where(x < 2, x, v.exp(v.exp(v.exp(v.exp(x + 5)))) / (x - 1)) <= 0.5)
    script = script_at(claim, [1])
    assert not is_stepwise(script)
    exec(script, {})


def test_names_stay_names():
    def log(mp, sides):
        mpf = v.exp(mp) * sides
        return mpf + v.log(sides)

    def function(**inputs):
        print, k, each = inputs.values()
        return log(print, k) + log(k, each) <= -99

    names = ["mp", "x\nraise SystemExit(5)", "lambda"]
    script = script_at(v.claim(**dict.fromkeys(names, v.real(0, 1)))(function))
    assert not is_stepwise(script)
    assert sum(isinstance(node, ast.Raise) for node in ast.walk(ast.parse(script))) == 1
    assert re.search(r"def log_\(mp_, sides_\)", script)
    exec(script, {})


@given(st.lists(st.tuples(st.sampled_from(["{}", "-{}", "1e-{}", "'1/{}'", "y{}", "k + {}"]), st.integers(-2, 2))))
def test_a_short_list_has_the_same_items(runs):
    items = [text.format(20 + step * k) for text, step in runs for k in range(7)]
    names = {"k": 100, **{f"y{k}": -k for k in range(40)}}
    assert eval(listed([x.replace("'", '"') for x in items]), names) == [eval(x, names) for x in items]
