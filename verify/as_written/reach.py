"""Finds the user's functions and variables that a claim can reach."""

import dis
import functools
import site
import sys
import sysconfig
import types
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np

CACHED = type(lru_cache(len))
UNSET: Any = object()

_LIBRARIES = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    *site.getsitepackages(),
    str(Path(__file__).parents[1]) + "/",
)
_PLAIN = (int, float, complex, str, bytes, type(None), np.generic)
_NUMBERS = {bool, int, float, Fraction, np.float64, np.int64}
_MOST_ITEMS = 10_000  # a longer list holds data, and no functions

own_packages: set[str] = set()  # those that define claims, and so count as the user's even if they are installed


@dataclass(eq=False, slots=True)
class Variable:
    """A place that holds something: a global, a closure's cell, or an attribute."""

    holder: Any  # a namespace, a cell or an object
    name: str
    user: Any  # the function that reads it, or the module or object that has it

    @property
    def key(self) -> tuple[int, str]:
        return id(self.holder), self.name

    def get(self) -> Any:
        if isinstance(self.holder, dict):
            return self.holder.get(self.name, UNSET)
        if isinstance(self.holder, types.CellType):
            return UNSET if self.holder == types.CellType() else self.holder.cell_contents
        return (
            vars(self.holder).get(self.name, UNSET)
            if isinstance(self.holder, type)
            else getattr(self.holder, self.name, UNSET)
        )

    def set(self, new: Any) -> None:
        if isinstance(self.holder, dict):
            if new is UNSET:
                del self.holder[self.name]
            else:
                self.holder[self.name] = new
        elif isinstance(self.holder, types.CellType):
            self.holder.cell_contents = new
        elif isinstance(self.holder, type):
            setattr(self.holder, self.name, new)
        else:
            object.__setattr__(self.holder, self.name, new)  # it may be frozen


class Reach:
    """All that some functions can reach through their variables, as far as the user's own code goes.

    Given `homes`, the namespaces of some modules, it is quicker: of any other module it takes only the plain globals.
    """

    def __init__(self, homes: Collection[dict[str, Any]] = ()) -> None:
        self._homes = {id(home) for home in homes}
        self._home_names = {home.get("__name__") for home in homes}
        self.functions: list[types.FunctionType] = []
        self.variables: list[Variable] = []
        self.partials: list[partial[Any]] = []
        self._seen: dict[int, Any] = {}
        self._places: set[tuple[int, str]] = set()
        self._names: set[str] = set()  # all that the functions name, whether as globals or as attributes
        self._objects: list[Any] = []  # the modules, classes and instances, of which only the named attributes count

    def has(self, x: Any) -> bool:
        return id(x) in self._seen

    def everything(self) -> list[Any]:
        return list(self._seen.values())

    def add(self, *roots: Any) -> "Reach":
        pending = list(roots)
        while pending:
            while pending:
                x = pending.pop()
                if not isinstance(x, _PLAIN) and id(x) not in self._seen:
                    self._seen[id(x)] = x
                    pending += self._parts(x)
            pending = [x for owner in self._objects for x in self._attributes(owner)]
        return self

    def _variable(self, holder: Any, name: str, user: Any) -> Iterator[Any]:
        if (id(holder), name) not in self._places:
            self._places.add((id(holder), name))
            self.variables.append(Variable(holder, name, user))
            yield self.variables[-1].get()

    def _parts(self, x: Any) -> Iterator[Any]:
        if isinstance(x, types.FunctionType):
            yield from self._parts_of_function(x)
        elif isinstance(x, dict | list | tuple | set | frozenset):
            if len(x) <= _MOST_ITEMS:
                yield from x.values() if isinstance(x, dict) else x
            yield type(x)
        elif isinstance(x, partial):
            self.partials.append(x)
            yield from (x.func, x.args, x.keywords)
        elif isinstance(x, types.MethodType):
            yield from (x.__func__, x.__self__)
        elif isinstance(x, types.BuiltinMethodType):
            yield x.__self__
        elif isinstance(x, CACHED | staticmethod | classmethod):
            yield x.__wrapped__
        elif isinstance(x, property):
            yield from (x.fget, x.fset)
        elif isinstance(x, functools.cached_property | functools.partialmethod):
            yield x.func
        elif isinstance(x, np.vectorize):
            yield x.pyfunc
        elif isinstance(x, types.SimpleNamespace) or not is_library(x):
            self._objects.append(x)
            classes = x.__mro__ if isinstance(x, type) else [type(x)]
            yield from (each for each in classes if not self._homes or each.__module__ in self._home_names)

    def _parts_of_function(self, function: types.FunctionType) -> Iterator[Any]:
        if is_library(function):  # it may wrap one of the user's
            yield vars(function).get("__wrapped__")
            yield vars(function).get("registry") and dict(vars(function)["registry"])
            return
        if self._homes and id(function.__globals__) not in self._homes and "<" not in function.__qualname__:
            if not self.has(function.__globals__):
                self._seen[id(function.__globals__)] = function.__globals__
                plain = (name for name, x in function.__globals__.items() if type(x) in _NUMBERS)
                self.variables += [Variable(function.__globals__, name, function) for name in plain]
            return
        self.functions.append(function)
        if vars(function):
            self._objects.append(function)
        names = names_in(function.__code__)
        self._names |= names
        for name in names & function.__globals__.keys():
            yield from self._variable(function.__globals__, name, function)
        for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
            yield from self._variable(cell, name, function)
        for name in ("__defaults__", "__kwdefaults__"):
            if getattr(function, name):
                yield from self._variable(function, name, function)

    def _attributes(self, owner: Any) -> Iterator[Any]:
        namespace = getattr(owner, "__dict__", {})
        names = [*namespace, *(() if isinstance(owner, type) else getattr(owner, "__slots__", ()))]
        for name in [name for name in names if name in self._names or name[:2] == "__"]:
            if (id(namespace), name) in self._places:
                continue
            is_special = name.startswith("__") and isinstance(namespace.get(name), types.FunctionType | staticmethod)
            if name in self._names or is_special:
                is_direct = isinstance(namespace, dict) and name in namespace
                yield from self._variable(namespace if is_direct else owner, name, owner)


@cache
def names_in(code: types.CodeType) -> frozenset[str]:
    """Returns the globals and the attributes that some code names. This is much quicker than `instructions`."""
    inner = (names_in(constant) for constant in code.co_consts if isinstance(constant, types.CodeType))
    return frozenset(code.co_names).union(*inner)


def instructions(code: types.CodeType) -> Iterator[dis.Instruction]:
    """Yields the instructions of some code, and of the functions inside it."""
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from instructions(constant)


def module_of(x: Any) -> str:
    """Returns the name of the module that defines a function, a method or a class, or the class of another object."""
    if isinstance(x, types.ModuleType):
        return x.__name__
    if isinstance(x, types.MethodType):
        return module_of(x.__func__)
    if isinstance(x, types.FunctionType):
        return str(x.__globals__.get("__name__"))
    if isinstance(x, types.BuiltinMethodType) and not isinstance(x.__self__, types.ModuleType | None):
        return module_of(x.__self__)
    is_named = (
        isinstance(x, type | types.BuiltinFunctionType)
        or str(type(x).__module__).startswith(("numpy", "_cython"))
        or type(x).__name__.startswith("cython")
    )
    return str(getattr(x if is_named else None, "__module__", None) or type(x).__module__)


def is_library(x: Any) -> bool:
    """Returns whether something comes from Python, from verify or from an installed package that has no claims."""
    if isinstance(x, types.MethodType):
        x = x.__func__
    module = module_of(x)
    if module.startswith("verify."):
        return True
    if module.partition(".")[0] in own_packages:
        return False
    if isinstance(x, types.FunctionType):
        return str(x.__globals__.get("__file__") or x.__code__.co_filename).startswith((*_LIBRARIES, "<frozen"))
    if isinstance(x, types.BuiltinFunctionType) or module in sys.builtin_module_names:
        return True
    file = getattr(x if isinstance(x, types.ModuleType) else sys.modules.get(module), "__file__", None)
    if file is None or module == "__main__":
        return module.partition(".")[0] in (*sys.stdlib_module_names, "numpy", "scipy") and module != "__main__"
    return str(file).startswith(_LIBRARIES)
