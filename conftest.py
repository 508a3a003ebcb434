import numpy as np
import pytest

import verify as v


@pytest.fixture(autouse=True)
def names_for_examples(doctest_namespace):
    """The examples in docstrings take these two imports for granted."""
    doctest_namespace.update(v=v, np=np)
