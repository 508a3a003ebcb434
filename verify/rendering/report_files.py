"""Renders all the files that are signed together with `report.json`."""

import re
from collections.abc import Sequence

from verify.evidence import folder
from verify.evidence.model import Report
from verify.evidence.privacy import anonymous
from verify.rendering import html, markdown
from verify.results import Result


def report_files(report: Report, results: Sequence[Result]) -> dict[str, str]:
    """Returns the two pages, and one witness of each claim as LaTeX and as a script, by file name."""
    files: dict[str, str] = {}
    names: dict[str, list[str]] = {}
    for number, (entry, result) in enumerate(zip(report.claims, results, strict=True), 1):
        safe_id = re.sub("[^A-Za-z0-9_]", "-", entry.id)[-100:]
        stem = f"{folder.WITNESS}{number}-{safe_id}"  # the number keeps apart the ids that became equal
        if witness := entry.simplest or (entry.constant and entry.constant.witness):
            files[f"{stem}.tex"] = witness.latex()
        if result.script:
            files[f"{stem}.py"] = anonymous(result.script)
        names[entry.id] = [name for name in (f"{stem}.py", f"{stem}.tex") if name in files]
    return {folder.TEXT: markdown.render(report, names), folder.PAGE: html.render(report, names), **files}
