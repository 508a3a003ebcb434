"""Matrix Lunch: is this inequality false? Floats look, mpmath cross-checks, and ball arithmetic decides."""

from verify.api import check, evaluate
from verify.batching import batched
from verify.claims import Claim, Evaluation, all_of, claim
from verify.domains.contractions import contraction, povm
from verify.domains.discrete import grid
from verify.domains.domain import Domain
from verify.domains.graphs import graph
from verify.domains.integers import integer
from verify.domains.isometries import channel, normal, orthogonal, projector, unitary
from verify.domains.matrices import hermitian, matrix, symmetric
from verify.domains.permutations import permutation
from verify.domains.positive import density, positive_definite, psd
from verify.domains.reals import real
from verify.domains.sequences import sequence
from verify.domains.stochastic import doubly_stochastic, stochastic
from verify.domains.strategies import strategy
from verify.domains.vectors import ball, simplex, unit_vector, vector
from verify.errors import ClaimError, UsageError
from verify.figures import Figure, figure, plot
from verify.functions import eager, numpy_functions  # noqa: F401  (it lets NumPy's functions take values)
from verify.functions.any_matrix import expm, permanent
from verify.functions.calculus import derivative
from verify.functions.eigenvalues import eigvals, poly, polyder, polyval, roots, spectral_radius
from verify.functions.elementary import exp, expm1, log, log1p, log2, log10, sqrt, xlogx
from verify.functions.elimination import det, inv, solve
from verify.functions.enclosure import within
from verify.functions.information import cross_entropy, entropy, fidelity, relative_entropy
from verify.functions.matrices import diag, eye, kron, outer, trace
from verify.functions.matrix_analysis import absm, geometric_mean, logdet
from verify.functions.norms import norm, schatten_norm, svdvals
from verify.functions.orders import majorizes, show
from verify.functions.over_a_variable import integral, numerical_radius, supremum
from verify.functions.piecewise import ceil, clip, floor, maximum, minimum, sign, sort, where
from verify.functions.special import comb, digamma, erf, erfc, gamma, lgamma, ndtr
from verify.functions.spectral import eigh, eigvalsh, funm, logm, powm, sqrtm
from verify.functions.statements import assume, loewner_le
from verify.functions.subsystems import partial_trace, partial_transpose
from verify.functions.sums import logsumexp, softmax, sum
from verify.functions.trigonometric import (
    arccos,
    arccosh,
    arcsin,
    arcsinh,
    arctan,
    arctan2,
    arctanh,
    cos,
    cosh,
    pi,
    sin,
    sinh,
    tan,
    tanh,
)
from verify.results import Case, Chart, Result, Series, Verdict
from verify.tracing.values import Comparison, Value
from verify.tracing.values import value as array
from verify.witness import Witness

__all__ = [
    "Case",
    "Chart",
    "Claim",
    "ClaimError",
    "Comparison",
    "Domain",
    "Evaluation",
    "Figure",
    "Result",
    "Series",
    "UsageError",
    "Value",
    "Verdict",
    "Witness",
    "absm",
    "all_of",
    "arccos",
    "arccosh",
    "arcsin",
    "arcsinh",
    "arctan",
    "arctan2",
    "arctanh",
    "array",
    "assume",
    "ball",
    "batched",
    "ceil",
    "channel",
    "check",
    "claim",
    "clip",
    "comb",
    "contraction",
    "cos",
    "cosh",
    "cross_entropy",
    "density",
    "derivative",
    "det",
    "diag",
    "digamma",
    "doubly_stochastic",
    "eager",
    "eigh",
    "eigvals",
    "eigvalsh",
    "entropy",
    "erf",
    "erfc",
    "evaluate",
    "exp",
    "expm",
    "expm1",
    "eye",
    "fidelity",
    "figure",
    "floor",
    "funm",
    "gamma",
    "geometric_mean",
    "graph",
    "grid",
    "hermitian",
    "integer",
    "integral",
    "inv",
    "kron",
    "lgamma",
    "loewner_le",
    "log",
    "log1p",
    "log2",
    "log10",
    "logdet",
    "logm",
    "logsumexp",
    "majorizes",
    "matrix",
    "maximum",
    "minimum",
    "ndtr",
    "norm",
    "normal",
    "numerical_radius",
    "orthogonal",
    "outer",
    "partial_trace",
    "partial_transpose",
    "permanent",
    "permutation",
    "pi",
    "plot",
    "poly",
    "polyder",
    "polyval",
    "positive_definite",
    "povm",
    "powm",
    "projector",
    "psd",
    "real",
    "relative_entropy",
    "roots",
    "schatten_norm",
    "sequence",
    "show",
    "sign",
    "simplex",
    "sin",
    "sinh",
    "softmax",
    "solve",
    "sort",
    "spectral_radius",
    "sqrt",
    "sqrtm",
    "stochastic",
    "strategy",
    "sum",
    "supremum",
    "svdvals",
    "symmetric",
    "tan",
    "tanh",
    "trace",
    "unit_vector",
    "unitary",
    "vector",
    "where",
    "within",
    "xlogx",
]
