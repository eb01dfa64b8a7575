"""What the calls of one process share."""

from functools import cache

from frontdesk import settings
from frontdesk.premises import Premises
from frontdesk.providers.choice import ModelChoice, SpeechChoice, silero
from frontdesk.session.call import Call
from frontdesk.session.lexicon import lexicon_for
from frontdesk.session.limits import Limits
from frontdesk.session.wiring import Interruptions
from frontdesk.team import TeamLoader


def call_limits() -> Limits:
    return Limits(
        silence=settings.number("FRONTDESK_SILENCE_SECONDS", int(Limits.silence), 1),
        hold=settings.number("FRONTDESK_HOLD_SECONDS", int(Limits.hold), 1),
        no_progress=settings.number("FRONTDESK_NO_PROGRESS_SECONDS", int(Limits.no_progress), 2),
        call=settings.number("FRONTDESK_CALL_SECONDS", int(Limits.call), 1),
    )


class Runtime:
    def __init__(self, load_team: TeamLoader) -> None:
        self.team = load_team()
        self.premises = Premises(self.team.specialists)
        self.models, self.speech = ModelChoice(self.team), SpeechChoice()
        self.interruptions: Interruptions = settings.choice("FRONTDESK_INTERRUPTIONS", "builtin", "adaptive", "vad")
        self.ring_seconds = settings.number("FRONTDESK_RING_SECONDS", 25, 1, 120)
        self.limits = call_limits()

    async def warm_up(self) -> None:
        """Loads every model once, which also finds a wrong option before a caller does."""
        silero()
        for business in self.premises.businesses.all():
            lexicon_for(business.language)
            model = self.models.model(Call(business, self.premises.store(business)))
            for provider in (model, self.speech.recogniser(business), self.speech.voice(business)):
                await provider.aclose()


@cache
def runtime(load_team: TeamLoader) -> Runtime:
    return Runtime(load_team)
