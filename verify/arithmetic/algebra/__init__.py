"""Exact algebra on SymPy expressions. Importing any of these modules loads SymPy."""
