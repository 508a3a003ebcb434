"""Refuses what would differ from one run of a claim to the next, since one run stands for all."""

import random
import sys
from typing import Any

from verify.as_written.session import Session
from verify.errors import ClaimError

_ADVICE = "one draw would be taken for all: make it an input of the claim, or seed a generator inside the claim"
_CLOCKS = ("time", "perf_counter", "monotonic", "process_time", "thread_time", "clock_gettime")
_CHANGING = {
    *(("time", clock + unit) for clock in _CLOCKS for unit in ("", "_ns")),
    *(("time", name) for name in ("localtime", "gmtime")),
    *((module, name) for module in ("posix", "nt") for name in ("urandom", "getrandom", "getpid", "times")),
    ("uuid", "uuid1"),
    ("uuid", "uuid4"),
    ("builtins", "input"),
}
_GENERATORS = (
    "default_rng",
    "Random",
    "RandomState",
    "SeedSequence",
    "PCG64",
    "PCG64DXSM",
    "MT19937",
    "Philox",
    "SFC64",
)


def refuse_draw(session: Session, function: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> None:
    """Raises if this call of a library's function gives something else each time."""
    name, owner = getattr(function, "__name__", ""), getattr(function, "__self__", None)
    module = getattr(function, "__module__", None) or ""
    has_seed = any(x is not None for x in (*arguments, *options.values()))
    if (module, name) in _CHANGING or (name in ("now", "utcnow", "today") and _is_date(owner)):
        raise ClaimError(f"{name}() changes from call to call, and one call would be taken for all: make it an input")
    is_scrambled = module == "scipy.stats._qmc" and isinstance(function, type) and options.get("scramble", True)
    if is_scrambled and options.get("rng", options.get("seed")) is None:
        raise ClaimError(f"{name}() has no seed, so it is random, and {_ADVICE}")
    if module == "secrets" or isinstance(owner, random.SystemRandom):
        raise ClaimError(f"{name}() is random, and {_ADVICE}")
    if name in (*_GENERATORS, "seed") and (module.startswith(("random", "numpy.random")) or is_generator(owner)):
        if not has_seed:
            raise ClaimError(f"{name}() has no seed, so it is random, and {_ADVICE}")
        if name == "seed":
            session.seeded.add(owner if is_generator(owner) else numpy_generator())
    elif is_generator(owner) and owner in (vars(random)["_inst"], numpy_generator()) and owner not in session.seeded:
        raise ClaimError(f"{name}() is a random draw, and {_ADVICE}")


def _is_date(owner: Any) -> bool:
    return isinstance(owner, type) and owner.__module__ == "datetime"


def numpy_generator() -> Any:
    """Returns the generator behind `np.random.rand` and its like, if anything has imported it."""
    return getattr(sys.modules.get("numpy.random.mtrand"), "_rand", None)


def global_generator(module: str) -> Any:
    """Returns the generator from which a numerical library draws when it is given none."""
    if module.startswith("scipy"):
        return numpy_generator()
    return vars(random)["_inst"] if module.startswith(("statistics", "mpmath")) else None


def is_generator(x: Any) -> bool:
    is_numpys = type(x).__module__.startswith("numpy.random") and type(x).__name__ in ("Generator", "RandomState")
    return is_numpys or isinstance(x, random.Random)


def state_of(generator: Any) -> Any:
    """Returns something that changes with each draw."""
    if isinstance(generator, random.Random):
        return None if isinstance(generator, random.SystemRandom) else generator.getstate()
    state = generator.get_state(legacy=False) if hasattr(generator, "get_state") else generator.bit_generator.state
    return _plain(state)


def _plain(state: Any) -> Any:
    if isinstance(state, dict):
        return [_plain(item) for item in state.values()]
    return state.tobytes() if hasattr(state, "tobytes") else state


def drawn_from(name: str) -> ClaimError:
    return ClaimError(f"the claim makes a random draw from {name}, and {_ADVICE}")
