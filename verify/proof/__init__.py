"""Shows that a claim holds on its whole scope: by exact algebra, or box by box in ball arithmetic."""
