"""A claim runs once, on placeholders, and leaves a graph of real operations that every arithmetic can evaluate."""
