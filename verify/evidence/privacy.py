"""Keeps the user's folders and name out of a report, which is made to be handed on."""

import getpass
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = re.compile(r"[^/\\\n'\"]*[/\\]+")  # it may have spaces in its name
_REST = re.compile(r"[^\s'\":,;()]*")


def anonymous_data(data: Any) -> Any:
    """Returns nested lists and dicts with each text made anonymous."""
    if isinstance(data, str):
        return anonymous(data)
    if isinstance(data, dict):
        return {anonymous_data(key): anonymous_data(item) for key, item in data.items()}
    if isinstance(data, list | tuple):
        return type(data)(map(anonymous_data, data))
    return data


def anonymous(text: str) -> str:
    """Returns the text with each path into this machine's folders cut short by `shown_path`.

    A formula such as `a /b/c` stays as it is, since there is no such folder.
    """
    text = text.encode(errors="replace").decode()  # a file's name may have bytes that are not UTF-8
    if "/" not in text and "\\" not in text:
        return text
    starts, pieces, position = _path_starts(_home(), _user_names()), [], 0
    for start in starts.finditer(text):
        if start.start() >= position and (end := _end_of_path(text, start)):
            pieces += [text[position : start.start()], shown_path(Path(text[start.start() : end]))]
            position = end
    return "".join([*pieces, text[position:]])


def shown_path(path: Path) -> str:
    """Returns the path from the working folder, or its last name alone if the rest could show whose machine this is."""
    names = _user_names()
    whole, here = Path(os.path.realpath(path.parent), path.name), Path.cwd()
    shown = Path(path.name)
    if whole.is_relative_to(here) and here not in Path(os.path.realpath(_home())).parents:
        relative = whole.relative_to(here)
        if names.isdisjoint(relative.parts):
            shown = relative
    if shown.name in names:
        return "~"
    return f"./{shown.as_posix()}" if str(shown).startswith("-") else shown.as_posix()


def _end_of_path(text: str, start: re.Match[str]) -> int | None:
    """Returns where the path ends, or None if it leads into no folder of this machine."""
    end = start.end()
    while (folder := _FOLDER.match(text, end)) and os.path.isdir(text[start.start() : folder.end()]):  # noqa: PTH112
        end = folder.end()
    if end == start.end() and not start["home"]:
        return None
    rest = _REST.match(text, end)
    return end + len(rest[0].rstrip(".") if rest else "")


@cache
def _path_starts(home: str, names: frozenset[str]) -> re.Pattern[str]:
    """Returns a pattern for the places where a private path may start."""
    homes = [re.escape(path).replace(r"\\", r"\\+") for path in (home, os.path.realpath(home)) if Path(path).name]
    through_name = rf"(?:[\w.-]+/)*(?:{_any_of([re.escape(name) for name in names])})/\S*\.py"
    return re.compile(
        rf"(?<![\w.~-])(?P<home>{_any_of(homes)})(?![\w-])"
        rf"|(?<![\w/\\.~)\]}}-])(?:(?:/|\.\./|[A-Za-z]:\\+)(?=[\w.])|(?={through_name}))"
    )


def _any_of(patterns: list[str]) -> str:
    return "|".join(patterns) or "(?!)"


def _home() -> str:
    return os.path.expanduser("~")  # noqa: PTH111  # Path.home() raises for a user who has none


def _user_names() -> frozenset[str]:
    return _names_with(_home())


@cache
def _names_with(home: str) -> frozenset[str]:
    names = {Path(home).name, Path(os.path.realpath(home)).name}
    with suppress(KeyError, OSError):  # a container's user may have no name
        names.add(getpass.getuser())
    return frozenset(names - {""})
