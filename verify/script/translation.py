"""Turns the array operations of a recorded trace into assignments on mpmath's numbers and matrices."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from math import prod
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from verify.functions.calculus import _derivative, derivative
from verify.functions.over_a_variable import integral, supremum
from verify.primitives.field import ADD, NEGATE, SUBTRACT
from verify.primitives.leaves import ZERO
from verify.primitives.piecewise import ABS, LESS, MAXIMUM, MINIMUM
from verify.primitives.record import Form as ProgramForm
from verify.primitives.record import Node, Primitive, postorder, rational
from verify.script import helpers, numbers
from verify.script.arrangement import all_places, held_as, taking
from verify.script.code import COPY, Assignment, Form, Literal, Operand, UnreadableError, Variable, slots
from verify.script.folding import Functions
from verify.script.recording import Recording, Use
from verify.script.vocabulary import READINGS, Reading
from verify.tracing import arithmetic, arrangement, decompositions, placeholders, requirements
from verify.tracing.graph import Kind, Shape, Term
from verify.tracing.nodes import flat
from verify.tracing.values import value

_OVER_A_VARIABLE = {
    integral.__code__: ("integral(mp, lambda z: [{f}], {{0}}, {{1}})[0]", ("lo", "hi")),
    supremum.__code__: ("supremum(mp, lambda z: [{f}], {{0}}, {{1}})[0]", ("lo", "hi")),
    derivative.__code__: ("mp.diff(lambda z: {f}, {{0}}, {order})", ("x",)),
}
KNOWN = {*READINGS, *_OVER_A_VARIABLE}
_SIGNS = {"add": "+", "subtract": "-", "multiply": "*", "divide": "/"}
_LONGEST_REPEATED = 40  # characters of a constant that is written wherever it is used

Rule: TypeAlias = Callable[..., Operand]


class Translation:
    """`is_careful` takes a sum that cancels to rounding for 0, and a division by 0 for NaN, at some cost in clarity."""

    def __init__(self, recording: Recording, parameters: Sequence[Literal], functions: Functions, is_careful: bool):
        self.lines: list[Assignment] = []
        self.operands: dict[Term, Operand] = {}
        self._recording, self._parameters, self._functions = recording, parameters, functions
        self._is_careful = is_careful
        self._call = recording.root
        self._site: object = None
        self._readings: dict[Term, Reading] = {}
        self._eigensystems: dict[Term, list[Variable]] = {}

    def translate_all(self) -> None:
        for term, call, site in self._recording.makings:
            self._call, self._site = call, site
            self.of(term)
        self._call, self._site = self._recording.root, None

    def of(self, root: Term) -> Operand:
        """Returns what stands for the term, after the assignments that it still needs."""
        for term in postorder([root], self.operands.__contains__, self._needs):
            first = len(self.lines)
            try:
                found = self._translated(term)
            except UnreadableError:
                found = self.assign(None)
            self.operands[term] = self._named(term, found, first)
        return self.operands[root]

    def assign(self, form: Form | None, *operands: Operand) -> Operand:
        result = Variable()
        self.lines.append(Assignment([result], form, list(operands), self._call, (self._site, form)))
        return Operand(result)

    def entry(self, term: Term, shape: Shape, index: tuple[int, ...]) -> Operand:
        """Returns one entry of the term, as broadcast to that shape."""
        places = np.broadcast_to(all_places(term.shape), shape)
        return self._taken(self.of(term), term.shape, np.asarray(places[index] if index else places.flat[0]))

    def _named(self, term: Term, found: Operand, first: int) -> Operand:
        name = self._recording.names.get(term, "")
        if isinstance(found.base, Literal) and not found.suffixes:
            is_claims_own = name and term.shape and self._call.caller is self._recording.root
            if not (is_claims_own or len(found.base.text) > _LONGEST_REPEATED):
                return found
            found = self.assign(COPY, found)
        variable = found.base
        is_new = any(variable in line.results for line in self.lines[first:])
        if isinstance(variable, Variable) and not found.suffixes and (not variable.name or (is_new and name)):
            variable.name = name or self._recording.hints.get(term, "")
            variable.is_named |= bool(name)
            if len(term.shape) == 1:
                variable.length = term.shape[0]
        return found

    def _needs(self, term: Term) -> Sequence[Term]:
        if use := self._recording.uses.get(term):
            if use.code in _OVER_A_VARIABLE:
                return ()
            if term not in self._readings:
                self._readings[term] = READINGS[use.code](**use.arguments)
            if reading := self._readings[term]:
                return [x.term for x in reading[1]]
        return term.operands

    def _translated(self, term: Term) -> Operand:
        use = self._recording.uses.get(term)
        if use and use.code in _OVER_A_VARIABLE:
            return self._over_a_variable(term, use)
        if reading := self._readings.get(term):
            form, terms = reading[0], [x.term for x in reading[1]]
            if isinstance(form, str):
                return self._applied(form, term.shape, *terms)
            return self.assign(form, *map(self.of, terms))
        if term.operation not in _RULES:
            raise UnreadableError(term.operation.__name__)
        return _RULES[term.operation](self, term, *term.operands)

    def _over_a_variable(self, term: Term, use: Use) -> Operand:
        """The function under an integral, a supremum or a derivative becomes a function of the script."""
        if term.shape or term.kind is Kind.COMPLEX:
            raise UnreadableError("a function with several values")
        text, names = _OVER_A_VARIABLE[use.code]
        ends = [self.of(value(use.arguments[name]).real.term) for name in names]
        variable, y = use.at_return["variable"], use.at_return["y"]
        y = y if term.operation is _derivative else y.term
        order: dict[Term, None] = {}
        for each in postorder([y], lambda x: x in order or x in self.operands, self._needs):
            order[each] = None
        outside, parameter = (self.lines, self.operands), Variable("t")
        self.lines, self.operands = [], dict(self.operands)
        for each in order:
            if each is variable or (each.operation is arrangement._given and each.data.re is variable):
                self.operands[each] = Operand(parameter)
        returned = self.of(y)
        body, (self.lines, self.operands) = self.lines, outside
        name, others = self._functions.of_a_variable(parameter, body, returned, self._call)
        call = f"{name}({', '.join(filter(None, ['z', slots(len(others), len(ends))]))})"
        return self.assign(Form(text.format(f=call, order=use.arguments.get("order"))), *ends, *others)

    # Entry by entry

    def _applied(self, name: str, shape: Shape, *terms: Term) -> Operand:
        """Applies a function of single numbers, with NumPy's broadcasting."""
        operands = [self._broadcast(x, shape) for x in terms]
        if not shape:
            return self.assign(Form(f"{name}({slots(len(terms))})"), *operands)
        if len(terms) == 1:
            return self.assign(Form(f"{{0:atom}}.apply({name})"), *operands)
        return self.assign(Form(f"each({name}, {slots(len(terms))})"), *operands)

    def _broadcast(self, term: Term, shape: Shape) -> Operand:
        if not term.shape or term.shape == shape:
            return self.of(term)
        if len(shape) <= 2:
            return self.of(term).then(".T") if len(term.shape) < len(shape) else self.of(term)
        return self._taken(self.of(term), term.shape, np.broadcast_to(all_places(term.shape), shape))

    def _operator(self, name: str, term: Term, x: Term, y: Term) -> Operand:
        if name in ("add", "subtract"):
            is_native = not self._is_careful and (x.shape == y.shape or () in (x.shape, y.shape))
            form = Form(f"{{0:sum}} {_SIGNS[name]} {{1:product}}", "sum")
        else:
            is_native = () in (x.shape, y.shape) if name == "multiply" else not (y.shape or self._is_careful)
            form = Form(f"{{0:product}} {_SIGNS[name]} {{1:sign}}", "product")
        return self.assign(form, self.of(x), self.of(y)) if is_native else self._applied(name, term.shape, x, y)

    def _primitive(self, primitive: Primitive, term: Term, *operands: Term) -> Operand:
        if primitive.stands_for:
            return self.of(operands[primitive.stands_for(ProgramForm.APPROXIMATE)])
        if primitive in (ADD, SUBTRACT):
            return self._operator(primitive.name, term, *operands)
        if primitive is NEGATE:
            return self.assign(Form("-{0:atom}", "sign"), self.of(operands[0]))
        if primitive is LESS and _is_one_half(operands[1]) and operands[0].data is LESS:
            return self._applied("at_most", term.shape, *reversed(operands[0].operands))
        if primitive in (MINIMUM, MAXIMUM) and term.kind is Kind.BOOLEAN:
            return self._applied("both" if primitive is MINIMUM else "either", term.shape, *operands)
        if primitive is not ABS and helpers.name_of(primitive) not in helpers.sources():
            raise UnreadableError(primitive.name)
        return self._applied(helpers.name_of(primitive), term.shape, *operands)

    # Whole arrays

    def _taken(self, operand: Operand, shape: Shape, places: NDArray[np.intp]) -> Operand:
        how = taking(shape, places)
        return self.assign(how, operand) if isinstance(how, Form) else operand.then(*how)

    def _moved(self, term: Term, x: Term) -> Operand:
        places = np.asarray(term.data)
        while x.operation is arrangement._taken and (len(x.shape) > 2 or not (places.shape or self._has_name(x))):
            x, places = x.operands[0], np.asarray(np.ravel(x.data)[places])
        if len(x.shape) > 2 and places.size and (items := self._items_of(x)):
            first = all_places(items[0].shape)
            k = int(places.flat[0]) // first.size
            if np.array_equal(places, first + k * first.size):
                return self.of(items[k])
        return self._taken(self.of(x), x.shape, places)

    def _has_name(self, term: Term) -> bool:
        return term in self._recording.names or term in self._recording.hints or term in self._recording.uses

    def _items_of(self, term: Term) -> tuple[Term, ...]:
        """Returns the rows of an array that was made from a list of them, or else nothing."""
        is_list = term.operation is arrangement._joined and not self._readings.get(term)
        return term.operands if is_list and all(x.shape == term.shape[1:] for x in term.operands) else ()

    def _given(self, term: Term) -> Operand:
        rows, columns = held_as(term.shape)
        real, imag = flat(term.data.re), flat(arithmetic.imaginary(term.data))
        entries = [self._constant(*parts) for parts in zip(real, imag, strict=True)]
        return Operand(numbers.matrix(entries, rows, columns) if term.shape else entries[0])

    def _constant(self, real: Node, imag: Node) -> Literal:
        parts = [numbers.constant(node, self._parameters) for node in (real, imag)]
        return parts[0] if imag is ZERO else Literal(f"mp.mpc({parts[0].text}, {parts[1].text})")

    def _joined(self, term: Term, *items: Term) -> Operand:
        size = prod(held_as(term.shape))
        if not self._items_of(term):
            name, shape = "concatenate", (size, 1)
        else:
            name, shape = "stack" if items[0].shape else "mp.matrix", (len(items), size // len(items))
        found = self.assign(Form(f"{name}({{0}})", takes_list=True), *map(self.of, items))
        return self._taken(found, shape, all_places(term.shape))

    def _product(self, _: Term | None, x: Term, y: Term) -> Operand:
        if max(len(x.shape), len(y.shape)) > 2:
            raise UnreadableError("a product of stacks of matrices")
        if len(x.shape) == len(y.shape) == 1:
            return self.assign(Form("mp.fdot({0}, {1})"), self.of(x), self.of(y))
        left, right = (self.of(y).then(".T"), self.of(x)) if len(x.shape) == 1 else (self.of(x), self.of(y))
        return self.assign(Form("{0:product} @ {1:sign}", "product"), left, right)

    def _reduced(self, term: Term, x: Term) -> Operand:
        primitive, axis, _, _ = term.data
        if not x.shape:
            return self.of(x)
        name = "total" if primitive is ADD else primitive.name
        items = self._items_of(x)
        is_over_items = items and term.shape == items[0].shape and (axis == 0 or not term.shape)
        if is_over_items and not term.shape:
            text = "mp.fsum({0})" if primitive is ADD and not self._is_careful else f"{name}(*{{0}})"
            return self.assign(Form(text, takes_list=True), *map(self.of, items))
        if is_over_items and primitive is ADD and not self._is_careful:
            return self.assign(Form("sum({0})", takes_list=True), *map(self.of, items))
        if not term.shape:
            is_plain_sum = primitive is ADD and not self._is_careful
            return self.assign(Form("mp.fsum({0})" if is_plain_sum else f"{name}(*{{0:atom}})"), self.of(x))
        axes = np.lib.array_utils.normalize_axis_tuple(range(len(x.shape)) if axis is None else axis, len(x.shape))
        count = prod(held_as(term.shape))
        places = np.moveaxis(all_places(x.shape), axes, range(-len(axes), 0)).reshape(count, -1)
        found = self.assign(Form(f"each_row({name}, {{0}})"), self._taken(self.of(x), x.shape, places))
        return self._taken(found, (count,), all_places(term.shape))

    def _eigensystem(self, term: Term, matrix: Term) -> Operand:
        self.assign(Form("eigh({0})"), self.of(matrix))
        self.lines[-1].results = self._eigensystems[term] = [Variable("values"), Variable("vectors")]
        return Operand(self._eigensystems[term][0])

    def _results(self, term: Term, source: Term) -> Operand:
        if source not in self._eigensystems:
            raise UnreadableError("the results of a matrix primitive")
        return Operand(self._eigensystems[source][bool(term.data)])

    def _with_eigenvalues(self, _term: Term, _system: Term, vectors: Term, values: Term) -> Operand:
        form = Form("{0:product} @ mp.diag({1}) @ {2:atom}.H", "product")
        return self.assign(form, self.of(vectors), self.of(values), self.of(vectors))


def _is_one_half(term: Term) -> bool:
    return term.operation is arrangement._given and not term.shape and rational(term.data.re) == Fraction(1, 2)


def _on_each(name: str) -> Rule:
    return lambda self, term, *operands: self._applied(name, term.shape, *operands)


def _unchanged(self: Translation, _: Term, x: Term, *_checks: Term) -> Operand:
    return self.of(x)


_RULES: dict[Any, Rule] = {
    arithmetic._entrywise: lambda self, term, *operands: self._primitive(term.data, term, *operands),
    arithmetic._on_both_parts: lambda self, term, *operands: self._primitive(term.data[0], term, *operands),
    arithmetic._multiply: lambda self, *terms: self._operator("multiply", *terms),
    arithmetic._divide: lambda self, *terms: self._operator("divide", *terms),
    arithmetic._matmul: Translation._product,
    arithmetic._diagonal_of_product: lambda self, *terms: self.assign(Form("diagonal({0})"), self._product(*terms)),
    arithmetic._reduction: Translation._reduced,
    arithmetic._real_part: _on_each("mp.re"),
    arithmetic._imaginary_part: _on_each("mp.im"),
    arithmetic._from_parts: _on_each("mp.mpc"),
    arithmetic._conjugate: _on_each("mp.conj"),
    arithmetic._modulus: _on_each("abs"),
    arithmetic._squared_modulus: _on_each("squared_modulus"),
    arrangement._given: Translation._given,
    arrangement._joined: Translation._joined,
    arrangement._taken: Translation._moved,
    decompositions._eigensystem: Translation._eigensystem,
    decompositions._results: Translation._results,
    decompositions._matrix_function: Translation._with_eigenvalues,
    decompositions._mirrored: _unchanged,
    placeholders._as_input: _unchanged,
    requirements._required: _unchanged,
}
