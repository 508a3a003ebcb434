"""Proves claims in a few variables as one does by hand: by cases, by factors, and by the signs of derivatives.

A proof rests on these files, each of which uses only those before it:

- `formulas.py`: quotients of polynomials in variables and in functions of them;
- `functions.py`: those functions, with their derivatives;
- `intervals.py`: bounds on those functions, and the signs of polynomials;
- `open_box.py`: an open box, the signs that are evident on it, and substitution;
- `limits.py`: the limit of a formula at one end of a range;
- `translation.py`: the formula that a program has on an open box;
- `expressions.py`: formulas as plain data;
- `sign_rules.py`: the steps of a proof that a formula has a sign;
- `checker.py`: the cases into which a goal is split.

The other files only propose a certificate, or put one into words.
"""
