"""Writes a page for each name in `verify.__all__`, from its docstring, and an index of them."""

import inspect
from textwrap import indent

from generated import title, write_pages
from sphinx.application import Sphinx
from sphinx.ext.napoleon import NumpyDocstring

import verify

_INTRODUCTION = """\
Each name on this page is in the package ``verify``, and ``help(v.name)`` shows the same text as its page. The examples
take ``import verify as v`` and ``import numpy as np`` for granted.
"""
_CLAIMS, _DOMAINS, _FUNCTIONS = "Claims and results", "Domains", "Functions"


def group_of(name: str) -> str:
    module = getattr(getattr(verify, name), "__module__", "")
    if module.startswith("verify.domains"):
        return _DOMAINS
    if module.startswith(("verify.functions", "verify.tracing")):
        return _FUNCTIONS
    return _CLAIMS


def file_of(name: str) -> str:
    """Keeps `Claim` and `claim` apart on disks that ignore case."""
    return name if name.islower() else f"class-{name}"


def page_of(name: str) -> str:
    member = getattr(verify, name)
    if inspect.isclass(member):
        body = f".. autoclass:: {name}()\n   :members:"
    elif inspect.ismodule(member):
        body = f".. automodule:: verify.{name}"
    elif callable(member):
        body = f".. autofunction:: {name}"
    else:  # autodoc would show the docstring of a constant's class
        body = f".. py:data:: {name}\n\n{indent(str(NumpyDocstring(member.__doc__)), '   ')}"
    return f"{title(name)}\n.. currentmodule:: verify\n\n{body}"


def index() -> str:
    parts = [title("Public names"), _INTRODUCTION, ".. currentmodule:: verify"]
    for group in (_CLAIMS, _DOMAINS, _FUNCTIONS):
        names = sorted((name for name in verify.__all__ if group_of(name) == group), key=str.lower)
        parts += [
            title(group, "-"),
            ".. autosummary::\n   :signatures: none\n\n" + indent("\n".join(names), "   "),
            ".. toctree::\n   :hidden:\n\n" + indent("\n".join(map(file_of, names)), "   "),
        ]
    return "\n\n".join(parts)


def write_names(app: Sphinx) -> None:
    pages = {file_of(name): page_of(name) for name in verify.__all__}
    write_pages(app.srcdir / "docs/names", {"index": index(), **pages})


def setup(app: Sphinx) -> None:
    app.connect("builder-inited", write_names)
