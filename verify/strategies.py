"""The names of the ways to prove or refute a claim."""

STRATEGIES = ("exhaustive", "uniform", "aimed", "ascent", "escape", "fine", "proposed", "proof")
