import subprocess
import sys

import numba.core.caching
import pytest

from verify.arithmetic.floats.lanes import cached
from verify.running.workers import load_kernels


def test_a_kernel_runs_where_no_cache_can_be_written(monkeypatch):
    def refuse(_):
        raise PermissionError

    monkeypatch.setattr(numba.core.caching._CacheLocator, "ensure_cache_path", refuse)

    def double(x):
        return 2 * x

    with pytest.raises(RuntimeError, match="no locator"):
        numba.njit(cache=True)(double)
    assert cached(double)(4) == 8


def test_stored_kernels_run_without_the_compiler():
    load_kernels()
    program = """
import sys
import verify as v
from verify.running.workers import load_kernels
load_kernels()
print(v.batched(lambda x: 2 * x, ())(4), "numba.np.arraymath" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "8.0 False\n"
