"""The `frontdesk` command. Each command is a module here with `arguments` and `run`, loaded only when it is used."""

import argparse
import errno
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, NoReturn

from frontdesk import logs, settings
from frontdesk.errors import Unavailable, UserError

if TYPE_CHECKING:
    from frontdesk.call.team import Team

COMMANDS = {
    "init": "Write a project of your own, which adds to the shipped team",
    "demo": "Run a LiveKit server, the worker and the pages on this machine",
    "start": "Run the worker",
    "dev": "Run the worker with readable logs and no drain",
    "web": "Serve the call page and the staff desk",
    "staff": "Invite, remove or list those who can sign in to the desk",
    "call": "Place a spoken call in a real room",
    "sip": "Set up the trunks and the dispatch rule for phone calls",
    "console": "Hold a call through this machine's microphone and speaker",
    "chat": "Hold a typed call",
    "simulate": "Play scenarios in virtual time",
    "check": "Validate a business file and show what it means",
    "doctor": "Check the settings and reach each configured service",
    "understand": "Show what the call's own code makes of callers' words",
    "import": "Load customers, invoices or appointments from CSV, XLSX or ICS",
    "export": "Write customers, appointments, messages or calls as JSON or CSV",
    "outbox": "Show what has not been sent, and retry dead letters",
    "purge": "Delete what is older than the retention period",
    "erase": "Delete everything about one caller",
    "download": "Fetch the models and programs now, so that later runs need no network",
}


def run(load_team: "Callable[[], Team]", *, business: Path | None = None) -> NoReturn:
    """`business` is used where FRONTDESK_BUSINESS is not set."""
    if os.getpid() == 1:  # in a container a signal with no handler is dropped, and ours come only after loading
        signal.signal(signal.SIGTERM, lambda number, _: os._exit(128 + number))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a name must print in any locale
    parser = argparse.ArgumentParser(prog="frontdesk", description="Answers a business's calls.")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary}.")
        if sys.argv[1:2] == [name]:
            module = _imported(f"{__name__}.{'load' if name == 'import' else name}")
            module.arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args()
    logs.configure()
    try:
        settings.load_env_file()
        if business and not settings.text("FRONTDESK_BUSINESS"):
            os.environ["FRONTDESK_BUSINESS"] = str(business)
        status = options.run(options, load_team)
        sys.stdout.flush()
    except (UserError, Unavailable) as error:
        print(f"frontdesk: {error}", file=sys.stderr)
        status = 2 if isinstance(error, UserError) else 1
    except KeyboardInterrupt:
        status = 130
    except BrokenPipeError:
        _drop_output()
        status = 0
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        print(f"frontdesk: Cannot write: {error.strerror}. Free some space and run it again.", file=sys.stderr)
        _drop_output()
        status = 1
    sys.exit(status)


def _imported(name: str) -> ModuleType:
    """The collector would spend a quarter of a command's start walking what stays for good."""
    if name in sys.modules:
        return sys.modules[name]
    gc.disable()
    try:
        return importlib.import_module(name)
    finally:
        gc.freeze()
        gc.enable()


def _drop_output() -> None:
    """Or Python would try once more to write it as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
