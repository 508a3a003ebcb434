"""What a witness shows besides its inputs, in each of its forms."""

from dataclasses import replace

import mpmath
import pytest

import verify as v
from verify.evidence.model import Report
from verify.evidence.replay import replay
from verify.rendering import html, markdown, wording
from verify.running.options import Options


def as_words(entries):
    return f"the number {entries} of a few"


@v.claim(k=replace(v.grid(1, 2, 2), in_words=as_words), expect="refuted")
def telling(k):
    A = v.array([[k, -1], [-1, k]])
    v.show(root=v.sqrt(k), spectrum=v.eigvalsh(A), turn=v.cos(k) + 1j * v.sin(k), nothing=v.log(-k))
    v.show(root=v.exp(k) * v.exp(-k) - 1, blurred=v.within(k, 0.25))
    return k >= 0, abs(A).sum() < 6


@pytest.fixture(scope="module")
def result():
    return v.check(telling, jobs=1, seed=0)


def test_only_vouched_digits_are_shown(result):
    shown = result.simplest.shown
    assert (shown["root"], shown["spectrum"], shown["nothing"]) == ("sqrt(2)", ["1", "3"], "nan")
    assert shown["turn"] == f"{mpmath.nstr(mpmath.cos(2), 12)} + {mpmath.nstr(mpmath.sin(2), 12)}*I"
    assert "+/-" in shown["root (2)"]
    assert "+/-" in shown["blurred"]


def test_every_form_has_the_words_the_quantities_and_the_remark(result):
    report = Report.of([result], Options.checked())
    forms = [str(result.simplest), result.simplest.latex(), result.script, html.render(report), markdown.render(report)]
    for form in forms:
        for text in ("the number 2 of a few", "0.909297426826", "v.absm", "comparison 2"):
            assert text in form
    assert result.witness == {"k": 2}
    stored = Report.model_validate_json(report.model_dump_json())
    assert stored.claims[0].worst == result.worst
    assert replay(stored.claims[0], telling, stored, must_repeat=True)["witness"] == 1


def test_show_needs_a_claim():
    with pytest.raises(v.ClaimError, match="inside a claim"):
        v.show(x=1)


def test_a_step_without_an_entry_is_said_to_have_held_only_if_the_run_checked_it():
    proved = v.check(v.claim(x=v.real(0, 1))(lambda x: x <= 2), jobs=1)
    report = Report.of([replace(proved, by_hand={"A step.": "step"})], Options.checked())
    older = Report.model_validate(report.model_dump(exclude={"checks_steps"}))
    for stored, words in ((report, "held in this run"), (older, "not in this report")):
        [(_, check, _)] = wording.by_hand(stored.claims[0], stored)
        assert words in check
