"""This package shows results to people: in a terminal, as HTML and as Markdown."""
