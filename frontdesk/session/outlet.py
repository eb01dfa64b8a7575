"""Where the agent's audio leaves: it can be held back, and it knows which words have been heard."""

import re
import time
from abc import abstractmethod
from collections import deque
from dataclasses import dataclass

from livekit.agents.voice import io

CHARACTERS_A_SECOND = 15  # only until the length of the audio is known


@dataclass
class Segment:
    seconds: float = 0
    complete: bool = False
    started: bool = False
    heard: int = 0  # characters


class Script(io.TextOutput):
    """The text of the segment that is being spoken."""

    def __init__(self, next_in_chain: io.TextOutput | None = None) -> None:
        super().__init__(label="Script", next_in_chain=next_in_chain)
        self.text, self._complete = "", False

    async def capture_text(self, text: str) -> None:
        self.text = ("" if self._complete else self.text) + text
        self._complete = False
        if self.next_in_chain:
            await self.next_in_chain.capture_text(text)

    def flush(self) -> None:
        self._complete = True
        if self.next_in_chain:
            self.next_in_chain.flush()


class Outlet(io.AudioOutput):
    def __init__(self, sample_rate: int | None, next_in_chain: io.AudioOutput | None = None) -> None:
        super().__init__(
            label=type(self).__name__,
            capabilities=io.AudioOutputCapabilities(True),
            next_in_chain=next_in_chain,
            sample_rate=sample_rate,
        )
        self.script = Script()
        self.volume = 1.0
        self.ended_at = self.aside_ended_at = self.sounded_until = 0.0
        self.starts_from = 0.0  # no line begins before this moment
        self._recent: deque[tuple[float, str]] = deque(maxlen=200)
        self._segment: Segment | None = None
        self._hold_start = self._hold_playing = self._paused = False

    @abstractmethod
    def _position(self) -> float:
        """Seconds of the segment that have played."""

    @abstractmethod
    def _apply_holds(self) -> None: ...

    def _on_word_heard(self, word: str) -> None:
        self._recent.append((time.time(), word.strip()))

    @property
    def started(self) -> bool:
        """In the middle of a line, even if paused."""
        return bool(self._segment and self._segment.started)

    @property
    def line(self) -> str:
        """All of what is being said, or is ready to be."""
        return self.script.text if self._segment else ""

    @property
    def in_aside(self) -> bool:
        return time.time() < self.aside_ended_at

    @property
    def audible(self) -> bool:
        return self.started and not (self._hold_playing or self._paused)

    def ends_within(self, seconds: float) -> bool:
        segment = self._segment
        return bool(segment and segment.started and segment.complete and segment.seconds - self._position() <= seconds)

    def near_end_of_question(self, seconds: float) -> bool:
        return self.ends_within(seconds) and self.script.text.rstrip().endswith("?")

    def words_since(self, moment: float) -> str:
        """With the next few too, since the place in the text is an estimate."""
        coming = self.script.text[self._segment.heard :].split()[:3] if self._segment and self.started else []
        return " ".join([*(word for at, word in self._recent if at >= moment), *coming])

    def hold(self, *, starting: bool, playing: bool) -> None:
        if (starting, playing) != (self._hold_start, self._hold_playing):
            self._hold_start, self._hold_playing = starting, playing
            self._apply_holds()

    def pause(self) -> None:
        self._paused = True
        self._apply_holds()

    def resume(self) -> None:
        self._paused = False
        self._apply_holds()

    def _note_progress(self, segment: Segment, played: float | None) -> None:
        """`played` is None once all of it has."""
        text = self.script.text
        pace = len(text) / max(segment.seconds, 0.001) if segment.complete else CHARACTERS_A_SECOND
        reached = len(text) if played is None else played * pace
        for word in re.compile(r"\s*\S+").finditer(text, segment.heard):
            if (word.start() + word.end()) / 2 > reached:
                break
            segment.heard = word.end()
            self._on_word_heard(word[0])
