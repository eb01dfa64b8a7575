"""What the calls of one process share."""

import asyncio
import contextlib
import gc
from functools import cache

from livekit.agents import utils

from frontdesk import settings
from frontdesk.call.limits import Limits
from frontdesk.call.state import Call
from frontdesk.call.team import TeamLoader
from frontdesk.call.wording import lexicon_of
from frontdesk.language import codes, language_for
from frontdesk.office.business import Business
from frontdesk.providers.choice import ModelChoice, SpeechChoice, silero
from frontdesk.providers.clauses import sentences
from frontdesk.providers.languages import offered
from frontdesk.serving import heap
from frontdesk.session.options import Interruptions
from frontdesk.session.sdk import start_rtc
from frontdesk.store.premises import Premises
from frontdesk.understanding.backing import read_ahead

REHEARSAL_SECONDS = 5
REHEARSED_ANSWERS = 20
AT_ANY_MOMENT = ("one_moment", "still_working", "back_again")
OPENINGS = ("ask_when", "ask_name", "need_to_verify", "ask_message")  # what a specialist most often says first


def call_limits() -> Limits:
    return Limits(
        silence=settings.number("FRONTDESK_SILENCE_SECONDS", int(Limits.silence), 1),
        hold=settings.number("FRONTDESK_HOLD_SECONDS", int(Limits.hold), 1),
        no_progress=settings.number("FRONTDESK_NO_PROGRESS_SECONDS", int(Limits.no_progress), 2),
        call=settings.number("FRONTDESK_CALL_SECONDS", int(Limits.call), 1),
    )


class Runtime:
    def __init__(self, load_team: TeamLoader) -> None:
        heap.share_between_threads()
        self.team = load_team()
        self.premises = Premises(self.team.specialists)
        self.models, self.speech = ModelChoice(self.team), SpeechChoice()
        self.interruptions: Interruptions = settings.choice("FRONTDESK_INTERRUPTIONS", "builtin", "adaptive", "vad")
        self.ring_seconds = settings.number("FRONTDESK_RING_SECONDS", 25, 1, 120)
        self.limits = call_limits()

    async def warm_up(self) -> None:
        """Loads every model once, which also finds a wrong option before a caller does."""
        silero()
        start_rtc()
        for code in codes():  # an emergency may come in any
            language_for(code)
        businesses = self.premises.businesses.all()
        for business in businesses:
            store = self.premises.store(business)
            model = self.models.model(Call(business, store))
            for one in offered(business).values():
                lexicon_of(one)
                call = Call(one, store)
                read_ahead(self.team.agents(call) if self.team.agents else (), call)
            for provider in (model, self.speech.recogniser(business), self.speech.voice(business)):
                await provider.aclose()
        # Whatever is not ready in time is made when a call first needs it.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(REHEARSAL_SECONDS), utils.http_context.open():
                for business in businesses:
                    await self._rehearse(business)
        # A full collection stops every call while it walks all that was imported.
        gc.unfreeze()
        gc.collect()
        gc.freeze()
        heap.give_back()

    async def _rehearse(self, business: Business) -> None:
        call = Call(business, self.premises.store(business), recorded=business.recording)
        async with (voice := self.speech.voice(business)):
            say = call.language.say
            lines = [f"{call.greeting} {say('how_can_i_help')}", *map(say, AT_ANY_MOMENT)]
            if not voice.links[0].patient:  # a local voice would spend the whole start-up on these
                lines += [*map(say, OPENINGS), *self.team.phrases]
                lines += [passage.answer for passage in business.passages[:REHEARSED_ANSWERS]]
            pieces = [sentence.strip() for line in lines for sentence in sentences(line)]
            for start in range(0, len(pieces), 4):
                await asyncio.gather(*map(voice.rehearse, pieces[start : start + 4]), return_exceptions=True)


@cache
def runtime(load_team: TeamLoader) -> Runtime:
    return Runtime(load_team)
