"""Who may make a sound. The agent never starts over the caller, nor while their words wait for an answer."""

import asyncio
from typing import Any

from frontdesk.session.outlet import Outlet, Script
from frontdesk.session.relay import Relay
from frontdesk.session.sdk import WiredSession


class Floor:
    def __init__(self, session: WiredSession[Any]) -> None:
        self._session = session
        self.mouth: Outlet = Relay(None)
        self.caller_talking = False
        self.caller_cut_in = False
        self.caller_keying = False
        self.caller_away = False
        self.insisting = False
        self.free = asyncio.Event()
        self.free.set()

    def follow_the_output(self) -> None:
        """Stands in front of the session's outputs, which an app or the console may replace at any time."""
        output = self._session.output
        if output.audio is None or self._session.speech_to_speech:
            return
        if output.audio is not self.mouth and not any(link is self.mouth for link in _chain(output.audio)):
            self.mouth = output.audio if isinstance(output.audio, Outlet) else Relay(output.audio)
            output.audio = self.mouth
        script = next((link for link in _chain(output.transcription) if isinstance(link, Script)), None)
        if script is None:
            script = output.transcription = Script(output.transcription)
        self.mouth.script = script

    @property
    def agent_audible(self) -> bool:
        return self.mouth.audible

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
        cut_in = (self.caller_cut_in or self.caller_keying) and yields and not self.insisting
        if speech and cut_in and self.mouth.started and not self.mouth.can_pause:
            speech.interrupt()
        # A speech-to-speech model decides for itself when to speak.
        ours = not self._session.speech_to_speech
        stopped = cut_in or self.caller_away or bool(speech and speech.interrupted)
        self.mouth.hold(starting=taken and ours, playing=stopped and ours)


def _chain(output: Any) -> list[Any]:
    return [output, *_chain(output.next_in_chain)] if output else []
