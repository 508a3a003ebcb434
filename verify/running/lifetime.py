"""Ends a process with its parent, even one that was killed with no chance to tell it."""

import ctypes
import os
import signal
import sys
import threading
import time
from contextlib import suppress

from verify.running.clock import TICK

_SET_PARENT_DEATH_SIGNAL = 1


def follow(parent: int, from_main_thread: bool = True) -> None:
    """Ends this process when its parent ends, and leaves Ctrl-C, which reaches every process of a run, to the first.

    Linux can do so even while compiled code keeps Python's threads from running. But it watches the thread that started
    this process, so it is asked only if that is the parent's main thread.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux" and from_main_thread:
        ctypes.CDLL(None).prctl(_SET_PARENT_DEATH_SIGNAL, signal.SIGKILL)
    threading.Thread(target=_exit_after, args=(parent,), daemon=True).start()


def _exit_after(parent: int) -> None:
    if os.name == "nt":  # an orphan keeps its parent's id there
        import psutil

        with suppress(psutil.NoSuchProcess):
            psutil.Process(parent).wait()
    else:
        while os.getppid() == parent:
            time.sleep(TICK)
    os._exit(1)
