"""What a page says about whose statement a claim is, which witness a figure belongs to, and what was checked."""

import json
import re
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import verify as v
from verify.evidence.model import Report
from verify.rendering import html, markdown, outline, wording
from verify.rendering.scopes import scope_of
from verify.results import CrossCheck
from verify.running.listing import listing, statements_of_parts
from verify.running.options import Options
from verify.witness import Witness

FILE = """\
import verify as v

TOKEN, SLACK = "secret", 3
overview = v.Overview("Squares", "About them.", {"Page 3 is too bold.": ["bold", "modest"]}, {"Φ": "a potential"})


def square(x):
    return x * x + 0 * len(TOKEN) * SLACK


@v.claim(x=v.grid(0, 2, 3), expect="refuted", source=v.Source("Page 3", "as printed", corrected="modest"))
def bold(x):
    return square(x) <= x


@v.claim(x=v.grid(0, 1, 3))
def modest(x):
    return x * x <= x
"""


def pages(*results):
    report = Report.of(results, Options.checked(seed=0))
    return [re.sub(r"<style.*?</style>|<[^>]*>", "", page.render(report), flags=re.S) for page in (html, markdown)]


def witness(violation, n):
    return Witness("", {"n": n}, {"x": "1"}, [], "2", "<=", "1", [], violation, "0.3", 128, [])


def test_a_file_states_its_findings_and_the_report_quotes_its_code(verify):
    Path("notes.py").write_text(FILE, "utf-8")
    assert verify("run", "notes.py", "--jobs", 1, "--out", "run")[0] == 0
    data, text = Path("run/report.json").read_text("utf-8"), Path("run/report.md").read_text("utf-8")
    code = json.loads(data)["claims"][0]["code"]
    assert code.startswith("# notes.py, line 11, SLACK = 3\n@v.claim(x=v.grid(0, 2, 3)")
    assert code.endswith("    return square(x) <= x\n\ndef square(x):\n    return x * x + 0 * len(TOKEN) * SLACK")
    assert "secret" not in data
    assert re.search(r"Squares.*About them.*too bold.*refuted as printed.*Contents.*Φ \| a potential", text, re.S)
    assert "Corrected: [notes.modest]" in text
    for target in re.findall(r"\]\((.*?)\)", text):
        assert f'<a id="{target[1:]}">' in text if target.startswith("#") else Path("run", target).is_file()
    assert "(witness-1-notes-bold.py)" in text

    Path("notes.py").write_text(FILE.replace('"modest"]', '"absent"]'), "utf-8")
    status, _, error = verify("list", "notes.py")
    assert (status, "names 'absent', which is not one of its claims" in error) == (2, True)


@pytest.mark.parametrize(
    "make",
    [
        lambda: v.Source("p. 3", "theirs"),
        lambda: v.Source(3, "ours"),
        lambda: v.Overview(""),
        lambda: v.Overview("T", findings={"Said.": "name"}),
        lambda: v.Overview("T", findings={"Said.": []}),
        lambda: v.Overview("T", notation={"n": 2}),
    ],
)
def test_a_mistake_in_a_source_or_an_overview_is_refused(make):
    with pytest.raises(v.UsageError):
        make()


def test_a_finding_is_withheld_unless_the_run_bears_it_out(claim):
    overview = v.Overview("Paper", findings={"Holds.": ["a"], "Surprised.": ["a", "b"], "Not run.": ["a", "c"]})
    results = [claim(name="s.a"), claim(name="s.b", verdict="refuted")]
    results = [replace(result, overview=overview) for result in results]
    assert [finding.text for finding in outline.findings(results)] == ["Holds."]
    for page in pages(*results):
        assert re.search("Not as expected.*s.b.*Holds", page, re.S)
        assert not re.search("Surprised|Not run", page)


@pytest.mark.parametrize("attribution", ["as printed", "refuted by the authors", "question", "ours"])
def test_what_the_authors_never_asserted_is_not_plainly_refuted(claim, attribution):
    result = replace(claim(verdict="refuted", expected="refuted"), attribution=attribution, latex="a", statement="Why.")
    page = html.render(Report.of([result], Options.checked()))
    opening = page[page.index("<main>") : page.index('id="contents"')]
    assert re.findall('class="badge (.*?)"', opening) == ["unasserted"]
    assert "Why." in opening
    for text in pages(result):
        assert wording.ATTRIBUTIONS[attribution][:18] in text


def test_each_figure_is_named_with_its_own_witness(claim):
    result = replace(claim(verdict="refuted"), simplest=witness("0.69314", 2), worst=witness("6.9314", 5))
    assert wording.violation(result) == "0.6931 (simplest), 6.931 (worst)"
    assert wording.violation(replace(result, worst=result.simplest)) == "0.6931"
    for page in pages(result):
        assert "The simplest witness, at n=2, fails by at least 0.6931." in page
        assert "The worst witness found, at n=5, fails by at least 6.931." in page


def test_a_cross_check_says_which_difference_it_judged(claim):
    for page in pages(claim({"effort": {"aimed": 9}, "cross_check": CrossCheck(20, 50, 1.0, 2e-16, True)})):
        assert re.search("passed: on ordinary inputs.* 2e-16. The closest approaches are no part of this test", page)
        assert re.search("aimed:? ?samples from where", page)


def test_parts_say_what_they_state_and_a_closure_what_it_holds(claim):
    def below(bound):
        return v.claim(x=v.real(0, 1))(lambda x: x <= bound)

    @v.claim()
    def constant():
        """π > 3."""
        return v.pi > 3

    whole = v.all_of("All.", {"one": below(1), "two": below(2), "pi": constant})
    assert statements_of_parts(whole) == {"one": "x <= bound", "two": "x <= bound", "pi": "π > 3."}
    assert re.findall(r"# (\w+): test_outline.py, line \d+, bound = (\d)", listing(whole)) == [
        ("one", "1"),
        ("two", "2"),
    ]
    case = {"effort": {}, "part": "one", "domains": {"x": "real(0, 1)"}}
    report = Report.of([replace(claim(case, verdict="proved"), parts=statements_of_parts(whole))], Options.checked())
    assert wording.by_machine(report.claims[0]) == ["one, “x <= bound”, for x in real(0, 1); n = 2: proved."]


def test_a_part_is_not_stated_without_its_hypotheses():
    def small(x):
        v.assume(x <= 1)

    @v.claim(x=v.real(0, 2))
    def square(x):
        small(x)
        return x * x <= x

    whole = v.all_of("It follows.", {"": square}, by_hand={"By scaling.": ""})
    assert statements_of_parts(whole) == {"": "x * x <= x, under the hypotheses in its code"}


def meaning(scope):
    """Reads a scope of T and t back, as its reader would."""

    def values(text, T=0):
        found = []
        for piece in text.split(", "):
            ends = [eval(end, {"T": T}) for end in piece.split(" to ")]
            found += range(ends[0], ends[-1] + 1)
        return found

    def pairs(text):
        return {(int(T), int(t)) for T, t in re.findall(r"T=(\d+), t=(\d+)", text)}

    rest, _, left_out = scope.partition(", except for ")
    ranges = re.search("T = (.*?)(?:;| with) t = (.*)", rest)
    swept = {(T, t) for T in values(ranges[1]) for t in values(ranges[2], T)} if ranges else set()
    return (pairs(rest) | swept) - pairs(left_out)


GRID = list(product(range(1, 7), repeat=2))


@given(st.integers(1, 3), st.integers(-1, 6), st.sets(st.sampled_from(GRID), max_size=2))
def test_a_scope_means_exactly_its_cases(first, offset, toggled):
    cases = {(T, t) for T, t in GRID if first <= t <= T + offset} ^ toggled
    scope = scope_of([{"T": T, "t": t} for T, t in sorted(cases)])
    assert scope.startswith(f"{len(cases)} combinations") or meaning(scope) == cases
