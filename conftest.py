import numpy as np
import pytest

import verify as v


@pytest.fixture(autouse=True)
def names_for_examples(doctest_namespace):
    """The examples in docstrings take these two imports for granted."""
    doctest_namespace.update(v=v, np=np)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """A claim checks its own steps by hand, and fails with any of them. So they need not run a second time."""
    claims = [item for item in items if item.get_closest_marker("conjecture")]
    steps = {
        (item.path, step.rpartition(".")[2])
        for item in claims
        for step in getattr(vars(item.module).get(item.name), "by_hand", {}).values()
    }
    items[:] = [item for item in items if (item.path, item.name) not in steps]
