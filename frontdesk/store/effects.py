"""A change happens once for its key, however often it is asked for."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, insert, select

from frontdesk.office.business import Business
from frontdesk.store.schema import effects

Result = dict[str, Any]


class Refused(Exception):
    """The change is no longer possible. Raised inside its transaction, so nothing of it is kept."""


@dataclass(frozen=True)
class Effect:
    """What a change needs to know of the moment in which it is made."""

    connection: Connection
    business: Business
    key: str
    call_id: str | None
    now: datetime

    def about(self, appointment_id: int) -> "Effect":
        """What is sent about an appointment that no call made is filed under the appointment, for `erase` to find."""
        return self if self.call_id else replace(self, call_id=in_place_of_a_call(appointment_id))


def in_place_of_a_call(appointment_id: int) -> str:
    return f"appointment {appointment_id}"


def effect_key(call_id: str, kind: str, arguments: Mapping[str, Any], draft: int) -> str:
    meaning = json.dumps([call_id, kind, arguments, draft], sort_keys=True, default=str)
    return hashlib.sha256(meaning.encode()).hexdigest()[:32]


def result_of(connection: Connection, key: str) -> Result | None:
    result: Result | None = connection.scalar(select(effects.c.result).where(effects.c.key == key))
    return result


def once(effect: Effect, kind: str, change: Callable[[Effect], Result]) -> Result:
    """Needs the business's lock. The key is written in the change's own transaction."""
    if (earlier := result_of(effect.connection, effect.key)) is not None:
        return earlier
    result = change(effect)
    row = {"business": effect.business.id, "key": effect.key, "call_id": effect.call_id, "kind": kind}
    effect.connection.execute(insert(effects).values(**row, result=result))
    return result
