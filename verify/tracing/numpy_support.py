"""Which of NumPy's and SciPy's functions take values, and what stands in for each."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any, TypeVar

from verify.errors import ClaimError

Function = TypeVar("Function", bound=Callable[..., Any])

_STAND_INS: dict[str, Callable[..., Any]] = {}  # by the dotted name of the function that each stands in for
NUMPY_NAMES: dict[str, str] = {}  # from a public function of ours to the dotted name of the same one on floats

_ADVICE = {
    "eig": "v.eigh, for a Hermitian matrix",
    "eigvals": "v.eigvalsh, for a Hermitian matrix",
    "svd": "v.svdvals",
}


def stand_in(dotted_name: str, function: Callable[..., Any]) -> None:
    """Has NumPy or SciPy call `function` in place of its own, when an argument is a value. The first one counts."""
    _STAND_INS.setdefault(dotted_name, function)


def same_as(dotted_name: str, *, is_stand_in: bool = True) -> Callable[[Function], Function]:
    """Says that a public function is this one of NumPy or SciPy, which then is its eager form and takes values too.

    Ours is no stand-in for one that does more, and has a stand-in of its own.
    """

    def register(function: Function) -> Function:
        if is_stand_in:
            _STAND_INS[dotted_name] = function
        NUMPY_NAMES[function.__name__] = dotted_name
        return function

    return register


def imported(dotted_name: str) -> Any:
    module, _, name = dotted_name.rpartition(".")
    return getattr(import_module(module), name)


@cache
def stand_in_for(function: Any) -> Callable[..., Any]:
    for dotted_name, ours in _STAND_INS.items():
        if dotted_name.endswith(f".{function.__name__}") and imported(dotted_name) is function:
            return ours
    raise refusal(function)


def refusal(function: Any, method: str = "") -> ClaimError:
    name = ".".join(filter(None, (getattr(function, "__module__", None), function.__name__, method)))
    advice = _ADVICE.get(function.__name__, "verify's functions, or a method of the value")
    return ClaimError(f"{name} cannot take a value: use {advice}")
