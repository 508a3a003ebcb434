"""Looks for the steps of a proof. A fault here can lose a proof, but cannot make a false one.

`strategy.py` says which tactic is tried when. Each tactic proves a subgoal, or raises a `StuckError`.
"""
