"""Opens a report as a referee would: in Chromium, on a desktop, on a phone and on paper.

These tests skip where there is no Chromium. `.ci/run` installs it.
"""

import shlex
import shutil
from pathlib import Path
from urllib.request import url2pathname

import pypdfium2
import pytest
from playwright.sync_api import sync_playwright

from verify.cli import main

CHROMIUM = shutil.which("chromium")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed")

WIDTH_OF_A4 = 718  # in pixels, within margins of 1 cm
CLAIMS = r"""
import verify as v

overview = v.Overview(
    "Notes on sums and squares",
    "What the notes say.",
    {"Page 3 is too bold.": ["bold", "modest"]},
    {"Φ(r, a, B), or a_symbol_with_a_very_long_name_and_no_space_in_it": "a potential"},
)


@v.claim(
    x=v.grid(0, 100, 101),
    n=[1, 7],
    worst_case=True,
    expect="refuted",
    source=v.Source("Page 3", "as printed", corrected="modest"),
    latex=" + ".join(rf"\frac{{x_{{{k}}}^2}}{{n}}" for k in range(30)) + r" \le 1",
)
def bold(x, n):
    return n * x * x <= x


@v.claim(x=v.grid(0, 1, 3), n=[1, 2])
def modest(x):
    "x² ≤ x on the unit interval."
    return x * x <= x  # a comment that is too long for one line, on a phone as well as on a sheet of paper


@v.claim(A=v.orthogonal(12), expect="refuted", strategies=["uniform"])
def wide_matrix(A):
    return v.trace(A) >= 13


@v.claim(x=v.sequence(v.real(1, 2), 80), expect="refuted", strategies=["uniform"])
def long_sequence(x):
    return v.sum(x) <= 0


@v.claim(x=v.grid(0, 1, 3))
def a_surprise_with_a_name_that_is_much_too_long_for_the_width_of_any_phone(x):
    return x < 1


@v.claim(x=v.grid(0, 1, 3), expect="proved")
def step(x):
    return x <= 1


theorem = v.all_of("It follows.", {"step": step}, expect="proved", by_hand={"By induction.": "modest"})
"""
# An element is cut off if it reaches beyond the page or a box around it, unless the reader can scroll to it.
CUT_OFF = """canScroll => [...document.querySelectorAll("nav, nav *, main *:not(svg *)")].filter(element => {
    const box = element.getBoundingClientRect();
    const frame = element.parentElement.closest(".scroll, .value, .math, .claim, .card, html");
    if (!box.width || (canScroll && getComputedStyle(frame).overflowX == "auto")) return false;
    const spills = getComputedStyle(element).overflowX == "visible" && element.scrollWidth > element.clientWidth + 1;
    return box.left < 0 || box.right > frame.getBoundingClientRect().right + 1 || (element.clientWidth && spills);
}).map(element => element.outerHTML.slice(0, 80))"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """A report by someone whose key the reader does not have."""
    home = tmp_path_factory.mktemp("signer")
    (home / "notes.py").write_text(CLAIMS, "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(home))
        patch.chdir(home)
        assert main(["run", "notes.py", "--profile", "quick", "--seed", "0", "--jobs", "1", "--out", "report"]) == 1
    return home / "report"


@pytest.fixture(scope="module")
def tab():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM).new_page()


def opened(tab, folder, width, media="screen"):
    tab.set_viewport_size({"width": width, "height": 800})
    tab.emulate_media(media=media)
    tab.goto((folder / "report.html").as_uri())
    return tab


@pytest.mark.parametrize(("width", "media"), [(1280, "screen"), (360, "screen"), (WIDTH_OF_A4, "print")])
def test_nothing_is_cut_off(tab, folder, width, media):
    page = opened(tab, folder, width, media)
    page.evaluate("document.querySelectorAll('details').forEach(details => details.open = true)")
    assert page.evaluate(CUT_OFF, media == "screen") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width

    page.evaluate("document.querySelector('.code').style.cssText = 'white-space: pre; font-size: 3rem'")
    assert page.evaluate(CUT_OFF, media == "screen"), "a planted overflow was missed"


@pytest.mark.parametrize("width", [1280, 360])
def test_each_link_resolves(tab, folder, width):
    page = opened(tab, folder, width)
    links = page.eval_on_selector_all("a[href]", "links => links.map(link => [link.pathname, link.hash])")
    linked = {Path(url2pathname(path)) for path, _ in links}
    assert linked == {file for file in folder.iterdir() if file.name not in ("report.dsse.json", ".gitattributes")}
    for fragment in {fragment for _, fragment in links if fragment}:
        page.eval_on_selector(f'a[href="{fragment}"]', "link => link.click()")
        target = page.locator(":target")
        assert target.is_visible(), fragment
        bar = page.locator("nav").bounding_box()
        assert bar["y"] == 0
        assert bar["height"] <= target.bounding_box()["y"] < 800, fragment


def test_the_pages_own_command_accepts_the_report_and_names_its_signer(tab, folder, verify, monkeypatch):
    page = opened(tab, folder, 1280)
    monkeypatch.chdir(folder)
    program, *arguments = shlex.split(page.inner_text("#check-command"))
    status, out, _ = verify(*arguments)
    assert (program, status) == ("verify", 0)
    assert f"key {page.inner_text('header a').removeprefix('signed by ')}" in out
    assert verify("check", ".")[0] == 1


def test_print_has_what_is_folded_on_the_screen(tab, folder):
    page = opened(tab, folder, 1280)
    assert not page.get_by_text("Worst witness", exact=True).first.is_visible()
    page.emulate_media(media="print")
    sheets = pypdfium2.PdfDocument(page.pdf(format="A4"))
    text = "".join("".join(sheet.get_textpage().get_text_bounded() for sheet in sheets).split())
    for words in ("Worst witness at n=7", "Floats against mpmath", "as well as on a sheet of paper"):
        assert words.replace(" ", "") in text
