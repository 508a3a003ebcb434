"""Matrix Lunch: is this inequality false? Floats look, mpmath cross-checks, and ball arithmetic decides."""

from verify.api import check, evaluate
from verify.batched import batched
from verify.claims import Claim, Evaluation, all_of, claim
from verify.domains.catalogue import (
    ball,
    channel,
    density,
    grid,
    hermitian,
    matrix,
    orthogonal,
    positive_definite,
    psd,
    real,
    sequence,
    simplex,
    symmetric,
    unit_vector,
    unitary,
    vector,
)
from verify.domains.domain import Domain
from verify.domains.strategies import strategy
from verify.errors import ClaimError, UsageError
from verify.figures import Figure, figure, plot
from verify.functions import eager
from verify.functions.calculus import derivative
from verify.functions.enclosure import within
from verify.functions.entrywise import clip, exp, floor, lgamma, log, maximum, minimum, sort, sqrt, where, xlogx
from verify.functions.information import cross_entropy, entropy, fidelity, relative_entropy
from verify.functions.matrices import det, diag, eye, inv, kron, outer, partial_trace, trace
from verify.functions.spectral import eigh, eigvalsh, expm, funm, logm, norm, powm, sqrtm, svdvals
from verify.functions.statements import assume, loewner_le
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
    "all_of",
    "array",
    "assume",
    "ball",
    "batched",
    "channel",
    "check",
    "claim",
    "clip",
    "cross_entropy",
    "density",
    "derivative",
    "det",
    "diag",
    "eager",
    "eigh",
    "eigvalsh",
    "entropy",
    "evaluate",
    "exp",
    "expm",
    "eye",
    "fidelity",
    "figure",
    "floor",
    "funm",
    "grid",
    "hermitian",
    "inv",
    "kron",
    "lgamma",
    "loewner_le",
    "log",
    "logm",
    "matrix",
    "maximum",
    "minimum",
    "norm",
    "orthogonal",
    "outer",
    "partial_trace",
    "plot",
    "positive_definite",
    "powm",
    "psd",
    "real",
    "relative_entropy",
    "sequence",
    "simplex",
    "sort",
    "sqrt",
    "sqrtm",
    "strategy",
    "svdvals",
    "symmetric",
    "trace",
    "unit_vector",
    "unitary",
    "vector",
    "where",
    "within",
    "xlogx",
]
