"""The functions of `verify` under the same names, computed at once on NumPy floats. Nothing is checked.

Code that takes its functions from a parameter `xp` is written once for both: with ``xp=verify`` it is traced into a
claim, and with ``xp=verify.eager`` it runs on data of any size. Here `where` computes both branches, as NumPy's does.

Examples
--------
>>> def softplus(xp, x):
...     return xp.log1p(xp.exp(x))
>>> softplus(v.eager, np.zeros(2))
array([0.69314718, 0.69314718])
>>> float(softplus(v, 0))
0.6931471805599453
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from verify.primitives.record import PRIMITIVES
from verify.tracing.numpy_support import NUMPY_NAMES, imported, load_stand_ins


def array(x: Any) -> NDArray[Any]:
    """Returns the entries as floats, which are complex if one of them is."""
    entries = np.asarray(x)
    has_complex = entries.dtype == object and any(map(np.iscomplexobj, entries.flat))
    return np.asarray(entries, complex if has_complex or np.iscomplexobj(entries) else float)


def within(estimate: Any, error: Any) -> NDArray[Any]:
    """Returns the estimate."""
    return array(estimate)


def funm(X: NDArray[Any], function: Callable[[NDArray[Any]], Any]) -> NDArray[Any]:
    """Applies `function` to the ascending eigenvalues of a Hermitian matrix."""
    values, vectors = np.linalg.eigh(X)
    return np.asarray(vectors * function(values) @ vectors.conj().T)


def logm(X: NDArray[Any]) -> NDArray[Any]:
    """Returns the logarithm of a positive definite matrix."""
    return funm(X, np.log)


def sqrtm(X: NDArray[Any]) -> NDArray[Any]:
    """Returns the square root of a positive semidefinite matrix. An eigenvalue that rounding made negative is 0."""
    noise = 8 * len(X) * np.finfo(float).eps * np.linalg.norm(X)
    return funm(X, lambda values: np.sqrt(np.where(values < -noise, values, np.maximum(values, 0))))


def _derived() -> dict[str, Any]:
    """Returns the other functions, or their dotted names. Each is in a primitive's record, or is marked `same_as`."""
    load_stand_ins()
    return {name: primitive.numpy for name, primitive in PRIMITIVES.items() if primitive.numpy} | NUMPY_NAMES


def __dir__() -> list[str]:
    return sorted({*_derived(), "array", "funm", "logm", "pi", "sqrtm", "within"})


def __getattr__(name: str) -> Any:
    if name == "__all__":
        return __dir__()
    if (function := _derived().get(name)) is None:
        raise AttributeError(f"verify.eager has no function {name!r}")
    globals()[name] = imported(function) if isinstance(function, str) else function  # SciPy is slow to import
    return globals()[name]


pi = np.pi
