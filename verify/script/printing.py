"""Writes a function as Python. What is used once and has no name in the claim goes into the line that uses it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from verify.script.code import BINDINGS, COPY, Assignment, Form, Function, Literal, Loop, Operand, Variable
from verify.script.folding import with_loops
from verify.script.lists import listed
from verify.script.names import Names

_WIDTH = 120
_LONGEST_INLINED = 75  # characters
_FOREVER = Loop(0, [])  # in place of the loop in which a name may be given again


@dataclass(frozen=True)
class _Expression:
    text: str
    binding: str = "atom"
    is_plain: bool = False
    reads: tuple[Variable, ...] = ()

    def __format__(self, binding: str) -> str:
        is_loose = binding and BINDINGS.index(self.binding) < BINDINGS.index(binding)
        return f"({self.text})" if is_loose else self.text

    def in_mpmath(self) -> "_Expression":
        return _Expression(f"mpf({self.text})") if self.is_plain else self


def source_of(function: Function, names: Names, called: set[str], signature: str = "") -> str:
    """Returns the function's definition. `called` has the names of the script's own functions."""
    statements = with_loops(function.body)
    printer = _Printer(statements, names, called)
    parameters = ", ".join(map(printer.parameter, function.parameters))
    lines = list(printer.lines(statements))
    head = f"def {function.name}({signature or parameters}):"
    if len(lines) == 1 and len(head) + len(lines[0]) < _WIDTH:
        return f"{head} {lines[0]}"
    return "\n".join([head, *(piece for line in lines for piece in _wrapped(f"    {line}"))])


class _Printer:
    """A name is given again once its variable has been read for the last time, as the claim itself would."""

    def __init__(self, statements: Sequence[Assignment | Loop], names: Names, called: set[str]) -> None:
        self._names, self._called = names, called
        self._unread = Counter(x for statement in statements for x in statement.reads)
        self._given: dict[Variable, str] = {}
        self._holders: dict[str, tuple[Variable, Loop | None]] = {}
        self._inlined: dict[Variable, _Expression] = {}
        self._loop: Loop | None = None
        self._apart: set[Variable] = set()  # what must have a line, since it crosses the edge of a loop
        # What is returned, or starts a loop's variable, needs no line for the sake of its name.
        self._passed_on = set(statements[-1].reads)
        self._replaces: dict[Variable, Variable] = {}  # the next value of a loop's variable, and that variable
        for loop in statements:
            if isinstance(loop, Loop):
                self._note(loop)

    def _note(self, loop: Loop) -> None:
        own = {x for line in loop.body for x in line.results}
        inside = Counter(x for line in loop.body for x in line.reads) + Counter(loop.collected.values())
        self._apart |= {x for line in loop.body for x in line.reads if x not in own}
        self._apart |= {x for x in own if self._unread[x] > inside[x]}
        for variable, (first, following) in loop.carried.items():
            if isinstance(first.base, Variable):
                self._passed_on.add(first.base)
            if isinstance(following.base, Variable) and not following.suffixes:
                self._replaces.setdefault(following.base, variable)

    def _declared(self, variable: Variable) -> str:
        name = next(filter(self._is_free, self._names.candidates(variable.name)))
        self._given[variable] = name
        self._holders[name] = variable, self._loop
        return name

    def parameter(self, variable: Variable) -> str:
        name = self._new(variable)
        self._holders[name] = variable, None
        return name

    def _is_free(self, name: str) -> bool:
        if name not in self._holders:
            return True
        holder, loop = self._holders[name]
        return loop is self._loop and not self._unread[holder]

    def lines(self, statements: Sequence[Assignment | Loop]) -> Iterator[str]:
        for statement in statements:
            yield from self._of_loop(statement) if isinstance(statement, Loop) else self._of_assignment(statement)

    def _of_assignment(self, line: Assignment) -> Iterator[str]:
        assert line.form is not None
        found = self._filled(line.form, line.operands, is_returned=not line.results)
        if not line.results:
            yield f"return {found.text}"
            return
        result = line.results[0]
        is_wanted = result in self._apart or (result.is_named and result not in self._passed_on)
        if len(line.results) == self._unread[result] == 1 and not is_wanted and len(found.text) <= _LONGEST_INLINED:
            self._inlined[result] = found
            return
        text = self._written(found)
        targets = ", ".join(map(self._target, line.results))
        if targets != text:
            yield f"{targets} = {text}"

    def _target(self, result: Variable) -> str:
        if not self._unread[result]:
            return "_"
        if (earlier := self._replaces.get(result)) and not self._unread[earlier]:
            self._given[result] = self._given[earlier]
            return self._given[result]
        return self._declared(result)

    def _written(self, expression: _Expression) -> str:
        self._unread.subtract(expression.reads)
        return expression.text

    def _of_loop(self, loop: Loop) -> Iterator[str]:
        sources = [self._written(self._list(column)) for column in loop.listed.values()]
        firsts = [self._written(self._operand(first).in_mpmath()) for first, _ in loop.carried.values()]
        carried = [self._carrier(variable, first, loop) for variable, (first, _) in loop.carried.items()]
        lists = [self._new(items) for items in loop.collected]
        self._loop = loop
        targets = ", ".join(self._new(variable) for variable in loop.listed)
        source = (
            f"zip({', '.join(sources)})" if len(sources) > 1 else sources[0] if sources else f"range({loop.rounds})"
        )
        body = list(self.lines(loop.body))
        added = [self._written(self._operand(Operand(x))) for x in loop.collected.values()]
        following = [self._written(self._operand(x)) for _, x in loop.carried.values()]
        self._loop = None
        if len(lists) == 1 and not body and not carried:
            yield f"{lists[0]} = [{added[0]} for {targets or '_'} in {source}]"
            return
        body += [f"{items}.append({item})" for items, item in zip(lists, added, strict=True)]
        yield from _at_once([*carried, *lists], [*firsts, *["[]"] * len(lists)])
        yield f"for {targets or '_'} in {source}:"
        yield from (f"    {line}" for line in [*body, *_at_once(carried, following)] or ["pass"])

    def _carrier(self, variable: Variable, first: Operand, loop: Loop) -> str:
        """Names a variable that a loop carries. It takes over the name of its first value, if that is read no more."""
        start = first.base
        is_shared = any(start is x.base for column in loop.listed.values() for x in column)
        if isinstance(start, Variable) and start in self._given and not is_shared:
            name = self._given[start]
            if self._holders[name][0] is start and not self._unread[start] and start.name == variable.name:
                self._given[variable], self._holders[name] = name, (variable, _FOREVER)
                return name
        return self._new(variable)

    def _new(self, variable: Variable) -> str:
        """Gives a variable a name that has not been used, and will not be again."""
        name = next(x for x in self._names.candidates(variable.name) if x not in self._holders)
        self._given[variable], self._holders[name] = name, (variable, _FOREVER)
        return name

    def _operand(self, operand: Operand) -> _Expression:
        base = operand.base
        if isinstance(base, Literal):
            found = _Expression(*base)
        elif base in self._inlined:
            found = self._inlined.pop(base)
        else:
            found = _Expression(self._given[base], reads=(base,))
        return _Expression(f"{found:atom}{''.join(operand.suffixes)}", reads=found.reads) if operand.suffixes else found

    def _filled(self, form: Form, operands: Sequence[Operand], is_returned: bool) -> _Expression:
        found = [self._list(operands, may_be_plain=True)] if form.takes_list else list(map(self._operand, operands))
        if is_returned or form is COPY or form.text.partition("(")[0] in self._called:
            found = [x.in_mpmath() for x in found]
        elif found and all(x.is_plain for x in found):
            found[0] = found[0].in_mpmath()
        binding = found[0].binding if form is COPY else form.binding
        return _Expression(form.text.format(*found), binding, reads=tuple(x for each in found for x in each.reads))

    def _list(self, operands: Sequence[Operand], may_be_plain: bool = False) -> _Expression:
        items = list(map(self._operand, operands))
        found, base = _Expression("", reads=tuple(x for item in items for x in item.reads)), operands[0].base
        texts = [item.text if may_be_plain else item.in_mpmath().text for item in items]
        if isinstance(base, Variable) and list(operands) == [
            Operand(base, (f"[{k}]",)) for k in range(base.length or 0)
        ]:
            return replace(found, text=items[0].text.removesuffix("[0]"))
        return replace(found, text=listed(texts))


def _at_once(targets: list[str], values: list[str]) -> Iterator[str]:
    if changes := [(target, value) for target, value in zip(targets, values, strict=True) if target != value]:
        yield " = ".join(", ".join(side) for side in zip(*changes, strict=True))


def _wrapped(line: str) -> Iterator[str]:
    """Breaks a long line after commas within brackets, and at the outermost of those that fit."""
    indent, prefix, start = " " * (len(line) - len(line.lstrip()) + 4), "", 0
    depth, breaks = 0, list[tuple[int, int]]()
    for match in re.finditer(r"[(\[\])]|, |$", line):
        if breaks and len(prefix) + match.end() - start > _WIDTH:
            _, end = min((x for x in breaks if x[1] > start + _WIDTH // 4), key=_outermost_and_last, default=breaks[-1])
            yield prefix + line[start:end].rstrip()
            prefix, start, breaks = indent, end, [x for x in breaks if x[1] > end]
        depth += (match[0] in ("(", "[")) - (match[0] in (")", "]"))
        if depth and match[0] == ", ":
            breaks.append((depth, match.end()))
    yield prefix + line[start:]


def _outermost_and_last(place: tuple[int, int]) -> tuple[int, int]:
    depth, end = place
    return depth, -end
