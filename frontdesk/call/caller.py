"""The caller's side of a business's call: typed text, keys, card numbers, and what calls off a transfer."""

import time
from collections import deque
from typing import Any

from rapidfuzz import fuzz

from frontdesk import metrics
from frontdesk.call.keypad import BETWEEN_DIGITS, Keypad, meanings_in
from frontdesk.call.languages import emergency_language, follow
from frontdesk.call.recording import Recording
from frontdesk.call.state import Call
from frontdesk.language import codes, language_for
from frontdesk.office.text import one_line, plain
from frontdesk.session.caller import UNSURE
from frontdesk.session.ear import Sound
from frontdesk.session.lexicon import Lexicon
from frontdesk.session.lines import Line
from frontdesk.session.session import Session
from frontdesk.session.turns import Turn

_ASK_FOR_FIGURES = ("phone", "born", "detail", "which")
STILL_TALKING = 3.0
SAME_AGAIN, SHORTEST_LOOP = 92, 5  # percent alike, and words
MAX_TYPED = 1000
MAX_WAITING = 20  # typed turns; more than this at once is a program, not a person


class CallerSide:
    def __init__(self, call: Call, session: Session[Any], lexicon: Lexicon, recording: Recording | None) -> None:
        self._call, self._session, self._lexicon, self._recording = call, session, lexicon, recording
        self.reading_a_card = False
        self.card_groups = 0  # turns in a row with one group of four digits
        self._keying_since: float | None = None
        self.last_turn_at = self.last_sound_at = time.time()
        self.last_words = ""
        self.last_turn_typed = self.cannot_be_heard = False
        self.typing_at = 0.0
        self.repeating = False
        self._turns: deque[str] = deque(maxlen=4)
        self._talk_began = self._talked_until = 0.0
        self.keypad = Keypad(lambda: self.question.asks, self._on_keying, self._keyed, self._keys)
        session.on("caller_sound", self._on_sound)
        session.on("caller_sound_ended", self._on_sound_ended)
        session.on("turn_taken", self._on_turn)
        session.on("turn_due", self._on_turn_due)
        session.on("closing", lambda _: self.keypad.finish())

    @property
    def question(self) -> Line:
        return self._session.wiring.ledger.question

    @property
    def talking_since(self) -> float | None:
        """While words keep coming."""
        return self._talk_began if time.time() - self._talked_until < STILL_TALKING else None

    def mask(self, text: str) -> str:
        """A number may come a group a turn, with no word of a card."""
        for language in map(language_for, codes()):  # figures are often read in another than the call's
            group = language.card_group(text)
            begins = group == "first" and self.question.asks not in _ASK_FOR_FIGURES
            continuing = self.reading_a_card or begins or bool(group and self.card_groups >= 2)
            is_its_own = language is self._call.language or bool(group)
            text = language.mask_cards(text, continuing=continuing and is_its_own)
        return text

    def _keys(self) -> dict[str, str]:
        call = self._call
        chooses = {} if call.agenda.open else call.language_keys
        asks = {key: language_for(code).say("key_language") for key, code in chooses.items()}
        return asks | meanings_in(call.business.language)

    def typing(self) -> None:
        self.typing_at = time.time()

    def typed(self, text: str) -> None:
        self.last_sound_at = time.time()
        if len(self._session.wiring.turns.held) >= MAX_WAITING:
            return
        if len(text) > MAX_TYPED:
            self._session.tell(Line(self._call.language.say("too_long_to_read", limit=MAX_TYPED)))
        elif text := one_line(text):
            chooses = text in self._call.language_keys
            self._session.wiring.caller.typed(self._keys().get(text, text) if chooses else text)

    def _keyed(self, text: str) -> None:
        self.typed(text)
        self.last_turn_typed = False

    def _on_keying(self, keying: bool) -> None:
        if self._recording:  # the tones may be in the audio, and the digits may be a card's
            self._recording.silence_caller(self._keying_since or time.time())
        self._keying_since = (self._keying_since or time.time()) if keying else None
        self.last_sound_at = time.time() + BETWEEN_DIGITS * keying
        self._session.wiring.caller.keying(keying)

    def _on_sound(self, sound: Sound) -> None:
        self.last_sound_at = max(self.last_sound_at, sound.last_voice)
        if sound.words or self.talking_since:
            self._talk_began, self._talked_until = self.talking_since or sound.started_at, sound.last_voice
        if self._recording:
            self._recording.undecided_since = sound.started_at

    def _on_sound_ended(self, sound: Sound) -> None:
        self.cannot_be_heard = self.cannot_be_heard or (sound.failed and not sound.words)
        if self._recording:
            self._recording.undecided_since = None
            unknown = sound.failed or (not sound.words and self.reading_a_card)
            if unknown or self.mask(sound.words) != sound.words:
                self._recording.silence_caller(sound.started_at)

    def _note_a_loop(self, said: str) -> None:
        """A recording says the same whatever it is told."""
        heard_before = any(fuzz.ratio(said, earlier) >= SAME_AGAIN for earlier in self._turns)
        self.repeating = heard_before and len(said.split()) >= SHORTEST_LOOP
        self._turns.append(said)

    def _follow(self, text: str) -> None:
        """They may not have understood the notice, so it is given in each language that the call comes to."""
        call, announced = self._call, self._call.notice
        is_new = follow(call, text, self.question.asks)
        unheard = [entry for entry in self._session.wiring.ledger.owed if entry.line == announced]
        for entry in unheard:
            entry.line = call.notice
        if is_new and not unheard:
            self._session.tell(call.notice)

    def _on_turn(self, turn: Turn) -> None:
        call, message = self._call, turn.message
        languages = [language_for(code) for code in codes()]
        self.reading_a_card = any(one.card_goes_on(turn.text) for one in languages)
        self.card_groups = self.card_groups + 1 if any(one.card_group(turn.text) for one in languages) else 0
        self._follow(turn.text)
        self._note_a_loop(plain(turn.text))
        self.last_turn_at, self.last_words, self.last_turn_typed = time.time(), turn.text, not turn.spoken
        # Recognisers' own figures differ too much to decide consent by.
        message.transcript_confidence = UNSURE if message.transcript_confidence == UNSURE else None
        if call.hanging_up:
            call.afterwards = None
        if call.recorded and call.language.declines_recording(turn.text):
            announced, call.recorded = call.notice, False
            for entry in self._session.wiring.ledger.owed:
                entry.line = call.notice if entry.line == announced else entry.line
            self._session.tell(Line(call.language.say("not_recorded"), outcome=True))

    def _on_turn_due(self, turn: Turn) -> None:
        call = self._call
        metrics.RESCUED_TURNS.inc(turn.spoken_to is not self._session.active_agent)
        if call.afterwards is None:
            return
        in_danger = "emergency" in call.outcomes
        outright = in_danger or self._lexicon.urges(turn.text)
        if call.hanging_up or self._lexicon.objects(turn.text, outright=outright):
            call.afterwards = None
        else:
            # They are being put through, and whoever answers will hear the rest. Only a new emergency cannot wait.
            turn.needs_answer = not in_danger and emergency_language(call, turn.text) is not None
