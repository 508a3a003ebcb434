"""Enclosures of the eigenvalues, eigenvectors and functions of a Hermitian matrix, singular or with repeats.

`propose` offers eigenvalues m and eigenvectors; nothing below trusts them. Let Q be the unitary matrix nearest to the
proposal, and E = Q* A Q - diag(m). Then:

- Weyl: the k-th eigenvalue lies within |E| of m_k.
- Kato and Temple: if it is a gap g away from the others, it lies within r^2/g of the Rayleigh quotient, where r is the
  residual. This resolves a tiny eigenvalue beside large, uncertain ones.
- Davis and Kahan: an invariant subspace makes an angle of sine at most |E|/g with the proposed one.
- Abel: the sum of d_k P_k is the sum of (d_k - d_{k-1}) times the projector on eigenvectors k and above. Where the gap
  is small that projector is unknown, but the step in d is small too. So no eigenvectors need to be told apart.

For a rational matrix, the characteristic polynomial adds the multiplicities, the rational eigenvalues and their
projectors, all exactly.
"""

import math
from collections import Counter
from functools import cached_property
from itertools import pairwise
from typing import Any

from flint import acb, acb_mat, arb, arb_mat, fmpq, fmpq_mat, fmpq_poly, fmpz_mat, nmod_mat

from verify.arithmetic.balls.numbers import UNKNOWN, ZERO, Number, ball, is_finite, is_zero
from verify.arithmetic.hermitian import hermitian_parts
from verify.arithmetic.proposal import propose

_PRIMES = (1009, 1013, 1019, 1021, 1031, 1033, 1039, 1049, 1051, 1061, 1063, 1069)  # each settles about one in three
_LARGE_PRIME = 2**61 - 1


class Eigensystem:
    """The eigenvalues and then the entries of the eigenvectors, for some orthonormal eigenbasis."""

    def __init__(self, shape: tuple[int, bool], *entries: Number) -> None:
        self._n, self._is_complex = shape
        self._failure = _failure(entries)
        self.values = [self._failure] * self._n
        if self._failure is not None:
            return
        self._real, self._imag = hermitian_parts(shape, entries, ZERO)
        self._is_rational = all(type(entry) is fmpq for entry in entries)
        self._rotate()
        self.values = [self._enclose_value(k) for k in range(self._n)]
        self._repeats = [range(k, k + 1) for k in range(self._n)]
        if self._is_rational:
            self._find_exact_values()

    def __getitem__(self, index: int) -> Number:
        if self._failure is not None:
            return self._failure
        if index < self._n:
            return self.values[index]
        row, k = divmod(index - self._n, self._n)
        entry = self._basis[row % self._n, k]
        return _widened(entry.imag if row >= self._n else entry.real, self._vector_errors[k])

    @cached_property
    def _vector_errors(self) -> list[Any]:
        """Within an eigenspace, take the basis nearest to the proposed one: it is at most sqrt(2) sines away."""
        return [1.5 * self._sine(self._gap(same[0]).min(self._gap(same[-1] + 1))) for same in self._repeats]

    def recompose(self, *values: Number) -> list[Number]:
        """The matrix with these eigenvectors and the given eigenvalues. It holds for every choice of eigenbasis."""
        failure = _failure(values) if self._failure is None else self._failure
        if failure is not None:
            return [failure] * (2 * self._n**2)
        if (exact := self._recompose_exactly(values)) is not None:
            return exact
        if self._is_diagonal and (diagonal := self._recompose_diagonal(values)) is not None:
            return diagonal
        d = [ball(value) for value in values]
        radius = sum((abs(d[k] - d[k - 1]) * self._sine(self._gap(k)) for k in range(1, self._n)), arb(0))
        entries = (self._basis * _diagonal(d) * self._basis.conjugate().transpose()).entries()
        error = _widened(arb(0), radius)
        return [z.real + error for z in entries] + [z.imag + error for z in entries]

    def _rotate(self) -> None:
        n = self._n
        real, imag = (arb_mat([[ball(x) for x in row] for row in part]) for part in (self._real, self._imag))
        matrix = acb_mat(n, n, list(map(acb, real.entries(), imag.entries())))
        values, vectors = propose(matrix if self._is_complex else real)
        self._centres, proposal = sorted(value.mid() for value in values), acb_mat(vectors.mid())
        # Each singular value s of the proposal has |s - 1| <= |s^2 - 1|, which bounds its distance to Q.
        slack = _frobenius((proposal.conjugate().transpose() * proposal - _diagonal([1] * n)).entries())
        error = acb(_widened(arb(0), slack), _widened(arb(0), slack) if self._is_complex else 0)
        self._basis = acb_mat(n, n, [z + error for z in proposal.entries()])
        self._rotated = self._basis.conjugate().transpose() * matrix * self._basis
        self._error = _frobenius((self._rotated - _diagonal(self._centres)).entries())

    def _gap(self, k: int) -> Any:
        """A lower bound on the distance from each centre on one side of position k to the eigenvalues on the other."""
        if k in (0, self._n):
            return (abs(self._centres[0]) + abs(self._centres[-1]) + self._error + 1).upper()  # any number would do
        return (self._centres[k] - self._centres[k - 1] - self._error).lower()

    def _sine(self, gap: Any) -> Any:
        return (self._error / gap).upper() if gap > self._error else arb(1)

    def _enclose_value(self, k: int) -> Number:
        others = [j for j in range(self._n) if j != k]
        if self._is_diagonal and (exact := self._diagonal_entry(k)) is not None:
            return exact
        gap = self._gap(k).min(self._gap(k + 1)) - self._error
        if not gap > self._error:
            return _widened(self._centres[k], self._error)
        residual = _frobenius([self._rotated[j, k] for j in others])
        return _widened(self._rotated[k, k].real, residual * residual / gap)

    @cached_property
    def _is_diagonal(self) -> bool:
        return all(is_zero(part[i][j]) for part in (self._real, self._imag) for i in range(self._n) for j in range(i))

    def _diagonal_entry(self, k: int) -> Number | None:
        """The entry that is certainly the k-th smallest, if there is one."""
        entries = [self._real[i][i] for i in range(self._n)]
        for entry in entries:
            below = sum(ball(other) < ball(entry) for other in entries)
            above = sum(ball(other) > ball(entry) for other in entries)
            same = sum(other is entry or (type(other) is type(entry) is fmpq and other == entry) for other in entries)
            if below + same + above == self._n and below <= k < below + same:
                return entry
        return None

    @cached_property
    def _embedded(self) -> Any:
        """The matrix itself if it is real; otherwise [[Re, -Im], [Im, Re]], which has each eigenvalue twice."""
        if not self._is_complex:
            return fmpq_mat(self._real)
        rows = list(zip(self._real, self._imag, strict=True))
        return fmpq_mat([re + [-x for x in im] for re, im in rows] + [im + re for re, im in rows])

    @cached_property
    def _factors(self) -> list[tuple[Any, int]]:
        """Those of the characteristic polynomial, which is costly for a large matrix."""
        return list(self._embedded.charpoly().factor()[1])

    def _is_plain(self) -> bool:
        """True only if the balls around 0 hold exactly 0, and the other eigenvalues are simple and irrational."""
        nonzero = [x for x in map(ball, self.values) if not x.contains(0)]
        if any(x.overlaps(y) for x, y in pairwise(nonzero)):
            return False
        # A rational eigenvalue of a whole matrix is whole, and so is an eigenvalue modulo every prime.
        whole, zeros = self._embedded.numer_denom()[0], (self._n - len(nonzero)) * (1 + self._is_complex)
        roots = (sum(count for _, count in nmod_mat(whole, prime).charpoly().roots()) for prime in _PRIMES)
        return zeros in roots and (not zeros or _has_rank(whole, whole.nrows() - zeros))

    def _find_exact_values(self) -> None:
        if self._is_diagonal:
            for entry, multiplicity in Counter(self._real[i][i] for i in range(self._n)).items():
                self._place(entry, multiplicity)
            return
        if self._is_plain():
            self._place(ZERO, sum(ball(x).contains(0) for x in self.values))
            return
        for factor, count in self._factors:
            multiplicity = count // (1 + self._is_complex)
            if factor.degree() == 1:
                self._place(-factor[0] / factor[1], multiplicity)
            elif multiplicity > 1:
                for root, _ in factor.complex_roots():
                    self._place(root.real, multiplicity)

    def _place(self, root: Number, multiplicity: int) -> None:
        """Records a known eigenvalue, if the enclosures leave no doubt about its positions."""
        near = [k for k, value in enumerate(self.values) if ball(value).overlaps(ball(root))]
        if len(near) == multiplicity:
            for k in near:
                self._repeats[k] = range(near[0], near[-1] + 1)
                if type(root) is fmpq:
                    self.values[k] = root

    def _recompose_diagonal(self, values: tuple[Number, ...]) -> list[Number] | None:
        """Keeps a tiny entry apart from a vast one. Each entry has to be certain of its new value."""
        entries = [ZERO] * (2 * self._n**2)
        for i in range(self._n):
            own = ball(self._real[i][i])
            images = [new for old, new in zip(self.values, values, strict=True) if ball(old).overlaps(own)]
            if any(new is not images[0] for new in images):  # the eigenvectors may then mix, off the diagonal too
                return None
            entries[i * self._n + i] = images[0]
        return entries

    def _recompose_exactly(self, values: tuple[Number, ...]) -> list[Number] | None:
        """Possible if each rational eigenvalue gets one rational, and all the other eigenvalues share one."""
        if not self._is_rational or any(type(value) is not fmpq for value in values):
            return None
        images: dict[Any, Any] = {}
        for old, new in zip(self.values, values, strict=True):
            if images.setdefault(old if type(old) is fmpq else None, new) != new:
                return None
        function = fmpq_poly([rest := images.pop(None, ZERO)])
        for old, new in images.items():
            if new != rest:
                others = math.prod((factor for factor, _ in self._factors if factor(old) != 0), start=fmpq_poly([1]))
                function += others * ((new - rest) / others(old))
        n, size = self._n, self._embedded.nrows()
        matrix = fmpq_mat(size, size)
        identity = fmpq_mat(size, size, [int(i == j) for i in range(size) for j in range(size)])
        for coefficient in function.coeffs()[::-1]:
            matrix = matrix * self._embedded + identity * coefficient
        return [matrix[i, j] if i < size else ZERO for i in range(2 * n) for j in range(n)]


def _has_rank(symmetric: Any, rank: int) -> bool:
    """True only if so many columns of a whole matrix are independent, and span the rest. Elimination is far slower."""
    echelon, found = nmod_mat(symmetric, _LARGE_PRIME).rref()
    if found != rank or not rank:
        return not rank and symmetric.is_zero()
    pivots, rows = [row.index(1) for row in echelon.tolist()[:rank]], symmetric.tolist()
    corner = fmpq_mat([[rows[i][j] for j in pivots] for i in pivots])  # it is invertible, by the symmetry
    spanning = fmpz_mat([rows[i] for i in pivots])
    weights, denominator = corner.solve(fmpq_mat(spanning)).numer_denom()
    return bool(spanning.transpose() * weights == symmetric * denominator)


def _failure(numbers: tuple[Number, ...]) -> Number | None:
    if all(map(is_finite, numbers)):
        return None
    return math.nan if any(type(x) is float for x in numbers) else UNKNOWN


def _widened(x: Any, radius: Any) -> Any:
    return x + arb(0, radius.upper())


def _frobenius(entries: list[Any]) -> Any:
    """An upper bound on the Frobenius norm, and so on the spectral norm."""
    return sum([size * size for size in map(acb.abs_upper, entries)], arb(0)).sqrt().upper()


def _diagonal(entries: list[Any]) -> Any:
    matrix = acb_mat(len(entries), len(entries))
    for k, entry in enumerate(entries):
        matrix[k, k] = entry
    return matrix
