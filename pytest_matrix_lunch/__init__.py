"""The pytest plugin, which collects each claim in a test module or a suite as a test that is marked `conjecture`.

pytest loads this package in every project, and a project may have a module `verify` of its own. So the plugin lies
outside that package, and imports nothing from it until it has met a claim.
"""

import sys
from collections.abc import Generator
from functools import cache
from importlib.metadata import entry_points
from pathlib import Path

import pytest

_PROFILES = ("quick", "paper", "deep")
_OPTIONS = {
    "profile": ("paper", "the sizes and effort: quick, paper or deep"),
    "samples": (None, "evaluations for each size"),
    "budget": (None, "search time for each claim, such as 10s"),
    "seed": ("0", "the seed"),
    "jobs": (None, "worker processes; by default one for each core"),
}
_HAS_CLAIMS = pytest.StashKey[bool]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("verify", "checking claims with Matrix Lunch")
    for name, (default, description) in _OPTIONS.items():
        group.addoption(f"--verify-{name}", default=default, help=description)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "conjecture: a claim that Matrix Lunch checks")
    if (profile := config.getoption("verify_profile")) not in _PROFILES:
        raise pytest.UsageError(f"unknown profile {profile!r}: choose from {', '.join(_PROFILES)}")


@pytest.hookimpl(wrapper=True)
def pytest_collect_file(
    file_path: Path, parent: pytest.Collector
) -> Generator[None, list[pytest.Collector], list[pytest.Collector]]:
    """Collects the module of an installed suite, although it is not named like a test."""
    collectors = yield
    if file_path.as_posix().endswith(_files_of_suites()) and not any(type(x) is pytest.Module for x in collectors):
        collectors.append(pytest.Module.from_parent(parent, path=file_path))
    return collectors


def pytest_pycollect_makeitem(
    collector: pytest.Module | pytest.Class, name: str, obj: object
) -> list[pytest.Item] | None:
    marks = []
    while isinstance(obj, pytest.MarkDecorator) and obj.args:  # above a claim, a mark takes it for one more argument
        *arguments, inner = obj.args
        marks.append(getattr(pytest.mark, obj.name).with_args(*arguments, **obj.kwargs).mark)
        obj = inner
    if name.startswith("_") or not _is_claim(obj):
        return None

    from pytest_matrix_lunch.collection import tests_of

    collector.config.stash[_HAS_CLAIMS] = True
    return tests_of(obj, name, marks, collector, _settings(collector.config))


def pytest_collection_modifyitems(config: pytest.Config) -> None:
    if _HAS_CLAIMS in config.stash:
        from pytest_matrix_lunch.collection import check_settings

        check_settings(_settings(config))


@cache
def _files_of_suites() -> tuple[str, ...]:
    """Returns how the path of each suite's module may end. To look for the files would import their packages."""
    stems = [entry.module.replace(".", "/") for entry in entry_points(group="verify.suites")]
    return tuple(f"/{stem}{ending}" for stem in stems for ending in (".py", "/__init__.py"))


def _settings(config: pytest.Config) -> dict[str, str | None]:
    return {name: config.getoption(f"verify_{name}") for name in _OPTIONS}


def _is_claim(obj: object) -> bool:
    """Tells a claim from the objects of any other package called `verify`, without importing ours."""
    return "verify.domains" in sys.modules and type(obj) is getattr(sys.modules.get("verify"), "Claim", None)
