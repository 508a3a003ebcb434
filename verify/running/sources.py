"""Digests of source code, by which a report says exactly what ran."""

import inspect
import linecache
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from verify.claims import Claim


def product_digest() -> str:
    return _digest(sorted(Path(__file__).parents[1].rglob("*.py")))


def claim_digest(claim: Claim) -> str:
    """Covers the files that define the claim and, where such a file is in a package, the others in its folder."""
    files: set[Path] = set()
    for part in claim.parts:
        if code := getattr(inspect.unwrap(part.function), "__code__", None):
            file = Path(code.co_filename)
            files |= {file, *(file.parent.glob("*.py") if (file.parent / "__init__.py").is_file() else ())}
    return _digest(sorted(files))


def _digest(files: Iterable[Path]) -> str:
    """Python's own reader gives one text for every line ending, and knows a notebook's cells too."""
    digest = sha256()
    for file in files:
        linecache.checkcache(str(file))
        digest.update("".join(linecache.getlines(str(file))).encode() + b"\0")
    return digest.hexdigest()
