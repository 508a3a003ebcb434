"""The public vocabulary, written once on values and so for every arithmetic."""
