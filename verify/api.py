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
    """Tries to prove a claim and to refute it, and returns a `Result` with the verdict and its evidence.

    Parameters
    ----------
    claim : what `claim` or `all_of` made
    profile : the sizes and the effort: "quick", "paper" or "deep"
    samples : the evaluations for each size, in place of the profile's effort
    budget : the time for the whole check, in seconds or as text such as "5m"
    seed : by default a fresh one. A seed and a sample count give one result, whatever `jobs` is.
    strategy : only this way of searching, such as "uniform" or "proof"
    jobs : the number of worker processes. By default there is one for each core.
    scheduler : the address of a Dask cluster that you trust, in place of `jobs`
    timeout : when one step of the search counts as hung
    sizes : values that replace the claim's own, such as ``n=[2, 5]``

    Examples
    --------
    >>> @v.claim(x=v.real(0, 2))
    ... def square_is_smaller(x):
    ...     return x * x <= x
    >>> print(v.check(square_is_smaller, seed=0).verdict)
    refuted
    """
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
    """Computes the number, or array of numbers, that a formula on constants stands for.

    With "auto" each number is an `mpmath.mpf` whose digits balls have vouched for. Where no precision gives those
    digits, it is the ball itself. No precision shows that an inexact number is exactly 0, so one counts as 0 if it
    cannot be told from 0 with 300 more digits, and twice as many again as the most extreme number on the way has.
    A float counts as the number that it is, unless it is within its rounding of a tie or of a singular matrix.

    Parameters
    ----------
    x : a value that depends on no input of a claim
    arithmetic : "auto", or plain "float", "mpmath" or "ball"
    digits : from 1 to 10,000

    Examples
    --------
    >>> print(v.evaluate(v.exp(1), digits=20))
    2.7182818284590452354
    >>> print(v.evaluate(v.within(1, 0.25)))
    [1e+0 +/- 0.251]
    """
    return value(x).evaluate(arithmetic, digits)
