"""The scalar operations that every claim is lowered to. Each has one record, which holds all that is known of it."""

# Importing a family registers its records.
from verify.primitives import exponential, field, leaves, piecewise, special, spectral, structure, trigonometric

__all__ = ["exponential", "field", "leaves", "piecewise", "special", "spectral", "structure", "trigonometric"]
