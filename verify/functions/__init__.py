"""The vocabulary of claims. Each formula is written once, on values, and so runs in every arithmetic."""
