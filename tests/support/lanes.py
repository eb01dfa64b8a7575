"""`pytest --lanes N` runs tests side by side, each lane in a network namespace of its own.

Most slow tests wait in real time, and fail if they are kept from the CPU. They run in N lanes. As many more, at a low
priority, spend the CPU that they leave on tests that can wait for it: those that are not `slow`, and those that are
marked `patient`. A file's tests stay together and in their order.
"""

import ctypes
import fcntl
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from xdist.scheduler import LoadGroupScheduling

ISOLATED = Path(__file__).parents[1] / "isolated.sh"
NICENESS = 9  # an eighth of a contested core, so that its own deadlines still hold
PATIENT = "patient"


def pytest_addoption(parser):
    parser.addoption("--lanes", type=int, default=0, help="run this many real-time tests at once, and others behind")


@pytest.hookimpl(wrapper=True)
def pytest_cmdline_main(config):
    if (lanes := config.getoption("lanes")) and hasattr(config, "workerinput"):
        config.option.loadgroup = True  # a worker reads the command line afresh
    elif lanes:
        config.option.tx = ["popen"] * lanes + [f"popen//nice={NICENESS}"] * lanes
        config.option.dist, config.option.loadscopereorder = "loadgroup", False
    return (yield)


def pytest_sessionstart(session):
    """No port clashes between lanes. A lane moves only now, when its plugins have connected to the main process."""
    if not (session.config.getoption("lanes") and hasattr(session.config, "workerinput")):
        return
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([ISOLATED, "sh", "-c", "echo; exec cat"], **pipes) as holder:
        assert holder.stdout.readline(), "no network namespace could be made"
        theirs = Path(f"/proc/{holder.pid}/ns/net")
        if theirs.exists() and not theirs.samefile("/proc/self/ns/net"):  # only root on Linux gets one
            with theirs.open() as namespace:
                assert ctypes.CDLL(None, use_errno=True).setns(namespace.fileno(), 0) == 0, ctypes.get_errno()


def pytest_xdist_make_scheduler(config, log):
    return Lanes(config, log) if config.getoption("lanes") else None


class Lanes(LoadGroupScheduling):
    @property
    def nodes(self):
        """Spare nodes are dismissed from the end, and the low lanes alone could not run everything."""
        return sorted(super().nodes, key=_is_low)

    def _assign_work_unit(self, node):
        if _is_low(node):
            if not (group := next((group for group in self.workqueue if group.startswith(PATIENT)), None)):
                return node.shutdown()
            self.workqueue.move_to_end(group, last=False)
        return super()._assign_work_unit(node)


def _is_low(node):
    return bool(node.gateway.spec.nice)


def _can_wait(item):
    return bool(item.get_closest_marker(PATIENT) or not item.get_closest_marker("slow"))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    """The longest go first, so that no lane is left to finish alone."""
    if not config.getoption("lanes"):
        return
    groups = {item: f"{PATIENT if _can_wait(item) else 'live'} {item.nodeid.partition('::')[0]}" for item in items}
    sizes = Counter(groups.values())
    items.sort(key=lambda item: (_can_wait(item), item.path.parent.name != "rooms", -sizes[groups[item]], groups[item]))
    for item in items:
        item.add_marker(pytest.mark.xdist_group(groups[item]))


@pytest.fixture(autouse=True)
def _take_turns(request, tmp_path_factory):
    """A test that is marked `alone` waits for the other lanes' tests to end, and holds up their next."""
    if not request.config.getoption("lanes"):
        yield
        return
    shared = tmp_path_factory.getbasetemp().parent
    with open(shared / "running.lock", "w") as running:
        with open(shared / "next.lock", "w") as next_in_line:
            fcntl.flock(next_in_line, fcntl.LOCK_EX)
            fcntl.flock(running, fcntl.LOCK_EX if request.node.get_closest_marker("alone") else fcntl.LOCK_SH)
        yield
        fcntl.flock(running, fcntl.LOCK_UN)  # a forked child may still have it open
