"""Carries out a run: finds the claims, plans their cases, hands tasks to workers, and keeps a journal.

To follow one claim, read `runner`, then `pipeline`, and then its stages: `proofs`, `searches` and `conclusions`.
"""
