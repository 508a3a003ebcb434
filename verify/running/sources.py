"""Digests of source code, by which a report says exactly what ran.

A file may be edited while a run goes on. So the processes of a run read each file once, and both run and digest that
copy.
"""

import inspect
import io
import linecache
import os
import sysconfig
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import cache_from_source, decode_source
from itertools import takewhile
from pathlib import Path
from types import CodeType
from typing import Any
from weakref import WeakKeyDictionary

from verify.claims import Claim

_PRODUCT = Path(__file__).parents[1]
_LIBRARIES = tuple(sysconfig.get_path(name) + os.sep for name in ("stdlib", "purelib", "platlib"))
_copies: dict[Path, bytes] = {}  # by absolute path
_listings: dict[Path, set[Path]] = {}  # the Python files of each package, in a process whose sources are frozen
_first_digests: WeakKeyDictionary[Claim, str] = WeakKeyDictionary()
_is_frozen = False


def freeze(copies: Mapping[Path, bytes]) -> None:
    """Has this process load all code but that of libraries from copies: these, or those made at a first reading.

    This changes how `import` and `runpy` read files, so it is only for the processes that a run starts.
    """
    global _is_frozen
    _is_frozen = True
    _copies.update(copies)
    product_digest()
    load_as_usual = SourceFileLoader.get_code

    def get_code(loader: SourceFileLoader, name: str) -> CodeType | None:
        file = Path(loader.path)
        if loader.path.startswith(_LIBRARIES) and file not in _copies:
            return load_as_usual(loader, name)
        source = _to_be_run(file)
        if _prepare_usual_import(file, source):
            return load_as_usual(loader, name)
        return loader.source_to_code(source, loader.path)

    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
    io.open_code = lambda path: io.BytesIO(_to_be_run(Path(path)))


def copies() -> dict[Path, bytes]:
    """Returns the users' files as this process has read them."""
    return {file: source for file, source in _copies.items() if not file.is_relative_to(_PRODUCT)}


@cache
def product_digest() -> str:
    """Returns the digest of Matrix Lunch itself, as it was when this process first asked."""
    return _digest(sorted(_PRODUCT.rglob("*.py")), _copied_text)


@cache
def installation() -> dict[str, str]:
    """Returns the versions of the software on which a task's result depends."""
    libraries = {name: import_module(name).__version__ for name in ("numpy", "numba", "mpmath", "flint")}
    return {"Matrix Lunch": product_digest(), **libraries}


def claim_digest(claim: Claim) -> str:
    """Returns a digest of the file that defines the claim, the neighbours that it imports, and all of its package."""
    files: set[Path] = set()
    for part in claim.parts:
        modules = getattr(part.function, "neighbours", {}).values()
        files |= {Path(module.__file__) for module in modules if getattr(module, "__file__", None)}
    for file in {Path(code.co_filename) for code in _codes(claim)}:
        packages = list(takewhile(lambda folder: (folder / "__init__.py").is_file(), file.parents))
        files |= {file, *(_files_of(packages[-1]) if packages else ())}
    return _digest(sorted(files), _copied_text if _is_frozen else _current_text)


def digest_if_unedited(claim: Claim) -> str:
    """Returns the digest of a claim that the caller loaded, or "" if its file no longer holds its function."""
    if claim not in _first_digests:
        _first_digests[claim] = claim_digest(claim) if all(map(_is_in_its_file, set(_codes(claim)))) else ""
    return _first_digests[claim]


def _codes(claim: Claim) -> list[CodeType]:
    return [code for part in claim.parts if (code := getattr(inspect.unwrap(part.function), "__code__", None))]


def _files_of(package: Path) -> set[Path]:
    """Returns a package's Python files. Once sources are frozen, a new file counts only if it was loaded."""
    if not _is_frozen:
        return set(package.rglob("*.py"))
    root = package.absolute()
    if root not in _listings:
        _listings[root] = set(root.rglob("*.py"))
    files = _listings[root] | {file for file in _copies if str(file).startswith(f"{root}{os.sep}")}
    return {package / file.relative_to(root) for file in files}


def _digest(files: Iterable[Path], read: Callable[[Path], str]) -> str:
    digest = sha256()
    for file in files:
        digest.update(read(file).encode() + b"\0")
    return digest.hexdigest()


def _current_text(file: Path) -> str:
    """Returns a file's text. Python's own reader gives one text for every line ending, and knows notebooks' cells."""
    linecache.checkcache(str(file))
    return "".join(linecache.getlines(str(file)))


def _copied_text(file: Path) -> str:
    """Returns what `_current_text` would have returned when the file was first read."""
    try:
        text = decode_source(_copy(file))
    except (OSError, SyntaxError, ValueError):
        return ""
    return text if text.endswith("\n") or not text else text + "\n"


def _copy(file: Path) -> bytes:
    file = Path(os.path.normpath(file.absolute()))
    if file not in _copies:
        _copies[file] = file.read_bytes()
    return _copies[file]


def _to_be_run(file: Path) -> bytes:
    """Returns the copy of a file, and has `inspect` and tracebacks show that copy too."""
    source = _copy(file)
    lines = io.StringIO(_copied_text(file)).readlines()
    names = [str(file)]
    with suppress(ValueError):  # on Windows, another drive has no relative path
        names.append(os.path.relpath(file))
    cached: dict[str, Any] = linecache.cache
    for name in names:
        cached[name] = len(source), None, lines, name
    return source


def _prepare_usual_import(file: Path, source: bytes) -> bool:
    """Returns whether the usual import, which is faster, will run this text.

    Python misses an edit within the second of the one before. So bytecode that is not clearly newer is removed.
    """
    bytecode = Path(cache_from_source(str(file)))
    try:
        is_doubtful = bytecode.exists() and bytecode.stat().st_mtime < file.stat().st_ctime + 1
        if is_doubtful and not str(file).startswith(_LIBRARIES):
            bytecode.unlink()
        return file.read_bytes() == source
    except OSError:
        return False


def _is_in_its_file(code: CodeType) -> bool:
    import psutil

    file = Path(code.co_filename)
    if not os.path.isfile(file) or file.stat().st_mtime < psutil.Process().create_time():  # noqa: PTH113
        return True
    try:
        return code in _nested(compile(file.read_bytes(), code.co_filename, "exec", dont_inherit=True))
    except (OSError, SyntaxError, ValueError):
        return False


def _nested(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _nested(constant)
