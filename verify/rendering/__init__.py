"""Results as people read them: in a terminal, as HTML and Markdown, and as a script."""
