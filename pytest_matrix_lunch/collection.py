"""Turns a claim into an ordinary test function, so that pytest gives it fixtures, marks and parameters."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

import pytest

from verify import Claim, UsageError, check
from verify.running.options import Options


def check_settings(settings: Mapping[str, Any]) -> None:
    """Stops pytest if one of the plugin's options is wrong."""
    try:
        Options.checked(**settings)
    except UsageError as error:
        raise pytest.UsageError(str(error)) from None


def tests_of(
    claim: Any,
    name: str,
    marks_above: Sequence[pytest.Mark],
    collector: pytest.Module | pytest.Class,
    settings: Mapping[str, Any],
) -> list[pytest.Item]:
    """Returns the claim's test, or one test for each set of parameters."""
    claim = claim.named(name)
    marks = [*_marks_below(claim), *reversed(marks_above), pytest.mark.conjecture.mark]
    sizes = _parametrized_sizes(claim, [*marks, *collector.iter_markers()])
    test = _test_function(claim, sizes, settings)
    vars(test).update(pytestmark=marks, __test__=True)
    with pytest.MonkeyPatch.context() as patch:  # pytest looks a test up by its name while it collects it
        patch.setattr(collector.obj, name, staticmethod(test) if isinstance(collector, pytest.Class) else test)
        return list(collector.ihook.pytest_pycollect_makeitem(collector=collector, name=name, obj=test))


def _test_function(claim: Claim, sizes: Iterable[str], settings: Mapping[str, Any]) -> Callable[..., None]:
    def test(request: pytest.FixtureRequest, **chosen: Any) -> None:
        result = check(claim, **settings, **chosen)
        request.node.user_properties.append(("verdict", result.qualified_verdict))
        if result.constant:
            request.node.user_properties.append(("constant", str(result.constant)))
        if not result.as_expected:
            message = (
                f"{result.qualified_verdict}, but expected {result.expected} (seed {result.seed}). {result.reason}"
            )
            pytest.fail("\n".join([message, *result.details()]), pytrace=False)

    parameters = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY) for name in ("request", *sizes)]
    test.__name__, test.__doc__ = claim.id, claim.statement
    # pytest reads the fixtures to pass from `__signature__`, and the file and line to show from `place_as`.
    vars(test).update(__signature__=inspect.Signature(parameters), place_as=inspect.unwrap(claim.parts[0].function))
    return test


def _marks_below(claim: Claim) -> list[pytest.Mark]:
    """Returns the marks on the claim's functions. A claim made by `all_of` does not take its parts' parameters."""
    return [
        mark
        for part in claim.parts
        for mark in getattr(part.function, "pytestmark", [])
        if not (part.name and mark.name == "parametrize")
    ]


def _parametrized_sizes(claim: Claim, marks: Iterable[pytest.Mark]) -> list[str]:
    """Returns the sizes that `parametrize` sets. Any other name has to be a fixture's, which pytest checks itself."""
    names = dict.fromkeys(name for mark in marks if mark.name == "parametrize" for name in _argument_names(mark))
    sizes = [name for name in names if any(name in part.sweeps for part in claim.parts)]
    for part in claim.parts:
        for name in (*part.domains, *part.derived, *inspect.signature(part.function).parameters):
            if name in names and name not in sizes:
                pytest.fail(
                    f"In {claim.id}: parametrize can set only a size, and {name} is not one."
                    f" To make it one, write {name}=[...] in @v.claim",
                    pytrace=False,
                )
    return sizes


def _argument_names(mark: pytest.Mark) -> list[str]:
    names = mark.args[0] if mark.args else mark.kwargs.get("argnames", ())
    return [name.strip() for name in names.split(",")] if isinstance(names, str) else list(names)
