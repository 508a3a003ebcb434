"""Works out what a float stands for that was computed before the claim ran, such as `C = math.tanh(20)`.

The expressions that could have given it are computed again, in floats and exactly, if they do nothing but arithmetic.
The float stands for the exact result of the one that gives it in floats. If none does, it is a datum.
"""

import ast
import builtins
import itertools
import linecache
import math
import os
import re
import sys
import types
import warnings
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

import numpy as np

from verify.as_written.arrays import MOST_ENTRIES, doubted, is_inexact
from verify.as_written.reach import instructions, is_library, module_of
from verify.as_written.rewriting import rewritten
from verify.as_written.scalars import Complex, Real, as_datum, fraction_in, looks_exact, nearest, tagged
from verify.as_written.session import Session, current, using
from verify.as_written.source import Source, copied, own_nodes, source

Scope = tuple[ast.AST, ...]  # the functions and classes around an expression, from the outermost in
Pair = tuple[Any, Any]  # a result in floats, and the exact one

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_PASSING_ON = (ast.stmt, ast.Lambda, ast.Call, ast.keyword, ast.NamedExpr, ast.comprehension)
_MOST_RESULTS = 2000
_MOST_CALLS = 20_000
_MOST_DEPTH = 12
_PURE_MODULES = ("math", "cmath", "fractions", "decimal", "operator", "_operator", "itertools", "scipy.special")
_PURE_BUILTINS = (
    "abs complex dict divmod enumerate float int len list map max min pow range reversed round sorted sum tuple zip"
)
_OF_DISTRIBUTIONS = ("pdf", "pmf", "cdf", "sf", "ppf", "isf", "logpdf", "logpmf", "logcdf", "logsf")
_IMPURE_NUMPY = re.compile(r"random|load|save|file|txt|memmap|^set|empty|put|fill|copyto|place|^sort$|resize")


class _NotArithmeticError(Exception):
    """An expression does something that must not be done again."""


class Origins:
    """The assignments and calls in some sources that share a namespace."""

    def __init__(self, sources: tuple[Source, ...], namespace: dict[str, Any]) -> None:
        self._sources, self._namespace = sources, namespace
        self._found: dict[tuple[str, Scope], list[Pair]] = {}
        self._computed: dict[ast.expr, list[Pair]] = {}
        self._depth = 0

    def of_global(self, name: str) -> list[Pair]:
        return self._variable(name, ())

    def of_closure(self, name: str, code: types.CodeType) -> list[Pair]:
        return [pair for scope in self._scopes_of(code) for pair in self._variable(name, scope[:-1])]

    def of_defaults(self, code: types.CodeType) -> list[Pair]:
        defaults = ((x, scope[:-1]) for scope in self._scopes_of(code) for x in _defaults(scope[-1]).values())
        return [pair for x, scope in defaults for pair in self._results(x, scope)]

    def of_attribute(self, name: str, owner: str) -> list[Pair]:
        """Returns what an attribute may hold. It may be any positional argument in a call of the class `owner`."""
        found = self._arguments(owner, None, "") if owner else []
        for node, scope in self._nodes:
            if isinstance(node, ast.ClassDef):
                found += self._assigned(name, (*scope, node))
            elif (
                isinstance(node, ast.Assign)
                and any(getattr(x, "attr", None) == name for y in node.targets for x in ast.walk(y))
            ) or (isinstance(node, ast.keyword) and node.arg == name):
                found += self._results(node.value, scope)
        return found

    def of_keyword(self, name: str, end: tuple[int | None, int | None]) -> list[Pair]:
        """Returns what a keyword may be in the call that ends at this line and column, and all the items in it."""
        found = []
        for node, scope in self._nodes:
            if (
                isinstance(node, ast.Call)
                and (node.end_lineno, node.end_col_offset) == end
                and node in self._sources[0].nodes
            ):
                scope = scope[:-1] if scope and _decorates(node, scope[-1]) else scope
                for x in [x for x in node.keywords if x.arg == name] or [x for x in node.keywords if not x.arg]:
                    pairs = self._results(x.value, scope)
                    if any(isinstance(pair[0], Iterator) for pair in pairs):
                        pairs = self._results(_listed(x.value), scope)
                    if not x.arg:
                        pairs = [(a[name], b[name]) for a, b in pairs if isinstance(a, Mapping) and name in a]
                    found += pairs
        return [(a, _with_tags(b)) for pair in found for a, b in _parts(pair)]

    @property
    def _nodes(self) -> Iterator[tuple[ast.AST, Scope]]:
        """Yields the nodes that can pass a number on, each with its scope."""
        for text in self._sources:
            yield from ((node, scope) for scope, nodes in _by_scope(text).items() for node in nodes)

    def _scopes_of(self, code: types.CodeType) -> Iterator[Scope]:
        for node, scope in self._nodes:
            if not (isinstance(node, _FUNCTIONS) and getattr(node, "name", "<lambda>") == code.co_name):
                continue
            if min(x.lineno for x in (node, *getattr(node, "decorator_list", ()))) == code.co_firstlineno:
                yield (*scope, node)

    def _variable(self, name: str, scope: Scope) -> list[Pair]:
        """Returns all that a variable may hold, as it is seen from a scope."""
        while scope and not _binds(scope[-1], name):
            scope = scope[:-1]
        if (name, scope) not in self._found:
            self._found[name, scope] = []  # a variable may be computed from itself
            found = self._assigned(name, scope)
            if scope and isinstance(function := scope[-1], _FUNCTIONS):
                found += self._passed(name, function, scope[:-1])
            self._found[name, scope] = found[:_MOST_RESULTS]
        return self._found[name, scope]

    def _assigned(self, name: str, scope: Scope) -> list[Pair]:
        found = []
        for node in (node for text in self._sources for node in _by_scope(text).get(scope, ())):
            if isinstance(node, ast.Assign | ast.AnnAssign | ast.NamedExpr) and node.value:
                targets = node.targets if isinstance(node, ast.Assign) else [node.target]
                if any(isinstance(x, ast.Name) and x.id == name for x in targets):
                    found += self._results(node.value, scope)
                elif any(_mentions(x, name) for x in targets):
                    found += [part for pair in self._results(node.value, scope) for part in _parts(pair)]
            elif isinstance(node, ast.For | ast.comprehension) and _mentions(node.target, name):
                found += [part for pair in self._results(_listed(node.iter), scope) for part in _parts(pair)][1:]
            elif isinstance(node, ast.AugAssign) and _mentions(node.target, name):
                if (
                    scope
                    or not isinstance(node.target, ast.Name)
                    or not any(node in x.tree.body for x in self._sources)
                ):
                    return []  # no one expression gives it
                self._found[name, scope] = found  # it runs once, on what the statements before it gave
                old = ast.copy_location(ast.Name(name, ast.Load()), node)
                found = self._compute(ast.copy_location(ast.BinOp(old, node.op, node.value), node), scope)
            elif isinstance(node, ast.Expr) and _mentions(getattr(node.value, "func", node.value), name):
                found += [pair for x in getattr(node.value, "args", ()) for pair in self._results(x, scope)]  # append
            elif isinstance(node, ast.ImportFrom) and not scope:
                found += self._imported(name, node)
        return found

    def _imported(self, name: str, node: ast.ImportFrom) -> list[Pair]:
        originals = [name if x.name == "*" else x.name for x in node.names if (x.asname or x.name) in (name, "*")]
        package = (self._namespace.get("__package__") or "").rsplit(".", max(node.level - 1, 0))[0]
        module = sys.modules.get(".".join(filter(None, [package if node.level else "", node.module])))
        if not originals or module is None or is_library(module):
            return []
        return origins_in(vars(module), getattr(module, "__file__", "")).of_global(originals[0])

    def _passed(
        self, name: str, function: ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda, scope: Scope
    ) -> list[Pair]:
        """Returns all that a function may get for a parameter."""
        names = [x.arg for x in (*function.args.posonlyargs, *function.args.args)]
        found = self._results(default, scope) if (default := _defaults(function).get(name)) else []
        called = getattr(function, "name", "")
        is_method = bool(scope) and isinstance(scope[-1], ast.ClassDef)
        if is_method and called == "__init__":
            called = scope[-1].name  # type: ignore[attr-defined]
        found += self._arguments(called, names.index(name) - is_method if name in names else -1, name)
        for decorator in getattr(function, "decorator_list", ()):  # such as pytest's parametrize
            tables = (pair for x in getattr(decorator, "args", ()) for pair in self._results(x, scope))
            found += [part for pair in tables for part in _parts(pair)]
        return found

    def _arguments(self, called: str, position: int | None, keyword: str) -> list[Pair]:
        """Returns the argument at a position or with a keyword in each call of a name. None is any position."""
        found = []
        for node, scope in self._nodes:
            if isinstance(node, ast.Call) and called == getattr(node.func, "id", getattr(node.func, "attr", None)):
                given = [x for k, x in enumerate(node.args) if position in (None, k)]
                given += [x.value for x in node.keywords if x.arg == keyword]
                found += [pair for x in given for pair in self._results(x, scope)]
        return found

    def _results(self, expression: ast.expr, scope: Scope) -> list[Pair]:
        """Returns an expression's results, for all that its variables may hold."""
        if expression not in self._computed:
            self._computed[expression] = self._compute(expression, scope)
        return list(self._computed[expression])

    def _compute(self, expression: ast.expr, scope: Scope) -> list[Pair]:
        names = sorted(_free_names(expression))
        if self._depth > _MOST_DEPTH or isinstance(expression, ast.Lambda | ast.Starred):
            return []
        self._depth += 1
        try:
            choices = [self._choices(name, scope) for name in names]
        finally:
            self._depth -= 1
        found = []
        try:
            function = self._compiled(expression, names) if all(choices) else None
        except SyntaxError:  # it has a yield or the like
            return []
        for pairs in itertools.islice(itertools.product(*choices), _MOST_RESULTS) if function else ():
            try:
                found.append(_both_ways(function, pairs))
            except _NotArithmeticError:
                break
            except Exception:  # this choice of variables never came up
                continue
        return found

    def _choices(self, name: str, scope: Scope) -> list[Pair]:
        if not any(_binds(node, name) for node in scope):
            held = self._namespace.get(name, vars(builtins).get(name))
            if callable(held) or isinstance(held, types.ModuleType):
                return [(held, held)]
            if not (found := self._variable(name, ())) and held is not None and not isinstance(held, Iterator):
                return [(held, recalled(held, []))]
            return found
        return self._variable(name, scope)

    def _compiled(self, expression: ast.expr, names: list[str]) -> Any:
        parameters = ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])
        function = ast.copy_location(ast.Lambda(parameters, copied(expression)), expression)  # type: ignore[arg-type]
        text = next((x for x in self._sources if expression in x.nodes), self._sources[0])
        module = ast.Module([ast.copy_location(ast.Expr(function), expression)], [])
        with warnings.catch_warnings(action="ignore"):
            codes = rewritten(module, text.lines, text.filename, 0).co_consts
        return types.FunctionType(next(x for x in codes if isinstance(x, types.CodeType)), self._namespace)


@lru_cache(256)
def _by_scope(text: Source) -> dict[Scope, list[ast.AST]]:
    found: dict[Scope, list[ast.AST]] = {}
    pending: list[Scope] = [()]
    while pending:
        scope = pending.pop()
        found[scope] = [x for x in own_nodes(scope[-1] if scope else text.tree) if isinstance(x, _PASSING_ON)]
        pending += [(*scope, x) for x in found[scope] if isinstance(x, (*_FUNCTIONS, ast.ClassDef))]
    return found


def _listed(iterable: ast.expr) -> ast.expr:
    return ast.copy_location(ast.List([ast.Starred(iterable, ast.Load())], ast.Load()), iterable)


def _decorates(call: ast.Call, function: ast.AST) -> bool:
    return any(call in ast.walk(x) for x in getattr(function, "decorator_list", ()))


def _with_tags(x: Any) -> Any:
    """Returns a float, or the floats in a list or an array, in a form that means the same outside the session."""
    if isinstance(x, list | tuple) or (isinstance(x, np.ndarray) and x.ndim == 1):
        return [_with_tags(item) for item in x]
    return tagged(x) if isinstance(x, float) else x


def _both_ways(function: Any, pairs: tuple[Pair, ...]) -> Pair:
    session, calls = current.get(), itertools.count()
    assert session is not None

    def approve(called: Any) -> None:
        if next(calls) > _MOST_CALLS or not _is_arithmetic(called):
            raise _NotArithmeticError

    with np.errstate(all="ignore"):
        # The exact run comes first, since it is the one that stops at anything but arithmetic.
        with using(Session(session.include, approve=approve, doubts=session.doubts)):
            exact = function(*(pair[1] for pair in pairs))
        with using(None):
            return function(*(pair[0] for pair in pairs)), exact


def _is_arithmetic(function: Any) -> bool:
    module, name = module_of(function), getattr(function, "__name__", "")
    if isinstance(function, np.ufunc) or module.startswith(_PURE_MODULES) or hasattr(function, "cache_info"):
        return True
    if module.startswith("verify.domains"):
        return True
    if module.startswith("scipy.stats"):
        return name in _OF_DISTRIBUTIONS
    if isinstance(function, type) and issubclass(function, tuple):
        return True
    if module == "builtins":
        return name in (*_PURE_BUILTINS.split(), "items", "keys", "values", "get", "conjugate")
    if module.startswith("numpy"):
        return not (_IMPURE_NUMPY.search(name) or "random" in module)
    if not isinstance(function, types.FunctionType) or is_library(function):
        return False
    return not any(x.opname in ("STORE_GLOBAL", "STORE_ATTR") for x in instructions(function.__code__))


def _defaults(function: Any) -> dict[str, ast.expr]:
    parameters = function.args
    by_position = zip(
        reversed([*parameters.posonlyargs, *parameters.args]), reversed(parameters.defaults), strict=False
    )
    by_keyword = zip(parameters.kwonlyargs, parameters.kw_defaults, strict=True)
    return {parameter.arg: default for parameter, default in (*by_position, *by_keyword) if default}


@lru_cache(4096)
def _binds(scope: ast.AST, name: str) -> bool:
    nodes = own_nodes(scope) if isinstance(scope, _FUNCTIONS) else ()
    return any(
        (isinstance(x, ast.arg) and x.arg == name) or (isinstance(x, ast.Name) and x.id == name and _is_stored(x))
        for x in nodes
    )


def _is_stored(node: ast.Name) -> bool:
    return isinstance(node.ctx, ast.Store)


def _mentions(target: ast.AST, name: str) -> bool:
    """Returns whether a target is a variable, an entry or attribute of it, or a tuple that has it."""
    if isinstance(target, ast.Subscript | ast.Attribute | ast.Starred):
        return _mentions(target.value, name)
    if isinstance(target, ast.Tuple | ast.List):
        return any(_mentions(x, name) for x in target.elts)
    return isinstance(target, ast.Name) and target.id == name


def _free_names(expression: ast.expr) -> set[str]:
    nodes = list(ast.walk(expression))
    names = [x for x in nodes if isinstance(x, ast.Name)]
    own = {x.id for x in names if _is_stored(x)} | {x.arg for x in nodes if isinstance(x, ast.arg)}
    return {x.id for x in names} - own


def _parts(pair: Pair) -> Iterator[Pair]:
    """Yields a result, and all the items in it."""
    yield pair
    rounded, exact = (list(x.values()) if isinstance(x, Mapping) else x for x in pair)
    if isinstance(rounded, set | frozenset) and all(isinstance(x, int | float) for x in rounded):
        rounded, exact = sorted(rounded), sorted(exact, key=nearest)
    if isinstance(rounded, np.ndarray) and rounded.size <= MOST_ENTRIES and isinstance(exact, np.ndarray):
        rounded, exact = (list(x) if x.ndim > 1 else x.ravel().tolist() for x in (rounded, exact))
    if isinstance(rounded, list | tuple) and isinstance(exact, list | tuple) and len(rounded) == len(exact):
        for items in zip(rounded, exact, strict=True):
            yield from _parts(items)


def has_floats(x: Any, depth: int = 4) -> bool:
    """Returns whether `recalled` may have something to say about `x`."""
    if isinstance(x, Real | Complex) or not depth:
        return False
    if isinstance(x, dict | list | tuple | set | frozenset):
        items = x.values() if isinstance(x, dict) else x
        return len(x) <= MOST_ENTRIES and any(has_floats(item, depth - 1) for item in items)
    if isinstance(x, float):
        return math.isfinite(x) and abs(x) not in (math.pi, math.e, math.tau)
    return isinstance(x, complex) or (type(x) is np.ndarray and is_inexact(x) and x.size <= MOST_ENTRIES)


def recalled(held: Any, pairs: list[Pair]) -> Any:
    """Returns what a variable holds, with its floats as what they stand for. It may be `held` itself."""
    meanings: dict[Any, list[Any]] = {}  # by a number, or by an array's shape and bytes
    for rounded, exact in (part for pair in pairs for part in _parts(pair)):
        if is_inexact(rounded) and is_inexact(exact) and rounded.ndim and rounded.shape == exact.shape:
            meanings.setdefault((rounded.shape, rounded.tobytes()), []).append(exact)
        if isinstance(rounded, float | complex) and isinstance(exact, int | float | complex):
            meanings.setdefault(nearest(rounded), []).append(exact)
    return _recalled(held, meanings)


def _recalled(x: Any, meanings: dict[Any, list[Any]]) -> Any:
    if not has_floats(x):
        return x
    if isinstance(x, np.ndarray):
        entries = _entries(x, meanings)
        new = np.array(entries, x.dtype).reshape(x.shape)
        return x if new.tobytes() == x.tobytes() else new
    if isinstance(x, dict | list | tuple | set | frozenset):
        old = list(x.values() if isinstance(x, dict) else x)
        items = [_recalled(item, meanings) for item in old]
        if all(a is b for a, b in zip(old, items, strict=True)):
            return x
        if isinstance(x, dict):
            changed = x.copy()
            changed.update(zip(x, items, strict=True))
            return changed
        return getattr(x, "_make", type(x))(items)
    if (meant := _agreed(meanings.get(x, []))) is not None:
        is_plain = isinstance(meant, Real) and looks_exact(x) and float(meant) == x and fraction_in(meant) is not None
        return x if is_plain else meant
    return as_datum(x) if isinstance(x, complex) or looks_exact(x) else x


def _entries(array: Any, meanings: dict[Any, list[Any]]) -> list[Any]:
    """Returns an array's entries. Equal floats may stand for different formulas, which only their places tell apart."""
    floats, wholes = array.ravel().tolist(), meanings.get((array.shape, array.tobytes()), [])
    if len({x.tobytes() for x in wholes}) == 1:
        exact = wholes[0].ravel().tolist()
        if {_key(x) for entry in set(floats) for x in meanings.get(entry, ())} <= set(map(_key, exact)):
            return exact  # type: ignore[no-any-return]
    return [_entry(entry, meanings) for entry in floats]


def _entry(entry: Any, meanings: dict[Any, list[Any]]) -> Any:
    """Returns an array's entry. One of unknown origin stays as it is, since an array's zeros and ones are meant."""
    if entry not in meanings:
        return entry
    meant = _agreed(meanings[entry])
    return doubted(entry) if meant is None else meant


def _agreed(candidates: list[Any]) -> Any:
    """Returns the one number that all the candidates are, or None."""
    return candidates[0] if len({_key(x) for x in candidates}) == 1 else None


def _key(x: Any) -> Any:
    if isinstance(x, complex):
        return _key(x.real) if fraction_in(x.imag) == 0 else (_key(x.real), _key(x.imag))
    if (fraction := fraction_in(x)) is not None:
        return fraction
    return (id(x.meant),) if isinstance(x, Real) and not looks_exact(float(x)) else (float(x),)


def origins_in(namespace: dict[str, Any], filename: str, text: str | None = None) -> Origins:
    """Returns the origins in a file. For a notebook or a doctest, they are in the other cells or examples too."""
    others: list[str] = []
    if example := re.fullmatch(r"(<doctest .*\[)(\d+)\]>", filename):
        others = [f"{example[1]}{k}]>" for k in range(int(example[2]))]
    elif _is_cell(filename):
        others = [name for name in linecache.cache if name != filename and _is_cell(name)]
    texts = {name: "".join(linecache.getlines(name)) for name in (filename, *others)}
    if text is not None:
        texts[filename] = text
    return Origins(tuple(source(name, each) for name, each in texts.items()), namespace)


def _is_cell(filename: str) -> bool:
    """Returns whether Python's cache of lines has this text although no file does."""
    entry = linecache.cache.get(filename, ())
    return len(entry) == 4 and entry[1] is None and not os.path.isfile(filename)  # noqa: PTH113
