"""Turns a goal into subgoals about polynomials, which together imply that it is defined and holds.

Each number in the program becomes a quotient of polynomials. A root or an absolute value becomes a new variable r, with
the facts r ≥ 0 and r^k = radicand. Before it divides or takes a root, the translation asks for a proof that it may.
Whatever it adds, each input that meets the hypotheses gives values of the new variables at which all the facts hold.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import reduce
from itertools import combinations, combinations_with_replacement
from itertools import product as combinations_of
from typing import NamedTuple, Protocol, TypeAlias

from verify.primitives.exponential import POWER, SQRT
from verify.primitives.field import ADD, DIVIDE, DOT, MULTIPLY, NEGATE, SUBTRACT
from verify.primitives.leaves import CONSTANT
from verify.primitives.piecewise import ABS, MAXIMUM, MINIMUM
from verify.primitives.record import Node, Primitive, postorder
from verify.primitives.spectral import EIGH
from verify.primitives.structure import REQUIRE_ZERO, RESULT, ZERO_IF_DEFINED, ZERO_IF_FINITE
from verify.programs.analysis import is_always_finite
from verify.programs.program import Program
from verify.proof.goal import Goal
from verify.proof.polynomial.polynomials import Polynomial, exact, product, raised, require, ring_of
from verify.proof.polynomial.subgoal import Fact, Subgoal

STATEMENT = "the statement"  # the purpose of the subgoals that are not about being defined
_MOST_CASES = 64
_MOST_TERMS = 20_000  # of a numerator or a denominator
_HIGHEST_ROOT = 12
_WITH_A_ROOT = {SQRT, POWER, ABS, MAXIMUM, MINIMUM}
_OPPOSITES = {"<=": "<", ">=": "<", "<": "<=", ">": "<=", "==": "!=", "!=": "=="}  # for the negated gap

Groups: TypeAlias = list[list[int]]


class Prover(Protocol):
    """The checker, which reads each proof from a certificate, or the search, which looks for it."""

    def prove_one(self, options: Sequence[Subgoal], purpose: str) -> int:
        """Returns the position of a subgoal that is proved, or raises. The purpose is for messages."""

    def count(self, terms: int) -> None:
        """Notes some work, and raises if there has been too much."""


class Quotient(NamedTuple):
    """Each irreducible factor of `below` has been shown not to be 0."""

    above: Polynomial
    below: Polynomial


Matrix: TypeAlias = list[list[Quotient]]


def translate(goal: Goal, prover: Prover) -> None:
    """Returns only if the prover proves all that it is asked for. Then the goal holds."""
    require(not goal.program.uses(REQUIRE_ZERO), "the claim has a requirement that only balls can check")
    variables, gaps, assumed = goal.nodes()
    translation = _Translation(goal, variables, prover)
    logic, required = goal.hypotheses.logic, goal.hypotheses.required
    # A hypothesis has to be defined where the earlier ones hold. Those that are defined everywhere come first.
    for k in sorted(range(len(assumed)), key=lambda k: not is_always_finite(assumed[k])):
        if k in required and _is_largest_eigenvalue(assumed[k]) and logic.relations[k] in ("<=", ">=", "<", ">"):
            margins = translation.minors_of_negated(assumed[k].args[0])
        else:
            margins = [-translation.with_sign_of(assumed[k])]
        if k in required:
            translation.facts += [_fact(margin, logic.relations[k]) for margin in margins]
    margins = [-translation.with_sign_of(gap) for gap in gaps]
    for case in logic.fold([[[k]] for k in range(len(assumed))], _every_choice, _concatenated):
        more = [_fact(-translation.with_sign_of(assumed[k]), logic.relations[k]) for k in case if k not in required]
        for *others, last in goal.logic.fold([[[k]] for k in range(len(gaps))], _concatenated, _every_choice):
            denied = [_fact(-margins[k], _OPPOSITES[goal.relations[k]]) for k in others]
            for options in _ways((*translation.facts, *more, *denied), margins[last], goal.relations[last]):
                prover.prove_one(options, STATEMENT)


def _is_largest_eigenvalue(node: Node) -> bool:
    return node.primitive is RESULT and node.args[0].primitive is EIGH and node.data == node.args[0].data[0] - 1


def _concatenated(parts: list[Groups]) -> Groups:
    return [group for part in parts for group in part]


def _every_choice(parts: list[Groups]) -> Groups:
    """Distributes "all" over "any", or the other way round."""
    groups: Groups = [[]]
    for part in parts:
        groups = [left + right for left, right in combinations_of(groups, part)]
        require(len(groups) <= _MOST_CASES, "there are too many cases")
    return groups


def _fact(margin: Polynomial, relation: str) -> Fact:
    """Returns what a comparison says. Its margin has the opposite sign to its gap."""
    if relation == "!=":
        return Fact(product(margin, margin), ">")
    return Fact(margin, "==" if relation == "==" else ">" if relation in ("<", ">") else ">=")


def _ways(facts: tuple[Fact, ...], margin: Polynomial, relation: str) -> Iterator[list[Subgoal]]:
    """Yields lists of subgoals. The comparison holds if one of each list does."""
    if relation == "!=":
        yield _ways_to_be_nonzero(facts, margin)
        return
    yield [Subgoal(facts, margin, relation in ("<", ">"))]
    if relation == "==":
        yield [Subgoal(facts, -margin, False)]


def _ways_to_be_nonzero(facts: tuple[Fact, ...], p: Polynomial) -> list[Subgoal]:
    return [Subgoal(facts, q, True) for q in (p, -p, product(p, p))]


def _operands(node: Node) -> Sequence[Node]:
    """An eigenvalue's operands are the entries of its matrix."""
    return node.args[0].args if node.primitive is RESULT else node.args


def _new_variables(program: Program) -> int:
    """Returns how many variables the translation of a program may add."""
    systems = [program.steps[args[0]] for primitive, args, _ in program.steps if primitive is RESULT]
    return sum(step.primitive in _WITH_A_ROOT for step in program.steps) + sum(2 * x.data[0] for x in systems)


class _Translation:
    def __init__(self, goal: Goal, variables: list[Node], prover: Prover) -> None:
        more = _new_variables(goal.program.with_outputs(goal.program.outputs[:-1]))
        self._ring, self._prover = ring_of(len(variables) + more + _new_variables(goal.hypotheses.program)), prover
        self._unused = iter(self._ring.gens()[len(variables) :])
        self._one = self._ring.constant(1)
        self._values = {node: Quotient(self._ring.gen(k), self._one) for k, node in enumerate(variables)}
        self._roots: dict[tuple[str, str, int], Polynomial] = {}
        self._signs: dict[str, Polynomial] = {}  # for each factor of a denominator, 1, -1 or itself: that has its sign
        self.facts: list[Fact] = []
        for node, x, (low, high) in zip(variables, self._ring.gens(), goal.ranges, strict=False):
            if low is not None and low == high:
                self._values[node] = self.constant(low)
                continue
            if low is not None:
                self.facts.append(Fact(x - exact(low), ">="))
            if high is not None:
                self.facts.append(Fact(exact(high) - x, ">="))

    def with_sign_of(self, root: Node) -> Polynomial:
        """Returns a polynomial that has the sign of this number, once that is shown to be defined."""
        self._evaluate([root], root)
        return self._over_positive(self._values[root]).above

    def minors_of_negated(self, system: Node) -> list[Polynomial]:
        """Returns polynomials with the signs of the principal minors of -M, for the matrix M of an eigensystem.

        They are at least 0 if no eigenvalue of M is above 0, and above 0 if all are below.
        """
        self._evaluate(system.args)
        real, imag = self._matrix(system)
        size = len(real)
        subsets = [rows for count in range(size) for rows in combinations(range(size), count + 1)]
        minors = [self._minor(real, imag, rows, rows)[0] for rows in subsets]
        return [(-1) ** len(rows) * self._over_positive(x).above for rows, x in zip(subsets, minors, strict=True)]

    def _evaluate(self, roots: Sequence[Node], whole_gap: Node | None = None) -> None:
        for node in postorder(roots, self._values.__contains__, _operands):
            operands = [self._values[arg] for arg in _operands(node)]
            if node.primitive is RESULT:
                self._values[node] = self._eigenvalue(node.args[0], node.data, is_alone=node is whole_gap)
            elif node.primitive is CONSTANT:
                require(isinstance(node.data, Fraction), "a constant is not finite")
                self._values[node] = self.constant(node.data)
            else:
                require(node.primitive in _OPERATIONS, f"{node.primitive} is not algebraic")
                self._values[node] = _OPERATIONS[node.primitive](self, *operands)

    def _matrix(self, system: Node) -> tuple[Matrix, Matrix]:
        """Returns the real and the imaginary part of the Hermitian matrix whose upper triangle is the operands."""
        (size, is_complex), entries = system.data, map(self._values.__getitem__, system.args)
        real, imag = ([[self.constant(0)] * size for _ in range(size)] for _ in range(2))
        for i, j in combinations_with_replacement(range(size), 2):
            real[i][j] = real[j][i] = next(entries)
        for i, j in combinations(range(size), 2) if is_complex else ():
            imag[i][j] = next(entries)
            imag[j][i] = self.negate(imag[i][j])
        return real, imag

    def _minor(self, real: Matrix, imag: Matrix, rows: Sequence[int], columns: Sequence[int]) -> list[Quotient]:
        """Returns the real and the imaginary part of a determinant, expanded along its first row."""
        parts = [self.constant(0 if rows else 1), self.constant(0)]
        for k, column in enumerate(columns):
            a, b = real[rows[0]][column], imag[rows[0]][column]
            c, d = self._minor(real, imag, rows[1:], [*columns[:k], *columns[k + 1 :]])
            term = self.dot(a, c, self.negate(b), d), self.dot(a, d, b, c)
            parts = list(map(self.subtract if k % 2 else self.add, parts, term))
        return parts

    def _eigenvalue(self, system: Node, index: int, is_alone: bool) -> Quotient:
        """Returns an eigenvalue, by its formula or else as z* M z. All that is known of z is that its length is 1."""
        require(system.primitive is EIGH and index < system.data[0], "an eigenvector is not algebraic")
        real, imag = self._matrix(system)
        size, is_complex = system.data
        if size == 1:
            return real[0][0]
        if size == 2 and not is_alone:
            half = self.constant(Fraction(1, 2))
            sides = self.multiply(half, self.subtract(real[0][0], real[1][1])), real[0][1], imag[0][1]
            above, below = self._over_positive(self.dot(*(x for side in sides for x in (side, side))))
            middle = self.dot(half, real[0][0], half, real[1][1])
            return (self.add if index else self.subtract)(middle, self._new_root(above, below, 2))
        x = [next(self._unused) for _ in range(size)]
        y = [next(self._unused) if is_complex else 0 * self._one for _ in range(size)]
        self.facts.append(Fact(sum(part**2 for part in (*x, *y)) - 1, "=="))
        factors = []
        for i, j in combinations_of(range(size), repeat=2):
            factors += [real[i][j], Quotient(x[i] * x[j] + y[i] * y[j], self._one)]
            factors += [imag[i][j], Quotient(y[i] * x[j] - x[i] * y[j], self._one)]
        return self.dot(*factors)

    def constant(self, number: Fraction | int) -> Quotient:
        return Quotient(self._ring.constant(exact(number)), self._one)

    def add(self, x: Quotient, y: Quotient) -> Quotient:
        if x.below == y.below:
            return self._reduced(x.above + y.above, x.below)
        return self._reduced(product(x.above, y.below) + product(y.above, x.below), product(x.below, y.below))

    def negate(self, x: Quotient) -> Quotient:
        return Quotient(-x.above, x.below)

    def subtract(self, x: Quotient, y: Quotient) -> Quotient:
        return self.add(x, self.negate(y))

    def multiply(self, x: Quotient, y: Quotient) -> Quotient:
        return self._reduced(product(x.above, y.above), product(x.below, y.below))

    def dot(self, *factors: Quotient) -> Quotient:
        return reduce(self.add, map(self.multiply, factors[::2], factors[1::2]))

    def divide(self, x: Quotient, y: Quotient) -> Quotient:
        require(not y.above.is_zero(), "the claim divides by 0")
        for q, _ in y.above.factor()[1]:
            if str(q) not in self._signs:
                options = _ways_to_be_nonzero(tuple(self.facts), q)
                option = self._prover.prove_one(options, "that a denominator is not 0")
                self._signs[str(q)] = (self._one, -self._one, q)[option]
                self.facts.append(Fact(options[option].polynomial, ">"))
        return self.multiply(x, Quotient(y.below, y.above))

    def root(self, x: Quotient, k: int = 2) -> Quotient:
        above, below = self._over_positive(x)
        if (str(above), str(below), k) not in self._roots:
            self._prover.prove_one([Subgoal(tuple(self.facts), above, False)], "that a radicand is at least 0")
        return self._new_root(above, below, k)

    def absolute(self, x: Quotient) -> Quotient:
        above, below = self._over_positive(x)
        size = self._new_root(product(above, above), self._one, 2)
        return Quotient(size.above, below)

    def maximum(self, x: Quotient, y: Quotient) -> Quotient:
        twice = self.add(self.add(x, y), self.absolute(self.subtract(x, y)))
        return Quotient(twice.above / 2, twice.below)

    def minimum(self, x: Quotient, y: Quotient) -> Quotient:
        return self.negate(self.maximum(self.negate(x), self.negate(y)))

    def power(self, x: Quotient, y: Quotient) -> Quotient:
        require(y.above.is_constant() and y.below.is_constant(), "an exponent is not a fraction")
        exponent = y.above.leading_coefficient() / y.below.leading_coefficient()
        require(exponent.q <= _HIGHEST_ROOT, "a root is too high")
        base = x if exponent.q == 1 else self.root(x, int(exponent.q))
        if exponent < 0:
            base = self.divide(self.constant(1), base)
        return self._reduced(*(raised(p, abs(int(exponent.p))) for p in base))

    def guard(self, *_: Quotient) -> Quotient:
        """It is 0, as its operands have been shown to be finite."""
        return self.constant(0)

    def _new_root(self, above: Polynomial, below: Polynomial, k: int) -> Quotient:
        key = str(above), str(below), k
        if key not in self._roots:
            self._roots[key] = r = next(self._unused)
            self.facts += [Fact(r, ">="), Fact(below * r**k - above, "==")]
        return Quotient(self._roots[key], self._one)

    def _over_positive(self, x: Quotient) -> Quotient:
        """Returns the same number with a positive denominator."""
        content, factors = x.below.factor()
        multiplier = self._one / content
        for q, exponent in factors:
            if exponent % 2:
                multiplier = product(multiplier, self._signs[str(q)])
        return Quotient(product(x.above, multiplier), product(x.below, multiplier))

    def _reduced(self, above: Polynomial, below: Polynomial) -> Quotient:
        require(max(len(above), len(below)) <= _MOST_TERMS, "a polynomial is too large")
        self._prover.count(len(above) + len(below))
        common = above.gcd(below) * below.leading_coefficient()
        return Quotient(above / common, below / common)


_OPERATIONS: dict[Primitive, Callable[..., Quotient]] = {
    ADD: _Translation.add,
    SUBTRACT: _Translation.subtract,
    NEGATE: _Translation.negate,
    MULTIPLY: _Translation.multiply,
    DOT: _Translation.dot,
    DIVIDE: _Translation.divide,
    SQRT: _Translation.root,
    POWER: _Translation.power,
    ABS: _Translation.absolute,
    MAXIMUM: _Translation.maximum,
    MINIMUM: _Translation.minimum,
    ZERO_IF_DEFINED: _Translation.guard,
    ZERO_IF_FINITE: _Translation.guard,
}
