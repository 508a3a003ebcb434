"""Finds the claims, figures or plots that a target names: a suite, an id, or a Python file."""

import runpy
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import chdir, contextmanager
from dataclasses import replace
from difflib import get_close_matches
from importlib.metadata import EntryPoint, entry_points
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from verify.claims import Claim
from verify.errors import UsageError, explain
from verify.figures import Figure, Plot

Named = TypeVar("Named", Claim, Figure)
SUITES = "verify.suites"  # an entry point in this group names a module whose public variables include claims
FIGURES = "verify.figures"  # and in this one, figures and plots


def installed_suites() -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=SUITES)}


def find_claims(targets: Sequence[str]) -> list[Claim]:
    """With no targets, every claim of every installed suite."""
    suites = installed_suites()
    found: dict[str, Claim] = {}
    for target in dict.fromkeys(targets or sorted(suites)):
        file, _, name = target.partition("::")
        if file.lower().endswith(".py"):
            claims = _in_file(Path(file))
            chosen = _choose(claims, f"{Path(file).stem}.{name}" if name else Path(file).stem)
        else:
            relevant = [name] if (name := target.partition(".")[0]) in suites else suites
            chosen = _choose([claim for name in relevant for claim in _in(name, vars(suites[name].load()))], target)
        for claim in chosen:
            if [part.place for part in found.setdefault(claim.id, claim).parts] != [part.place for part in claim.parts]:
                raise UsageError(f"two claims have the id {claim.id}: rename one file, or run them apart")
    if not found:
        raise UsageError("no suite is installed: name a file of claims")
    return list(found.values())


def find_figures(targets: Sequence[str]) -> list[Figure]:
    """A target is a suite or a figure's id. With none, every figure of every installed suite."""
    figures = [
        replace(x, id=f"{point.name}.{name}")
        for point in sorted(entry_points(group=FIGURES), key=lambda point: point.name)
        for name, x in vars(point.load()).items()
        if isinstance(x, Figure)
    ]
    return list({x.id: x for target in targets for x in _choose(figures, target, "figure")}.values()) or figures


def find_plots(ids: Sequence[str]) -> list[Plot]:
    """The plots that go with these claims or figures, each beside just those. Only their own suites are loaded."""
    suites, found = {id.partition(".")[0] for id in ids}, []
    for point in sorted(entry_points(group=FIGURES) if suites else (), key=lambda point: point.name):
        for name, x in _plots_of(point, ids).items() if point.name in suites else ():
            if beside := tuple(id for each in x.beside if (id := f"{point.name}.{each}") in ids):
                found.append(replace(x, id=f"{point.name}.{name}", beside=beside))
    return found


def _plots_of(point: EntryPoint, ids: Sequence[str]) -> dict[str, Plot]:
    """A module that cannot be loaded counts as one plot that fails, for by now there are results to lose."""
    try:
        return {name: x for name, x in vars(point.load()).items() if isinstance(x, Plot)}
    except Exception:
        return {"plots": Plot("plots", "", tuple(id.partition(".")[2] for id in ids), point.load)}


def _choose(known: list[Named], target: str, kind: str = "claim") -> list[Named]:
    if chosen := [x for x in known if target in (x.id, x.id.rpartition(".")[0])]:
        return chosen
    names = [name for x in known for name in (x.id, x.id.rpartition(".")[0])]
    near = [name for name in names if name.endswith(f".{target}")] or get_close_matches(target, names, 1)
    raise UsageError(
        f"no suite or {kind} is called {target!r}: "
        + (f"did you mean {near[0]}?" if near else f"see verify {'list' if kind == 'claim' else 'reproduce'}")
    )


def _in(prefix: str, namespace: Mapping[str, object]) -> list[Claim]:
    return [
        x.named(f"{prefix}.{name}")
        for name, x in namespace.items()
        if isinstance(x, Claim) and not name.startswith("_")
    ]


def _in_file(file: Path) -> list[Claim]:
    if not file.is_file():
        raise UsageError(f"there is no file {file}")
    neighbours = _Neighbours(file.resolve().parent)
    try:
        with neighbours.visible(), chdir(Path.cwd()):  # if the file moves elsewhere, the report must not
            claims = _in(file.stem, runpy.run_path(str(file)))
    except (Exception, SystemExit) as error:
        raise UsageError(explain(error, str(file))) from None
    if not claims:
        raise UsageError(f"{file} has no claims: put @v.claim(...) on a function at its top level")
    return [
        replace(claim, parts=tuple(replace(part, function=neighbours.lend_to(part.function)) for part in claim.parts))
        for claim in claims
    ]


class _Neighbours:
    """The modules beside a file. They are importable only while its code runs, as two folders may use one name."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._modules: dict[str, ModuleType] = {}

    def lend_to(self, function: Callable[..., Any]) -> Callable[..., Any]:
        wrapped = self.visible()(function)
        vars(wrapped)["neighbours"] = self._modules  # for the digest of its source
        return wrapped

    @contextmanager
    def visible(self) -> Iterator[None]:
        before = set(sys.modules)
        sys.path.insert(0, str(self._folder))
        sys.modules.update({name: module for name, module in self._modules.items() if name not in before})
        try:
            yield
        finally:
            sys.path.remove(str(self._folder))
            for name in set(sys.modules) - before:
                top = name.partition(".")[0]
                if top not in before and ((self._folder / top).is_dir() or (self._folder / f"{top}.py").is_file()):
                    self._modules[name] = sys.modules.pop(name)
