"""Finds the claims that search the steps by hand of other claims, so that a run can check them too."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from verify.claims import Claim
from verify.errors import UsageError
from verify.running.context import Job
from verify.running.discovery import find_claims, installed_suites
from verify.running.neighbours import Neighbours
from verify.running.options import Options
from verify.running.plan import Selection, select_cases, size_names


class Entry(NamedTuple):
    """A claim that a run checks."""

    job: Job
    is_selected: bool
    steps: dict[str, str | None]  # for each name of a step, the id under which it is checked; None if it is missing
    fault: str = ""  # why it has no cases


def schedule(selection: Selection, options: Options) -> list[Entry]:
    """Returns the selected claims and all their steps, each once. Steps come first, unless they are in a cycle."""
    selected = {_identity(claim): claim for claim in selection}
    ids: dict[Hashable, str] = {}
    entries: list[Entry] = []
    added: set[Claim] = set()
    first_loaded: dict[Hashable, Claim] = {}
    selected_ids = {claim.id for claim in selection}

    def add(claim: Claim) -> None:
        ids[_identity(claim)] = claim.id
        added.add(claim)
        steps: dict[str, str | None] = {}
        for name in filter(None, claim.by_hand.values()):
            step = next(_meanings(name, claim, selection, first_loaded), None)
            if step and _identity(step) not in ids:
                add(selected.get(_identity(step)) or step.named(_free_id(name, {*ids.values(), *selected_ids})))
            steps[name] = ids[_identity(step)] if step else None
        if claim in selection:
            entries.append(Entry(Job(claim, selection[claim], options), True, steps))
        else:
            entries.append(_unselected(claim, options, steps))

    for claim in selection:
        if claim not in added:
            add(claim)
    return entries


def _identity(claim: Claim) -> Hashable:
    """Returns what a claim shares with its renamed copies, and with no other claim."""
    return tuple((part.name, id(part.domains)) for part in claim.parts), tuple(claim.by_hand.items())


def _free_id(name: str, taken: set[str]) -> str:
    while name in taken:
        name += "'"
    return name


def _places(claim: Claim) -> list[str]:
    return [part.place for part in claim.parts]


def _meanings(name: str, claim: Claim, selection: Selection, first_loaded: dict[Hashable, Claim]) -> Iterator[Claim]:
    """Yields what a step's name may stand for, the nearest first."""
    prefix, _, variable = name.rpartition(".")
    own_prefix = claim.id.rpartition(".")[0]
    for home in claim.homes:
        file = Path(home.get("__file__") or "")  # a function's local variables have none
        if prefix in ("", file.stem, home.get("__name__")) and isinstance(found := home.get(variable), Claim):
            if file.name:  # a file that two targets name may have been loaded twice
                found = first_loaded.setdefault((file, variable, *_places(found)), found)
                yield from (x for x in selection if x.id == f"{file.stem}.{variable}" and _places(x) == _places(found))
            yield _with_neighbours(found, claim, file)
    for full_id in (name, f"{own_prefix}.{name}"):
        yield from (other for other in selection if other.id == full_id and other is not claim)
        if full_id.partition(".")[0] in installed_suites() and not full_id.lower().endswith(".py"):
            with suppress(UsageError):
                yield from (other for other in find_claims([full_id]) if other.id == full_id)


def _with_neighbours(step: Claim, claim: Claim, file: Path) -> Claim:
    """Returns the step with functions that can import the same neighbours as those of the claim that names it."""
    modules = getattr(claim.parts[0].function, "neighbours", None)
    if modules is None:
        return step
    neighbours = Neighbours(file.resolve().parent)
    neighbours.modules = modules
    return replace(step, parts=tuple(replace(part, function=neighbours.lend_to(part.function)) for part in step.parts))


def _unselected(step: Claim, options: Options, steps: dict[str, str | None]) -> Entry:
    """Returns a step with all its own strategies, and with the user's sizes if they suit it."""
    fault = ""
    for sizes in ({name: x for name, x in options.sizes.items() if name in size_names(step)}, {}):
        suited = replace(options, strategy=None, sizes=sizes)
        try:
            return Entry(Job(step, select_cases(step, suited), suited), False, steps)
        except Exception as error:
            fault = str(error)
    return Entry(Job(step, [], options), False, steps, fault)
