"""Conditions, changing state, and where a claim's source comes from."""

import doctest
import itertools
import math
import pickle
import random
import runpy
import secrets
import subprocess
import sys
import time
from fractions import Fraction

import numpy as np
import pytest
import scipy.stats

import verify as v
from verify.errors import explain

claim = v.claim(x=v.real(-2, 2))
POINTS = [-2, -1, 0, 0.5, 1, 2]


@pytest.mark.parametrize(
    "function",
    [
        lambda x: 0 <= x <= 1,
        lambda x: -1 < x < 1 != x,
        lambda x: min(x, 1, 2 * x) + max([x, 0]) + max(k * x for k in range(3)),
        lambda x: math.log(x) if x > 0 else -1 if x < 0 else 7,
        lambda x: x > 0 and math.log(x) < 0,
        lambda x: x <= 0 or math.log(x) > 0,
        lambda x: not x > 0,
        lambda x: (x or 5) + (x and 3),
        lambda x: sum(k if x > k else 0 for k in (-1, 1)),
        lambda x: sum((x, 1) if x > 0 else (2, x * x)),
    ],
)
def test_conditions_on_values_are_as_on_numbers(function):
    traced = claim(lambda x: function(x) * 1 <= 0)
    assert [float(traced.at(x=x).lhs) for x in POINTS] == pytest.approx([float(function(x)) for x in POINTS])


def test_a_claim_may_choose_its_statement():
    traced = claim(lambda x: x <= 1 if x > 0 else -x <= 3)
    assert [float(traced.at(x=x).gap) for x in (2, -2)] == [1, -1]


def branching(x):
    if x > 0:
        return x
    return -x


def assuming(x):
    v.assume(x > 1)
    return x


GENERATOR, OWN_RANDOM, COUNTER = np.random.default_rng(0), random.Random(0), itertools.count()


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda x: branching(x) <= 1, "cannot steer"),
        (lambda x: (assuming(x) if x > 0 else 0) <= 1, "branch"),
        (lambda x: x * random.random() <= 1, "random draw"),
        (lambda x: x * random.Random().random() <= 1, "no seed"),
        (lambda x: x * OWN_RANDOM.random() <= 1, "OWN_RANDOM"),
        (lambda x: x * np.random.rand() <= 1, "random draw"),
        (lambda x: x * np.random.default_rng().random() <= 1, "no seed"),
        (lambda x: x * np.random.Generator(np.random.PCG64()).random() <= 1, "no seed"),
        (lambda x: x * GENERATOR.random() <= 1, "GENERATOR"),
        (lambda x: x * scipy.stats.norm.rvs() <= 1, "random draw"),
        (lambda x: x * scipy.stats.ortho_group.rvs(2, random_state=GENERATOR)[0, 0] <= 1, "GENERATOR"),
        (lambda x, rng=np.random.default_rng(0): x * rng.random() <= 1, "random draw"),  # noqa: B008
        (lambda x: x * secrets.randbelow(5) <= 1, "random"),
        (lambda x: x * time.time() <= 1, "time()"),
        (lambda x: x * next(COUNTER) <= 1, "COUNTER"),
    ],
)
def test_what_cannot_be_traced_is_an_error_with_its_place(function, cause):
    result = v.check(claim(function), jobs=1, samples=100, seed=1)
    assert result.verdict == "error"
    assert cause in result.reason
    assert "test_python.py:" in result.reason


def test_a_generator_that_is_seeded_inside_is_a_datum():
    traced = claim(lambda x: x <= np.random.default_rng(3).random() + random.Random(3).random())
    assert float(traced.at(x=0).rhs) == pytest.approx(np.random.default_rng(3).random() + random.Random(3).random())


def load(folder, text):
    file = folder / "claims.py"
    file.write_text(f"import math\nimport verify as v\nclaim = v.claim(x=v.real(0, 2))\n{text}")
    return runpy.run_path(str(file))


@pytest.mark.parametrize(
    "text",
    [
        "for k in (1, 3):\n    made.append(claim(lambda x: x <= k))",
        "made = [claim(lambda x: x <= k) for k in (1, 3)]",
        "def bound():\n    return k\nfor k in (1, 3):\n    made.append(claim(lambda x: x <= bound()))",
        "for j in (1, 3):\n    def k(j=j):\n        return j\n    made.append(claim(lambda x: x <= k()))",
        "def k():\n    return 1\nmade.append(claim(lambda x: x <= k()))\nk = lambda: 3",
        "k = {}\nfor k['a'] in (1, 3):\n    made.append(claim(lambda x: x <= k['a']))",
        "class S: pass\ns = S()\nfor s.k in (1, 3):\n    made.append(claim(lambda x: x <= s.k))",
        "for k in (1, 3):\n    made.append(v.claim(n=2, only={'big': lambda n: n > k})(lambda n: n <= 1))",
        "for k in (1, 3):\n    made.append(v.claim(x=v.real(0, 2), n=lambda: [k])(lambda x, n: x <= n))",
    ],
)
def test_a_variable_that_changed_is_named(tmp_path, text):
    first = load(tmp_path, f"made = []\n{text}")["made"][0]
    result = v.check(first, jobs=1, samples=100, seed=1)
    assert result.verdict == "error"
    assert "k has changed" in result.reason


@pytest.mark.parametrize(
    "text",
    [
        "made = claim(lambda x: x <= later())\ndef later():\n    return 1 + 1e-17",
        "T = 1\nmade = claim(lambda x: x.T <= 1 + 1e-17)\nT = 2",
        "made = [claim(lambda x, k=k: x <= 1 + k) for k in (1e-17, 3.0)][0]",
        "memo = {}\nmade = claim(lambda x: x <= memo.setdefault(1, 1 + 1e-17))",
        "c = None\ndef get():\n    global c\n    c = c or 1 + 1e-17\n    return c\nmade = claim(lambda x: x <= get())",
    ],
)
def test_other_changes_are_harmless(tmp_path, text):
    made = load(tmp_path, text)["made"]
    assert [float(made.at(x=1).gap) for _ in range(2)] == [-1e-17] * 2


def test_a_file_that_is_edited_later_does_not_change_its_claims(tmp_path):
    made = load(tmp_path, "made = claim(lambda x: x <= 1 + 1e-17)")["made"]
    load(tmp_path, "made = claim(lambda x: x <= 1 + 2e-17)  # the same code, as both sums are 1.0")
    assert float(made.at(x=1).gap) == -1e-17


def test_a_file_that_was_edited_before_is_not_taken_for_the_source(tmp_path):
    function = load(tmp_path, "function = lambda x: x <= 3 * x")["function"]
    load(tmp_path, "function = lambda x: x <= 3 + x  # edited")
    assert claim(function).at(x=1).rhs == 3


def test_a_neighbouring_module_is_exact_too(tmp_path, monkeypatch):
    (tmp_path / "nearby.py").write_text("import math\nC = 1 + 1e-17\ndef f():\n    return math.exp(-800) + 1\n")
    monkeypatch.syspath_prepend(tmp_path)
    text = (
        "import nearby\nfrom nearby import C, f\nmade = claim(lambda x: C + nearby.C + 1e300 * (f() - 1) <= 2 + 2e-17)"
    )
    assert float(load(tmp_path, text)["made"].at(x=1).gap) == pytest.approx(
        math.exp(300 * math.log(10) - 800), rel=1e-9, abs=0
    )


def test_an_assert_that_pytest_rewrote_is_no_obstacle():
    def function(x):
        assert x.ndim == 0
        return x <= 1 + 1e-17

    assert float(claim(function).at(x=1).gap) == -1e-17


def test_an_old_pytest_is_refused_where_it_hides_the_source(monkeypatch):
    monkeypatch.setattr(pytest, "version_tuple", (8, 3, 3))
    assert float(claim(lambda x: x <= 1 + 1e-17).at(x=1).gap) == -1e-17
    moved = eval("lambda x: x <= 1 + 1e-17")  # in this module's globals, and with no source to match
    with pytest.raises(v.ClaimError, match="upgrade pytest"):
        claim(moved).at(x=1)


def test_a_doctest_has_its_source_and_its_constants():
    examples = ">>> c = 1 + 1e-17\n>>> float(claim(lambda x: x <= c + 1e-17).at(x=1).gap)\n-2e-17"
    test = doctest.DocTestParser().get_doctest(examples, {"claim": claim}, "example", None, 0)
    assert doctest.DocTestRunner().run(test).failed == 0


def test_a_program_on_the_command_line_has_its_source():
    program = "import verify as v; c = 1 + 1e-17; print(float(v.claim(n=1)(lambda n: n <= c + 1e-17).at().gap))"
    assert subprocess.check_output([sys.executable, "-c", program, "more"], text=True).strip() == "-2e-17"


def without_source(text):
    namespace = {"math": math, "tanh": math.tanh, "np": np, "v": v, "Fraction": Fraction, "random": random, "C": 1.0}
    return v.claim(x=v.real(0, 2), n=10**17)(eval(f"lambda x, n: {text}", namespace))


@pytest.mark.parametrize(
    ("text", "gap"),
    [
        ("x <= 1 + 1 / n", -1e-17),
        ("x <= math.tanh(20)", 2 * math.exp(-40)),
        ("x <= Fraction(4, 6).numerator", -1),
        ("x <= tanh(20)", 2 * math.exp(-40)),
        ("x <= np.tanh(20)", 2 * math.exp(-40)),
        ("x <= (1 + Fraction(1, n)) ** (n * x)", 1 - math.e),
        ("x <= sum(2**-k for k in range(1, 81))", 2.0**-80),
        ("x * np.eye(2, dtype=float)[0, 0] <= v.eye(3).sum() * 0.5", -0.5),
    ],
)
def test_a_claim_with_no_source_is_exact(text, gap):
    assert float(without_source(text).at(x=1).gap) == pytest.approx(gap, rel=1e-9, abs=0)


@pytest.mark.parametrize("text", ["x <= 1 + 1e-17", "x <= C"])
def test_with_no_source_a_float_of_unknown_origin_is_a_datum(text):
    assert without_source(text).at(x=1, arithmetic="ball").rhs.rad() > 1e-17


def test_with_no_source_a_draw_is_refused():
    with pytest.raises(v.ClaimError, match="random"):
        without_source("x <= random.random()").at(x=1)


def failing(x):
    y = x + 1
    return y <= 1 / 0


def test_an_error_keeps_its_line():
    with pytest.raises(ZeroDivisionError) as raised:
        claim(failing).at(x=1)
    assert f"test_python.py:{failing.__code__.co_firstlineno + 2}:" in explain(raised.value)


def test_a_claim_inside_a_claim():
    inner = claim(lambda x: x <= 1 + 1e-17)
    assert float(claim(lambda x: x <= inner.parts[0].state({"x": x}, {})[0].rhs + 1e-17).at(x=1).gap) == -2e-17
    assert float(inner.at(x=1).gap) == -1e-17


def test_a_claim_sent_to_another_process_is_the_same(tmp_path):
    cloudpickle = pytest.importorskip("cloudpickle")
    text = "c = 1 + 1e-17\ngood = claim(lambda x: x <= c)\nbad = [claim(lambda x: x <= k) for k in (1, 2)][0]"
    made = load(tmp_path, text)
    good, bad = pickle.loads(cloudpickle.dumps([made["good"], made["bad"]]))
    assert float(good.at(x=1).gap) == -1e-17
    with pytest.raises(v.ClaimError, match="k has changed"):
        bad.at(x=1)


def test_a_claim_that_counts_its_runs_is_refused():
    runs = [0]

    def counting(x):
        runs[0] += 1
        return x <= runs[0]

    traced = claim(counting)
    traced.at(x=1)
    with pytest.raises(v.ClaimError, match="runs has changed"):
        traced.at(x=1)
