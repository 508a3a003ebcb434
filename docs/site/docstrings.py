"""Gives Napoleon the docstrings' short entries, `name : what it is`, in the long form that it reads."""

import re
from typing import Any

from sphinx.application import Sphinx

_SECTIONS_OF_ENTRIES = ("Parameters", "Attributes")
_LONGEST_TYPE = 60  # a longer text after the colon is a description, which may go on in the next line


def expand_short_entries(_app: Sphinx, _kind: str, _name: str, _object: Any, _options: Any, lines: list[str]) -> None:
    expanded, section = [], ""
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        if following.startswith("---"):
            section = line
        entry = re.fullmatch(r"(\S[^:]*) : (.+)", line) if section in _SECTIONS_OF_ENTRIES else None
        if entry and not (following.startswith(" ") and len(entry[2]) <= _LONGEST_TYPE):
            expanded += [entry[1], f"    {entry[2]}"]
        else:
            expanded.append(line)
    lines[:] = expanded


def setup(app: Sphinx) -> None:
    app.connect("autodoc-process-docstring", expand_short_entries, priority=400)  # before Napoleon
