"""Proofs of polynomial, rational and radical claims. `method.py` is the way in.

A proof rests on `translation.py`, `polynomials.py`, `subgoal.py`, `rules.py`, `certificate.py` and
`checker.py`. The package `tactics` only proposes.
"""
