"""The array operations on a whole matrix: a primitive with several results, and a function of its eigenvalues."""

import numpy as np

from verify.errors import ClaimError
from verify.primitives.field import NEGATE
from verify.primitives.leaves import ZERO
from verify.primitives.record import Node
from verify.primitives.spectral import EIGH, RECOMPOSE
from verify.primitives.structure import EITHER, RESULT
from verify.tracing.arithmetic import conjugate_of_parts, imaginary, matrix_product_of_parts, product_of_parts
from verify.tracing.graph import Kind, Parts, Shape, Term
from verify.tracing.nodes import each, packed
from verify.tracing.trace import LARGEST_DECOMPOSED, LIGHT


def eigensystem(matrix: Term) -> Term:
    """Records the decomposition of a Hermitian matrix. `results` takes its eigenvalues and eigenvectors."""
    if (n := matrix.shape[0]) > LARGEST_DECOMPOSED:
        raise ClaimError(f"eigenvalues are for matrices of size up to {LARGEST_DECOMPOSED}, and this one has size {n}")
    return Term(_eigensystem, (matrix,), (), matrix.kind, cost=n * n + LIGHT * n**3 / 8)


def _eigensystem(_: Term, matrix: Parts) -> Parts:
    n = len(matrix.re)
    imag = [] if matrix.im is None else list(matrix.im[np.triu_indices(n, 1)])
    return Parts(Node(EIGH, (*matrix.re[np.triu_indices(n)], *imag), (n, bool(imag))))


def results(source: Term, first: int, shape: Shape, kind: Kind) -> Term:
    """Records an array of a matrix primitive's results, from the `first` on. Imaginary parts follow the real ones."""
    return Term(_results, (source,), shape, kind, first)


def _results(term: Term, source: Parts) -> Parts:
    _, is_complex = source.re.data
    return _results_of(source.re, term.data, term.shape, is_complex and term.kind is Kind.COMPLEX)


def _results_of(source: Node, first: int, shape: Shape, is_complex: bool) -> Parts:
    count = int(np.prod(shape))
    starts = (first, first + count) if is_complex else (first,)
    return Parts(*(packed((Node(RESULT, (source,), start + k) for k in range(count)), shape) for start in starts))


def matrix_function(system: Term, vectors: Term, values: Term) -> Term:
    """Records the Hermitian matrix that has the eigenvectors of `system`, and these real eigenvalues."""
    products = 4 if vectors.kind is Kind.COMPLEX else 1
    cost = 2 + LIGHT * products * values.shape[0]
    return Term(_matrix_function, (system, vectors, values), vectors.shape, vectors.kind, cost=cost)


def _matrix_function(term: Term, system: Parts, vectors: Parts, values: Parts) -> Parts:
    adjoint = conjugate_of_parts(vectors).map(np.transpose)
    product = matrix_product_of_parts(product_of_parts(vectors, values), adjoint, is_upper=True)
    enclosed = _results_of(Node(RECOMPOSE, (system.re, *values.re)), 0, term.shape, vectors.im is not None)
    imag = None if enclosed.im is None else each(EITHER, imaginary(product), enclosed.im)
    return _mirrored(term, Parts(each(EITHER, product.re, enclosed.re), imag))


def mirrored(matrix: Term) -> Term:
    """Records the Hermitian matrix with this upper triangle, so that the lower one is never computed."""
    return Term(_mirrored, (matrix,), matrix.shape, matrix.kind, cost=LIGHT)


def _mirrored(term: Term, matrix: Parts) -> Parts:
    above = np.triu(np.ones(term.shape, bool), 1)
    real = np.where(above, matrix.re, matrix.re.T)
    if matrix.im is None:
        return Parts(real)
    return Parts(real, np.where(above, matrix.im, np.where(above.T, each(NEGATE, matrix.im.T), np.array(ZERO))))
