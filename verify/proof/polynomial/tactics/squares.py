"""Writes a polynomial as sums of squares times products of facts, plus multiples of the equations."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import prod
from typing import Any

import numpy as np
from flint import fmpz_mat
from numpy.typing import NDArray

from verify.proof.methods import StuckError
from verify.proof.polynomial import rules
from verify.proof.polynomial.polynomials import Polynomial, degree_of, variables_of
from verify.proof.polynomial.subgoal import Subgoal
from verify.proof.polynomial.tactics.roots import roots_of
from verify.proof.polynomial.tactics.samples import exponents_of
from verify.proof.polynomial.tactics.search import Search, Tactic, UnsuitedError
from verify.proof.polynomial.tactics.semidefinite import NO_SQUARES, TOO_LARGE, Block, solve
from verify.proof.polynomial.tactics.simplifying import is_restriction, is_sign

Exponents = NDArray[np.int64]

_MOST_MONOMIALS = 6000
_MOST_PRODUCTS = 150  # of facts


def by_squares(search: Search, subgoal: Subgoal) -> None:
    """Tries the lowest degree first, and then higher ones."""
    search.first_of(subgoal, *((_of_degree(extra), 1) for extra in range(3)))


def _of_degree(extra: int) -> Tactic:
    def tactic(search: Search, subgoal: Subgoal) -> None:
        restrictions = [fact.polynomial for fact in subgoal.facts if is_restriction(subgoal, fact)]
        polynomials = [subgoal.polynomial, *restrictions]
        degree, variables = max(map(degree_of, polynomials)), variables_of(*polynomials)
        if not variables:
            raise UnsuitedError
        step = 1 if set(variables) <= subgoal.nonnegative_variables else 2
        is_form = all(len(set(exponents_of(p).sum(axis=1))) == 1 for p in polynomials)
        if extra and (is_form or not restrictions):  # such a multiple may be a sum of squares, where it is none
            free = set(variables) - {root.variable for root in roots_of(subgoal)}
            multiplier = sum((subgoal.ring.gen(k) ** step for k in free), subgoal.ring.constant(int(not is_form)))
            if subgoal.is_strict and not subgoal.is_plainly_positive(multiplier):
                raise UnsuitedError  # showing that would lead back here
            subgoal = search.advance(subgoal, rules.multiply, multiplier**extra)
        elif extra and not subgoal.is_strict:  # so is the polynomial's multiple by an unknown sum of squares
            subgoal, holds = search.step(subgoal, rules.split, -subgoal.polynomial)
            _decompose(search, subgoal, degree + degree % step + step * extra)
            search.prove(holds)
            return
        _decompose(search, subgoal, degree + degree % step + step * extra)

    return tactic


def _decompose(search: Search, subgoal: Subgoal, degree: int) -> None:
    shape = _Shape(search, subgoal, degree)
    blocks = [
        Block(facts, multiplier, basis)
        for facts, multiplier in _products(subgoal, degree)
        for basis in shape.bases(multiplier)
    ]
    margins = _margins(subgoal, degree) if subgoal.is_strict else []
    equations = [(k, p) for k, (p, relation) in enumerate(subgoal.facts) if relation == "=="]
    multiples = [(k, monomial) for k, p in equations for monomial in shape.cofactors(p)]
    free = [subgoal.facts[k].polynomial * monomial for k, monomial in multiples]
    squares, weights = solve(search, subgoal.polynomial, [*margins, *blocks], free)
    if subgoal.is_strict:  # one positive term is left over
        left_over = [x for x in squares if any(x.facts is margin.facts for margin in margins)]
        if not left_over:
            raise StuckError(NO_SQUARES)
        squares = [x for x in squares if x is not left_over[0]]
    for index, _ in equations:
        terms = [weight * monomial for (k, monomial), weight in zip(multiples, weights, strict=True) if k == index]
        if any(terms):
            subgoal = search.advance(subgoal, rules.rewrite, index, sum(terms))
    search.prove(search.advance(subgoal, rules.squares, squares))


def _margins(subgoal: Subgoal, degree: int) -> list[Block]:
    """Returns terms that are above 0: the number 1, the strict facts, and powers of the variables that are not 0."""
    one = subgoal.ring.constant(1)
    margins = [Block([k], p, [one]) for k, (p, relation) in enumerate(subgoal.facts) if relation == ">"]
    for k in subgoal.nonzero_variables:
        half = subgoal.ring.gen(k) ** (degree // 2)
        margins.append(Block([], one, [half]))
        margins += [Block([*x.facts], x.multiplier, [half]) for x in margins if x.multiplier == subgoal.ring.gen(k)]
    return [Block([], one, [one]), *margins]


def _products(subgoal: Subgoal, degree: int) -> Iterator[tuple[list[int], Polynomial]]:
    """Yields products of inequalities, with few factors first, for as long as they are not too many."""
    usable = [
        k for k, x in enumerate(subgoal.facts) if x.relation != "==" and (is_sign(x) or is_restriction(subgoal, x))
    ]
    degrees, count = [degree_of(p) for p, _ in subgoal.facts], 0
    for length in range(min(degree, len(usable)) + 1):
        chosen = [list(ks) for ks in combinations(usable, length) if sum(degrees[k] for k in ks) <= degree]
        count += len(chosen)
        if not chosen or (count > _MOST_PRODUCTS and length > 1):
            return
        for ks in chosen:
            yield ks, prod((subgoal.facts[k].polynomial for k in ks), start=subgoal.ring.constant(1))


class _Shape:
    """Which monomials a decomposition needs. It can be taken to share the subgoal's gradings and changes of sign."""

    def __init__(self, search: Search, subgoal: Subgoal, degree: int) -> None:
        self._search, self._ring, self._degree = search, subgoal.ring, degree
        facts = [x.polynomial for x in subgoal.facts if is_sign(x) or is_restriction(subgoal, x)]
        target = exponents_of(subgoal.polynomial) if subgoal.polynomial else np.zeros((1, self._ring.nvars()), np.int64)
        supports = [target, *map(exponents_of, facts)]
        restricted = variables_of(*(p for p in facts if len(p) > 1))
        self._highest = target.max(axis=0)
        self._highest[restricted] = degree
        self._variables = np.flatnonzero(self._highest)
        differences = np.vstack([support - support[0] for support in supports])
        kernel, rank = fmpz_mat((differences.T @ differences).tolist()).nullspace()
        self._gradings = np.array(kernel.tolist(), object)[:, :rank]
        self._gradings = (self._gradings // np.gcd.reduce(self._gradings, axis=0, initial=0)).astype(np.int64)
        self._grade = target[0] @ self._gradings
        self._parities: list[NDArray[np.bool_]] = []
        rows = np.vstack(supports)
        while (rows := self._parity(rows)).any():
            self._parities.append(rows[rows.any(axis=1)][0])
        self._leading = [exponents_of(p)[0] for p, relation in subgoal.facts if relation == "==" and p]
        self._known: dict[tuple[int, int], Exponents] = {}

    def _parity(self, rows: NDArray[Any]) -> NDArray[np.bool_]:
        """Returns rows that two monomials share if every change of sign that is a symmetry treats them alike."""
        bits: NDArray[np.bool_] = rows % 2 == 1
        for other in self._parities:  # Gaussian elimination modulo 2
            bits[bits[:, other.argmax()]] ^= other
        return bits

    def _monomials(self, p: Polynomial, power: int) -> Exponents:
        """Returns each monomial m for which m^power p may occur."""
        key = (self._degree - degree_of(p)) // power, power
        if key not in self._known:
            found = np.zeros((int(key[0] >= 0), self._ring.nvars()), np.int64)
            for k in self._variables:
                steps = np.arange(self._highest[k] // power + 1)[:, None, None] * (np.arange(found.shape[1]) == k)
                found = (found + steps).reshape(-1, found.shape[1])
                found = found[found.sum(axis=1) <= key[0]]
                if len(found) > _MOST_MONOMIALS:
                    raise StuckError(TOO_LARGE)
            self._search.spend(1e-4 * len(self._variables) + 1e-5 * len(found))
            self._known[key] = found
        found = self._known[key]
        return np.asarray(found[((power * found + exponents_of(p)[0]) @ self._gradings == self._grade).all(axis=1)])

    def bases(self, multiplier: Polynomial) -> list[list[Polynomial]]:
        """Returns the basis of each Gram matrix that goes with this product of facts."""
        rows, classes = self._monomials(multiplier, 2), defaultdict(list)
        for leading in self._leading:  # an equation would lower these
            rows = rows[(rows < leading).any(axis=1)]
        self._search.spend(2e-4 + 6e-6 * len(rows), TOO_LARGE)
        for row, parity in zip(rows.tolist(), self._parity(rows), strict=True):
            classes[parity.tobytes()].append(self._ring.term(exp_vec=row))
        return list(classes.values())

    def cofactors(self, equation: Polynomial) -> list[Polynomial]:
        rows = self._monomials(equation, 1)
        self._search.spend(4e-6 * len(rows) * len(equation), TOO_LARGE)
        return [self._ring.term(exp_vec=row) for row in rows[~self._parity(rows).any(axis=1)].tolist()]
