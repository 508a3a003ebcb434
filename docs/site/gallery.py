"""Writes the gallery: one page for each file in examples/."""

import ast
from pathlib import Path

from generated import title, write_pages
from sphinx.application import Sphinx

from verify.running.discovery import find_claims

_INDEX = f"""{title("Gallery")}
These are known theorems, open problems and disproved conjectures, each written as a claim of a few lines. Copy the one
nearest to your own problem. The tests check that each gets the verdict shown, and so does ``verify run examples``.

.. toctree::
   :glob:
   :maxdepth: 2

   *
"""


def page_of(file: Path) -> str:
    source = file.read_text()
    module = ast.parse(source)
    claims = {claim.id.rpartition(".")[2]: claim for claim in find_claims([str(file)])}
    shared = [node for node in module.body[1:] if getattr(node, "name", "") not in claims]
    lines = ",".join(f"{node.lineno}-{node.end_lineno}" for node in shared)
    include = f".. literalinclude:: /examples/{file.name}"
    parts = [
        title(file.stem.replace("_", " ").capitalize()),
        f"These claims are in :download:`examples/{file.name} </examples/{file.name}>`, and share these lines.",
        f"{include}\n   :lines: {lines}",
    ]
    for name, claim in claims.items():
        verdict = "**survived** or **proved**" if claim.expect == "survived" else f"**{claim.expect}**"
        parts += [
            title(f"``{name}``", "-"),
            f"{include}\n   :pyobject: {name}",
            f"The expected verdict is {verdict}. Try ``verify run examples/{file.name}::{name}``.",
        ]
    return "\n\n".join(parts)


def write_gallery(app: Sphinx) -> None:
    pages = {file.stem: page_of(file) for file in sorted((app.srcdir / "examples").glob("*.py"))}
    write_pages(app.srcdir / "docs/gallery", {"index": _INDEX, **pages})


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", write_gallery)
