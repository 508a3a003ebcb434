"""Lets a claim's file import the modules beside it, and those of its package."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from pathlib import Path
from types import ModuleType
from typing import Any


class Neighbours:
    """The modules beside a file. They are importable only while its code runs, as two folders may use one name."""

    def __init__(self, folder: Path) -> None:
        packages = _packages_around(folder)
        self.package = ".".join(path.name for path in reversed(packages))  # empty outside a package
        self.modules: dict[str, ModuleType] = {}
        self._folder = folder
        self._root = packages[-1].parent if packages else folder

    def lend_to(self, function: Callable[..., Any]) -> Callable[..., Any]:
        """Returns the function wrapped so that the neighbours are importable while it runs."""
        wrapped = self.visible()(function)
        vars(wrapped)["neighbours"] = self.modules  # for the digest of its source
        return wrapped

    @contextmanager
    def visible(self) -> Iterator[None]:
        before = set(sys.modules)
        sys.path.insert(0, str(self._root))
        sys.path.append(str(self._folder))  # last, so that a package's own random.py hides no library
        sys.modules.update({name: module for name, module in self.modules.items() if name not in before})
        try:
            yield
        finally:
            sys.path.remove(str(self._root))
            sys.path.remove(str(self._folder))
            added = set(sys.modules) - before
            ours = {name for name in added if "." not in name and self._is_neighbour(sys.modules[name])}
            for name in added:
                if name.partition(".")[0] in ours:
                    self.modules[name] = sys.modules.pop(name)

    def _is_neighbour(self, module: ModuleType) -> bool:
        places = getattr(module, "__path__", None) or [getattr(module, "__file__", None)]
        folders = {Path(place).parent for place in places if place}
        return any(folder.name != "site-packages" for folder in folders & {self._root, self._folder})


def _packages_around(folder: Path) -> list[Path]:
    """Returns the packages around the folder, from the inside out, unless another module has the outer one's name."""
    packages = list(takewhile(_is_package, [folder, *folder.parents]))
    if packages and (loaded := sys.modules.get(packages[-1].name)):
        places = [Path(place).resolve() for place in getattr(loaded, "__path__", [])]
        if packages[-1] not in places:
            return []
    return packages


def _is_package(folder: Path) -> bool:
    return (folder / "__init__.py").is_file() and "." not in folder.name
