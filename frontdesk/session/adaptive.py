"""LiveKit Cloud's adaptive interruption as the judge. Ours weighs every overlap too, and takes over if it fails."""

import asyncio
import logging

from livekit import rtc
from livekit.agents import APIError, inference
from livekit.agents.inference.interruption import InterruptionStreamBase, OverlappingSpeechEvent

from frontdesk.session import sdk
from frontdesk.session.judge import Evidence, Judge, Verdict
from frontdesk.session.lexicon import Lexicon

logger = logging.getLogger(__name__)

RECONNECT_AFTER = 5.0


class AdaptiveService:
    def __init__(self, detector: inference.AdaptiveInterruptionDetector) -> None:
        self._detector = detector
        self.stream: InterruptionStreamBase | None = None
        self.verdicts: dict[float | None, OverlappingSpeechEvent] = {}  # by the start of their overlap

    def push(self, frame: rtc.AudioFrame) -> None:
        if self.stream:
            self.stream.push_frame(frame)

    async def run(self) -> None:
        while True:
            stream = self.stream = self._detector.stream()
            stream.push_frame(sdk.AgentSpeechStarted())
            try:
                async for event in stream:
                    self.verdicts[event.overlap_started_at] = event
            except (APIError, OSError, ValueError) as error:
                logger.warning("adaptive interruption failed (%s); the built-in judge decides", type(error).__name__)
            finally:
                self.stream = None
                await stream.aclose()
            await asyncio.sleep(RECONNECT_AFTER)


class AdaptiveJudge(Judge):
    def __init__(self, lexicon: Lexicon, service: AdaptiveService, started_at: float) -> None:
        super().__init__(lexicon)
        self._service, self._stream, self._started_at = service, service.stream, started_at
        self._closed = False
        if self._stream:
            self._stream.push_frame(sdk.AgentSpeechStarted())
            self._stream.push_frame(sdk.OverlapStarted(0, started_at))

    def weigh(self, evidence: Evidence) -> Verdict:
        ours = super().weigh(evidence)
        event = self._service.verdicts.get(self._started_at)
        if event and event.is_interruption:
            if not evidence.ended:
                return Verdict.STOP
            return ours if ours in (Verdict.NOISE, Verdict.ECHO) else Verdict.INTERRUPTION
        if self._stream is None or self._stream is not self._service.stream:
            return ours
        if event:
            answered = event.total_duration > 0
            overruled = answered and ours is Verdict.INTERRUPTION and not evidence.outlasted_agent
            return Verdict.BACKCHANNEL if overruled and not evidence.at_end_of_question else ours
        # The overlap is closed only now, so that a slow verdict still counts for it.
        if evidence.ended and not self._closed:
            self._closed = True
            self._stream.push_frame(sdk.OverlapEnded(self._started_at + evidence.seconds, evidence.outlasted_agent))
        return ours if self._closed and not evidence.ended else Verdict.UNDECIDED
