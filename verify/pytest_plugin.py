"""Collects each claim in a test module as one test, marked `conjecture`. It passes if the verdict is as expected."""

from typing import Any

import pytest

from verify.api import check
from verify.claims import Claim
from verify.errors import UsageError
from verify.running.options import Options

_SETTINGS = {
    "profile": ("paper", "the sizes and effort: quick, paper or deep"),
    "samples": (None, "evaluations for each size"),
    "budget": (None, "search time for each claim, such as 10s"),
    "seed": ("0", "the seed"),
    "jobs": (None, "worker processes; by default one for each core"),
}


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("verify", "checking claims with Matrix Lunch")
    for name, (default, description) in _SETTINGS.items():
        group.addoption(f"--verify-{name}", default=default, help=description)


def _settings(config: pytest.Config) -> dict[str, Any]:
    return {name: config.getoption(f"verify_{name}") for name in _SETTINGS}


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "conjecture: a claim that Matrix Lunch checks")
    try:
        Options.checked(**_settings(config))
    except UsageError as error:
        raise pytest.UsageError(str(error)) from None


def pytest_pycollect_makeitem(collector: pytest.Collector, name: str, obj: object) -> pytest.Item | None:
    marks = []
    while isinstance(obj, pytest.MarkDecorator) and obj.args:  # above a claim, a mark takes it for one more argument
        *arguments, inner = obj.args
        marks.append(getattr(pytest.mark, obj.name).with_args(*arguments, **obj.kwargs))
        obj = inner
    if not isinstance(obj, Claim) or name.startswith("_"):
        return None
    item = ClaimItem.from_parent(collector, name=name, claim=obj.named(name))
    below = (mark for part in obj.parts for mark in getattr(part.function, "pytestmark", []))
    marks += [getattr(pytest.mark, mark.name).with_args(*mark.args, **mark.kwargs) for mark in below]
    for mark in ("conjecture", *marks):
        item.add_marker(mark)
    return item


class ClaimItem(pytest.Item):
    def __init__(self, *, claim: Claim, **node: Any) -> None:
        super().__init__(**node)
        self.claim = claim

    def runtest(self) -> None:
        result = check(self.claim, **_settings(self.config))
        self.user_properties.append(("verdict", str(result.verdict)))
        if not result.as_expected:
            lines = [f"{result.verdict}, but expected {result.expected} (seed {result.seed}). {result.reason}"]
            pytest.fail("\n".join(lines + ([str(result.simplest)] if result.simplest else [])), pytrace=False)

    def reportinfo(self) -> tuple[Any, int, str]:
        return self.path, 0, self.name
