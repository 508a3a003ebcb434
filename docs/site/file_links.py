"""Resolves links to the parts of the checkout that are not pages. A link to a missing file is left to fail."""

from pathlib import Path

from docutils import nodes
from sphinx import addnodes
from sphinx.application import Sphinx


def resolve_file_links(app: Sphinx, tree: nodes.document) -> None:
    for link in list(tree.findall(addnodes.pending_xref)):
        if link["reftype"] != "myst":
            continue
        target = link["reftarget"]
        if link["refdomain"] == "doc":
            if target not in app.env.found_docs:
                link.replace_self(addnodes.download_reference("", "", *link.children, reftarget=f"/{target}.md"))
            continue
        path = Path(app.env.relfn2path(target)[1])
        if path == app.srcdir / "examples":
            link.attributes.update(refdomain="doc", reftarget="docs/gallery/index", reftargetid=None)
        elif path.is_dir() and not target.startswith("#"):
            link.replace_self(link.children)


def setup(app: Sphinx) -> None:
    app.connect("doctree-read", resolve_file_links, priority=400)  # before Sphinx collects the downloads
