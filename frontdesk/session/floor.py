"""Who may make a sound. The agent never starts over the caller, nor while their words wait for an answer."""

import asyncio

from frontdesk.session.mouth import Mouth
from frontdesk.session.sdk import WiredSession


class Floor:
    def __init__(self, session: WiredSession, mouth: Mouth | None) -> None:
        self._session, self._mouth = session, mouth
        self.caller_talking = False
        self.caller_cut_in = False
        self.caller_keying = False
        self.insisting = False
        self.free = asyncio.Event()
        self.free.set()

    @property
    def agent_audible(self) -> bool:
        return bool(self._mouth and self._mouth.audible)

    @property
    def taken(self) -> bool:
        return self.caller_talking or self.caller_keying

    def update(self, *, turn_waiting: bool) -> None:
        speech = self._session.current_speech
        # Holding back a speech that cannot be interrupted for a turn that waits on it would stall both.
        yields = speech is None or speech.allow_interruptions
        taken = (self.taken and not self.insisting) or (turn_waiting and yields)
        if taken:
            self.free.clear()
        else:
            self.free.set()
        if self._mouth:
            stopped = bool(speech and speech.interrupted) or (
                (self.caller_cut_in or self.caller_keying) and yields and not self.insisting
            )
            self._mouth.hold(starting=taken, playing=stopped)
