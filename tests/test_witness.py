import re
import subprocess
import sys
from dataclasses import replace
from fractions import Fraction

import pytest

import verify as v


@pytest.fixture(scope="module")
def result():
    @v.claim(A=v.psd(2), B=v.psd(2))
    def squaring(A, B):
        """<script>alert(1)</script>\nraise SystemExit(5)"""
        return v.loewner_le(A @ A, (A + B) @ (A + B))

    return v.check(squaring, seed=0, jobs=1)


def run(script):
    return subprocess.run([sys.executable, "-I", "-"], input=script, text=True, capture_output=True, check=False)


def test_both_sides_of_a_loewner_inequality_are_shown(result):
    A, B = result.simplest.values().values()
    sides = [[[str(entry) for entry in row] for row in side] for side in (A @ A, (A + B) @ (A + B))]
    assert result.simplest.matrices == sides
    size = float(v.norm(A @ A) + v.norm((A + B) @ (A + B)))
    assert float(result.simplest.relative_violation) == pytest.approx(float(result.simplest.violation) / size, 1e-3)


def test_the_script_needs_only_mpmath_and_can_fail(result):
    assert [line.split()[1] for line in result.script.splitlines() if "import " in line] == ["mpmath"]
    assert run(result.script).returncode == 0
    commuting = result.script.replace("\n    t0 = ", "\n    inputs['B'] = inputs['A']\n    t0 = ")
    assert "no counterexample" in run(commuting).stderr


def test_a_notebook_shows_a_users_text_as_text(result):
    page = result._repr_html_()
    assert "<script>" not in page
    assert "&lt;script&gt;" in page
    assert "it fails by at least" in page


@pytest.mark.parametrize(
    ("name", "entries", "expected"),
    [
        ("rho", "-1/2 + 3*I/4", r"\rho &= -\frac{1}{2} + \frac{3\,i}{4}"),
        ("x", ["1/sqrt(2)", "-3/(2*sqrt(5))"], r"x &= \left(\frac{1}{\sqrt{2}},\ -\frac{3}{2\,\sqrt{5}}\right)"),
        ("step_1", "2*sqrt(3)/7 - 1.5e-30*I", r"\mathit{step\_1} &= \frac{2\,\sqrt{3}}{7} - 1.5 \cdot 10^{-30}\,i"),
        ("A", [["1", "0"], ["0", "2"]], r"A &= \left(\begin{array}{cc} 1 & 0 \\ 0 & 2 \end{array}\right)"),
    ],
)
def test_latex(result, name, entries, expected):
    assert expected in replace(result.simplest, inputs={name: entries}).latex()


def test_the_script_has_the_digits_for_a_tiny_violation():
    tiny = v.claim()(lambda: v.eigvalsh(v.diag([1, Fraction(1, 10**200)]))[0] <= 0)
    assert run(v.check(tiny, jobs=1).script).returncode == 0


def test_latex_has_the_digits_that_tell_the_sides_apart():
    taylor = v.claim(x=v.real(0, 1e-8))(lambda x: v.exp(x) <= 1 + x + x * x / 2)
    lhs, rhs = re.search(r"(\S+) &\\not\\le (\S+)", v.check(taylor, seed=0, jobs=1).simplest.latex()).groups()
    assert Fraction(lhs) > Fraction(rhs)


def rows(witness):
    return witness.latex().splitlines()[1:-1]


def test_latex_has_the_sizes_and_defines_each_name_once(result):
    names = ["L", "R", "ρ", "rho", "σ", "Δx", "Sigma", "Α", "A", "é", "è", "i"]
    witness = replace(result.simplest, sizes={"p": "3/2", "n": 2}, inputs=dict.fromkeys(names, "I"))
    defined = dict(row.removesuffix(r" \\").split(" &= ") for row in rows(witness) if " &= " in row)
    assert len(defined) == 2 + len(names) + 2
    assert {"L", r"\rho", r"\mathit{rho}", r"\sigma", r"\mathit{\Delta x}", r"\Sigma"} < set(defined)
    assert (defined["p"], defined["n"], defined["i"]) == (r"\frac{3}{2}", "2", r"\mathrm{i}")


def test_latex_shows_a_ball_around_zero_as_a_ball(result):
    witness = replace(result.simplest, matrices=[], lhs="[+/- 1.5e-30]", rhs="-1e-9", relation="==")
    assert r"{[0 \pm 1.5 \cdot 10^{-30}]} &\ne -1 \cdot 10^{-9} \\" in rows(witness)


def test_latex_keeps_a_parts_name_as_text(result):
    assert rows(replace(result.simplest, part="50% of x_1 } α"))[0] == r"&\text{50\% of x\_1 \} $\alpha$} \\"
