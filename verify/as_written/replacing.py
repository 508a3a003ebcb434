"""Gives the functions that a claim reaches exact code, and their variables exact floats, for as long as it runs.

They stay the same objects, so decorators, methods and callbacks need no care, and the user's own calls later find them
unchanged.
"""

import inspect
import math
import sys
import types
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from typing import Any

from verify.as_written import chance, origins, sourceless
from verify.as_written.reach import Reach, Variable, names_in
from verify.as_written.rewriting import is_rewritten
from verify.as_written.scalars import tagged
from verify.as_written.session import Doubts, Session, using
from verify.as_written.snapshot import refuse_iterators, text_of
from verify.as_written.source import source
from verify.errors import ClaimError

_Replacement = tuple[Variable, Any, Any]  # a variable, with its old and its new contents
_replaced: dict[tuple[int, str], _Replacement] = {}  # those that are in place now


class Replacements:
    """What has to be replaced while one claim runs. `texts` has its files as they were when it was made."""

    def __init__(self, function: Callable[..., Any], texts: Mapping[str, str]) -> None:
        self._function, self._texts = function, dict(texts)
        self._claim = inspect.unwrap(function.func if isinstance(function, partial) else function)
        self._reach = Reach()
        self._replacements: list[_Replacement] = []
        self._loaded: dict[types.FunctionType, types.CodeType] = {}
        self._sourceless: set[types.FunctionType] = set()
        self._generators: dict[Any, str] = {}  # each with its variable's name
        self._caches: dict[Any, dict[Any, Any]] = {}
        self._doubts = Doubts()
        self._pending: dict[tuple[int, str], Variable] = {}  # the variables whose floats are still to be recalled
        self._origins: dict[tuple[int, str], origins.Origins] = {}

    def run(self, call: Callable[[Mapping[str, Any]], Any], sizes: Mapping[str, Any]) -> Any:
        """Returns `call(sizes)`, with the replacements in place."""
        session = Session(self._include, self._claim, caches=self._caches, doubts=self._doubts)
        with _restoring(), using(session):
            self._prepare()
            states = {generator: chance.state_of(generator) for generator in self._generators}
            result = call({name: self._size(size) for name, size in sizes.items()})
        for generator, state in states.items():
            if generator not in session.seeded and chance.state_of(generator) != state:
                raise chance.drawn_from(f"{self._generators[generator]}, which was made outside it")
        return result

    def _size(self, size: Any) -> Any:
        is_normal = isinstance(size, float) and abs(size) >= sys.float_info.min
        if is_normal and abs(math.frexp(size)[0]) == 0.5:  # a power of two is not rounded
            size = tagged(Fraction(size))
        return sourceless.exact_number(size) if self._sourceless else size

    def _prepare(self) -> None:
        """Puts the replacements in place. They are worked out on the first run, when the claim's file is complete."""
        for replacement in self._replacements:
            _replace(*replacement)
        if not self._reach.has(self._function):
            self._add_all(self._function)
            refuse_iterators(self._reach)

    def _include(self, x: Any) -> None:
        """Makes exact a function or a module that has turned up only now."""
        x = getattr(x, "__func__", x)
        is_plain_function = isinstance(x, types.FunctionType) and not is_rewritten(x.__code__)
        if not self._reach.has(x) and (is_plain_function or isinstance(x, types.ModuleType)):
            self._add_all(x)
        elif self._pending:  # x is being run again to recall a constant, so its own constants have to come first
            self._recall(Reach().add(x).variables)

    def _add_all(self, root: Any) -> None:
        reach = self._reach
        counts = len(reach.functions), len(reach.variables), len(reach.partials)
        reach.add(root)
        functions, variables = reach.functions[counts[0] :], reach.variables[counts[1] :]
        partials = reach.partials[counts[2] :]
        for function in functions:
            self._make_exact(function)
        self._pending.update({x.key: x for x in variables})
        self._recall(variables)
        for x in partials:
            self._recall_arguments(x)
        for function in self._sourceless.intersection(functions):
            self._replace_variables(function)
        names = {id(x.get()): x.name for x in variables}
        for generator in filter(chance.is_generator, reach.everything()):
            self._generators.setdefault(generator, names.get(id(generator), "a generator"))

    def _recall(self, variables: list[Variable]) -> None:
        for variable in variables:
            if self._pending.pop(variable.key, None):
                self._add(variable, self._recalled(variable))

    def _add(self, variable: Variable, new: Any) -> None:
        if new is not (old := variable.get()):
            self._replacements.append((variable, old, new))
            _replace(variable, old, new)

    def _make_exact(self, function: types.FunctionType) -> None:
        enclosing = _replaced.get((id(function), "__code__"))  # this claim may be used inside another
        code = self._loaded[function] = enclosing[1] if enclosing else function.__code__
        if not is_rewritten(code) and not _is_generated(function):
            exact = source(code.co_filename, self._text(function)).exact_code(code)
            if exact is None:
                _refuse_old_pytest(function)
                self._sourceless.add(function)
                exact = sourceless.exact_code(code)
            self._add(Variable(function, "__code__", function), exact)

    def _text(self, function: types.FunctionType) -> str:
        if (filename := function.__code__.co_filename) not in self._texts:
            self._texts[filename] = text_of(function)
        return self._texts[filename]

    def _replace_variables(self, function: types.FunctionType) -> None:
        """Gives a function with no source exact numbers and libraries."""
        namespace = function.__globals__
        for name in names_in(function.__code__):
            if name in namespace and not name.startswith("__"):
                self._add(Variable(namespace, name, function), sourceless.exact_variable(namespace[name]))
            elif name in sourceless.BUILTINS:
                self._add(Variable(namespace, name, function), sourceless.BUILTINS[name])
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
            variable = Variable(cell, name, function)
            self._add(variable, sourceless.exact_variable(variable.get()))

    def _origins_of(self, user: Any) -> origins.Origins:
        """Returns the origins in the file of a function or a module."""
        if isinstance(user, types.FunctionType):
            namespace, filename, text = user.__globals__, user.__code__.co_filename, self._text(user)
        else:
            namespace, filename, text = vars(user), getattr(user, "__file__", None) or "", None
        if (key := (id(namespace), filename)) not in self._origins:
            self._origins[key] = origins.origins_in(namespace, filename, text)
        return self._origins[key]

    def _of_attribute(self, name: str, owner: type, *, by_position: bool) -> list[origins.Pair]:
        files = {x.__code__.co_filename: x for x in self._reach.functions}
        users = [*files.values(), *filter(None, [sys.modules.get(owner.__module__)] if owner is not partial else [])]
        return [
            pair
            for user in users
            for pair in self._origins_of(user).of_attribute(name, owner.__name__ if by_position else "")
        ]

    def _recalled(self, variable: Variable) -> Any:
        """Returns what a variable holds, with its floats as what they stand for."""
        held, user = variable.get(), variable.user
        if not origins.has_floats(held):
            return held
        if isinstance(user, types.FunctionType) and _is_generated(user):  # these are the defaults of a class's fields
            fields = user.__code__.co_varnames
            pairs = [pair for name in fields for pair in self._of_attribute(name, partial, by_position=False)]
        elif isinstance(variable.holder, types.CellType):
            if is_rewritten(self._loaded[user]):  # exact code has filled the cell
                return held
            pairs = self._origins_of(user).of_closure(variable.name, self._loaded[user])
        elif variable.holder is user and isinstance(user, types.FunctionType):
            pairs = self._origins_of(user).of_defaults(self._loaded[user])
        elif isinstance(user, types.FunctionType | types.ModuleType):
            pairs = self._origins_of(user).of_global(variable.name)
        else:
            pairs = self._of_attribute(
                variable.name, user if isinstance(user, type) else type(user), by_position=not isinstance(user, type)
            )
        return origins.recalled(held, pairs)

    def _recall_arguments(self, function: partial[Any]) -> None:
        for name, held in function.keywords.items():
            if origins.has_floats(held):
                pairs = self._of_attribute(name, partial, by_position=False)
                self._add(Variable(function.keywords, name, function), origins.recalled(held, pairs))
        if origins.has_floats(function.args):
            pairs = self._of_attribute("", partial, by_position=True)
            self._add(_Arguments(function, "args", function), origins.recalled(function.args, pairs))


class _Arguments(Variable):
    """The positional arguments of a partial function, which can be set only with the rest of its state."""

    def set(self, new: Any) -> None:
        self.holder.__setstate__((self.holder.func, new, self.holder.keywords, vars(self.holder)))


def _is_generated(function: types.FunctionType) -> bool:
    """Returns whether a library wrote this method, as dataclasses do. It has no arithmetic."""
    return function.__code__.co_qualname.startswith("__create_fn__") or "_tuple_new" in function.__code__.co_names


def _replace(variable: Variable, old: Any, new: Any) -> None:
    if variable.get() is old:  # otherwise an enclosing claim has replaced it already
        key = variable.key
        _replaced[key] = (variable, _replaced[key][1] if key in _replaced else old, new)
        variable.set(new)


@contextmanager
def _restoring() -> Iterator[None]:
    """Undoes the replacements that are made inside it."""
    before = set(_replaced)
    try:
        yield
    finally:
        for key in _replaced.keys() - before:
            variable, old, new = _replaced.pop(key)
            if variable.get() is new:  # otherwise the claim has assigned to it
                variable.set(old)


def _refuse_old_pytest(function: types.FunctionType) -> None:
    """An old pytest moves the code of an assert, so its source is not found, and its constants would be rounded."""
    if "@pytest_ar" in function.__globals__ and sys.modules["pytest"].version_tuple < (8, 3, 4):
        raise ClaimError("under pytest before 8.3.4, the numbers in this claim cannot be read exactly: upgrade pytest")
