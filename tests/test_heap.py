"""What the worker does to hold no more memory than it uses."""

import gc
import platform
import sys
import weakref
from types import SimpleNamespace

import pytest

from frontdesk.serving.capacity import Capacity
from frontdesk.serving.heap import ARENAS
from tests.support.programs import run

THREADS = """
import ctypes, sys, threading
from frontdesk.serving import heap
if sys.argv[1] == "shared":
    heap.share_between_threads()
together = threading.Barrier(7)
for _ in range(6):
    threading.Thread(target=lambda: (bytearray(5000), together.wait())).start()
together.wait()
ctypes.CDLL(None).malloc_stats()
"""
NATIVE_LOG = """
import ctypes, sys, psutil
from livekit.rtc._ffi_client import FfiClient
from frontdesk.session.sdk import start_rtc
start_rtc()
# Each is logged as a mistake. Python is busy meanwhile, as under many calls: no other thread gets to run.
drop = ctypes.PYFUNCTYPE(ctypes.c_bool, ctypes.c_uint64)(("livekit_ffi_drop_handle", FfiClient.instance._ffi_lib))
sys.setswitchinterval(60)
before = psutil.Process().memory_info().rss
for _ in range(int(sys.argv[1])):
    drop(123456789)
print(psutil.Process().memory_info().rss - before)
"""


def test_the_native_log_does_not_pile_up_behind_a_busy_worker(monkeypatch):
    monkeypatch.delenv("RUST_LOG", raising=False)
    flooded = run("-c", NATIVE_LOG, 100_000, program=sys.executable)
    assert int(flooded.stdout) < 3_000_000
    assert flooded.stderr == ""
    assert "unknown FFI handle" in run("-c", NATIVE_LOG, 1, program=sys.executable, RUST_LOG="warn").stderr


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="only glibc has a heap for each thread")
def test_threads_share_two_heaps_unless_the_operator_says_otherwise(monkeypatch):
    def heaps(how, **env):
        return run("-c", THREADS, how, program=sys.executable, **env).stderr.count("Arena ")

    monkeypatch.delenv("MALLOC_ARENA_MAX", raising=False)
    assert heaps("shared") == ARENAS < heaps("left alone")
    assert heaps("shared", MALLOC_ARENA_MAX="4") == 4


def test_an_ended_call_is_freed_once_the_worker_is_idle_and_never_under_another_call():
    class Call:
        pass

    capacity = Capacity(20, lambda: None, with_children=False)
    capacity.server = SimpleNamespace(active_jobs=[SimpleNamespace(job=SimpleNamespace(id="another"))])
    call = Call()
    call.itself, ended = call, weakref.ref(call)
    gc.collect()  # it has lived long, so only a full collection reaches it
    del call
    for _ in range(5):
        capacity.load()
    assert ended()
    capacity.server.active_jobs.clear()
    for _ in range(5):
        capacity.load()
    assert ended() is None
