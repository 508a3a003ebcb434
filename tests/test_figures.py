import json
import math
import re

import pytest

import verify as v
from verify.cli import main


@pytest.mark.parametrize(
    ("published", "found", "reading", "computed", "agreement"),
    [
        ("3.142", math.pi, "", "3.141593", "matches"),
        ("3.142", math.pi, "in radians", "3.141593", "matches as read"),
        ("3.141", math.pi, "in radians", "3.141593", "differs"),
        ("3", math.nan, "", "nan", "differs"),
        ("they agree", ("they do not", False), "", "they do not", "differs"),
    ],
)
def test_agreement_is_computed(published, found, reading, computed, agreement):
    line = v.figure(published, source="a paper", reading=reading)(lambda: found).reproduce(0, 1)
    assert (line.computed, line.agreement) == (computed, agreement)


def test_a_figure_that_fails_is_an_error_with_its_line():
    line = v.figure("1", source="a paper")(lambda seed: 1 / seed).reproduce(0, 1)
    assert (line.agreement, line.computed.startswith(__file__)) == ("error", True)


def test_the_paper_is_reproduced_into_a_signed_report(tmp_path, capsys):
    assert main(["reproduce", "eigenvectors", "--json", "--seed", "0", "--out", str(tmp_path / "run")]) == 0
    printed = capsys.readouterr()
    lines = {line["id"].partition(".")[2]: line for line in json.loads(printed.out)["figures"]}
    rows = re.findall(r"^ ?eigenvectors\.\w+ +(differs|matches)", printed.err, re.MULTILINE)
    assert rows == ["differs"] * 5 + ["matches"] * (len(lines) - 5)
    assert {name for name, line in lines.items() if line["agreement"] == "differs"} == {
        "conjecture1_on_all_dyads",
        "conjecture2_as_printed",
        "floored_kt_classical_as_printed",
        "floored_kt_matrix_as_printed",
        "floored_kt_matrix_in_a_fixed_basis",
    }
    assert [lines[f"floored_kt_{name}"]["computed"] for name in ("classical", "matrix")] == ["1.296682", "1.992441"]
    assert "| 1.297 | 1.296682 | matches as read | T = 4 |" in (tmp_path / "run/report.md").read_text()
    assert main(["check", str(tmp_path / "run")]) == 0


def test_a_wrong_target_gets_one_line(capsys):
    assert main(["reproduce", "eigenvector"]) == 2
    assert capsys.readouterr().err == "verify: no suite or figure is called 'eigenvector': did you mean eigenvectors?\n"
