"""How a report names files, without showing whose machine they are on."""

import re
from collections.abc import Sequence
from pathlib import Path


def file_targets(ids: Sequence[str], targets: Sequence[str]) -> dict[str, str]:
    """For each claim that came from a file, the target that names it alone."""
    files = [Path(file) for target in targets if (file := target.partition("::")[0]).lower().endswith(".py")]
    shown = {file.stem: _anonymous(file) for file in files}
    names = (id.rpartition(".") for id in ids)
    return {f"{stem}.{name}": f"{shown[stem]}::{name}" for stem, _, name in names if stem in shown}


def anonymous_error(message: str) -> str:
    """An error starts with the place where it arose."""
    return re.sub(r"^.+?\.py(?=:\d+: )", lambda place: _anonymous(Path(place[0])), message)


def _anonymous(file: Path) -> str:
    """The path from the working folder, or the name alone if the path could show whose machine this is."""
    here, whole = Path.cwd(), file.parent.resolve() / file.name
    is_safe = whole.is_relative_to(here) and here not in Path("~").expanduser().resolve().parents
    path = whole.relative_to(here).as_posix() if is_safe else file.name
    return f"./{path}" if path.startswith("-") else path
