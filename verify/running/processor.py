"""The processor that the float kernels are compiled for."""

from hashlib import sha256
from typing import NamedTuple


class Processor(NamedTuple):
    """Its name, and what Numba compiles for on it."""

    name: str
    compile_target: str

    @classmethod
    def here(cls) -> "Processor":
        """Loads Numba, which is slow, so a supervisor leaves this to the process that does the work."""
        from llvmlite.binding import get_host_cpu_name
        from numba.core import codegen, config

        name = get_host_cpu_name()
        features = codegen.get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES
        return cls(name, f"{config.CPU_NAME or name}, features {sha256(features.encode()).hexdigest()[:12]}")
