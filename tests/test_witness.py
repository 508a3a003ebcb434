import re
import shutil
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
    commuting = re.sub(r"    B = .*", "    B = A", result.script)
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


def test_latex_has_greek_letters_with_indices(result):
    witness = replace(result.simplest, inputs=dict.fromkeys(["lambda_", "eta_1", "eta1", "rho_AB", "rhombus"], "1"))
    symbols = [row.partition(" &")[0] for row in rows(witness)[:5]]
    assert symbols == [r"\lambda", r"\eta_{1}", r"\mathit{eta1}", r"\rho_{AB}", r"\mathit{rhombus}"]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="it needs TeX")
def test_latex_compiles(result, tmp_path):
    numbers = [
        "-1/2 + 3*I/4",
        "-3/(2*sqrt(5))",
        "2*sqrt(3)/7 - 1.5e-30*I",
        "3*10**(2*10**9)",
        "[+/- 1e-9]",
        "-inf",
        "nan",
    ]
    names = ["rho_AB", "Δx", "é", "変数", "x_1_2", "_", "ℓ"]
    words = "".join(map(chr, range(32, 400))) + r"≤ ‖ √ ∑ 🙂 \end{align*} \input{absent}"
    odd = replace(
        result.simplest,
        part=words,
        sizes={"n": 2, "p": "3/2"},
        inputs=dict(zip(names, numbers, strict=True)) | {"X": [[numbers * 2] * 2] * 2},
        shown={words: "1"},
        remarks=[words],
    )
    ball = replace(odd, matrices=[], lhs="[+/- 1e-9]", rhs="1e+400", relation="<", is_tie=True)
    body = "\n".join(witness.latex() for witness in (result.simplest, odd, ball))
    document = r"\documentclass{article}\usepackage{amsmath}\begin{document}" + body + r"\end{document}"
    (tmp_path / "witness.tex").write_text(document, encoding="utf-8")
    command = [
        "pdflatex",
        "-draftmode",
        "-halt-on-error",
        "-no-shell-escape",
        "-interaction=nonstopmode",
        "witness.tex",
    ]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace", check=False)
    assert done.returncode == 0, done.stdout[-1500:]


@pytest.mark.parametrize("command", ["frac", "alpha", "beta", "rho", "text", "varphi", "nu", "nabla"])
def test_latex_without_its_r_is_refused(command):
    with pytest.raises(v.UsageError, match=rf'\\{command} as an escape: write latex=r"'):
        v.claim(latex=f"x + \\{command} y".encode().decode("unicode_escape"))


@pytest.mark.parametrize("latex", [r"\frac{\nu}{2}", "x \\le y", "a \\le b \\\\\nu \\le v\n", "a\r\n\t= b", "a\n\tu"])
def test_latex_may_have_several_lines(latex):
    assert v.claim(latex=latex)(lambda: v.pi >= 3).latex == latex
