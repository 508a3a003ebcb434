"""A claim runs once, on placeholders, and leaves a graph of array operations."""
