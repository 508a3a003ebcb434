"""The image of a domain under one of the user's functions."""

from collections.abc import Callable, Mapping
from functools import partial
from math import prod
from typing import Any, NoReturn

from verify.as_written.calls import callee
from verify.as_written.function import AsWritten
from verify.as_written.scalars import lifted
from verify.domains.domain import MOST_ENTRIES, Domain, Input, Parameters, Shape, by_sizes, listed
from verify.domains.items import as_items
from verify.errors import ClaimError, UsageError, explain, place_of
from verify.tracing.requirements import after_checks
from verify.tracing.trace import tracing
from verify.tracing.values import Condition, condition, value


def mapped(domain: Domain, function: Callable[[Any], Any]) -> Domain:
    """Returns what `domain.map(function)` does."""
    if not callable(function):
        raise UsageError(f"{domain}.map needs a function of one member, not {function!r}")
    name = getattr(function, "__name__", "")
    description = f"{domain}.map({name if name.isidentifier() else '...'})"
    as_written = AsWritten(partial(_call, function), function)

    def image(parameters: Parameters, sizes: Mapping[str, Any]) -> tuple[Input, int]:
        """Returns the function's result, and how many of its leading axes are lists."""
        shape, known = domain.resolve(sizes), len(parameters.variables)
        if prod(shape) > MOST_ENTRIES:
            raise UsageError(f"{domain}: a member would have more than {MOST_ENTRIES} entries, which is the limit")
        member = as_items(domain.build(parameters, shape))
        del parameters.variables[known:]  # the result is no independent variable, so it is never proved over a range
        try:
            with tracing() as trace:
                result, depth = as_written.run(lambda _: _as_array(_call(function, member)), {})
            if trace.hypotheses:
                raise ClaimError("its function cannot assume anything: put v.assume into the claim")
        except Exception as error:
            raise UsageError(f"{description}: {explain(error, place_of(function))}") from None
        if trace.requirements:
            true = condition(True)
            parameters.requirements.append(Condition(after_checks(true.term, trace.requirements), true.gap))
        return listed(result, depth), depth

    def refuse(_: Any) -> NoReturn:
        raise UsageError(f"{description} cannot take candidates, since its function has no known inverse")

    def at_sizes(sizes: Mapping[str, Any]) -> Domain:
        def build(parameters: Parameters, _: Shape) -> Input:
            return image(parameters, sizes)[0]

        member, depth = image(Parameters(), sizes)
        return Domain(description, value(member).shape, build, lambda _: True, refuse, depth, domain.is_finite)

    return by_sizes(description, None, domain.names, at_sizes, is_finite=domain.is_finite)


def _call(function: Callable[[Any], Any], member: Input) -> Any:
    return callee(function)(member)


def _as_array(result: Any) -> tuple[Any, int]:
    if result is None:
        raise ClaimError("its function must return a number, an array or a list of them, not nothing")
    array, depth = value(_lifted(result)), 0
    while isinstance(result, list | tuple) and result:
        result, depth = result[0], depth + 1
    return array, depth


def _lifted(x: Any) -> Any:
    return [_lifted(item) for item in x] if isinstance(x, list | tuple) else lifted(x)
