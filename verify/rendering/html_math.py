"""Typesets LaTeX as inline SVG. Only shapes reach the page, so a formula can carry no markup, link or style."""

import re
import warnings
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from markupsafe import Markup

_SIZE = 24  # units to the em
_LONGEST, _DEEPEST = 2000, 18  # characters, and levels of MathML
_SHAPES = {"symbol", "use", "path", "rect", "line", "ellipse", "g"}
_GEOMETRY = {"id", "viewBox", "href", "d", "x", "y", "width", "height", "x1", "x2", "y1", "y2", "cx", "cy", "rx", "ry"}
_MACROS = re.compile(r"\\(def|(re)?newcommand|(re)?newenvironment)")  # they can expand without end
_NESTING = re.compile(r"(?P<opens>\{|\\left\b|\\begin\b)|(?P<closes>\}|\\right\b|\\end\b)|(?P<gap>\\q?quad\b)|\\.")
_SCRIPT = r"\w|\\\w+\b|\{(?:[^{}]|\{[^{}]*\})*\}"
_CORRECTIONS = {  # where the library differs from TeX
    r"([(\[=,]|\\[lg]eq?)\s*-": r"\1 \\text{−}",  # it takes every minus for a binary one
    r"(\\operatorname\{\w+\})\s*(?=[A-Za-z])": r"\1 \\, ",  # it sets a named operator against its argument
    rf"(\\sup|\\inf)_({_SCRIPT})": r"\\underset{\2}{\1} \\, ",  # it puts their limits at the side
    rf"\\(sum|prod)_({_SCRIPT})(?!\s*\^)": r"\g<0>^{}",  # brackets round these grow huge
}


class Typesetter:
    """Typesets the formulas of one page, which share their glyphs."""

    def __init__(self) -> None:
        self._glyphs: dict[str, Element] = {}
        self._done: dict[str, Markup] = {"": Markup()}

    def __call__(self, latex: str) -> Markup:
        """Returns the formula as SVG, or nothing if it cannot be typeset."""
        if latex not in self._done:
            try:
                self._done[latex] = Markup("".join(map(self._drawn, _clauses(latex))))
            except Exception:  # the library fails in many ways, and the docstring says the same in words
                self._done[latex] = Markup()
        return self._done[latex]

    def glyphs(self) -> Markup:
        """Returns the shared glyphs, for the end of the page."""
        return Markup("".join(tostring(glyph, "unicode") for glyph in self._glyphs.values()))

    def _drawn(self, latex: str) -> str:
        from ziamath.tex import tex2mml
        from ziamath.zmath import Math

        mathml = tex2mml(_corrected(latex))
        if _depth(fromstring(mathml)) > _DEEPEST:
            raise ValueError("the time to lay it out doubles with each level")
        with warnings.catch_warnings(action="error"):  # such as a letter that the font lacks
            formula = Math(mathml, size=_SIZE)
            drawing = formula.svgxml()
        if "\\" in "".join(formula.mathml.itertext()):
            raise ValueError("an unknown command would be printed as it stands")
        width = float(drawing.attrib["width"]) / _SIZE
        _, top, _, height = (float(x) / _SIZE for x in drawing.attrib["viewBox"].split())
        if not (0 < width < 200 and 0 < height < 40):
            raise ValueError("it is too large for a page")
        style = f"--width:{width:.2f}em;vertical-align:{-top - height:.2f}em"
        shapes = Element("svg", viewBox=drawing.attrib["viewBox"], style=style)
        self._copy(drawing, shapes)
        return tostring(shapes, "unicode") + " "

    def _copy(self, source: Element, target: Element) -> None:
        for child in source:
            if child.tag not in _SHAPES:
                raise ValueError(f"{child.tag} is no shape")
            copy = SubElement(target, child.tag, {name: x for name, x in child.attrib.items() if name in _GEOMETRY})
            if "stroke" in child.attrib:
                copy.set("class", "outline")
            self._copy(child, copy)
            if child.tag == "symbol":
                target.remove(copy)
                self._glyphs[copy.attrib["id"]] = copy


def _depth(element: Element) -> int:
    return 1 + max(map(_depth, element), default=0)


def _corrected(latex: str) -> str:
    for pattern, replacement in _CORRECTIONS.items():
        latex = re.sub(pattern, replacement, latex)
    return latex


def _clauses(latex: str) -> Iterator[str]:
    """Splits at each outermost \\quad or \\qquad, where a narrow page may break the line."""
    if len(latex) > _LONGEST or _MACROS.search(latex):
        raise ValueError("it could take too long")
    depth = start = 0
    for token in _NESTING.finditer(latex):
        if token["opens"]:
            depth += 1
        elif token["closes"]:
            depth -= 1
        elif token["gap"] and not depth:
            if clause := latex[start : token.start()].strip():
                yield clause
            start = token.end()
    if clause := latex[start:].strip():
        yield clause
