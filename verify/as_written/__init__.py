"""A claim is traced as its author wrote it, and not as Python's floats would round it.

While a claim is traced, the user's functions run code in which each operator and call goes through `hooks`. Every
float that they compute is still a float, which NumPy and SciPy take, but it remembers the exact number behind it.

- `function` is the entry. `reach` finds what a claim can reach, and `snapshot` notices if that changes.
- `replacing` puts exact code and constants in place while the claim runs.
- `source` finds a function's syntax tree, `rewriting` changes it, and `sourceless` does without one.
- `origins` works out how a float that was computed before the claim ran came about.
  `keywords` does so for sizes and bounds.
- Rewritten code calls `hooks`, which uses `operators`, `conditions` and `calls`. `chance` refuses random draws.
- `scalars`, `elementary` and `arrays` are the exact arithmetic. `doubts` follows numbers through arrays.
"""
