"""Quotes a claim's own code, as it was loaded, so that the reader of a report sees what was checked."""

import ast
import inspect
from collections import defaultdict
from collections.abc import Callable, Iterator
from fractions import Fraction
from functools import partial
from pathlib import Path
from textwrap import dedent, shorten
from types import CellType, FunctionType, MethodType
from typing import Any

from verify.as_written.reach import Reach, names_in
from verify.as_written.source import Source, source
from verify.claims import Claim
from verify.functions.statements import assume
from verify.parts import Part

_MOST_LINES = 200
_LONGEST_EXPRESSION = 300  # characters
_LARGEST_SHOWN = 10**30


def listing(claim: Claim) -> str:
    """Returns the function of each part, and then the helpers that those call in their own files."""
    parts: dict[tuple[str, str], list[str]] = defaultdict(list)
    helpers: dict[str, None] = {}
    for part in claim.parts:
        function = _innermost(part.function)
        if function is None or not (text := _text(part, function)):
            continue
        reach = Reach([function.__globals__]).add(function)
        code = function.__code__
        beside = [x for x in reach.functions if x is not function and x.__code__.co_filename == code.co_filename]
        beside.sort(key=lambda helper: helper.__code__.co_firstlineno)
        helpers |= {_text(part, helper): None for helper in beside}
        place = f"{Path(code.co_filename).name}, line {code.co_firstlineno}"
        bindings = dict.fromkeys(_bindings(reach, [function, *beside]))
        parts[place + "".join(f", {binding}" for binding in bindings), text].append(part.name)
    blocks = [f"{_heading(names, place)}\n{text}" for (place, text), names in parts.items()]
    quoted = {text for _, text in parts}
    blocks += [text for text in helpers if text and text not in quoted]
    lines = "\n\n".join(blocks).splitlines()
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [f"# and {len(lines) - _MOST_LINES:,} more lines"]
    return "\n".join(lines)


def statements_of_parts(claim: Claim) -> dict[str, str]:
    """Returns what each part says, unless it is the whole claim."""
    is_whole = len(claim.parts) == 1 and not (claim.parts[0].name or claim.by_hand)
    return {} if is_whole else {part.name: text for part in claim.parts if (text := _statement(part))}


def _statement(part: Part) -> str:
    """Returns a part's docstring, or else the expression that it ends by returning."""
    if (function := _innermost(part.function)) is None:
        return ""
    if function.__doc__:
        return inspect.cleandoc(function.__doc__)
    file = _source(part, function)
    match _definitions(file, function):
        case [ast.Lambda(body=result)] | [ast.FunctionDef(body=[*_, ast.Return(value=ast.expr() as result)])]:
            expression = shorten(ast.get_source_segment(file.text, result) or "", _LONGEST_EXPRESSION)
            return f"{expression}, under the hypotheses in its code" if _may_assume(function) else expression
    return ""


def _may_assume(function: FunctionType) -> bool:
    reach = Reach().add(function)
    return reach.has(assume) or any("assume" in names_in(each.__code__) for each in reach.functions)


def _innermost(function: Callable[..., Any]) -> FunctionType | None:
    found = inspect.unwrap(function)
    if isinstance(found, partial):
        return _innermost(found.func)
    if isinstance(found, MethodType):
        return _innermost(found.__func__)
    return found if isinstance(found, FunctionType) else None


def _source(part: Part, function: FunctionType) -> Source:
    filename = function.__code__.co_filename
    return source(filename, part.as_written.text_of_file(filename))


def _definitions(file: Source, function: FunctionType) -> list[ast.FunctionDef | ast.Lambda]:
    """Returns the function's node. There are several if lambdas share a line."""
    code = function.__code__
    return [
        node
        for node in file.nodes
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and (getattr(node, "name", "<lambda>"), _first_line(node)) == (code.co_name, code.co_firstlineno)
    ]


def _first_line(node: ast.FunctionDef | ast.Lambda) -> int:
    return min(each.lineno for each in (node, *getattr(node, "decorator_list", ())))


def _text(part: Part, function: FunctionType) -> str:
    file = _source(part, function)
    if not (nodes := _definitions(file, function)):
        return ""
    last = max(node.end_lineno or node.lineno for node in nodes)
    return dedent("\n".join(file.lines[_first_line(nodes[0]) - 1 : last]))


def _heading(names: list[str], place: str) -> str:
    named = " ".join("; ".join(filter(None, names)).split())
    return f"# {named}: {place}" if named else f"# {place}"


def _bindings(reach: Reach, functions: list[FunctionType]) -> Iterator[str]:
    """Yields the numbers that these functions read, and what their closures hold. Texts and data stay private."""
    found = {}
    for variable in reach.variables:
        is_captured = isinstance(variable.holder, CellType)
        is_read = any(variable.user is x and (is_captured or variable.holder is x.__globals__) for x in functions)
        if is_read and (is_captured or _is_number(variable.get())):
            found[variable.name] = _named(variable.get())
    return (f"{name} = {shown}" for name, shown in sorted(found.items()) if shown not in ("...", name))


def _is_number(x: object) -> bool:
    if isinstance(x, int | Fraction):
        return max(abs(x.numerator), x.denominator) < _LARGEST_SHOWN
    return isinstance(x, float)


def _named(x: object) -> str:
    if _is_number(x):
        return str(x)
    if isinstance(x, partial):
        keywords = (f"{name}={_named(given)}" for name, given in x.keywords.items())
        return f"partial({', '.join([*map(_named, (x.func, *x.args)), *keywords])})"
    name = x.__name__ if isinstance(x, FunctionType) else inspect.getattr_static(x, "name", None)
    return name if isinstance(name, str) and name.isidentifier() else "..."
