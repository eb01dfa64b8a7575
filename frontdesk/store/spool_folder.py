"""The spool's files: one for each write, named TIME-OWNER-RANDOM.json, so that a listing gives order and owner."""

import hashlib
import os
import secrets
import time
from collections.abc import Sequence
from pathlib import Path

from sqlalchemy import URL

from frontdesk import settings

WAITING, UNFINISHED, SET_ASIDE = ".json", ".part", ".bad"
_NAMES = "[0-9]" * 19 + "-{owner}-*"
_ANY_OWNER = "[0-9a-f]" * 12
_LONGEST_WRITE = 60  # seconds; an unfinished file that is older has lost its writer


def written_at(file: Path) -> float:
    return int(file.name[:19]) / 1e9


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


class SpoolFolder:
    def __init__(self, url: URL) -> None:
        name, sqlite = url.database or "", url.get_backend_name() == "sqlite"
        # Not the host or the password: a database that comes back at another address is still the same one.
        self._database = str(Path(name).resolve()) if sqlite else name
        default = Path(self._database).with_name("frontdesk-spool") if sqlite else Path("frontdesk-spool")
        self.path = Path(settings.text("FRONTDESK_SPOOL") or default).expanduser().absolute()

    def _owner(self, business: str) -> str:
        return hashlib.sha256(f"{self._database}\0{business}".encode()).hexdigest()[:12]

    def add(self, business: str, data: bytes, suffix: str = WAITING) -> Path:
        """When this returns, the file outlasts a power cut."""
        if not self.path.is_dir():
            self.path.mkdir(0o700, parents=True, exist_ok=True)
            _sync(self.path.parent)
        part = self.path / f"{time.time_ns():019d}-{self._owner(business)}-{secrets.token_hex(4)}{UNFINISHED}"
        descriptor = os.open(part, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
        try:
            with open(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(descriptor)
            finished = part.rename(part.with_suffix(suffix))
        except OSError:
            part.unlink(missing_ok=True)
            raise
        _sync(self.path)
        return finished

    def remove(self, files: Sequence[Path]) -> None:
        for file in files:
            file.unlink(missing_ok=True)
        if files:
            _sync(self.path)

    def files(self, business: str | None = None) -> list[Path]:
        """Oldest first. With no business, those of every business and database."""
        try:
            found = list(self.path.iterdir())
        except (FileNotFoundError, NotADirectoryError):
            return []
        names = _NAMES.format(owner=self._owner(business) if business else _ANY_OWNER)
        return sorted(file for file in found if file.match(names))

    def waiting(self, business: str | None = None) -> list[Path]:
        abandoned = time.time() - _LONGEST_WRITE
        return [
            file
            for file in self.files(business)
            if file.suffix == WAITING or (file.suffix == UNFINISHED and written_at(file) < abandoned)
        ]

    def set_aside(self) -> list[Path]:
        return [file for file in self.files() if file.suffix == SET_ASIDE]
