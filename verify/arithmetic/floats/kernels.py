"""All that a primitive's float rule may use. But for `sin` and `cos`, each takes plain lanes and wide ones."""

from math import nan as NAN  # noqa: N812

from verify.arithmetic.floats.eigensystem import diagonalise, eigensystem_cells
from verify.arithmetic.floats.elementary import exp, expm1, like, log, log1p, power_series, unless_nan
from verify.arithmetic.floats.hessenberg import find_eigenvalues, hessenberg_cells
from verify.arithmetic.floats.lanes import any_lane, copysign, cos, floor, select, sin, spread, sqrt
from verify.arithmetic.floats.matrix_exponential import exponential_cells, exponentiate
from verify.arithmetic.floats.special import erf, erfc, lgamma, polygamma
from verify.arithmetic.floats.wide import halves, load

__all__ = [
    "NAN",
    "any_lane",
    "copysign",
    "cos",
    "diagonalise",
    "eigensystem_cells",
    "erf",
    "erfc",
    "exp",
    "expm1",
    "exponential_cells",
    "exponentiate",
    "find_eigenvalues",
    "floor",
    "halves",
    "hessenberg_cells",
    "lgamma",
    "like",
    "load",
    "log",
    "log1p",
    "polygamma",
    "power_series",
    "select",
    "sin",
    "spread",
    "sqrt",
    "unless_nan",
]
