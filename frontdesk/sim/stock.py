"""The same agents and tools on a stock `AgentSession`, for comparison."""

import asyncio
import time
from collections.abc import AsyncIterator

import numpy as np
from livekit import rtc
from livekit.agents import Agent, AgentSession, ConversationItemAddedEvent, llm, room_io, vad
from livekit.agents.voice import io

from frontdesk.session.call import Call
from frontdesk.session.mouth import Mouth
from frontdesk.session.sdk import context_of
from frontdesk.session.wiring import Voice
from frontdesk.sim.tape import has_sound

# The defaults of the SDK's own Silero.
MIN_SPEECH, MIN_SILENCE, PADDING = 0.05, 0.25, 16


class _TapeVAD(vad.VAD):
    def __init__(self) -> None:
        super().__init__(capabilities=vad.VADCapabilities(update_interval=0.032))

    def stream(self) -> vad.VADStream:
        return _Detection(self)


class _Detection(vad.VADStream):
    async def _main_task(self) -> None:
        speaking, speech, silence, run, frames = False, 0.0, 0.0, 0.0, list[rtc.AudioFrame]()

        def emit(kind: vad.VADEventType, seconds: float) -> None:
            event = vad.VADEvent(kind, 0, time.time(), seconds, silence, speaking=speaking)
            event.raw_accumulated_speech, event.raw_accumulated_silence = run, silence
            event.frames = frames[:] if kind is vad.VADEventType.END_OF_SPEECH else []
            self._event_ch.send_nowait(event)

        async for frame in self._input_ch:
            if not isinstance(frame, rtc.AudioFrame):
                continue
            frames = [*frames[-PADDING:], frame] if not speaking else [*frames, frame]
            speech += frame.duration * speaking
            voiced = has_sound(np.frombuffer(frame.data, np.int16))
            run, silence = (run + frame.duration, 0.0) if voiced else (0.0, silence + frame.duration)
            if speaking or voiced:
                emit(vad.VADEventType.INFERENCE_DONE, speech)
            if not speaking and run >= MIN_SPEECH:
                speaking, speech = True, run
                emit(vad.VADEventType.START_OF_SPEECH, speech)
            elif speaking and silence >= MIN_SILENCE:
                speaking = False
                emit(vad.VADEventType.END_OF_SPEECH, speech - silence)
                speech = 0.0


class _Microphone(io.AudioInput):
    def __init__(self, frames: AsyncIterator[rtc.AudioFrame]) -> None:
        super().__init__(label="Tape")
        self._frames = frames

    async def __anext__(self) -> rtc.AudioFrame:
        return await anext(self._frames)


class StockConversation:
    """Turns end by VAD, as they do on a self-hosted server. Only the audio sink is ours."""

    def __init__(self, call: Call, model: llm.LLM[str], voice: Voice) -> None:
        self.session = AgentSession(
            userdata=call,
            llm=model,
            stt=voice.stt,
            tts=voice.tts,
            vad=_TapeVAD(),
            turn_handling={
                "turn_detection": "vad",
                "interruption": {"mode": "adaptive" if voice.interruptions == "adaptive" else "vad"},
            },
        )
        self.mouth = Mouth(voice.speaker)
        self.session.input.audio = _Microphone(aiter(voice.microphone))
        self.session.output.audio, self.session.output.transcription = self.mouth, self.mouth.script
        self.closed = asyncio.Event()
        self.session.on("close", lambda _: self.closed.set())
        self.session.on("conversation_item_added", self._pass_on_history)
        self._typing: set[asyncio.Task[None]] = set()

    def _pass_on_history(self, event: ConversationItemAddedEvent) -> None:
        """Our agents leave this to the wiring; on a stock session they would be given `chat_ctx=`."""
        context = context_of(self.session.current_agent)
        if isinstance(event.item, llm.AgentHandoff) and not context.items:
            context.merge(self.session.history, exclude_instructions=True, exclude_config_update=True)

    async def start(self, agent: Agent) -> None:
        await self.session.start(agent, record=False)

    def typed(self, text: str) -> None:
        if reading := room_io.TextInputOptions().text_input_cb(self.session, room_io.TextInputEvent(text)):
            self._typing.add(asyncio.create_task(reading))

    async def aclose(self) -> None:
        await self.session.aclose()
        await asyncio.gather(*self._typing, return_exceptions=True)
