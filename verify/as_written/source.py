"""Finds the source of a function's code, if it is the very source that was loaded, and compiles it exactly."""

import __future__

import ast
import types
import warnings
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache

from verify.as_written.rewriting import rewritten

_Place = tuple[str, int]  # the qualified name of a function, and its first line


class Source:
    """The text of a file, a notebook's cell or a doctest's example."""

    def __init__(self, filename: str, text: str) -> None:
        self.filename, self.text = filename, text
        self.lines = text.split("\n")
        self._statements: dict[tuple[int, int], tuple[dict[_Place, list[types.CodeType]], ...]] = {}

    @cached_property
    def tree(self) -> ast.Module:
        """The syntax tree is empty if the text is not Python."""
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.text, self.filename)
        except (SyntaxError, ValueError):
            return ast.Module([], [])

    @cached_property
    def nodes(self) -> set[ast.AST]:
        return set(ast.walk(self.tree))

    def exact_code(self, code: types.CodeType) -> types.CodeType | None:
        """Returns the rewritten form of a function's code, or None if that code did not come from this text."""
        flags = code.co_flags & __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
        place = code.co_qualname, code.co_firstlineno
        for number, statement in enumerate(self.tree.body):
            first = min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))
            if not first <= code.co_firstlineno <= (statement.end_lineno or first):
                continue
            if (number, flags) not in self._statements:
                self._statements[number, flags] = self._compiled(statement, flags)
            *originals, exact = (codes[place] for codes in self._statements[number, flags])
            for candidates in originals:
                for k, candidate in enumerate(candidates):
                    if len(exact) == len(candidates) and _is_same(code, candidate, exact[k]):
                        return exact[k]
        return None

    def _compiled(self, statement: ast.stmt, flags: int) -> tuple[dict[_Place, list[types.CodeType]], ...]:
        """Returns a statement's functions as a module compiles them, as a notebook does, and rewritten."""
        with warnings.catch_warnings(action="ignore"):
            try:
                # A module's imports change how its functions call methods. A notebook compiles each statement alone.
                modules = [ast.Module(body, []) for body in ([*self._imports, statement], [statement])]
                codes = [compile(module, self.filename, "exec", flags, dont_inherit=True) for module in modules]
                codes.append(rewritten(ast.Module([copied(statement)], []), self.lines, self.filename, flags))
            except (SyntaxError, RecursionError):
                return (defaultdict(list),)
        return tuple(map(_by_place, codes))

    @cached_property
    def _imports(self) -> list[ast.stmt]:
        return [node for node in own_nodes(self.tree) if _is_import(node)]  # type: ignore[misc]


@lru_cache(256)
def source(filename: str, text: str) -> Source:
    return Source(filename, text)


def copied(node: ast.AST) -> "ast.stmt":
    """Returns a copy of a tree, several times faster than `copy.deepcopy` does."""
    new = type(node).__new__(type(node))
    for name, field in vars(node).items():
        if isinstance(field, list):
            field = [copied(item) if isinstance(item, ast.AST) else item for item in field]
        setattr(new, name, copied(field) if isinstance(field, ast.AST) else field)
    return new  # type: ignore[return-value]


def own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    """Yields the nodes of a module, function or class, without the insides of the functions and classes in it."""
    for child in ast.iter_child_nodes(scope):
        yield child
        if not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda | ast.ClassDef):
            yield from own_nodes(child)


def _is_import(node: ast.AST) -> bool:
    return isinstance(node, ast.Import) or (isinstance(node, ast.ImportFrom) and node.module != "__future__")


def _by_place(module: types.CodeType) -> dict[_Place, list[types.CodeType]]:
    found = defaultdict(list)
    for constant in module.co_consts:
        if isinstance(constant, types.CodeType):
            found[constant.co_qualname, constant.co_firstlineno].append(constant)
            for place, codes in _by_place(constant).items():
                found[place] += codes
    # Lambdas that share a line are told apart by their order, which rewriting must not change.
    return defaultdict(list, {place: sorted(codes, key=_last_position) for place, codes in found.items()})


def _last_position(code: types.CodeType) -> tuple[int, int]:
    return max((line or 0, column or 0) for _, line, _, column in code.co_positions())


def _is_same(loaded: types.CodeType, candidate: types.CodeType, exact: types.CodeType) -> bool:
    if exact.co_freevars != loaded.co_freevars:
        return False
    if _has_pytests_asserts(loaded):  # pytest adds to the code, and takes nothing away
        return set(candidate.co_positions()) <= set(loaded.co_positions()) and _words(candidate) <= _words(loaded)
    return candidate.replace(co_flags=loaded.co_flags) == loaded


def _has_pytests_asserts(code: types.CodeType) -> bool:
    inner = (constant for constant in code.co_consts if isinstance(constant, types.CodeType))
    return "@pytest_ar" in code.co_names or any(map(_has_pytests_asserts, inner))


def _words(code: types.CodeType) -> set[object]:
    return {*code.co_names, *(constant for constant in code.co_consts if isinstance(constant, int | float))}
