# The public names. Each is imported when it is first used, so that a command starts quickly.

from . import eager
from .api import check, evaluate
from .batching import batched
from .claims import Claim, Evaluation, all_of, claim
from .domains.constant import constant
from .domains.contractions import contraction, povm
from .domains.discrete import grid
from .domains.domain import Domain
from .domains.graphs import graph
from .domains.integers import integer
from .domains.isometries import channel, normal, orthogonal, projector, unitary
from .domains.matrices import hermitian, matrix, symmetric
from .domains.permutations import permutation
from .domains.positive import density, positive_definite, psd
from .domains.reals import real
from .domains.sequences import sequence
from .domains.stochastic import doubly_stochastic, stochastic
from .domains.strategies import strategy
from .domains.vectors import ball, simplex, unit_vector, vector
from .errors import ClaimError, UsageError
from .figures import Figure, figure, plot
from .functions.any_matrix import expm, permanent
from .functions.calculus import derivative
from .functions.eigenvalues import eigvals, poly, polyder, polyval, roots, spectral_radius
from .functions.elementary import exp, expm1, log, log1p, log2, log10, sqrt, xlogx
from .functions.elimination import det, inv, solve
from .functions.enclosure import within
from .functions.information import cross_entropy, entropy, fidelity, relative_entropy
from .functions.matrices import diag, eye, kron, outer, trace
from .functions.matrix_analysis import absm, geometric_mean, logdet
from .functions.norms import norm, schatten_norm, svdvals
from .functions.orders import majorizes, show
from .functions.over_a_variable import integral, numerical_radius, supremum
from .functions.piecewise import ceil, clip, floor, maximum, minimum, sign, sort, where
from .functions.special import comb, digamma, erf, erfc, gamma, lgamma, ndtr
from .functions.spectral import eigh, eigvalsh, funm, logm, powm, sqrtm
from .functions.statements import assume, loewner_le
from .functions.subsystems import partial_trace, partial_transpose
from .functions.sums import logsumexp, softmax, sum
from .functions.trigonometric import (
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
from .overview import Overview, Source
from .results import Case, Chart, Constant, Result, Series, Verdict
from .tracing.values import Comparison, Value, array
from .witness import Witness

__all__ = [
    "Case",
    "Chart",
    "Claim",
    "ClaimError",
    "Comparison",
    "Constant",
    "Domain",
    "Evaluation",
    "Figure",
    "Overview",
    "Result",
    "Series",
    "Source",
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
    "constant",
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
