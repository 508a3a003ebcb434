"""Arithmetics whose numbers are SymPy expressions. Importing any of these modules loads SymPy."""
