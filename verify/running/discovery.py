"""Finds the claims, figures or plots that a target names: a suite, an id, a Python file or a folder."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from typing import TypeVar

from verify.claims import Claim
from verify.errors import UsageError
from verify.figures import Figure, Plot
from verify.running.claim_files import claim_files, claims_in_file, claims_in_folder, public_claims
from verify.running.garbage import garbage_collection_paused

Named = TypeVar("Named", Claim, Figure)
SUITES = "verify.suites"  # an entry point in this group names a module whose public variables include claims
FIGURES = "verify.figures"  # and in this one, figures and plots


def installed_suites() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=SUITES)}


def find_claims(targets: Sequence[str]) -> list[Claim]:
    """Returns the claims that the targets name. With no targets, it returns those of every installed suite."""
    suites = installed_suites()
    found: dict[str, Claim] = {}
    load = cache(claims_in_file)  # so that a file which several targets name runs once
    for target in dict.fromkeys(targets or sorted(suites)):
        for claim in _claims_of(target, suites, load):
            earlier = found.setdefault(claim.id, claim)
            if [part.place for part in earlier.parts] != [part.place for part in claim.parts]:
                raise UsageError(f"two claims have the id {claim.id}: rename one file, or run them apart")
    if not found:
        raise UsageError("no suite is installed: name a file of claims")
    return list(found.values())


def files_of_claims(ids: Sequence[str], targets: Sequence[str]) -> dict[str, Path]:
    """Returns the file of each claim that came from one of these targets and from no suite. It runs no file."""
    suites = installed_suites()
    files: list[Path] = []
    for target in targets:
        if _is_folder(target, suites):
            files += claim_files(Path(target))
        elif file := _file_in(target):
            files.append(file)
    found = {}
    for id in ids:
        stem, _, name = id.rpartition(".")
        candidates = list(dict.fromkeys(file for file in files if file.stem == stem))
        if len(candidates) > 1:  # files of one name, in several folders
            candidates.sort(key=lambda file: not _mentions(file, name))
        if candidates:
            found[id] = candidates[0]
    return found


def find_figures(targets: Sequence[str]) -> list[Figure]:
    """Returns the figures that these suites or ids name. With no targets, it returns those of every suite."""
    figures = [
        replace(x, id=f"{point.name}.{name}")
        for point in sorted(entry_points(group=FIGURES), key=lambda point: point.name)
        for name, x in vars(point.load()).items()
        if isinstance(x, Figure)
    ]
    return list({x.id: x for target in targets for x in _choose(figures, target, "figure")}.values()) or figures


def find_plots(ids: Sequence[str]) -> list[Plot]:
    """Returns the plots that go with these claims or figures, each beside just those. It loads no other suite."""
    suites = {id.partition(".")[0] for id in ids}
    if not suites:
        return []
    found = []
    for point in sorted(entry_points(group=FIGURES), key=lambda point: point.name):
        if point.name not in suites:
            continue
        for name, plot in _plots_of(point, ids).items():
            neighbours = (f"{point.name}.{each}" for each in plot.beside)
            if beside := tuple(id for id in neighbours if id in ids):
                found.append(replace(plot, id=f"{point.name}.{name}", beside=beside))
    return found


def _claims_of(target: str, suites: dict[str, EntryPoint], load: Callable[[Path], list[Claim]]) -> list[Claim]:
    if _is_folder(target, suites):
        return claims_in_folder(Path(target))
    if file := _file_in(target):
        name = target.partition("::")[2]
        return _choose(load(file), f"{file.stem}.{name}" if name else file.stem)
    prefix = target.partition(".")[0]
    relevant = [prefix] if prefix in suites else list(suites)
    with garbage_collection_paused():
        claims = [claim for name in relevant for claim in public_claims(name, vars(suites[name].load()))]
    return _choose(claims, target)


def _is_folder(target: str, suites: dict[str, EntryPoint]) -> bool:
    """Tells whether the target means a folder. A suite of the same name comes first, and `./name` is the folder."""
    return bool(target) and target not in suites and Path(target).is_dir()


def _file_in(target: str) -> Path | None:
    file = target.partition("::")[0]
    return Path(file) if file.lower().endswith(".py") else None


def _mentions(file: Path, name: str) -> bool:
    return file.is_file() and name in re.findall(r"\w+", file.read_text("utf-8", "replace"))


def _plots_of(point: EntryPoint, ids: Sequence[str]) -> dict[str, Plot]:
    """Returns a suite's plots. A module that cannot be loaded counts as one plot that fails, so no result is lost."""
    try:
        return {name: x for name, x in vars(point.load()).items() if isinstance(x, Plot)}
    except Exception:
        return {"plots": Plot("plots", "", tuple(id.partition(".")[2] for id in ids), point.load)}


def _choose(known: list[Named], target: str, kind: str = "claim") -> list[Named]:
    if chosen := [x for x in known if target in (x.id, x.id.rpartition(".")[0])]:
        return chosen
    names = [name for x in known for name in (x.id, x.id.rpartition(".")[0])]
    if near := [name for name in names if name.endswith(f".{target}")] or get_close_matches(target, names, 1):
        advice = f"did you mean {near[0]}?"
    elif kind == "claim":
        advice = "there is no such folder either; see verify list"
    else:
        advice = "see verify reproduce"
    raise UsageError(f"no suite or {kind} is called {target!r}: {advice}")
