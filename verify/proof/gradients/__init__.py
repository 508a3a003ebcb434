"""Proves claims that have a margin, on a box in many variables, from bounds on first derivatives.

A proof rests on `systems.py`, `enclosures.py` and `checker.py`. The other files only propose a certificate.
"""
