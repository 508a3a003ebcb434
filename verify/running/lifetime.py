"""Ends a process with its parent, even one that was killed with no chance to tell it."""

import ctypes
import os
import signal
import sys
import threading
import time

from verify.running.clock import TICK

_SET_PARENT_DEATH_SIGNAL = 1


def follow(parent: int) -> None:
    """Ctrl-C reaches every process of a run. It is left to the first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":  # this works even while compiled code keeps the thread below from running
        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(TICK)
        os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
