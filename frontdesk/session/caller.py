"""From what the caller says or types to a held turn, with card numbers removed on the way in."""

import time
from collections.abc import Callable
from functools import lru_cache, partial

from livekit.agents import UserInputTranscribedEvent, llm
from livekit.agents.inference import OverlappingSpeechEvent

from frontdesk.office.cards import MASK, card_goes_on, mask_cards
from frontdesk.office.objections import declines_recording
from frontdesk.office.text import one_line
from frontdesk.session.call import Call
from frontdesk.session.conductor import Conductor
from frontdesk.session.ear import Sound
from frontdesk.session.floor import Floor
from frontdesk.session.handoffs import Handoffs
from frontdesk.session.judge import Verdict
from frontdesk.session.ledger import Ledger
from frontdesk.session.lexicon import Lexicon
from frontdesk.session.lines import Line
from frontdesk.session.pauses import pause_after
from frontdesk.session.recording import Recording
from frontdesk.session.sdk import WiredSession
from frontdesk.session.turns import Turn, Turns
from frontdesk.telephony.keypad import BETWEEN_DIGITS, Keypad

NOT_RECORDED = Line("All right. I've stopped recording, and none of it is kept.", outcome=True)
MAX_TYPED = 1000
MAX_WAITING = 20  # typed turns; more than this at once is a program, not a person
UNSURE = 0.1  # the confidence of words that the recogniser never made final; they are never consent


class Caller:
    def __init__(
        self,
        call: Call,
        session: WiredSession,
        conductor: Conductor,
        floor: Floor,
        turns: Turns,
        ledger: Ledger,
        handoffs: Handoffs,
        lexicon: Lexicon,
        on_overlap: Callable[[Sound], None],
        recording: Recording | None,
    ) -> None:
        self._call, self._session, self._conductor, self._floor = call, session, conductor, floor
        self._turns, self._ledger, self._handoffs = turns, ledger, handoffs
        self._lexicon, self._on_overlap, self._recording = lexicon, on_overlap, recording
        self._pause_after = lru_cache(maxsize=4)(partial(pause_after, lexicon=lexicon))
        self._caption = ""
        self._reading_a_card = False
        self._keying_since: float | None = None
        self.unheard = 0
        self.last_turn_at = self.last_sound_at = time.time()
        self.cannot_be_heard = False
        self.last_words = ""
        self.keypad = Keypad(lambda: self.question.asks, self._on_keying, self.typed)

    @property
    def question(self) -> Line:
        """The last question that code put."""
        return next((e.line for e in reversed(self._ledger.entries) if e.line and e.line.question), Line())

    def typed(self, text: str) -> None:
        self.last_sound_at = time.time()
        if len(self._turns.held) >= MAX_WAITING:
            return
        if len(text) > MAX_TYPED:
            self._ledger.owe(Line(f"That's too long for me. Please keep it under {MAX_TYPED} characters."))
        elif text := one_line(text):
            self._take(text, {"started_speaking_at": time.time(), "stopped_speaking_at": time.time()})

    def _on_keying(self, keying: bool) -> None:
        self._floor.caller_keying = keying
        if self._recording:  # the tones may be in the audio, and the digits may be a card's
            self._recording.silence_caller(self._keying_since or time.time())
        self._keying_since = (self._keying_since or time.time()) if keying else None
        self.last_sound_at = time.time() + BETWEEN_DIGITS * keying
        self._conductor.wake()

    def pause_after(self, words: str) -> float:
        return self._pause_after(words, self.question.asks)

    def on_sound(self, sound: Sound) -> None:
        self.last_sound_at = max(self.last_sound_at, sound.last_voice)
        if self._recording:
            self._recording.undecided_since = sound.started_at
        cut_in = sound.verdict is Verdict.STOP
        if (self._floor.caller_talking, self._floor.caller_cut_in) != (True, cut_in):
            self._floor.caller_talking, self._floor.caller_cut_in = True, cut_in
            self._session.show_caller_speaking(True)
            self._conductor.wake()
        if sound.words != self._caption and (sound.judge is None or cut_in):
            self._show(sound.words, final=False)

    def on_sound_ended(self, sound: Sound) -> None:
        self._floor.caller_talking = self._floor.caller_cut_in = False
        self._session.show_caller_speaking(False)
        if self._recording:
            self._recording.undecided_since = None
            unknown = sound.failed or (not sound.words and self._reading_a_card)
            if unknown or MASK in mask_cards(sound.words, continuing=self._reading_a_card):
                self._recording.silence_caller(sound.started_at)
        if sound.verdict:
            self._report(sound)
        is_turn = bool(sound.words) and (sound.verdict.is_turn if sound.verdict else not self._murmur(sound.words))
        if is_turn or self._caption:
            self._show(sound.words if is_turn else "", final=True)
        if is_turn:
            metrics: llm.MetricsReport = {
                "started_speaking_at": sound.started_at,
                "stopped_speaking_at": sound.last_voice,
                "end_of_turn_delay": time.time() - sound.last_voice,
                "stt_metadata": {},
            }
            self._take(sound.words, metrics, unsure=sound.unsure, answer=sound.verdict is Verdict.ANSWER)
        elif sound.failed:
            self.cannot_be_heard = True
        elif not sound.words and (sound.had_words or sound.seconds > 0.8):
            self._ask_again(sound)
        self._conductor.wake()

    def _murmur(self, words: str) -> bool:
        """A listener's noise made while the reply is on its way."""
        return bool(self._conductor.speeches) and not (self._lexicon.content(words) or self._lexicon.may_answer(words))

    def _ask_again(self, sound: Sound) -> None:
        if self._conductor.idle and sound.verdict is not Verdict.ECHO and self.unheard < 2:
            self.unheard += 1
            last = next((m for m in reversed(self._session.history.messages()) if m.role == "assistant"), None)
            asked = self.question
            still_open = asked.question and last and (last.text_content or "").endswith(asked.question)
            question = asked.question if still_open else "Could you say it again?"
            self._ledger.owe(Line("Sorry, I didn't catch that.", question, asks=asked.asks if still_open else ""))

    def _report(self, sound: Sound) -> None:
        self._on_overlap(sound)
        # The SDK's event has only yes and no, and its listeners take no for a backchannel.
        if sound.verdict in (Verdict.INTERRUPTION, Verdict.BACKCHANNEL):
            event = OverlappingSpeechEvent(
                is_interruption=sound.verdict is Verdict.INTERRUPTION, overlap_started_at=sound.started_at
            )
            self._session.emit("overlapping_speech", event)

    def _show(self, words: str, *, final: bool) -> None:
        self._caption = "" if final else words
        masked = mask_cards(words, continuing=self._reading_a_card)
        self._session.emit("user_input_transcribed", UserInputTranscribedEvent(transcript=masked, is_final=final))

    def _take(self, text: str, metrics: llm.MetricsReport, *, unsure: bool = False, answer: bool = False) -> None:
        text = mask_cards(text, continuing=self._reading_a_card)
        self._reading_a_card, self.unheard = card_goes_on(text), 0
        if self._call.recorded and declines_recording(text):
            announced, self._call.recorded = self._call.notice, False
            for entry in self._ledger.owed:
                entry.line = self._call.notice if entry.line == announced else entry.line
            self._ledger.owe(NOT_RECORDED)
        self.last_turn_at, self.last_words = time.time(), text
        self._call.afterwards = None
        self._handoffs.on_caller_turn(objects=self._lexicon.objects(text))
        message = llm.ChatMessage(role="user", content=[text], metrics=metrics)
        message.transcript_confidence = UNSURE if unsure else None
        self._turns.hold(Turn(message, lets_agent_finish=answer))
        self._conductor.wake()
