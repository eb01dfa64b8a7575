"""Settings, from the environment or `.env`. `.env.example` describes each."""

import io
import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import urlsplit

from dotenv import load_dotenv

from frontdesk.errors import UserError
from frontdesk.files import read_text

S = TypeVar("S", bound=str)


def load_env_file() -> None:
    if Path(".env").is_file():
        load_dotenv(stream=io.StringIO(read_text(Path(".env")), newline=None))
    # The SDKs take an empty value for a real one.
    for name in [name for name, value in os.environ.items() if not value]:
        if name.startswith(("OPENAI_", "LIVEKIT_")):
            del os.environ[name]


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def choice(name: str, default: S, *others: S) -> S:
    value = text(name, default).lower()
    for known in (default, *others):
        if value == known:
            return known
    raise UserError(f"{name} is '{value}'. Set it to one of: {', '.join((default, *others))}.")


def number(name: str, default: int, lowest: int = 0, highest: int = 65535) -> int:
    value = text(name, str(default))
    if not (value.isdecimal() and lowest <= int(value) <= highest):
        raise UserError(f"{name} is '{value}'. Set it to a whole number from {lowest} to {highest}.")
    return int(value)


def options(name: str) -> Mapping[str, Any]:
    try:
        value = json.loads(text(name, "{}"))
    except ValueError:
        value = None
    if not isinstance(value, dict):
        raise UserError(f"""{name} is not a JSON object. Write it like {name}='{{"model": "NAME"}}'.""")
    return value


def public_url() -> str:
    return text("FRONTDESK_PUBLIC_URL", "http://127.0.0.1:8080").rstrip("/")


def cache_folder() -> Path:
    return Path(text("FRONTDESK_CACHE") or Path(text("XDG_CACHE_HOME") or Path.home() / ".cache", "frontdesk"))


@dataclass(frozen=True)
class LiveKit:
    url: str
    key: str
    secret: str = field(repr=False)

    @classmethod
    def from_env(cls) -> "LiveKit":
        names = ("LIVEKIT_URL", "LIVEKIT_API_KEY", "LIVEKIT_API_SECRET")
        if missing := [name for name in names if not text(name)]:
            raise UserError(f"Set {', '.join(missing)} in .env (see .env.example), or run 'frontdesk demo' without.")
        url, key, secret = map(text, names)
        if urlsplit(url).scheme not in ("ws", "wss", "http", "https") or not urlsplit(url).netloc:
            raise UserError(
                f"LIVEKIT_URL is '{url}'. Write it like wss://example.livekit.cloud or ws://localhost:7880."
            )
        return cls(url, key, secret)
