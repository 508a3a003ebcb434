"""Loads the claims in a user's Python file, or in all the files of a folder."""

import ast
import os
import runpy
from collections.abc import Iterator, Mapping
from contextlib import chdir
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from verify.claims import Claim
from verify.errors import UsageError, explain
from verify.overview import Overview
from verify.running.neighbours import Neighbours


def public_claims(prefix: str, namespace: Mapping[str, object]) -> list[Claim]:
    """Returns the claims among a module's public variables, each with the id `prefix.variable`."""
    overview = _overview(namespace)
    return [replace(claim, id=f"{prefix}.{name}", overview=overview) for name, claim in _public(namespace).items()]


def claims_in_file(file: Path) -> list[Claim]:
    """Runs the file, and returns its claims."""
    if not file.is_file():
        raise UsageError(f"there is no file {file}")
    loaded = _LoadedFile(file)
    if not loaded.claims:
        raise UsageError(f"{file} has no claims: put @v.claim(...) on a function at its top level")
    return [loaded.ready(name) for name in loaded.claims]


def claims_in_folder(folder: Path) -> list[Claim]:
    """Runs the folder's claim files, and returns their claims. One that a file imports from another comes once."""
    files = list(map(_LoadedFile, claim_files(folder)))
    defined = {(loaded.path, name) for loaded in files for name in loaded.claims if not loaded.imported_from(name)}
    claims = [
        loaded.ready(name) for loaded in files for name in loaded.claims if not defined & loaded.imported_from(name)
    ]
    if not claims:
        raise UsageError(f"the folder {folder} has no claims: put @v.claim(...) on a function in one of its .py files")
    return claims


def claim_files(folder: Path) -> list[Path]:
    """Returns the Python files under the folder that import `verify`, directly or through each other.

    The other files can define no claim, and may be scripts that the user does not want run.
    """
    imports = {file: _imported_names(file) for file in _python_files(folder)}
    names = {"verify"}
    chosen: set[Path] = set()
    while added := {file for file in imports.keys() - chosen if imports[file] & names}:
        chosen |= added
        names |= {file.resolve().parent.name if file.stem == "__init__" else file.stem for file in added}
    return sorted(chosen)


class _LoadedFile:
    """A file that has been run, with the claims among its public variables."""

    def __init__(self, file: Path) -> None:
        self.path, self._stem = file.resolve(), file.stem
        self._neighbours = Neighbours(self.path.parent)
        try:
            with self._neighbours.visible(), chdir(Path.cwd()):  # if the file moves elsewhere, the report must not
                namespace = _run(file, self._neighbours.package)
            self.claims, self._overview = _public(namespace), _overview(namespace)
        except (Exception, SystemExit) as error:
            raise UsageError(explain(error, str(file))) from None

    def ready(self, name: str) -> Claim:
        """Returns one claim with its id, and with functions that can import the file's neighbours when they run."""
        claim = self.claims[name]
        parts = tuple(replace(part, function=self._neighbours.lend_to(part.function)) for part in claim.parts)
        return replace(claim, parts=parts, overview=self._overview).named(f"{self._stem}.{name}")

    def imported_from(self, name: str) -> set[tuple[Path, str]]:
        """Returns the file and variable of each neighbour that holds this very claim."""
        return {
            (Path(file).resolve(), variable)
            for module in self._neighbours.modules.values()
            if (file := getattr(module, "__file__", None))
            for variable, value in vars(module).items()
            if value is self.claims[name]
        }


def _run(file: Path, package: str) -> dict[str, object]:
    if not package:
        return runpy.run_path(str(file))
    import_module(package)  # first, as in any import of the file
    return runpy.run_path(str(file), run_name=f"{package}.{file.stem.replace('.', '_')}")


def _public(namespace: Mapping[str, object]) -> dict[str, Claim]:
    return {name: x for name, x in namespace.items() if isinstance(x, Claim) and not name.startswith("_")}


def _overview(namespace: Mapping[str, object]) -> Overview | None:
    """Returns the last overview among the variables, since an earlier one may have been imported with other claims."""
    overview = next((x for x in reversed(list(namespace.values())) if isinstance(x, Overview)), None)
    if overview and (claims := _public(namespace)):
        for name in (name for names in overview.findings.values() for name in names):
            if name not in claims:
                raise UsageError(f"a finding of {overview.title!r} names {name!r}, which is not one of its claims")
    return overview


def _python_files(folder: Path) -> Iterator[Path]:
    """Yields the Python files under the folder, but for hidden ones and those of virtual environments."""
    for parent, folders, names in os.walk(folder, onerror=_raise):
        folders[:] = [name for name in folders if not _is_skipped(Path(parent, name))]
        for name in names:
            if name.lower().endswith(".py") and not name.startswith(".") and name != "__main__.py":
                yield Path(parent, name)


def _raise(error: OSError) -> None:
    raise error


def _is_skipped(folder: Path) -> bool:
    return folder.name.startswith(".") or folder.name == "site-packages" or (folder / "pyvenv.cfg").exists()


def _imported_names(file: Path) -> set[str]:
    """Returns every name in the file's import statements."""
    try:
        tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):
        return {"verify"}  # it may hold claims, so loading it has to say what is wrong
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            names.update((node.module or file.resolve().parent.name).split("."))
        if isinstance(node, ast.Import | ast.ImportFrom):
            names.update(part for alias in node.names for part in alias.name.split("."))
    return names
