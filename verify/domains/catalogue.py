"""The domains under their former module name, for `verify/__init__.py` and `verify/claims.py`."""

from verify.domains.discrete import grid
from verify.domains.isometries import channel, orthogonal, unitary
from verify.domains.matrices import hermitian, matrix, symmetric
from verify.domains.permutations import permutation
from verify.domains.positive import density, positive_definite, psd
from verify.domains.reals import real
from verify.domains.sequences import sequence
from verify.domains.vectors import ball, simplex, unit_vector, vector

__all__ = [
    "ball",
    "channel",
    "density",
    "grid",
    "hermitian",
    "matrix",
    "orthogonal",
    "permutation",
    "positive_definite",
    "psd",
    "real",
    "sequence",
    "simplex",
    "symmetric",
    "unit_vector",
    "unitary",
    "vector",
]

for _name in __all__:  # `claim` tells an uncalled domain from a derived size by its module
    globals()[_name].__module__ = __name__
