"""Finds exact Gram matrices, from those that Clarabel finds in floats.

A tight claim has only singular ones, which rounding would spoil. An interior-point method ends near a solution of the
highest rank, so its kernel is that of every solution. The kernel is rounded to fractions and taken out of the basis,
until a solution is positive definite. That one is rounded, and then corrected in exact arithmetic.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
import scipy.linalg
import scipy.sparse
from flint import fmpq, fmpq_mat, fmpz_mat

from verify.arithmetic.arrays import Floats
from verify.proof.methods import StuckError
from verify.proof.polynomial.certificate import LARGEST_MATRIX
from verify.proof.polynomial.polynomials import Polynomial, exact
from verify.proof.polynomial.rules import Squares, is_positive_semidefinite
from verify.proof.polynomial.tactics.search import Search

NO_SQUARES = "no sum of squares was found"
TOO_LARGE = "a sum of squares would be too large"
_NOT_EXACT = "a sum of squares in floats did not round to an exact one"
_MOST_REDUCTIONS = 6
_SMALL = 1e-6  # an eigenvalue that may be 0, where the polynomial's largest coefficient is about 1


class Block(NamedTuple):
    """A product of facts, and the basis of the squares that it multiplies."""

    facts: list[int]
    multiplier: Polynomial
    basis: list[Polynomial]


def solve(
    search: Search, target: Polynomial, blocks: list[Block], free: Sequence[Polynomial]
) -> tuple[list[Squares], list[Any]]:
    """Returns squares, and a weight for each free polynomial, that together add up to the target."""
    blocks = _pruned(search, target, blocks, free)
    for turn in range(_MOST_REDUCTIONS):
        system = _System(search, target, blocks, free)
        if (solution := system.in_floats()) is None:
            raise StuckError(_NOT_EXACT if turn else NO_SQUARES)
        spectra = [np.linalg.eigh(gram) for gram in system.grams(solution)]
        smallest = min((values[0] for values, _ in spectra), default=1)
        if smallest > _SMALL / 100 and (found := system.exactly(solution)):
            return found
        threshold = _threshold(np.concatenate([[], *(values for values, _ in spectra)]))
        blocks = [_restricted(block, *spectrum, threshold) for block, spectrum in zip(blocks, spectra, strict=True)]
        blocks = [block for block in blocks if block.basis]
    raise StuckError(_NOT_EXACT)


def _pairs(count: int) -> Iterator[tuple[int, int]]:
    """Yields the upper triangle by columns, which is Clarabel's order."""
    return ((i, j) for j in range(count) for i in range(j + 1))


def _pruned(search: Search, target: Polynomial, blocks: list[Block], free: Sequence[Polynomial]) -> list[Block]:
    """Drops each monomial whose square makes a term that nothing could cancel."""
    search.spend(4e-6 * sum(len(x.basis) ** 2 * len(x.multiplier) for x in blocks), TOO_LARGE)
    needed = {term for p in (target, *free) for term in p.monoms()}
    makers = defaultdict(list)
    for b, (_, multiplier, basis) in enumerate(blocks):
        for i, j in _pairs(len(basis)):
            for term, c in (multiplier * basis[i] * basis[j]).terms():
                if term not in needed:
                    makers[term].append(((b, i), (b, j), c > 0))
    dropped: set[tuple[int, int]] = set()
    count = -1
    while count < len(dropped):
        count = len(dropped)
        for entries in makers.values():
            entries[:] = [entry for entry in entries if entry[0] not in dropped and entry[1] not in dropped]
            if all(left == right and sign == entries[0][2] for left, right, sign in entries):
                dropped.update(left for left, _, _ in entries)
    kept = [x._replace(basis=[m for i, m in enumerate(x.basis) if (b, i) not in dropped]) for b, x in enumerate(blocks)]
    return [block for block in kept if block.basis]


class _System:
    """The linear equations for the coefficients. The unknowns are the free weights, and then each upper triangle."""

    def __init__(self, search: Search, target: Polynomial, blocks: list[Block], free: Sequence[Polynomial]) -> None:
        self._search, self._target, self._blocks, self._free = search, target, blocks, len(free)
        sizes = [len(block.basis) * (len(block.basis) + 1) // 2 for block in blocks]
        seconds = 0.003 + 1e-4 * (sum(sizes) + len(free)) + sum(2e-6 * n**2 + 3e-9 * n**3 for n in sizes)
        if any(len(block.basis) > LARGEST_MATRIX for block in blocks):
            raise StuckError(TOO_LARGE)
        search.spend(seconds, TOO_LARGE)
        self._columns, stretches = list(free), [1.0] * len(free)
        for _, multiplier, basis in blocks:
            for i, j in _pairs(len(basis)):
                self._columns.append(multiplier * basis[i] * basis[j] * (1 if i == j else 2))
                stretches.append(1 if i == j else 0.5**0.5)
        self._stretches = np.array(stretches)
        search.spend(5e-6 * sum(map(len, self._columns)))
        rows: dict[tuple[int, ...], int] = {}
        self._entries = [[(rows.setdefault(term, len(rows)), c) for term, c in p.terms()] for p in self._columns]
        if not self._columns or any(term not in rows for term in target.monoms()):
            raise StuckError(NO_SQUARES)
        self._rows = rows
        search.spend(2e-9 * len(rows) ** 3)
        triples = [(float(c), row, k) for k, column in enumerate(self._entries) for row, c in column]
        values, *positions = zip(*triples, strict=True)
        self._matrix = scipy.sparse.csc_array((values, tuple(positions)), (len(rows), len(self._columns)))
        self._scale = Fraction(2) ** round(np.log2(max((abs(float(c)) for c in target.coeffs()), default=1)))
        self._wanted = np.zeros(len(rows))
        for term, c in target.terms():
            self._wanted[rows[term]] = float(c) / self._scale

    def in_floats(self) -> Floats | None:
        """Solves the dual problem, which is smaller. Its multipliers are the unknowns."""
        import clarabel  # most proofs need no solver

        settings = clarabel.DefaultSettings()
        settings.verbose, settings.max_iter, settings.max_threads = False, 50, 1
        settings.chordal_decomposition_enable = False
        settings.tol_feas = settings.tol_gap_abs = settings.tol_gap_rel = 1e-12
        cones = [clarabel.ZeroConeT(self._free), *(clarabel.PSDTriangleConeT(len(x.basis)) for x in self._blocks)]
        count = len(self._wanted)
        constraints = scipy.sparse.csc_matrix(-(self._matrix * self._stretches).T)
        problem = scipy.sparse.csc_matrix((count, count)), self._wanted, constraints, np.zeros(len(self._columns))
        try:
            result = clarabel.DefaultSolver(*problem, cones, settings).solve()
        except BaseException as error:  # a panic in Rust is no `Exception`
            if type(error).__name__ != "PanicException":
                raise
            return None
        solution = np.array(result.z) * self._stretches
        return solution if abs(self._matrix @ solution - self._wanted).max() < 1e-6 else None

    def grams(self, solution: Any) -> Iterator[Any]:
        numbers = iter(solution[self._free :])
        for block in self._blocks:
            gram = np.zeros((len(block.basis),) * 2, solution.dtype)
            for i, j in _pairs(len(gram)):
                gram[i, j] = gram[j, i] = next(numbers)
            yield gram

    def exactly(self, solution: Floats) -> tuple[list[Squares], list[Any]] | None:
        """Rounds as coarsely as it can, and corrects as many unknowns as there are independent equations."""
        self._search.spend(1e-9 * len(self._rows) ** 2 * len(solution) + 1e-6 * len(self._rows) ** 2)
        Q, R, order = scipy.linalg.qr(self._matrix.toarray(), mode="economic", pivoting=True)
        rank = int((abs(R.diagonal()) > 1e-10 * abs(R[0, 0])).sum())
        for denominator in (2, 12, 240, 10**4, 10**6, 10**9, 10**12):
            whole = np.round(solution * denominator)
            corrected = whole / denominator
            residual = Q[:, :rank].T @ (self._wanted - self._matrix @ corrected)
            corrected[order[:rank]] += scipy.linalg.solve_triangular(R[:rank, :rank], residual)
            if all(np.linalg.eigvalsh(gram)[0] > 1e-11 for gram in self.grams(corrected)):
                unit = exact(self._scale / denominator)
                return self._corrected([int(x) * unit for x in whole], order[:rank].tolist())
        return None

    def _corrected(self, numbers: list[Any], pivots: list[int]) -> tuple[list[Squares], list[Any]] | None:
        residual = self._target - sum(x * column for x, column in zip(numbers, self._columns, strict=True))
        equations = fmpq_mat(len(self._rows), len(pivots) + 1)
        for k, pivot in enumerate(pivots):
            for row, c in self._entries[pivot]:
                equations[row, k] = c
        for term, c in residual.terms():
            equations[self._rows[term], len(pivots)] = c
        solved, rank = equations.rref()
        if rank != len(pivots):
            return None
        for k, pivot in enumerate(pivots):
            numbers[pivot] += solved[k, len(pivots)]
        grams = [gram.tolist() for gram in self.grams(np.array(numbers, object))]
        if not all(is_positive_semidefinite(fmpq_mat(gram)) for gram in grams):
            return None
        return [Squares(x.facts, x.basis, gram) for x, gram in zip(self._blocks, grams, strict=True)], numbers[
            : self._free
        ]


def _threshold(eigenvalues: Floats) -> float:
    """Returns a number in the widest gap between the eigenvalues that may be 0 and the others."""
    values = np.append(np.sort(np.maximum(eigenvalues, 1e-10)), 1)
    if not (count := int((values < 10 * _SMALL).sum())):
        raise StuckError(_NOT_EXACT)
    k = int(np.argmax(values[1 : count + 1] / values[:count]))
    return float(np.sqrt(values[k] * values[k + 1]))


def _restricted(block: Block, values: Floats, vectors: Floats, threshold: float) -> Block:
    """Returns the block with a basis of the combinations that are orthogonal to the Gram matrix's kernel."""
    nullity = int((values < threshold).sum())
    if nullity in (0, len(values)):
        return block._replace(basis=[] if nullity else block.basis)
    kernel = vectors[:, :nullity].T
    error = float(np.clip(np.sqrt(max(values[nullity - 1], 1e-13) / values[nullity]), 1e-6, 3e-3))
    combinations = _by_fractions(kernel, error) or _by_lattice(kernel, error)
    basis = [sum(c * p for c, p in zip(row, block.basis, strict=True) if c) for row in combinations]
    return block._replace(basis=basis)


def _by_fractions(kernel: Floats, error: float) -> list[list[Any]]:
    """Rounds the kernel's echelon form. It returns nothing unless the entries are near simple fractions."""
    nullity, count = kernel.shape
    order = scipy.linalg.qr(kernel, mode="r", pivoting=True)[1]
    echelon = np.linalg.solve(kernel[:, order[:nullity]], kernel)
    rows = []
    for column in order[nullity:]:
        row = [fmpq(int(k == column)) for k in range(count)]
        for pivot, x in zip(order[:nullity], echelon[:, column], strict=True):
            nearby = (Fraction(x).limit_denominator(most) for most in (1, 4, 12, 40, 150, 600))
            near = next((y for y in nearby if abs(y - x) < min(3 * error, 0.03 / y.denominator**2)), None)
            if near is None:
                return []
            row[pivot] = -exact(near)
        rows.append(row)
    return rows


def _by_lattice(kernel: Floats, error: float) -> list[list[Any]]:
    """Finds short whole vectors orthogonal to an irrational kernel. They are orthogonal to its conjugates too."""
    count = kernel.shape[1]
    lattice = np.hstack([np.eye(count), np.round(kernel.T / error)]).astype(int)
    short = np.array(fmpz_mat(lattice.tolist()).lll().tolist(), float)[:, :count]
    lengths = np.linalg.norm(short, axis=1)
    is_orthogonal = np.linalg.norm(short @ kernel.T, axis=1) < error * lengths
    return [list(map(int, row)) for row in short[is_orthogonal & (lengths < 5 * lengths.min())]]
