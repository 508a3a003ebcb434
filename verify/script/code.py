"""A script's code before it is text: assignments, loops and functions."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from verify.script.recording import Call

BINDINGS = ("sum", "product", "sign", "atom")  # from the loosest to the tightest


class UnreadableError(Exception):
    """The claim does something that has no form on mpmath's matrices."""


class Form(NamedTuple):
    """An expression with a slot for each operand. A slot such as `{0:product}` says how tightly that has to bind."""

    text: str
    binding: str = "atom"
    takes_list: bool = False  # whether its one slot takes the list of all operands


COPY = Form("{0}", "sum")


@dataclass(eq=False)
class Variable:
    name: str = ""
    is_named: bool = False  # whether the claim gave it that name, so that it gets a line of its own
    length: int | None = None  # if it is a list or a vector


class Literal(NamedTuple):
    text: str
    binding: str = "atom"
    is_plain: bool = False  # whether it is a Python number, of which two must never meet in a division


class Operand(NamedTuple):
    base: Variable | Literal
    suffixes: tuple[str, ...] = ()  # such as "[0]" and ".T"

    def then(self, *suffixes: str) -> "Operand":
        return Operand(self.base, self.suffixes + suffixes)


@dataclass(eq=False)
class Assignment:
    results: list[Variable]
    form: Form | None  # None if the operation has none, which matters only if a result is needed
    operands: list[Operand]
    call: Call  # in which the claim made it
    site: object = None  # equal for all that one place in the claim's code made

    @property
    def reads(self) -> Iterator[Variable]:
        return variables_in(self.operands)


@dataclass(eq=False)
class Loop:
    rounds: int
    body: list[Assignment]
    carried: dict[Variable, tuple[Operand, Operand]] = field(default_factory=dict)  # its first value, and its next
    listed: dict[Variable, tuple[Operand, ...]] = field(default_factory=dict)  # its value in each round
    collected: dict[Variable, Variable] = field(default_factory=dict)  # a list, and what each round adds to it

    @property
    def results(self) -> list[Variable]:
        return [*self.collected, *(x for line in self.body for x in line.results)]

    @property
    def reads(self) -> Iterator[Variable]:
        yield from variables_in([x for values in (*self.carried.values(), *self.listed.values()) for x in values])
        yield from self.collected.values()
        for line in self.body:
            yield from line.reads


@dataclass(eq=False)
class Function:
    """Its last assignment has no results, and is what it returns."""

    name: str
    parameters: list[Variable]
    body: list[Assignment]


def variables_in(operands: list[Operand]) -> Iterator[Variable]:
    return (x.base for x in operands if isinstance(x.base, Variable))


def slots(count: int, first: int = 0) -> str:
    """Returns the slots for that many operands, with commas between them."""
    return ", ".join(f"{{{k}}}" for k in range(first, first + count))
