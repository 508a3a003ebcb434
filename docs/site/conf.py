"""Sphinx's settings. The source folder is the checkout, so a link between two files works there and on the site."""

import sys
from importlib.metadata import version as installed_version
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

project = "Matrix Lunch"
release = installed_version("matrix-lunch")
extensions = [
    "myst_parser",
    "sphinx.ext.autodoc",
    "sphinx.ext.autosummary",
    "sphinx.ext.napoleon",
    "contents",
    "docstrings",
    "file_links",
    "gallery",
    "public_names",
]

root_doc = "README"
include_patterns = ["README.md", "CONTRIBUTING.md", "CHANGELOG.md", "docs", "docs/**"]
exclude_patterns = [".*", "build"]  # so that Sphinx does not walk through the virtual environments
myst_enable_extensions = ["dollarmath"]
myst_heading_anchors = 4

default_role = "py:obj"
autodoc_member_order = "bysource"
autodoc_preserve_defaults = True
autodoc_typehints = "none"
autosummary_generate = False
napoleon_custom_sections = [("Attributes", "params_style")]  # the usual style cannot list several names in one entry
napoleon_use_param = False
toc_object_entries = False

html_theme = "furo"
html_title = project
html_static_path = ["static"]
html_css_files = ["site.css"]
html_extra_path = ["index.html"]
html_copy_source = False
html_show_copyright = False
