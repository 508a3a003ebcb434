import json
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from html.parser import HTMLParser
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import verify as v
from verify.cli import main
from verify.evidence.model import Report
from verify.proof_record import Proof
from verify.rendering import html, html_pictures, markdown, wording
from verify.rendering.html_math import Typesetter
from verify.results import Agreement, Coverage, Illustration, Reproduction
from verify.running import discovery
from verify.running.options import Options
from verify.witness import Witness

HOSTILE = """</style></svg></title><script>alert(1)</script>"' onload=x <img src=//a.invalid> {{ 7*7 }} $\\x$ \x1b[2J"""
FILE = """\
import verify as v

@v.claim(A=v.symmetric("n"), n=[2, 3])
def mine(A):
    return v.det(A) >= 0

@v.claim(x=v.real(0, 1), k=[1])
def other(x, k):
    return x <= undefined
"""


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.texts = [], []
        self.feed(source.replace("<wbr>", ""))
        self.text = " ".join(" ".join(self.texts).split())
        self.structure = [(tag, sorted(attributes)) for tag, attributes in self.tags]

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.texts += [data] * (self.lasttag != "style")


def result(id="suite.claim", verdict="survived", expected="survived", cases=(), **fields):
    plain = v.Result(id, f"Says {id}.", "", "", v.Verdict(expected), v.Verdict(verdict), "", 0, 0, list(cases))
    return replace(plain, **fields)


def report(*results, figures=(), **options):
    return Report.of(results, Options.checked(seed=1, **options), figures)


def findings(report):
    return Page(re.search('id="findings">(.*?)<h2 id="contents"', html.render(report), re.S)[1]).text


def with_text_everywhere(text):
    witness = Witness(text, {text: 2}, {text: [["1", "2"]]}, [], "2", "<=", "1", [], "1", "0.3", 128, [text])
    case = v.Case(text, {text: 2}, v.Verdict.REFUTED, {text: text}, text, witness=witness)
    case = replace(case, unproved=text, data=[text], assumptions=[text])
    case = replace(case, proof=Proof("boxes", "", 1, 1, [{text: ("0", "1")}]))
    claim = result(text, "refuted", cases=[case], worst=witness, simplest=witness, by_hand={text: text})
    claim = replace(claim, statement=text, source=text, reason=text, code=text, parts={text: text}, corrected=text)
    overview = v.Overview(text, text, {text: ["second"]}, {text: text})
    second = result("s.second", statement=text, overview=overview)
    found = report(claim, second, figures=[Reproduction(f"{text}!", text, text, text, text, Agreement.DIFFERS, text)])
    chart = v.Chart(text, text, [v.Series(text, [0, 1], [0, 1])], text)
    found.plots = [Illustration(f"s.{text}", text, text, [chart], text)]
    return found


def test_a_users_text_stays_text():
    hostile, plain = (Page(html.render(with_text_everywhere(text))) for text in (HOSTILE, "x" * len(HOSTILE)))
    assert hostile.structure == plain.structure
    assert hostile.text.count(HOSTILE[:40]) >= plain.text.count("x" * len(HOSTILE)) > 25
    assert "\x1b" not in hostile.text


@pytest.mark.parametrize(
    "latex",
    [
        HOSTILE,
        r"\text{</mtext><script>alert(1)</script><mtext>}",
        r"\href{https://a.invalid}{x}",
        r"\color{url(https://a.invalid)}{x}",
        r'\style{background:url(https://a.invalid)}{x} \class{" onload="x}{y}',
    ],
)
def test_a_formula_reaches_the_page_only_as_shapes(latex):
    typeset = Typesetter()
    drawn = typeset(latex) + typeset.glyphs()
    assert {tag for tag, _ in Page(drawn).tags} <= {"svg", "symbol", "use", "path"}
    assert not re.search("invalid|onload|alert", drawn)
    assert "script" not in dict(Page(html.render(report(result(latex=latex)))).tags)


@pytest.mark.parametrize(
    "latex",
    [r"\nosuch{x}", r"\frac{", r"\def\a{\a\a}\a", r"x \hspace{99999em} y", "x+" * 2000, r"x^{" * 30 + "x" + "}" * 30],
)
def test_the_docstring_stands_in_for_a_formula_that_cannot_be_typeset(latex):
    assert "Says suite.claim." in findings(report(result(verdict="refuted", latex=latex)))


def test_formulas_break_at_outermost_gaps_and_the_page_needs_nothing_else():
    latex = r"a \le b, \quad \left( a \quad \sum_{i} b \right) \qquad \frac{a \quad b}{c}"
    assert Typesetter()(latex).count("<svg") == 3
    page = Page(html.render(report(result(latex=latex), result("suite.other", latex="a + b"))))
    ids = [attributes["id"] for _, attributes in page.tags if "id" in attributes]
    links = {x for _, attributes in page.tags for name, x in attributes.items() if name in ("href", "src")}
    assert len(ids) == len(set(ids)) > 5
    assert {x for x in links if not x.startswith("#")} == {"report.json", "report.md", "signer.pub"}
    assert {x[1:] for x in links if x.startswith("#")} <= set(ids)
    assert any(attributes.get("content", "").startswith("default-src 'none'") for _, attributes in page.tags)


def test_the_findings_start_with_surprises_and_pair_a_misprint_with_its_correction():
    claims = [
        result("s.dull"),
        result("s.lemma_as_printed", "refuted", "refuted"),
        result("s.lemma"),
        result("s.known", "refuted", "refuted"),
        result("s.hoped", "survived", "refuted"),
    ]
    found = findings(report(*claims))
    assert re.findall(r"s\.(\w+) (?:refuted|survived)", found) == ["hoped", "known", "lemma_as_printed", "lemma"]
    assert found.startswith("Not as expected s.hoped survived expected: refuted")
    assert "Corrected: s.lemma survived" in found


def test_the_findings_of_a_reproduction_are_what_differs():
    figures = [Reproduction(f"s.{x.name}", "", "", "1", "2", x, "") for x in Agreement]
    assert re.findall(r"s\.(\w+)", findings(report(figures=figures))) == ["DIFFERS", "ERROR"]


def test_proved_never_stands_without_the_steps_by_hand():
    cases = [v.Case("convex", {"T": T}, v.Verdict.PROVED, proof=Proof("boxes", "", 1000)) for T in range(2, 9)]
    steps = {"Dyads are worst.": "dyads", "Induction.": "", "Symmetry.": "elsewhere"}
    found = report(result("s.theorem", "proved", cases=cases, by_hand=steps), result("s.dyads"))
    page, text = Page(html.render(found)).text, markdown.render(found)
    assert page.count("s.theorem proved, given 3 steps by hand") == page.count("s.theorem proved") == 2
    assert "1 proved, given steps by hand" in page
    assert text.count("proved, given 3 steps by hand") == 3
    for shown in (findings(found), text):
        assert "convex, for T = 2 to 8 (7 cases): proved by ball arithmetic, on 7,000 boxes." in shown
        assert re.search("Dyads are worst.*s.dyads: survived.*Induction.*No claim.*held in this run", shown, re.S)


def test_a_page_says_where_the_search_looked_and_what_is_taken_on_trust():
    cases = [
        v.Case("", {"n": n}, v.Verdict.SURVIVED, effort={"uniform": 900}, coverage=coverage, unproved="it is hard")
        for n, coverage in enumerate([Coverage(700, 0, "1e-9", "2e5"), Coverage(800, 3, "1e-20", "1e10")])
    ]
    proved = v.Case("", {}, v.Verdict.PROVED, data=["0.1234"], assumptions=["the sine is at most 1"])
    found = report(result(cases=cases), result("s.theorem", "proved", cases=[proved]))
    for shown in (Page(html.render(found)).text, markdown.render(found)):
        assert "at 1,500 inputs in floats, and at 3 more in ball arithmetic" in shown
        assert "from about 1e-20 to 1e10" in shown
        assert len(re.findall("No proof:? it is hard", shown)) == 1
    for shown in (findings(found), markdown.render(found)):
        assert re.search("Assumed: the sine is at most 1.*Data: .*0.1234", shown, re.S)


def test_a_proof_shows_how_it_goes_and_typesets_its_formula():
    proof = Proof("polynomial", "", 0, outline="It is a <square>.", latex="(a - b)^2")
    page = html.render(report(result(verdict="proved", cases=[v.Case("", {}, v.Verdict.PROVED, proof=proof)])))
    assert "It is a &lt;square&gt;." in page
    assert 'aria-label="(a - b)^2"><svg' in page


def test_undecided_boxes_are_no_proof():
    case = v.Case("", {}, v.Verdict.SURVIVED, proof=Proof("boxes", "", 9, 2, [{"x": ("0", "1/8")}]))
    [line] = wording.by_machine(report(result(cases=[case])).claims[0])
    assert "no proof: it holds on 9 boxes, with 2 undecided, such as x from 0 to 1/8" in line


def test_thousands_of_cases_are_folded_without_hiding_a_doubtful_one():
    case = v.Case("", {}, v.Verdict.SURVIVED, effort={"aimed": 10}, excluded=4, gaps={"0": 1})
    cases = [replace(case, sizes={"T": T, "t": t}) for T in range(150) for t in range(100)]
    cases[7007] = replace(cases[7007], verdict=v.Verdict.INCONCLUSIVE, reason="a doubt")
    found = report(result(cases=cases))
    for text in (html.render(found), markdown.render(found)):
        assert len(text) < 25_000
        assert re.search(
            "T = 0 to 149; t = 0 to 99, except for .T=70, t=7. .14,999 cases.*T=70, t=7.*inconclusive: a doubt",
            text,
            re.S,
        )
        assert "met by 90,000 of 150,000 inputs (60%)" in text


@pytest.mark.parametrize(
    ("entries", "domain", "shown"),
    [
        ("1", "real(0, 1)", {"": [["1"]]}),
        (["1", "2"], "vector(n)", {"": [["1"], ["2"]]}),
        (["1", "2"], "sequence(real(0, 1), T)", {"": [["1", "2"]]}),
        ([["1", "2"], ["3", "4"]], "matrix(n)", {"": [["1", "2"], ["3", "4"]]}),
        ([["1", "2"], ["3", "4"]], "sequence(vector(n), T)", {"1": [["1"], ["2"]], "2": [["3"], ["4"]]}),
        ([[["1", "2"]], [["3", "4"]]], "channel(n)", {"1": [["1", "2"]], "2": [["3", "4"]]}),
        ([["1"] * 30] * 30, "matrix(n)", {}),
    ],
)
def test_inputs_are_laid_out_as_matrices(entries, domain, shown):
    assert html_pictures.matrices(entries, domain) == shown


def test_numbers_and_bars():
    texts = ["1/2 - 3*I/sqrt(5)", "2*sqrt(3)*I", "-1.5e-07", "Infinity"]
    assert list(map(html_pictures.number, texts)) == ["1/2 − 3i/√5", "2√3·i", "−1.5×10⁻⁷", "∞"]
    bars = html_pictures.bars({"-1e-1": 1000, "1e-1": 1})
    assert bars == {"holds": "M1 60v-60h8V60z", "fails": "M321 60v-2h8V60z"}


@pytest.fixture
def here(tmp_path, monkeypatch):
    (tmp_path / "work/my claims").mkdir(parents=True)
    (tmp_path / "work/my claims/a.py").write_text(FILE)
    monkeypatch.chdir(tmp_path / "work")
    return tmp_path / "work"


def test_the_page_is_signed_and_its_command_repeats_the_claim(here, capsys):
    options = ["--samples", "500", "--set", "n=3", "--set", "k=2", "--jobs", "1"]
    assert main(["run", str(here / "my claims/a.py"), *options, "--out", "first"]) == 1
    source = Path("first/report.html").read_text()
    assert "my claims/a.py:9: NameError" in source
    assert str(here.parent) not in source + Path("first/report.json").read_text()
    _, *command = shlex.split(Page(re.search('<pre class="command">(.*?)</pre>', source)[1]).text)
    assert command[:2] == ["run", "my claims/a.py::mine"]
    assert main([*command, "--out", "again"]) == 1
    first, again = (json.loads(Path(run, "report.json").read_text())["claims"] for run in ("first", "again"))
    assert [first[0]["cases"]] == [claim["cases"] for claim in again]

    assert main(["check", "first"]) == 0
    Path("first/report.html").write_text(source.replace("refuted", "proved"))
    assert main(["check", "first"]) == 1
    assert "report.html was changed" in capsys.readouterr().err


def test_a_plain_run_imports_no_drawing_library(here):
    code = "import sys, verify.cli; verify.cli.main(sys.argv[1:]); print('loaded', *sys.modules)"
    arguments = ["run", "my claims/a.py::mine", "--jobs", "1", "--out", "run"]
    loaded = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True).stdout.split()
    assert "jinja2" in loaded
    assert not {"matplotlib", "ziamath", "conjectures"} & set(loaded)


def install(monkeypatch, load):
    point = SimpleNamespace(name="s", load=load)
    monkeypatch.setattr(discovery, "entry_points", lambda group: [point])


def test_plots_are_stored_and_drawn_and_one_that_fails_loses_nothing(here, monkeypatch, capsys):
    def charts(*y, style="line"):
        print("working")
        return [v.Chart("across", "up", [v.Series("curve", np.arange(1, 4), np.array(y), style)], log_y=True)]

    suite = SimpleNamespace(
        one=v.figure("1", source="")(lambda: 1),
        good=v.plot("absent", "one")(lambda: charts(1e-9, np.nan, 10)),
        unwanted=v.plot("absent")(lambda: charts(1, 2, 3)),
        raises=v.plot("one")(lambda: 1 / 0),
        ragged=v.plot("one")(lambda: charts(1, 2)),
        odd=v.plot("one")(lambda: charts(1, 2, 3, style="pie")),
    )
    install(monkeypatch, lambda: suite)
    assert main(["reproduce", "--json", "--out", "run"]) == 0
    good, *failed = json.loads(capsys.readouterr().out)["plots"]
    assert (good["beside"], good["charts"][0]["series"][0]["y"]) == ("s.one", [1e-9, None, 10])
    assert [plot["id"] for plot in failed if plot["error"]] == ["s.raises", "s.ragged", "s.odd"]
    text = Page(Path("run/report.html").read_text()).text
    assert re.search("across .*10⁻[⁵-⁹] .*up .*curve .*s.raises could not be computed: ZeroDivisionError", text)
    assert main(["check", "run"]) == 0


def test_a_suites_plots_that_cannot_be_loaded_are_one_failure(monkeypatch):
    install(monkeypatch, lambda: __import__("no_such_module"))
    [plot] = discovery.find_plots(["t.first", "s.claim"])
    assert (plot.illustrate().beside, "no_such_module" in plot.illustrate().error) == ("s.claim", True)


def test_a_report_without_plots_or_gaps_still_opens():
    data = report(result(cases=[v.Case("", {}, v.Verdict.SURVIVED)])).model_dump()
    del data["plots"], data["claims"][0]["target"], data["claims"][0]["cases"][0]["gaps"]
    assert "verify run suite.claim --profile paper --seed 1" in html.render(Report.model_validate(data))
