"""Helps to write generated pages, which git ignores."""

import shutil
from pathlib import Path


def title(text: str, underline: str = "=") -> str:
    return f"{text}\n{underline * len(text)}\n"


def write_pages(folder: Path, pages: dict[str, str]) -> None:
    """Replaces the folder, so that no page outlives its subject."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, text in pages.items():
        (folder / f"{name}.rst").write_text(text + "\n", encoding="utf-8")
