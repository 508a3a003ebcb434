"""Notices a variable that has changed since a claim was made, as a loop's does.

A function reads its globals and its closure when it runs. The author may have meant either value, so neither is taken.
"""

import ast
import linecache
import sys
import types
from collections.abc import Iterator
from fractions import Fraction
from io import IOBase
from typing import Any

import numpy as np

from verify.as_written.reach import UNSET, Reach, Variable, instructions
from verify.errors import ClaimError

_MOST_ITEMS = 10_000
_DEPTH = 3
_CONTAINERS = (np.ndarray, dict, list, tuple, set)


class Snapshot:
    """The variables that some functions reach, with what each held when it was first seen."""

    def __init__(self, *roots: Any) -> None:
        self._roots = roots
        self.revision = 0  # counts the harmless changes, after which a claim may mean something else
        self._held: dict[tuple[int, str], tuple[Variable, Any]] = {}
        self._patched: set[tuple[int, str]] = set()

    def extend(self, reach: Reach) -> None:
        """Adds the variables that are new, such as helpers further down in the file."""
        for variable in reach.variables:
            key, held = variable.key, variable.get()
            if key not in self._held and held is not UNSET:
                self._held[key] = variable, _frozen(held, _DEPTH)

    def change(self, *, allow_edits: bool = False) -> str:
        """Returns a complaint if a variable that is read no longer holds what it did, and otherwise "".

        With `allow_edits`, the entries of a list, a dict or an array may have changed.
        """
        for key, (variable, then) in list(self._held.items()):
            if _is_unchanged(then, variable.get()):
                continue
            if _is_patched(variable, then):
                self._patched.add(key)
            is_edit = isinstance(then, _Contents) and then.container is variable.get()
            is_meant = key in self._patched or (is_edit and allow_edits)
            if not is_meant and _matters(variable, then, Reach().add(*self._roots).functions):
                return (
                    f"{variable.name} has changed since the claim was made, so it is unclear which value is meant:"
                    f" make it a size or a default argument, as in {variable.name}={variable.name},"
                    " or make the claim again"
                )
            self._held[key] = variable, _frozen(variable.get(), _DEPTH)
            self.revision += 1
        return ""


def _is_patched(variable: Variable, then: Any) -> bool:
    """Returns whether a method, or a helper that its file defines once, was replaced from outside, as in a test."""
    if isinstance(variable.holder, type):
        return callable(then)
    if not any(callable(x) and getattr(x, "__name__", None) == variable.name for x in (then, variable.get())):
        return False
    filename = variable.holder.get("__file__") if isinstance(variable.holder, dict) else None
    try:
        tree = ast.parse("".join(linecache.getlines(filename or "")))
    except SyntaxError:
        return False
    bindings = [node for node in ast.walk(tree) if _bound_by(node) == variable.name]
    at_top = [*tree.body, *(name for node in tree.body if isinstance(node, ast.ImportFrom) for name in node.names)]
    return len(bindings) == 1 and bindings[0] in at_top


def _bound_by(node: ast.AST) -> str | None:
    if isinstance(node, ast.Name):
        return node.id if isinstance(node.ctx, ast.Store) else None
    return getattr(node, "asname", None) or getattr(node, "name", None)


def _matters(variable: Variable, then: Any, functions: list[types.FunctionType]) -> bool:
    """Returns whether the functions read a variable, which held `then`, and do not just fill it in on first use."""
    is_global = isinstance(variable.user, types.FunctionType) and variable.holder is variable.user.__globals__
    users = [f for f in functions if f.__globals__ is variable.holder] if is_global else functions
    uses = {step.opname for f in users for step in instructions(f.__code__) if step.argval == variable.name}
    if then is None and uses & {"STORE_GLOBAL", "STORE_DEREF", "STORE_ATTR"}:
        return False
    # The name may only be that of an attribute, as T is in A.T.
    return not is_global or bool(uses & {"LOAD_GLOBAL", "LOAD_NAME"})


class _Contents:
    """A copy of what a list, a dict, a set or an array held."""

    def __init__(self, container: Any, items: Any) -> None:
        self.container, self.items = container, items


def _frozen(x: Any, depth: int) -> Any:
    # An empty container is there to be filled, as a table of results is.
    if not isinstance(x, _CONTAINERS):
        return x
    if depth and isinstance(x, np.ndarray) and x.dtype != object and x.size <= 100 * _MOST_ITEMS:
        return _Contents(x, x.copy())
    if not depth or not isinstance(x, dict | list | tuple | set) or not 0 < len(x) <= _MOST_ITEMS:
        return x
    if isinstance(x, dict):
        return _Contents(x, {key: _frozen(item, depth - 1) for key, item in x.items()})
    return _Contents(x, set(x) if isinstance(x, set) else [_frozen(item, depth - 1) for item in x])


def _is_unchanged(then: Any, now: Any) -> bool:
    if then is now:
        return True
    if not isinstance(then, _Contents):
        return (
            isinstance(then, int | float | complex | str | Fraction | range) and type(now) is type(then) and then == now
        )
    items = then.items
    if isinstance(items, np.ndarray):
        return isinstance(now, np.ndarray) and now.shape == items.shape and now.tobytes() == items.tobytes()
    if isinstance(items, dict):  # it may gain keys, as a memo does
        return isinstance(now, dict) and all(_is_unchanged(item, now.get(key, UNSET)) for key, item in items.items())
    if isinstance(items, set):
        return isinstance(now, set) and now == items
    return isinstance(now, list | tuple) and len(now) == len(items) and all(map(_is_unchanged, items, now))


def refuse_iterators(reach: Reach) -> None:
    """Raises if a variable holds an iterator, which gives something else each time that it is read."""
    for variable in reach.variables:
        held = variable.get()
        if isinstance(held, Iterator) and not isinstance(held, IOBase) and _matters(variable, held, reach.functions):
            raise ClaimError(f"{variable.name} is an iterator, which changes each time that it is read: make it a list")


def text_of(function: types.FunctionType) -> str:
    """Returns the text that is now in a function's file, or "" if it has none."""
    filename = function.__code__.co_filename
    if filename == "<string>" and sys.argv[:1] == ["-c"] and len(sys.orig_argv) > len(sys.argv):
        return sys.orig_argv[-len(sys.argv)]  # the program that was given to `python -c`
    linecache.checkcache(filename)
    return "".join(linecache.getlines(filename, function.__globals__))
