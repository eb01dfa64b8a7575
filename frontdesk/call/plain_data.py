"""A call's state as JSON, and back.

Only our own dataclasses and the types below are ever built, so a stored state cannot run code. A field that this
release does not know is left out and a missing one takes its default, so workers of two releases can share calls.
"""

import json
import sys
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from enum import Enum
from typing import Any
from zoneinfo import ZoneInfo

from livekit.agents import llm
from pydantic import TypeAdapter

from frontdesk.session.lines import Line
from frontdesk.tasks.connected import Closure

_OURS = ("frontdesk.tasks.", "frontdesk.office.", "frontdesk.call.", "frontdesk.session.ledger")
_ITEM: TypeAdapter[llm.ChatItem] = TypeAdapter(llm.ChatItem)


def _moment(text: str, zone: str | None) -> datetime:
    moment = datetime.fromisoformat(text)
    return moment.astimezone(ZoneInfo(zone)) if zone else moment


def _line(text: str) -> Line:
    parts = json.loads(text)
    return Line(parts.pop("say", ""), **parts)


# By tag: the type, and the ways there and back. A subclass stands before its base.
_TYPES: dict[str, tuple[Any, Callable[[Any], Any], Callable[[Any], Any]]] = {
    "line": (Line, str, _line),
    "map": (
        Mapping,
        lambda one: [[encode(key), encode(value)] for key, value in one.items()],
        lambda p: dict(decode(p)),
    ),
    "tuple": (tuple, lambda one: encode(list(one)), lambda parts: tuple(decode(parts))),
    "frozenset": (frozenset, lambda one: encode(list(one)), lambda parts: frozenset(decode(parts))),
    "set": (set, lambda one: encode(list(one)), lambda parts: set(decode(parts))),
    "moment": (datetime, lambda one: [one.isoformat(), getattr(one.tzinfo, "key", None)], lambda p: _moment(*p)),
    "day": (date, date.isoformat, date.fromisoformat),
    "time": (time, time.isoformat, time.fromisoformat),
    "span": (timedelta, timedelta.total_seconds, lambda seconds: timedelta(seconds=seconds)),
    "decimal": (Decimal, str, Decimal),
    "zone": (ZoneInfo, str, ZoneInfo),
    "item": (
        llm.ChatMessage | llm.FunctionCall | llm.AgentHandoff,
        lambda one: one.model_dump(mode="json"),
        _ITEM.validate_python,
    ),
    "closure": (Closure, lambda _: None, Closure),  # an integrator's code stays behind
}


def encode(value: Any) -> Any:
    kind = type(value)
    if value is None or kind in (str, int, float, bool):
        return value
    if kind is list:
        return [encode(one) for one in value]
    if kind is not Closure and kind.__module__.startswith(_OURS):
        name = f"{kind.__module__}:{kind.__name__}"
        if isinstance(value, Enum):
            return {name: value.name}
        if is_dataclass(value):
            return {name: {one.name: encode(getattr(value, one.name)) for one in fields(value) if one.init}}
    for tag, (known, there, _) in _TYPES.items():
        if isinstance(value, known):
            return {tag: there(value)}
    raise TypeError(f"{kind.__name__} is not plain data")


def decode(data: Any) -> Any:
    if isinstance(data, list):
        return [decode(one) for one in data]
    if not isinstance(data, dict):
        return data
    [(tag, parts)] = data.items()
    if tag in _TYPES:
        return _TYPES[tag][2](parts)
    module, _, name = tag.partition(":")
    kind = getattr(sys.modules.get(module), name, None)
    if isinstance(kind, type) and kind.__module__.startswith(_OURS):
        if issubclass(kind, Enum):
            return kind[parts]
        if is_dataclass(kind):
            return kind(**{one.name: decode(parts[one.name]) for one in fields(kind) if one.name in parts})
    raise ValueError(f"{tag} is not part of a call's state")
