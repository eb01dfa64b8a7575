"""What tasks need from outside: look-ups, and changes. `call/effects.py` carries them out."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, Generic, Literal, TypeVar

from frontdesk.office.area import Place
from frontdesk.office.records import Appointment, Customer, Dependant, Invoice, Message
from frontdesk.office.slots import Busy, Slot
from frontdesk.tasks.replies import Say

T_co = TypeVar("T_co", covariant=True)
Refusal = Literal["gone", "limit", "unseen"]  # the last: only a calendar that cannot be read may have room


class Effect(Generic[T_co]):
    """Its parameter is the type of its result."""


class Unavailable(Exception):
    """The result of an effect that failed, with what the caller is told."""

    def __init__(self, said: Say) -> None:
        self.said = said


@dataclass(frozen=True)
class Taken(Effect[list[Busy]]):
    start: datetime
    end: datetime
    service: str
    staff: str | None
    moving: int | None


@dataclass(frozen=True)
class Upcoming(Effect[list[Appointment]]):
    """Those made in this call, a verified customer's, and any that `first_timer` made from this caller ID."""

    customer_id: int | None
    first_timer: str | None = None
    name: str | None = None  # the customer's, since a record may name two people


@dataclass(frozen=True)
class Dependants(Effect[list[Dependant]]):
    customer_id: int


@dataclass(frozen=True)
class Untold(Effect[Appointment | None]):
    """A booking from this caller ID, in a call that ended before its caller heard of it."""

    name: str
    start: datetime


@dataclass(frozen=True)
class AtLimit(Effect[bool]): ...


@dataclass(frozen=True)
class LastSeenBy(Effect[str | None]):
    customer_id: int


@dataclass(frozen=True)
class Invoices(Effect[list[Invoice]]):
    customer: Customer


@dataclass(frozen=True)
class MayText(Effect[bool]):
    number: str


@dataclass(frozen=True)
class TryIdentity(Effect[Customer | Literal["locked"] | None]):
    names: tuple[str, ...]
    proofs: tuple[str, ...]


@dataclass(frozen=True)
class LookUp(Effect[str | None]):
    """With a declared tool. It gives the business's own words."""

    tool: str
    arguments: Mapping[str, Any]


@dataclass(frozen=True)
class OptOut(Effect[None]):
    number: str


@dataclass(frozen=True)
class Change(Effect[T_co]):
    """It happens once for its values and its task."""

    task: int


@dataclass(frozen=True)
class Book(Change[Appointment | Refusal]):
    name: str
    phone: str | None
    service: str
    slot: Slot
    any_staff: bool
    booked_by: str
    customer_id: int | None
    born: date | None
    details: Mapping[str, str]
    dependant: Dependant | None = None
    place: Place = field(default_factory=Place)


@dataclass(frozen=True)
class Reschedule(Change[Appointment | Refusal]):
    appointment: Appointment  # as it was read back
    service: str
    slot: Slot
    fee: int | None
    details: Mapping[str, str]
    place: Place = field(default_factory=Place)


@dataclass(frozen=True)
class Cancel(Change[Appointment | Refusal]):
    appointment: Appointment
    fee: int | None


@dataclass(frozen=True)
class Leave(Change[bool]):
    """False if it could not be stored yet, and is being tried again."""

    message: Message
    completes: bool = False  # the emergency alert of this call
    reason: Say | None = None  # for a call back, to be put into words for the staff


@dataclass(frozen=True)
class Dispute(Change[None]):
    message: Message


@dataclass(frozen=True)
class MailLink(Change[None]):
    email: str
    payload: Mapping[str, Any]


@dataclass(frozen=True)
class SendText(Change[bool]):
    kind: str
    number: str
    payload: Mapping[str, Any]


@dataclass(frozen=True)
class Written:
    status: Literal["done", "refused", "unconfirmed", "done before", "still unconfirmed"]
    said: str = ""


@dataclass(frozen=True)
class WriteRemotely(Change[Written]):
    tool: str
    arguments: Mapping[str, Any]
