"""Turns a program into the machine's instructions."""

from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain, islice

from verify.backends import machine
from verify.primitives.field import DOT
from verify.primitives.leaves import INPUT, ROUNDING_ERROR
from verify.primitives.piecewise import MAXIMUM, MINIMUM
from verify.primitives.record import MatrixPrimitive, MissingRuleError
from verify.primitives.structure import RESULT
from verify.programs.products import Product, Work, scheduled
from verify.programs.program import Program, Step

_PARTNERS_TRIED = 4


def is_literal(step: Step) -> bool:
    """Returns whether the step's value lies in a register from the start."""
    return not step.args and step.primitive not in (INPUT, ROUNDING_ERROR)


def assemble(program: Program, *, in_tiles: bool) -> tuple[Sequence[int], dict[int, int]]:
    """Returns the instructions, and the register of each step that an output needs.

    Registers are reused at once, so that they stay in cache.
    """
    steps = [_as_clipped_input(step, program.steps) or step for step in program.steps]
    plan = _needed(scheduled(program) if in_tiles else range(len(steps)), steps, program.outputs)
    literals, places, results = [], {}, defaultdict(list)
    for work, _ in plan:
        if isinstance(work, Product):
            continue
        if is_literal(step := steps[work]):
            literals.append(work)
        elif step.primitive is ROUNDING_ERROR:
            places[work] = 0
        elif step.primitive is RESULT:
            results[step.args[0]].append(work)
    places.update((k, place) for place, k in enumerate(literals, 1))
    kept, free = set(places), list(range(len(steps), len(literals), -1))
    code = array("I")
    for work, last_uses in plan:
        if isinstance(work, Product):
            places.update((k, free.pop()) for k in work.results)
            for op, body in _instructions_of_product(work, places):
                code.fromlist([op, len(code) + 2 + len(body), *body])
            free += (places[k] for k in last_uses if k not in kept)
            continue
        if work in places:  # it is there from the start, or a result that its matrix primitive stores
            continue
        primitive, args, data = steps[work]
        if primitive not in machine.CODES:
            raise MissingRuleError(f"the primitive {primitive.name} has no rule for floats")
        operands = list(map(places.__getitem__, args))
        free += (places[k] for k in last_uses if k not in kept)
        if isinstance(primitive, MatrixPrimitive):
            wanted = 1 + max(steps[result].data for result in results[work])
            body = [*data, wanted, len(operands), *operands]
            for result in results[work]:
                places[result] = free.pop()
                body += [steps[result].data, places[result]]
        else:
            places[work] = free.pop()
            body = [places[work], data, *operands] if primitive is INPUT else [places[work], *operands]
        code.fromlist([machine.CODES[primitive], len(code) + 2 + len(body), *body])
    return code, places


def _as_clipped_input(step: Step, steps: Sequence[Step]) -> Step | None:
    """Returns one step in place of three, for an input between two fractions. Each bounded domain has those."""
    bounds: list[int] = []
    for expected in (MINIMUM, MAXIMUM):
        if step.primitive is not expected:
            return None
        inner, bound = sorted(step.args, key=lambda k: is_literal(steps[k]))
        if type(steps[bound].data) is not Fraction:
            return None
        step, bounds = steps[inner], [bound, *bounds]
    low, high = (steps[k].data for k in bounds)
    return step._replace(args=tuple(bounds)) if step.primitive is INPUT and low <= high else None


def _needed(order: Sequence[Work], steps: Sequence[Step], outputs: Sequence[int]) -> list[tuple[Work, tuple[int, ...]]]:
    """Returns the work that the outputs need, each with the operands of which it is the last use."""
    needed, plan = set(outputs), []
    for work in reversed(order):
        if isinstance(work, Product) or work in needed:
            last_uses = tuple(set(work.operands if isinstance(work, Product) else steps[work].args) - needed)
            needed.update(last_uses)
            plan.append((work, last_uses))
    return plan[::-1]


def _instructions_of_product(product: Product, places: dict[int, int]) -> Iterator[tuple[int, list[int]]]:
    """Yields tiles of two rows by two columns, and a plain inner product for each entry that is left over."""
    registers = {u: list(map(places.__getitem__, vector)) for u, vector in product.vectors.items()}
    missing = {u: set(others) for u, others in product.steps.items()}

    def instruction(op: int, rows: Sequence[int], columns: Sequence[int]) -> tuple[int, list[int]]:
        targets = [places[product.steps[u][v]] for u in rows for v in columns]
        for u in rows:
            for v in columns:
                missing[u].discard(v)
                missing[v].discard(u)
        terms = zip(*(registers[u] for u in (*rows, *columns)), strict=True)
        return op, [*targets, *chain.from_iterable(terms)]

    for row, columns in missing.items():
        if len(columns) > 1:
            partners = islice(sorted(missing[max(columns)] - {row}), _PARTNERS_TRIED)
            partner = max(partners, key=lambda u: len(columns & missing[u]), default=row)
            shared = sorted(columns & missing[partner]) if partner != row else []
            for pair in zip(shared[::2], shared[1::2], strict=False):
                yield instruction(machine.TILE, (row, partner), pair)
        for column in sorted(columns):
            yield instruction(machine.CODES[DOT], (row,), (column,))
