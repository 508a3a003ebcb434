"""The arithmetic that decides. A number is exact while it can be, and otherwise a ball that contains the truth."""
