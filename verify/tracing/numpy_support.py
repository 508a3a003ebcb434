"""Which of NumPy's and SciPy's functions take values, and what stands in for each."""

import sys
from collections.abc import Callable
from functools import cache, lru_cache
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, TypeVar

from verify.errors import ClaimError

Function = TypeVar("Function", bound=Callable[..., Any])

_STAND_INS: dict[str, Callable[..., Any]] = {}  # by the dotted name of the function that each stands in for
NUMPY_NAMES: dict[str, str] = {}  # from a public function of ours to the dotted name of the same one on floats

_ADVICE = {
    "argmax": ".max() for the largest entry, and x == x.max() for where it is",
    "argmin": ".min() for the smallest entry, and x == x.min() for where it is",
    "argsort": "v.sort",
    "cholesky": "v.sqrtm for a factor of a positive semidefinite matrix",
    "eig": "v.eigvals for the eigenvalues, or v.eigh for the eigenvectors of a Hermitian matrix",
    "lstsq": "v.solve on the normal equations",
    "matrix_rank": "(v.svdvals(X) > 0).sum()",
    "pinv": "v.solve(X.H @ X, X.H) for a matrix of full column rank",
    "qr": "an input from v.orthogonal or v.unitary",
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


@cache
def load_stand_ins() -> None:
    """Imports each file of functions, which registers its stand-ins here."""
    functions = import_module("verify.functions")
    for module in iter_modules(functions.__path__, f"{functions.__name__}."):
        import_module(module.name)


def imported(dotted_name: str) -> Any:
    module, _, name = dotted_name.rpartition(".")
    return getattr(import_module(module), name)


def stand_in_for(function: Any) -> Callable[..., Any]:
    if (ours := found_stand_in(function)) is None:
        raise refusal(function)
    return ours


@lru_cache(1024)
def found_stand_in(function: Any) -> Callable[..., Any] | None:
    load_stand_ins()
    for dotted_name, ours in _STAND_INS.items():
        # A function of SciPy's can be at hand only if its module has been imported.
        if dotted_name.rpartition(".")[0] in sys.modules and imported(dotted_name) is function:
            return ours
    return None


def refusal(function: Any, method: str = "") -> ClaimError:
    name = ".".join(filter(None, (getattr(function, "__module__", None), function.__name__, method)))
    advice = _ADVICE.get(function.__name__, "verify's functions, or a method of the value")
    return ClaimError(f"{name} cannot take a value: use {advice}")
