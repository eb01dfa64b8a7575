"""Keeps Python and glibc from holding memory that the worker does not use. Other C libraries need no correcting."""

import ctypes
import gc
import os
import platform

M_ARENA_MAX = -8
ARENAS = 2

_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def share_between_threads() -> None:
    """A call brings six threads, and each would get a heap of its own. It must come before they start."""
    if _glibc and "MALLOC_ARENA_MAX" not in os.environ:
        _glibc.mallopt(M_ARENA_MAX, ARENAS)


def give_back() -> None:
    """What start-up or past calls have freed. It takes a few milliseconds, and other threads run meanwhile."""
    if _glibc:
        _glibc.malloc_trim(0)


class Sweeper:
    """An ended call is a web of cycles, which with its sound and its native objects waits for a full collection.

    Python makes one only every few dozen calls, and none while idle. One stops every thread for about 0.1 s, so ours
    waits until nobody is on the line.
    """

    QUIET_LOOKS = 2  # a call's thread outlasts its job by a moment

    def __init__(self) -> None:
        self._quiet_for = self.QUIET_LOOKS

    def look(self, calls: int) -> None:
        self._quiet_for = 0 if calls else self._quiet_for + 1
        if self._quiet_for == self.QUIET_LOOKS:
            gc.collect()
            give_back()
