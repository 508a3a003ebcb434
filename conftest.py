import numpy as np
import pytest

import verify as v


@pytest.fixture(autouse=True)
def names_for_examples(doctest_namespace):
    """The examples in docstrings take these two imports for granted."""
    doctest_namespace.update(v=v, np=np)


BRACKETED_WHEN_QUICK = ("kt_constant", "recursive_constant")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """Leaves out the claims of the suites that would repeat work.

    A claim checks its own steps by hand, and fails with any of them. A best constant searches a bound that is a claim
    too, so at the profile `quick` two of them stand for the rest.
    """
    claims = {item: vars(item.module).get(item.name) for item in items if item.get_closest_marker("conjecture")}
    repeated = {
        (item.path, step.rpartition(".")[2])
        for item, claim in claims.items()
        for step in getattr(claim, "by_hand", {}).values()
    }
    if config.getoption("verify_profile") == "quick":
        repeated |= {
            (item.path, item.name)
            for item in claims
            if item.name.endswith("_constant") and item.name not in BRACKETED_WHEN_QUICK
        }
    items[:] = [item for item in items if (item.path, item.name) not in repeated]
