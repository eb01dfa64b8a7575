"""The tables. A change here needs a migration, and a test compares the two."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Dialect,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)


class Instant(TypeDecorator[datetime]):
    """Stored as UTC and read back aware, on SQLite as on PostgreSQL."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


metadata = MetaData()


def _required(name: str, kind: Any = Text) -> Column[Any]:
    return Column(name, kind, nullable=False)


# Pages and other rows name these by id, and SQLite would otherwise give a deleted row's id to the next.
_KEEP_THEIR_IDS = ("customers", "dependants", "appointments", "messages", "outbox", "blocks", "unanswered", "answers")


def _table(name: str, *parts: Column[Any] | Index) -> Table:
    first = Column("id", Integer, primary_key=True), _required("business")
    return Table(name, metadata, *first, *parts, sqlite_autoincrement=name in _KEEP_THEIR_IDS)


# One row a business. Every change updates it first, so changes to one business take turns on any number of workers.
locks = Table("locks", metadata, Column("business", Text, primary_key=True), _required("changes", BigInteger))

customers = _table(
    "customers",
    Column("reference", Text),
    _required("name"),
    _required("name_key"),
    Column("born", Date),
    Column("phone", Text),
    Column("email", Text),
    Column("other_phone", Text),
    Column("household", Text),  # the same for all who live together
    Column("corrected", JSON),  # by field, who at the desk corrected it, when, and what it first was
    Index("customers_by_household", "business", "household"),
    Index("customers_by_reference", "business", "reference", unique=True),
    Index("customers_by_name", "business", "name_key"),
    Index("customers_by_birth", "business", "born"),
    Index("customers_by_phone", "business", "phone"),
    Index("customers_by_other_phone", "business", "other_phone"),
)

# Who or what a visit can be for, with no customer record of its own. The customer's household shares them.
dependants = _table(
    "dependants",
    _required("customer_id", Integer),
    _required("kind"),  # child, pet or vehicle
    _required("name"),
    Index("dependants_by_customer", "customer_id"),
)

invoices = _table(
    "invoices",
    _required("number"),
    _required("customer_id", Integer),
    _required("amount", BigInteger),
    _required("paid", BigInteger),
    Column("due", Date),
    _required("description"),
    Column("joint", Boolean),  # made out to a couple, so the customer's household shares it
    Index("invoices_by_number", "business", "number", unique=True),
    Index("invoices_by_customer", "customer_id"),
)

appointments = _table(
    "appointments",
    Column("call_id", Text),
    Column("customer_id", Integer),
    _required("name"),
    Column("phone", Text),
    _required("service"),
    _required("staff"),
    _required("start", Instant),
    _required("end", Instant),
    _required("busy_until", Instant),
    _required("status"),
    _required("details", JSON),
    Column("dependant_id", Integer),
    Column("late_fee", BigInteger),
    Column("source", Text),  # for an imported one, what it is known by in its file
    Index("appointments_by_source", "business", "source", unique=True),
    Index("appointments_by_start", "business", "start"),
    Index("appointments_by_customer", "customer_id", "start"),
    Index("appointments_by_call", "call_id"),
    Index("appointments_by_state", "business", "status", "start"),
)

messages = _table(
    "messages",
    Column("call_id", Text),
    Column("customer_id", Integer),
    _required("kind"),
    _required("name"),
    Column("phone", Text),
    _required("text"),
    _required("details", JSON),
    _required("created", Instant),
    Column("done", Instant),
    Column("done_by", Text),
    Index("messages_by_time", "business", "created"),
    Index("messages_by_state", "business", "done", "id"),
    Index("messages_by_call", "call_id"),
    Index("messages_by_customer", "customer_id"),
)

effects = _table(
    "effects",
    _required("key"),
    _required("call_id"),
    _required("kind"),
    _required("result", JSON),
    Index("effects_by_key", "key", unique=True),
    Index("effects_by_call", "call_id"),
)

outbox = _table(
    "outbox",
    _required("key"),
    Column("call_id", Text),
    _required("kind"),
    _required("channel"),
    _required("target"),
    _required("payload", JSON),
    _required("status"),
    _required("attempts", Integer),
    _required("created", Instant),
    _required("due", Instant),
    Column("error", Text),
    Column("in_doubt", Instant),  # when a try began whose end is not known, on a channel that cannot drop a repeat
    Index("outbox_by_key", "key", unique=True),
    Index("outbox_by_due", "status", "due"),
    Index("outbox_by_channel", "channel", "business", "created"),
    Index("outbox_by_state", "business", "status", "id"),
)

calls = Table(
    "calls",
    metadata,
    Column("id", Text, primary_key=True),
    _required("business"),
    _required("started", Instant),
    Column("ended", Instant),
    Column("caller_id", Text),
    Column("customer_id", Integer),
    Column("name", Text),
    Column("phone", Text),
    _required("outcome"),
    Column("end_reason", Text),
    Column("transferred", Instant),
    Column("room", Text),
    Column("seen", Instant),  # when its worker last showed that it is alive; empty once the call has ended
    _required("summary"),
    _required("events", JSON),
    Index("calls_by_start", "business", "started"),
    Index("calls_by_seen", "seen"),
    Index("calls_by_customer", "customer_id", "started"),
    Index("calls_by_transfer", "business", "transferred"),
)

identity_failures = _table(
    "identity_failures",
    _required("key"),
    _required("at", Instant),
    Index("identity_failures_by_key", "business", "key", "at"),
)

blocks = _table(
    "blocks",
    Column("staff", Text),  # empty for everyone
    _required("start", Instant),
    _required("end", Instant),
    _required("reason"),
    Column("series", Text),  # the same for all the days that were blocked together
    Column("source", Text),  # for an imported one, what it is known by in its file
    Index("blocks_by_end", "business", "end"),
)

recordings = _table(
    "recordings",
    _required("call_id"),
    _required("audio", LargeBinary),
    Index("recordings_by_call", "call_id", unique=True),
)

# The words by which a call can be found.
call_terms = Table(
    "call_terms",
    metadata,
    Column("call_id", Text, primary_key=True),
    Column("term", Text, primary_key=True),
    _required("business"),
    _required("started", Instant),
    Index("call_terms_by_term", "business", "term", "started", "call_id"),
)

# Running counts for each day, so that trends cost the same however many calls there were.
tallies = Table(
    "tallies",
    metadata,
    Column("business", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("name", Text, primary_key=True),
    _required("total", Integer),
)

unanswered = _table(
    "unanswered",
    _required("call_id"),
    _required("asked", Instant),
    _required("text"),
    Index("unanswered_by_time", "business", "asked"),
)

# FAQ entries that staff wrote at the desk.
answers = _table(
    "answers",
    _required("question"),
    _required("answer"),
    Column("also", JSON),  # other ways to ask it
    _required("language"),
    _required("changed", Instant),
    _required("changed_by"),
    Index("answers_by_business", "business"),
)

# The desk's forms that have made their change, and what staff were told of it.
forms = Table(
    "forms",
    metadata,
    Column("key", Text, primary_key=True),
    _required("business"),
    _required("sent", Instant),
    _required("address"),
    _required("note"),
    Index("forms_by_time", "business", "sent"),
)

# A row here sends that business's calls to people.
diversions = Table(
    "diversions", metadata, Column("business", Text, primary_key=True), _required("since", Instant), _required("by")
)

accounts = _table(
    "accounts",
    _required("name"),
    Column("password", Text),
    Column("role", Text, nullable=False, server_default="owner"),
    Index("accounts_by_name", "name", unique=True),
)

# Sessions and one-time links, under the hash of their secret.
tickets = _table(
    "tickets",
    _required("digest"),
    _required("kind"),
    _required("name"),
    _required("expires", Instant),
    Index("tickets_by_digest", "digest", unique=True),
)

# An appointment's copy in an outside calendar, as it should be. It is so once `written` has caught up with `revision`.
mirrors = _table(
    "mirrors",
    _required("uid"),
    _required("appointment_id", Integer),
    _required("calendar"),
    _required("status"),
    _required("start", Instant),
    _required("end", Instant),
    _required("revision", Integer),
    _required("written", Integer),
    Column("written_start", Instant),
    Index("mirrors_by_uid", "uid", unique=True),
    Index("mirrors_by_appointment", "appointment_id"),
    Index("mirrors_by_end", "business", "end"),
)

remote_writes = _table(
    "remote_writes",
    _required("key"),
    _required("meaning"),  # the same for the same request, in any call
    _required("call_id"),
    _required("tool"),
    _required("status"),
    _required("request", JSON),
    Column("said", Text),
    Column("message_id", Integer),
    _required("began", Instant),
    Index("remote_writes_by_key", "key", unique=True),
    Index("remote_writes_by_meaning", "meaning"),
    Index("remote_writes_by_status", "status", "began"),
)

# Under a hash of the number, so that it is still honoured after its owner is erased.
opt_outs = Table(
    "opt_outs", metadata, Column("business", Text, primary_key=True), Column("digest", Text, primary_key=True)
)

# A call that a worker has taken on. Until its business is known it can have no record.
arrivals = Table(
    "arrivals", metadata, Column("call_id", Text, primary_key=True), _required("room"), _required("at", Instant)
)

# A call in a room, for as long as it lasts: who has it, and all that another worker needs to go on with it.
live_calls = Table(
    "live_calls",
    metadata,
    Column("call_id", Text, primary_key=True),
    _required("business"),
    _required("room"),
    _required("caller"),  # the participant's identity, as is `agent`
    _required("agent"),
    _required("agent_name"),  # to dispatch to
    Column("holder", Text),  # a job's id; empty while the call waits for a worker
    _required("process"),
    _required("beats", BigInteger),
    _required("leaving", Boolean),  # its worker is stopping
    Column("released", Instant),
    _required("crashes", Integer),
    _required("version", Integer),  # of the state
    _required("state", JSON),
    Column("audio", LargeBinary),  # so far, from a worker that had time to hand it on
)
