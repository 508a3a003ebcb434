"""Batched float64: a program becomes a tape, which one compiled loop runs on many inputs at once."""
