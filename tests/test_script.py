"""A witness's script confirms the witness by itself, and is made from the one trace of the claim."""

import numpy as np
import pytest

import verify as v
from verify.problem import Problem
from verify.script import recheck_script
from verify.search.confirm import Confirmer


def script_at(claim, parameters):
    problem = Problem.of(claim.parts[0], {})
    return recheck_script(claim, claim.parts[0], problem, Confirmer(problem)(np.array(parameters, float)))


def test_a_script_raises_its_precision_until_a_tiny_eigenvalue_shows(capsys):
    claim = v.claim(A=v.positive_definite(2))(lambda A: v.log(v.eigvalsh(A)[1] / v.eigvalsh(A)[0]) <= 300)
    exec(script_at(claim, [1, 0, 0, 1e-120]), {})
    assert "fails here" in capsys.readouterr().out


def test_a_script_for_other_inputs_does_not_confirm():
    script = script_at(v.claim(x=v.real(0, 9))(lambda x: x <= 5), [7])
    with pytest.raises(SystemExit, match="no counterexample"):
        exec(script.replace('mpf("7")', 'mpf("3")'), {})


def test_the_script_of_a_long_input_grows_linearly_and_needs_no_second_trace():
    calls = []

    @v.claim(g=v.sequence(v.vector(5), 2000))
    def total(g):
        calls.append(len(g))
        return sum(x[0] for x in g) <= 0

    script = script_at(total, np.ones(10_000))
    assert len(script) < 500_000
    assert calls == [2000]
    exec(script, {})


def test_a_script_takes_rounding_noise_for_0():
    claim = v.claim(x=v.real(0, 50))(lambda x: v.where(v.sqrt(x) ** 2 - x == 0, 0, 100) + x <= 48)
    script = script_at(claim, [49])
    exec(script, {})
    for other in (3, 5, 10, 11):
        with pytest.raises(SystemExit, match="no counterexample"):
            exec(script.replace('mpf("49")', f'mpf("{other}")'), {})


def test_a_script_survives_an_overflow_in_a_branch_that_is_not_chosen():
    claim = v.claim(x=v.real(0, 1))(lambda x: v.where(x < 2, x, v.exp(v.exp(v.exp(v.exp(x + 5))))) <= 0.5)
    exec(script_at(claim, [1]), {})
