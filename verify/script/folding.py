"""Finds the functions and the loops in a list of assignments. The code computes the same afterwards."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import TypeAlias, TypeVar

from verify.script import helpers
from verify.script.code import COPY, Assignment, Form, Function, Loop, Operand, UnreadableError, Variable, slots
from verify.script.names import Names
from verify.script.recording import Call
from verify.tracing.graph import Term

Lines: TypeAlias = list[Assignment]
Column: TypeAlias = tuple[Operand, ...]  # one operand, in each of several runs of the same code
Statement = TypeVar("Statement", bound=Assignment | Loop)

_SHORTEST_FUNCTION = 3  # operations
_MOST_PARAMETERS = 10
_FEWEST_ROUNDS = 4
_LONG_BODY = 8  # operations, for which one round fewer is worth a loop
_PERIODS_TRIED = 8


def needed(lines: Sequence[Statement], is_kept: Iterable[bool] | None = None) -> list[Statement]:
    """Returns the lines that the last one needs."""
    wanted, found = set[Variable](), list[Statement]()
    for line, kept in reversed(list(zip(lines, is_kept or [False] * len(lines), strict=True))):
        if kept or not found or not wanted.isdisjoint(line.results):
            found.append(line)
            wanted.update(line.reads)
    return found[::-1]


def without_dead_code(lines: Lines) -> Lines:
    """What is needed in one round or call stays in all of them, so that they remain alike."""
    sites = {line.site for line in needed(lines)}
    kept = needed(lines, [line.site in sites for line in lines])
    if any(line.form is None for line in kept):
        raise UnreadableError("an operation without a form")
    return kept


# Functions


class Functions:
    """The functions of a script, each before those that call it."""

    def __init__(self, names: Names) -> None:
        self.defined: list[Function] = []
        self._names = names
        self._of_a_variable: dict[object, str] = {}

    def extracted(self, lines: Lines, operands: Mapping[Term, Operand]) -> Lines:
        """Returns the lines with one call in place of each run of a function that ran several times alike."""
        heights = _heights(lines)
        for height in range(max(heights.values())):
            pieces = [list(piece) for _, piece in groupby(lines, lambda line: line.call)]
            readers = {x: k for k, piece in enumerate(pieces) for line in piece for x in line.reads}
            alike = defaultdict[object, list[int]](list)
            for k, piece in enumerate(pieces):
                if heights[call := piece[0].call] == height:
                    alike[call.code, _skeleton(piece)].append(k)
            for group in alike.values():
                used = {j for k in group for j, x in enumerate(_results(pieces[k])) if readers.get(x, k) > k}
                for k, piece in zip(
                    group, self._as_calls([pieces[k] for k in group], sorted(used), operands), strict=True
                ):
                    pieces[k] = piece
            lines = [line for piece in pieces for line in piece]
        return lines

    def of_a_variable(self, variable: Variable, body: Lines, result: Operand, call: Call) -> tuple[str, list[Operand]]:
        """Defines the function under an integral. Returns its name, and what it takes besides the variable."""
        body = needed([*body, Assignment([], COPY, [result], call)])
        if any(line.form is None for line in body):
            raise UnreadableError("an operation without a form")
        own = {variable, *_results(body)}
        others = list(dict.fromkeys(x for line in body for x in line.reads if x not in own))
        numbers = {x: k for k, x in enumerate([variable, *others, *_results(body)])}
        key = tuple((line.form, *((numbers.get(x, x), ends) for x, ends in line.operands)) for line in body)  # type: ignore[arg-type]
        if key not in self._of_a_variable:
            self._of_a_variable[key] = self._names.of_function("f")
            self.defined.append(Function(self._of_a_variable[key], [variable, *others], body))
        return self._of_a_variable[key], list(map(Operand, others))

    def _as_calls(self, runs: list[Lines], outputs: list[int], operands: Mapping[Term, Operand]) -> list[Lines]:
        call = runs[0][0].call
        assert call.code is not None
        name = call.code.co_name.strip("_")
        has_name = name.isidentifier() and (call.is_users or name not in helpers.sources())
        if len(runs) > 1 and len(runs[0]) >= _SHORTEST_FUNCTION and has_name and outputs:
            parameters, body = _with_parameters(runs, {operands.get(x): name for x, name in call.arguments.items()})
            if max(len(parameters), len(outputs)) <= _MOST_PARAMETERS:
                returned = [Operand(_results(body)[k]) for k in outputs]
                body.append(Assignment([], Form(slots(len(returned)), "sum"), returned, call))
                function = Function(self._names.of_function(name), list(parameters.values()), body)
                self.defined.append(function)
                form = Form(f"{function.name}({slots(len(parameters))})")
                return [[_call(form, run, outputs, [x[k] for x in parameters])] for k, run in enumerate(runs)]
        for run in runs:
            if len(outputs) == 1 and call.is_users and has_name and call.caller and call.caller.is_users:
                result = _results(run)[outputs[0]]
                result.name = result.name if result.is_named else name
            for line in run:
                line.call = line.call.caller or line.call
        return runs


def _call(form: Form, run: Lines, outputs: list[int], arguments: list[Operand]) -> Assignment:
    call, results = run[0].call, _results(run)
    return Assignment([results[k] for k in outputs], form, arguments, call.caller or call, (call.site, form))


def _with_parameters(runs: list[Lines], named: Mapping[object, str]) -> tuple[dict[Column, Variable], Lines]:
    """Returns the parameter for each column of arguments, and a body that has variables of its own."""
    own = {x: replace(x) for x in _results(runs[0])}
    parameters: dict[Column, Variable] = {}
    body = []
    for lines in zip(*runs, strict=True):
        operands = []
        for whole in zip(*(line.operands for line in lines), strict=True):
            column, suffixes = _without_common_suffixes(whole)
            first = column[0].base
            if isinstance(first, Variable) and first in own:
                operands.append(Operand(own[first], whole[0].suffixes))
            elif not isinstance(first, Variable) and len(set(column)) == 1:
                operands.append(whole[0])
            else:
                name = named.get(column[0], _name_in(column))
                operands.append(Operand(parameters.setdefault(column, Variable(name)), suffixes))
        body.append(replace(lines[0], results=[own[x] for x in lines[0].results], operands=operands))
    return parameters, body


def _heights(lines: Lines) -> dict[Call, int]:
    """Returns for each call how deep the calls within it go."""
    heights: dict[Call, int] = {}
    for line in lines:
        call: Call | None = line.call
        height = 0
        while call and heights.get(call, -1) < height:
            heights[call] = height
            call, height = call.caller, height + 1
    return heights


def _results(lines: Lines) -> list[Variable]:
    return [x for line in lines for x in line.results]


def _skeleton(lines: Lines) -> object:
    """Returns all about the lines but what they take from outside."""
    own: dict[object, int] = {x: k for k, x in enumerate(_results(lines))}
    return tuple(
        (line.form, len(line.results), *((own[x], suffixes) if x in own else None for x, suffixes in line.operands))
        for line in lines
    )


def _without_common_suffixes(column: Column) -> tuple[Column, tuple[str, ...]]:
    common: tuple[str, ...] = ()
    while column[0].suffixes and len({x.suffixes[-1:] for x in column}) == 1:
        common = column[0].suffixes[-1:] + common
        column = tuple(Operand(x.base, x.suffixes[:-1]) for x in column)
    if common[:1] == (".T",) and column[0].suffixes:  # a matrix's row is a vector only with it
        return tuple(x.then(".T") for x in column), common[1:]
    return column, common


def _name_in(column: Column) -> str:
    """Returns a name for a variable that takes these values."""
    for base, suffixes in column:
        if isinstance(base, Variable) and base.name:
            return f"{base.name}_k" if suffixes else base.name
    return ""


# Loops


def with_loops(lines: Lines) -> list[Assignment | Loop]:
    """Returns the lines with a loop in place of each stretch that repeats itself."""
    return needed(list(_Rolling(lines).statements()))


class _Rolling:
    def __init__(self, lines: Lines) -> None:
        self._lines = lines
        self._places: dict[object, tuple[int, int]] = {
            x: (k, j) for k, line in enumerate(lines) for j, x in enumerate(line.results)
        }
        self._last_reads = {x: k for k, line in enumerate(lines) for x in line.reads}
        self._items: dict[object, Operand] = {}  # what has become an item of a list that a loop collects
        self._next: dict[int, int] = {}  # for each line, the next from the same site
        seen: dict[object, int] = {}
        for k, line in enumerate(lines):
            if line.site in seen:
                self._next[seen[line.site]] = k
            seen[line.site] = k

    def statements(self) -> Iterator[Assignment | Loop]:
        start = 0
        while start < len(self._lines):
            tried = [(period, self._rounds(start, period)) for period in islice(self._periods(start), _PERIODS_TRIED)]
            loops = [(period, rounds) for period, rounds in tried if rounds + (period >= _LONG_BODY) >= _FEWEST_ROUNDS]
            period, rounds = max(loops, key=lambda loop: loop[0] * loop[1], default=(1, 1))
            if loops:
                yield self._loop(start, period, rounds)
                start += period * rounds
            else:
                yield replace(self._lines[start], operands=list(map(self._current, self._lines[start].operands)))
                start += 1

    def _periods(self, start: int) -> Iterator[int]:
        k = start
        while k in self._next:
            k = self._next[k]
            yield k - start

    def _rounds(self, start: int, period: int) -> int:
        """Returns how many rounds of that length, from there on, one loop can do."""
        for k in range(start + period, len(self._lines)):
            line, before, first = self._lines[k], self._lines[k - period], k - (k - start) % period
            is_alike = (line.form, len(line.results), len(line.operands)) == (
                before.form,
                len(before.results),
                len(before.operands),
            )
            pairs = zip(line.operands, before.operands, strict=True)
            if not (is_alike and all(self._follows(x, y, start, first, period) for x, y in pairs)):
                return (k - start) // period
        return (len(self._lines) - start) // period

    def _follows(self, now: Operand, before: Operand, start: int, first: int, period: int) -> bool:
        """Returns whether one variable can stand for an operand in the round from `first`, and in the one before."""
        (line, result), earlier = (self._places.get(x.base, (-1, 0)) for x in (now, before))
        if line < start:
            return earlier[0] < start
        if line < first - period:
            return False
        if line < first and first == start + period:  # the first round takes it from before the loop
            return earlier[0] < start
        return earlier == (line - period, result) and now.suffixes == before.suffixes

    def _current(self, operand: Operand) -> Operand:
        return self._items[operand.base].then(*operand.suffixes) if operand.base in self._items else operand

    def _loop(self, start: int, period: int, rounds: int) -> Loop:
        """The last round's variables serve the body, and so keep their meaning after the loop."""
        end = start + period * rounds
        runs = [self._lines[k : k + period] for k in range(start, end, period)]
        loop, variables = Loop(rounds, []), dict[Column, Variable]()
        for lines in zip(*runs, strict=True):
            operands = []
            for whole in zip(*(map(self._current, line.operands) for line in lines), strict=True):
                place = self._places.get(whole[-1].base, (-1, 0))[0]
                if place >= end - period or len(set(whole)) == 1:
                    operands.append(whole[-1])
                    continue
                column, suffixes = _without_common_suffixes(whole)
                if column not in variables and place >= start:
                    line, result = self._places[column[-1].base]
                    following = Operand(self._lines[line + period].results[result], column[-1].suffixes)
                    variables[column] = variable = Variable(_name_in((following, *column)) or "total")
                    loop.carried[variable] = column[0], following
                elif column not in variables:
                    variables[column] = variable = Variable(_name_in(column) or "item")
                    loop.listed[variable] = column
                operands.append(Operand(variables[column], suffixes))
            loop.body.append(replace(lines[-1], operands=operands))
        for values in zip(*map(_results, runs), strict=True):
            if any(self._last_reads.get(x, 0) >= end for x in values[:-1]):
                items = Variable(f"{values[-1].name.removesuffix('s')}s" if values[-1].name else "terms", length=rounds)
                loop.collected[items] = values[-1]
                self._items |= {x: Operand(items, (f"[{k}]",)) for k, x in enumerate(values)}
        return loop
