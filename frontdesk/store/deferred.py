"""The writes that must outlast their call, as plain data, so that any process can make them later."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, StringConstraints
from sqlalchemy import Connection

from frontdesk.office.business import Business
from frontdesk.office.records import Message
from frontdesk.store import calls, live_calls, messages, outbox, recordings, remote_writes
from frontdesk.store.effects import Effect, Result, effect_key, once, result_of


@dataclass(frozen=True)
class LeftMessage:
    message: Message
    completes: str | None = None
    kind: Literal["message"] = "message"

    def store(self, effect: Effect) -> Result:
        return messages.leave(effect, self.message, self.completes)


@dataclass(frozen=True)
class CallRecord:
    row: dict[str, Any]
    audio: bytes | None = None
    tell_staff: bool = False
    kind: Literal["record"] = "record"
    holder: str | None = None  # the job that ended the call, which another may have taken over by then

    def store(self, effect: Effect) -> Result:
        connection, call_id = effect.connection, effect.key
        if self.holder and live_calls.went_on_without(connection, call_id, self.holder):
            return {}
        # They are text once they have been through a file.
        times = {name: datetime.fromisoformat(str(self.row[name])) for name in ("started", "ended") if self.row[name]}
        calls.save(connection, effect.business, call_id, self.row | times)
        if self.audio:
            recordings.keep(connection, effect.business.id, call_id, self.audio)
        if self.tell_staff:
            summary = {key: self.row[key] for key in ("name", "caller_id", "outcome", "summary")}
            outbox.tell_staff(effect, "summary", summary)
        return {}


@dataclass(frozen=True)
class RemoteOutcome:
    status: str
    said: str
    kind: Literal["remote outcome"] = "remote outcome"

    def store(self, effect: Effect) -> Result:
        if self.status == "unconfirmed":
            remote_writes.raise_with_staff(effect)
        else:
            remote_writes.settle(effect, self.status, self.said)
        if self.status == "done":  # after a long wait it has been raised with staff
            remote_writes.confirm_late(effect)
        return {}


Write = LeftMessage | CallRecord | RemoteOutcome


class Deferred(BaseModel):
    """A write, with the moment and the language in which it was asked for."""

    model_config = ConfigDict(frozen=True, ser_json_bytes="base64", val_json_bytes="base64")

    call_id: str
    key: str  # of the message or the remote write; for a record, the call's id
    at: AwareDatetime
    language: Annotated[str, StringConstraints(strip_whitespace=True)]
    write: Annotated[Write, Field(discriminator="kind")]

    @property
    def receipt(self) -> str:
        """The effect key that shows it to be stored. A message's try during the call had the same one."""
        if isinstance(self.write, LeftMessage):
            return self.key
        return effect_key(self.call_id, self.write.kind, {"key": self.key, "at": self.at.timestamp()}, 0)

    def is_stored(self, connection: Connection) -> bool:
        return result_of(connection, self.receipt) is not None

    def store(self, connection: Connection, business: Business) -> None:
        """Needs the business's lock."""
        as_met = business.speaking(self.language)
        effect = Effect(connection, as_met, self.key, self.call_id, self.at.astimezone(business.zone))
        kind = self.write.message.kind if isinstance(self.write, LeftMessage) else self.write.kind
        once(replace(effect, key=self.receipt), kind, lambda _: self.write.store(effect))
