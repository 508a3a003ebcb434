"""The scalar operations that every claim is lowered to. Each has one record, which holds all that is known of it."""

# Importing a family registers its records.
from verify.primitives import (
    eigenvalues,
    exponential,
    field,
    leaves,
    over_a_variable,
    piecewise,
    special,
    spectral,
    structure,
    trigonometric,
)

__all__ = [
    "eigenvalues",
    "exponential",
    "field",
    "leaves",
    "over_a_variable",
    "piecewise",
    "special",
    "spectral",
    "structure",
    "trigonometric",
]
