"""Typed calls through the real wiring and the built-in dialogue."""

import time

from sqlalchemy import select

import worker
from frontdesk.business.businesses import EXAMPLES
from frontdesk.call.conversation import Conversation
from frontdesk.call.record import transcript_of
from frontdesk.call.state import Call
from frontdesk.sim.providers import ScriptedLLM
from frontdesk.store.database import IN_MEMORY, Database, Store
from frontdesk.store.exports import export
from frontdesk.store.samples import load_samples
from frontdesk.store.schema import metadata
from tests.support.office import MONDAY_NINE, example


def everything(database):
    with database.transaction() as connection:
        return str([connection.execute(select(table)).all() for table in metadata.tables.values()])


class Office:
    """One business and its store, for any number of calls."""

    def __init__(self, business="dental", database=None):
        self.business = example(business) if isinstance(business, str) else business
        self.database = database or Database(IN_MEMORY)
        if database is None:
            metadata.create_all(self.database.engine)
        if isinstance(business, str):
            load_samples(self.database, self.business, EXAMPLES / business)

    def ring(self, *, caller_id=None, now=MONDAY_NINE, script=()):
        store = Store(self.database, self.business.id)
        offset = now.timestamp() - time.time()
        return TypedCall(Call(self.business, store, caller_id=caller_id, clock_offset=offset), script)

    async def talk(self, *turns, **options):
        """A whole call. Returns all that was said in reply to each turn."""
        async with self.ring(**options) as call:
            return [await call.say(turn) for turn in turns]

    def stored(self, what="appointments"):
        with self.database.transaction() as connection:
            return export(connection, self.business, what)


class TypedCall:
    def __init__(self, call, script):
        self.call, self._shown = call, 0
        self.early = ""  # typed while the greeting is still to be said
        self.conversation = Conversation(call, ScriptedLLM(script, worker.team().dialogue(call), 0))

    async def __aenter__(self):
        await self.conversation.start(worker.team().first_agent(self.call))
        self.conversation.caller.typed(self.early)
        self.greeting = await self._reply()
        return self

    async def __aexit__(self, *_):
        await self.conversation.aclose()

    @property
    def agent(self):
        return self.conversation.session.current_agent.id

    async def say(self, text):
        self.conversation.caller.typed(text)
        return await self._reply()

    async def _reply(self):
        await self.conversation.settle()
        lines = transcript_of(self.conversation.session.history, 0)
        new, self._shown = lines[self._shown :], len(lines)
        return " ".join(line["text"] for line in new if line["who"] != "caller")
