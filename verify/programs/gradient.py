"""Reverse-mode differentiation, from a program to one that also gives the gradient of an output.

The adjoint of a step is the output's partial derivative in that step. One pass from the last step to the first finds
them all. A slope that is infinite or undefined counts as 0. So a branch that is not taken changes nothing, and nor
does the square root or the entropy of an eigenvalue that stays 0 because a matrix has low rank.
"""

from collections import defaultdict
from collections.abc import Sequence

from verify.primitives.exponential import LOG, SQRT, XLOGX
from verify.primitives.field import ADD, DIVIDE, DOT, MULTIPLY, NEGATE, SUBTRACT, dot, total
from verify.primitives.leaves import CONSTANT, INPUT, ONE, ZERO
from verify.primitives.piecewise import ABS
from verify.primitives.record import Form, MatrixPrimitive, Node
from verify.primitives.spectral import EIGH
from verify.primitives.structure import RESULT
from verify.programs.matrix_adjoints import MATRIX_ADJOINTS, Eigensystem
from verify.programs.matrix_functions import MatrixFunction, matrix_functions
from verify.programs.products import Product, scheduled
from verify.programs.program import Program
from verify.programs.slopes import finite, slopes_of
from verify.programs.unrolling import unrolled

# If an operand of one of these is not finite, then nor is the result.
_STRICT = {ADD, SUBTRACT, NEGATE, MULTIPLY, DOT, ABS, SQRT, LOG, XLOGX, EIGH, RESULT}


def with_gradient(program: Program, output: int, inputs: int) -> Program:
    """Returns the program with more outputs: the partial derivatives of output number `output` in the first inputs.

    They mean nothing where that output is not finite.
    """
    program = unrolled(program, keeps_constants=True)
    nodes = program.nodes()
    gradient = _ReversePass(program, nodes, nodes[program.outputs[output]], inputs).gradient()
    return Program.of([*(nodes[k] for k in program.outputs), *gradient], Form.APPROXIMATE)


def megabytes_to_differentiate(program: Program) -> float:
    """Returns a model of the memory that it takes to make the gradient and its tape."""
    return sum(1600 + 100 * len(step.args) for step in program.steps) / 1e6


class _ReversePass:
    def __init__(self, program: Program, nodes: Sequence[Node], output: Node, inputs: int) -> None:
        self._nodes, self._order, self._gradient = nodes, scheduled(program), [ZERO] * inputs
        self._varying = _varying(nodes, inputs)
        self._finite = {node: node for node in _finite_with(output, nodes)}
        self._functions = matrix_functions(nodes) if program.uses(EIGH) else {}
        self._systems: dict[Node, Eigensystem] = {}
        self._terms = defaultdict[Node, list[Node]](list, {output: [ONE]})  # of each node's adjoint
        self._factors = defaultdict[Node, list[Node]](list)  # of its other terms, two for each
        self._of_results = defaultdict[Node, dict[int, Node]](dict)  # the adjoints of each matrix primitive's results

    def gradient(self) -> list[Node]:
        for work in reversed(self._order):
            if isinstance(work, Product):
                self._pass_through_product(work)
            elif self._nodes[work] in self._varying:
                self._pass_through(self._nodes[work])
        return self._gradient

    def _pass_through(self, node: Node) -> None:
        """Adds to the adjoints of the node's operands. Its own adjoint has to be complete."""
        adjoint = self._adjoint(node)
        if node in self._functions:
            self._pass_through_function(self._functions[node], node, adjoint)
        elif isinstance(node.primitive, MatrixPrimitive):
            self._pass_through_matrix(node)
        elif adjoint is ZERO:
            return
        elif node.primitive is INPUT:
            self._gradient[node.data] = ADD(self._gradient[node.data], adjoint)
        elif node.primitive is RESULT:
            results = self._of_results[node.args[0]]
            results[node.data] = ADD(results.get(node.data, ZERO), adjoint)
        else:
            self._pass_through_number(node, adjoint)

    def _adjoint(self, node: Node) -> Node:
        factors = self._factors.pop(node, [])
        return total([dot(factors[::2], factors[1::2]), *self._terms.pop(node, [])])

    def _finite_or_zero(self, node: Node) -> Node:
        if node not in self._finite:
            self._finite[node] = finite(node)
        return self._finite[node]

    def _pass_through_number(self, node: Node, adjoint: Node) -> None:
        for operand, slope in zip(node.args, slopes_of(node), strict=True):
            if operand not in self._varying:
                continue
            factor = self._finite_or_zero(slope)
            if factor is ONE or adjoint is ONE:
                self._terms[operand].append(MULTIPLY(adjoint, factor))
            else:
                self._factors[operand] += (adjoint, factor)

    def _pass_through_product(self, product: Product) -> None:
        """Gives the adjoints as matrix products again, which the machine computes fastest."""
        nodes, adjoints = self._nodes, {}
        for k in product.results:
            if nodes[k] in self._varying and nodes[k] in self._functions:
                self._pass_through(nodes[k])
            elif (adjoint := self._adjoint(nodes[k])) is not ZERO:
                adjoints[k] = adjoint
        slopes = {u: [self._finite_or_zero(nodes[k]) for k in vector] for u, vector in product.vectors.items()}
        for u, steps in product.steps.items():
            operands, others = [nodes[k] for k in product.vectors[u]], sorted(v for v in steps if steps[v] in adjoints)
            if not others:
                continue
            weights = [adjoints[steps[v]] for v in others]
            if u in others:  # it is both factors of its own square
                weights[others.index(u)] = ADD(adjoints[steps[u]], adjoints[steps[u]])
            for operand, column in zip(operands, zip(*(slopes[v] for v in others), strict=True), strict=True):
                if operand in self._varying:
                    self._terms[operand].append(dot(weights, column))

    def _system(self, node: Node) -> Eigensystem:
        if node not in self._systems:
            self._systems[node] = Eigensystem(node, is_finite=self._finite.get(node) is node)
        return self._systems[node]

    def _pass_through_function(self, function: MatrixFunction, entry: Node, adjoint: Node) -> None:
        """Waits for the adjoints of all the matrix's entries."""
        function.adjoints[entry] = adjoint
        if len(function.adjoints) == len(function.places) and set(function.adjoints.values()) != {ZERO}:
            adjoints = self._system(function.system).adjoints_of_values(function)
            for value, of_value in zip(function.values, adjoints, strict=True):
                self._terms[value].append(of_value)

    def _pass_through_matrix(self, node: Node) -> None:
        results = self._of_results.pop(node, {})
        if results or node in self._systems:
            if node.primitive is EIGH:
                adjoints = self._system(node).adjoints_of_operands(results)
            else:
                adjoints = MATRIX_ADJOINTS[node.primitive](node, results)
            for operand, adjoint in zip(node.args, adjoints, strict=True):
                self._terms[operand].append(adjoint)


def _varying(nodes: Sequence[Node], inputs: int) -> set[Node]:
    """Returns the nodes that depend on one of the first inputs."""
    varying: set[Node] = set()
    for node in nodes:
        if (node.primitive is INPUT and node.data < inputs) or not varying.isdisjoint(node.args):
            varying.add(node)
    return varying


def _finite_with(output: Node, nodes: Sequence[Node]) -> set[Node]:
    """Returns nodes that are finite wherever the output is. As slopes, they need no test."""
    found = {output}
    for node in reversed(nodes):
        if node in found and node.primitive in _STRICT:
            found.update(node.args)
        elif node in found and node.primitive is DIVIDE:
            found.add(node.args[0])
    return {node for node in found if node.primitive is not CONSTANT}
