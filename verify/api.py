"""Checking a claim, or evaluating a formula, from Python."""

from typing import Any

from verify.claims import Claim
from verify.errors import UsageError
from verify.results import Result
from verify.running.options import Options
from verify.tracing.values import Like, value


def check(
    claim: Claim,
    *,
    profile: str = "paper",
    samples: float | None = None,
    budget: float | str | None = None,
    seed: int | None = None,
    strategy: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    timeout: float | str | None = None,
    **sizes: Any,
) -> Result:
    """Searches for a witness. `samples` is for each size, `budget` is in seconds, and other keywords replace sizes."""
    from verify.running.runner import run

    if not isinstance(claim, Claim):
        raise UsageError(f"check needs a claim, not {type(claim).__name__}: put @v.claim(...) on the function")
    options = Options.checked(
        profile=profile,
        samples=samples,
        budget=budget,
        seed=seed,
        strategy=strategy,
        jobs=jobs,
        sizes=sizes,
        scheduler=scheduler,
        timeout=timeout,
    )
    [result] = run([claim], options)
    return result


def evaluate(x: Like, *, arithmetic: str = "auto", digits: int = 30) -> Any:
    """The number, or array of numbers, that a formula on constants stands for.

    `arithmetic` is "float", "mpmath", "ball", or "auto": mpmath numbers whose digits balls have vouched for.
    """
    return value(x).evaluate(arithmetic, digits)
