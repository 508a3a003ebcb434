"""Loops that run a program in one arithmetic. They know no operation by name."""
