"""Digests of source code, by which a report says exactly what ran."""

import inspect
import linecache
from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from importlib import import_module
from itertools import takewhile
from pathlib import Path

from verify.claims import Claim


def product_digest() -> str:
    return _digest(sorted(Path(__file__).parents[1].rglob("*.py")))


@cache
def installation() -> dict[str, str]:
    """The software on which a task's result depends."""
    libraries = {name: import_module(name).__version__ for name in ("numpy", "numba", "mpmath", "flint")}
    return {"Matrix Lunch": product_digest(), **libraries}


def claim_digest(claim: Claim) -> str:
    """Covers the file that defines the claim, the neighbours that it imports, and all of its package."""
    files: set[Path] = set()
    for part in claim.parts:
        modules = getattr(part.function, "neighbours", {}).values()
        files |= {Path(module.__file__) for module in modules if getattr(module, "__file__", None)}
        if code := getattr(inspect.unwrap(part.function), "__code__", None):
            file = Path(code.co_filename)
            packages = list(takewhile(lambda folder: (folder / "__init__.py").is_file(), file.parents))
            files |= {file, *(packages[-1].rglob("*.py") if packages else ())}
    return _digest(sorted(files))


def _digest(files: Iterable[Path]) -> str:
    """Python's own reader gives one text for every line ending, and knows a notebook's cells too."""
    digest = sha256()
    for file in files:
        linecache.checkcache(str(file))
        digest.update("".join(linecache.getlines(str(file))).encode() + b"\0")
    return digest.hexdigest()
