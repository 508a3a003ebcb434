"""The modules that rules are written with. Each is slow to import, so it is loaded when a rule first uses it."""

from importlib import import_module
from types import ModuleType
from typing import Any


class _LoadedOnUse(ModuleType):
    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):  # tools that inspect modules ask for these
            raise AttributeError(name)
        setattr(self, name, found := getattr(import_module(self.__name__), name))
        return found


lanes: Any = _LoadedOnUse("verify.arithmetic.floats.kernels")
numbers: Any = _LoadedOnUse("verify.arithmetic.balls.numbers")
enclosures: Any = _LoadedOnUse("verify.arithmetic.balls.spectral")
precise: Any = _LoadedOnUse("verify.arithmetic.precise")
flint: Any = _LoadedOnUse("flint")
sympy: Any = _LoadedOnUse("sympy")
