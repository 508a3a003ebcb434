from dataclasses import replace

from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import verify as v
from verify.evidence.model import Report
from verify.rendering.markdown import render
from verify.running.options import Options

PIECES = ["<b>", "*a*", "_a_", "a_b", "`", "|", "[x](y)", "![", "&lt;", "\\", "\n# ", "\n\n", "\x1b[2J", "~~", " ", "a"]


def structure(text):
    result = v.Result(text, text, text, "", v.Verdict.ERROR, v.Verdict.ERROR, text, 0, 0, [])
    result = replace(result, cases=[v.Case(text, {}, v.Verdict.ERROR, {text: text})])
    overview = v.Overview(text, text, {text: ["second"]}, {text: text})
    second = replace(result, id="s.second", overview=overview, code=f"#{text}", corrected=text)
    page = render(Report.of([replace(result, id=f"s{text}"), second], Options.checked()))
    assert "\x1b" not in page
    tokens = MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(page)
    return [part.type for token in tokens for part in (token, *(token.children or [])) if part.type != "text"]


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join))
@example("".join(PIECES))
def test_a_users_text_stays_text(text):
    assert structure(text) == structure("plain")
