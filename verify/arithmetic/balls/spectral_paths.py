"""Taylor models of the eigenvalues and functions of a Hermitian matrix A(z), for z from -1 to 1.

Perturbation theory offers polynomials V(z) and L(z), diagonal and real; nothing below trusts them. At each z, let Q be
the unitary matrix nearest to V. If |V* V - I| ≤ δ, then |V - Q| ≤ δ, and so |Q* A Q - L| ≤ |A V - V L| + δ (|A| + |L|).
From there the theorems of Weyl, of Davis and Kahan, and of Abel apply as in `spectral`.
"""

from collections.abc import Iterable, Sequence
from itertools import pairwise, product
from typing import Any, TypeAlias

from flint import acb, acb_mat, acb_poly, arb, arb_poly, ctx

from verify.arithmetic.hermitian import hermitian_parts
from verify.arithmetic.proposal import propose
from verify.arithmetic.taylor_models import Model

Rows: TypeAlias = list[list[Any]]  # of complex polynomials
_SPAN = arb(0, 1)


class Eigenpath:
    """Its `values` are models of the ascending eigenvalues. Nothing may be taken from it unless it `is_valid`."""

    def __init__(self, shape: tuple[int, bool], entries: Sequence[Model], order: int) -> None:
        self._order, indices = order, range(shape[0])
        real, imag = hermitian_parts(shape, entries, arb_poly([]))
        A = [[acb_poly(real[i][j]) + acb_poly(imag[i][j]) * acb(0, 1) for j in indices] for i in indices]
        curves, V = _proposal(A, order)
        self._vectors, AV, gram = V, _product(A, V), _product(_adjoint(V), V)
        self._defect = _size(gram[i][j] - int(i == j) for i, j in product(indices, indices))
        residual = _size(AV[i][j] - V[i][j] * acb_poly(curves[j]) for i, j in product(indices, indices))
        self._gaps = [(above - below)(_SPAN).lower() for below, above in pairwise(curves)]
        overlap = sum((-gap for gap in self._gaps if not gap >= 0), arb(0))  # by which sorting may move a curve
        self._error = (residual + self._defect * (_size(x for row in A for x in row) + _size(curves)) + overlap).upper()
        self.is_valid = bool(self._defect < 0.25) and self._error.is_finite()
        self.values = [curve + self._error * _SPAN for curve in curves]

    def recompose(self, values: Sequence[Model]) -> list[Model]:
        """Returns the matrix with these eigenvectors and the given eigenvalues, and then its imaginary parts."""
        radius = 3 * self._defect * _size(values)
        for gap, (below, above) in zip(self._gaps, pairwise(values), strict=True):
            sine = self._error / (gap - 2 * self._error) if gap > 3 * self._error else arb(1)
            radius += _size([above - below]) * sine
        scaled = [[x * acb_poly(value) for x, value in zip(row, values, strict=True)] for row in self._vectors]
        entries = [x.coeffs() for row in _product(scaled, _adjoint(self._vectors)) for x in row]
        parts = [[c.real for c in x] for x in entries] + [[c.imag for c in x] for x in entries]
        n = self._order
        return [arb_poly(x[:n]) + (radius + sum(map(arb.abs_upper, x[n:]))).upper() * _SPAN for x in parts]


def _size(polynomials: Iterable[Any]) -> arb:
    """Returns a bound, for every z, on the sum of their moduli, and so on the norm of a matrix of them."""
    return sum((c.abs_upper() for x in polynomials for c in x.coeffs()), arb(0)).upper()


def _product(X: Rows, Y: Rows) -> Rows:
    columns = list(zip(*Y, strict=True))
    return [[sum((x * y for x, y in zip(row, c, strict=True)), acb_poly([])) for c in columns] for row in X]


def _adjoint(X: Rows) -> Rows:
    return [[acb_poly([c.conjugate() for c in x.coeffs()]) for x in column] for column in zip(*X, strict=True)]


def _proposal(A: Rows, order: int) -> tuple[list[Model], Rows]:
    """Returns the series of Rayleigh and Schrödinger, in exact numbers. A repeated eigenvalue is taken to stay so."""
    n, zero = len(A), acb_mat(len(A), len(A))
    terms = [acb_mat([[x[k] for x in row] for row in A]).mid() for k in range(order)]
    centres, U = propose(terms[0])
    B = [(U.conjugate().transpose() * term * U).mid() for term in terms]
    tied = max(x.abs_upper() for x in centres) * arb(2) ** -(ctx.prec // 2)
    W, adjoints, L = [zero + 1], [zero + 1], [zero]
    for k in range(1, order):
        S = sum((B[j] * W[k - j] - W[k - j] * L[j] for j in range(1, k)), B[k])
        overlaps = sum((adjoints[j] * W[k - j] for j in range(1, k)), zero)
        vectors, values = acb_mat(n, n), acb_mat(n, n)
        for i, j in product(range(n), repeat=2):
            if i == j:
                vectors[i, i], values[i, i] = -overlaps[i, i].real / 2, S[i, i].real.mid()
            elif abs(centres[j] - centres[i]) > tied:
                vectors[i, j] = S[i, j] / (centres[j] - centres[i])
        W.append(vectors.mid())
        adjoints.append(W[-1].conjugate().transpose())
        L.append(values)
    V = [(U * term).mid() for term in W]
    curves = [arb_poly([centres[i].mid(), *(term[i, i].real for term in L[1:])]) for i in range(n)]
    return curves, [[acb_poly([term[i, j] for term in V]) for j in range(n)] for i in range(n)]
