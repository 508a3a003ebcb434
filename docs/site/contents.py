"""Makes the site's table of contents. A new page under docs/ joins it by itself."""

from fnmatch import fnmatch

from sphinx.application import Sphinx

# A page goes under the first pattern that it matches.
SECTIONS = {
    "Learn": ["docs/install", "docs/tutorial", "docs/gallery/index", "docs/glossary"],
    "Look up": ["docs/reference", "docs/names/index", "docs/verdicts", "docs/*proofs", "docs/best_constants"],
    "Runs and reports": ["docs/reports", "docs/running", "docs/scheduling"],
    "The papers": ["docs/eigenvectors", "docs/conjecture*", "docs/minimax*", "docs/forecasters", "docs/precondition*"],
    "More": ["docs/search", "docs/performance", "docs/architecture", "docs/*", "CONTRIBUTING", "CHANGELOG"],
}


def add_contents(app: Sphinx, page: str, source: list[str]) -> None:
    if page != app.config.root_doc:
        return
    unplaced = {name for name in app.env.found_docs if name.count("/") < 2 or name.endswith("/index")}
    for caption, patterns in SECTIONS.items():
        entries = []
        for pattern in patterns:
            entries += sorted(name for name in unplaced if fnmatch(name, pattern))
            unplaced -= set(entries)
        source[0] += "\n".join(["\n```{toctree}", ":hidden:", f":caption: {caption}", *entries, "```\n"])


def setup(app: Sphinx) -> None:
    app.connect("source-read", add_contents)
