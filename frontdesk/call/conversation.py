"""One business's call on a `Session`. A room, the console, the typed chat and the simulator all run this."""

import asyncio
import time
from collections.abc import AsyncIterable, Callable, Coroutine
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, cast

from livekit import rtc
from livekit.agents import Agent, llm, stt, tts, utils
from livekit.agents.voice import io
from livekit.agents.voice.agent_session import SessionConnectOptions

from frontdesk.call.caller import CallerSide
from frontdesk.call.checkpoint import LOOK_EVERY, Checkpoint, Checkpoints
from frontdesk.call.dead_air import DeadAir
from frontdesk.call.hold import Hold
from frontdesk.call.languages import Current
from frontdesk.call.limits import Limits, watch
from frontdesk.call.looking_ahead import LookingAhead
from frontdesk.call.misreadings import Misreadings
from frontdesk.call.pauses import MID_SENTENCE, USUAL, is_whole_answer, pause_after
from frontdesk.call.pronunciation import respeller, respelling
from frontdesk.call.record import Record
from frontdesk.call.recording import Recording
from frontdesk.call.running import handle
from frontdesk.call.state import Call
from frontdesk.call.wording import lexicon_of, wording_in
from frontdesk.providers.chained_stt import ChainedSTT
from frontdesk.providers.chained_tts import ChainedTTS
from frontdesk.providers.clauses import Clauses
from frontdesk.session.captions import Captions
from frontdesk.session.detection import DirectVAD
from frontdesk.session.lexicon import Lexicon
from frontdesk.session.lines import Line
from frontdesk.session.mouth import Mouth, Speaker
from frontdesk.session.options import Interruptions, Pauses, Wording
from frontdesk.session.session import Session
from frontdesk.session.transcribers import ONE_TRY, RATE
from frontdesk.session.voice_gate import VoiceDetector
from frontdesk.tasks.events import HUNG_UP
from frontdesk.tasks.messages import Messaging
from frontdesk.tasks.replies import LEAVE_MESSAGE, Reply

PAUSE_PATIENCE = 10.0
MAX_TOOL_STEPS = 5
MAX_TOOL_CALLS = 200
SPARE_TOOL_CALLS = 15  # the call ends before they run out, so that a yes or an emergency still has its tool


@dataclass(frozen=True)
class Voice:
    """The sound of a call. A typed call has none."""

    stt: stt.STT[str]
    tts: tts.TTS[str]
    detect: VoiceDetector
    microphone: AsyncIterable[rtc.AudioFrame]  # 16 kHz mono
    speaker: Speaker
    interruptions: Interruptions = "builtin"
    limits: Limits = field(default_factory=Limits)
    can_only_type: Callable[[], bool] = lambda: False


class Microphone(io.AudioInput):
    def __init__(self, frames: AsyncIterable[rtc.AudioFrame], recording: Recording | None = None) -> None:
        super().__init__(label="Microphone")
        self._frames, self._recording = aiter(frames), recording

    async def __anext__(self) -> rtc.AudioFrame:
        frame = await anext(self._frames)
        if self._recording:
            self._recording.hear(frame)
        return frame


def _speech_of(voice: Voice | None) -> dict[str, Any]:
    if voice is None:
        return {"vad": None, "turn_handling": {"turn_detection": None}}
    by_clause = (
        voice.tts
        if voice.tts.capabilities.streaming
        else tts.StreamAdapter(tts=voice.tts, sentence_tokenizer=Clauses())
    )
    return {
        "stt": voice.stt,
        "tts": by_clause,
        "vad": DirectVAD(voice.detect),
        "interruptions": voice.interruptions,
        "turn_handling": {
            "turn_detection": "vad",
            "endpointing": {"min_delay": USUAL},
            "interruption": {"mode": "vad"},
        },
    }


class Conversation:
    def __init__(
        self,
        call: Call,
        model: llm.LLM[str],
        voice: Voice | None = None,
        saved: Checkpoint | None = None,
        audio: bytes | None = None,
    ) -> None:
        """`saved` and `audio` are the call so far, from another worker."""
        self.call, self._voice, self._saved = call, voice, saved
        if saved:
            saved.restore(call)
        business, began = call.business, saved.began if saved else time.time()
        lexicon_of(business)  # an error comes now, and not in mid-call
        lexicon = cast(Lexicon, Current(lambda: lexicon_of(call.business)))
        # Both are asked at every moment of a sound.
        pause, is_whole = lru_cache(maxsize=4)(pause_after), lru_cache(maxsize=1)(is_whole_answer)
        call.spoken = voice is not None
        transforms: list[Any] = ["filter_markdown", "filter_emoji"]
        if business.pronounce:
            transforms.append(respelling(business.pronounce))
        session = self.session = Session[Call](
            userdata=call,
            llm=model,
            **_speech_of(voice),
            tts_text_transforms=transforms,
            max_tool_steps=MAX_TOOL_STEPS,
            # DeadAir decides when to stop, and the chains do the retrying.
            conn_options=SessionConnectOptions(stt_conn_options=ONE_TRY, max_unrecoverable_errors=1_000_000),
            aec_warmup_duration=None,
            user_away_timeout=None,
            words=lexicon,
            wording=cast(Wording, Current(lambda: wording_in(call.business.language))),
            transcript_filter=lambda text: self.caller.mask(text),
            pauses=Pauses(
                lambda words: pause(words, self.caller.question.asks, lexicon, call.business.language),
                before_reply=MID_SENTENCE,
                is_whole=lambda words: is_whole(words, self.caller.question.asks, lexicon, call),
            ),
            share_history=True,
            plans=call,
        )
        self.ledger, self.conductor = session.wiring.ledger, session.wiring.conductor
        self.ledger.capacity = MAX_TOOL_CALLS
        call.line_from = lambda call_id: entry.line if (entry := self.ledger.entry_of(call_id)) else None
        call.withdraw_questions = self._withdraw_questions
        self._lines_seen = len(saved.entries) if saved else 0
        records = business.recording and (saved is None or saved.recorded)
        self._recording = Recording(voice.speaker, RATE, began, audio) if voice and records else None
        call.recorded = self._recording is not None
        self.mouth = Mouth(self._recording or voice.speaker) if voice else None
        self.closed = asyncio.Event()
        self._tasks: list[asyncio.Task[None]] = []
        self.record = Record(call, session, self.ledger, began)
        self.caller: CallerSide = CallerSide(call, session, lexicon, self._recording)
        self.checkpoints = Checkpoints(call, session, self.record, self.caller)
        if saved:
            self.record.noted = saved.noted
            self.record.usage.update(saved.usage)
            self.caller.reading_a_card, self.caller.card_groups = saved.reading_a_card, saved.card_groups

        if voice and isinstance(voice.stt, ChainedSTT):
            voice.stt.expecting = lambda: call.language.expected(self.caller.question.asks, call.business)
            voice.stt.language = lambda: call.business.language
        if voice and isinstance(voice.tts, ChainedTTS):
            voice.tts.language = lambda: call.business.language
            session.on("agent_said", Misreadings(call, self.ledger, voice.tts).on_spoken)
        if voice:
            LookingAhead(call, session, voice.tts, respeller(business.pronounce))
        for provider in (model, voice.tts, voice.stt) if voice else (model,):
            provider.on("metrics_collected", self.record.on_usage)
        session.on("caller_sound_ended", self.record.on_overlap)
        session.on("agent_said", self._note_progress)
        session.on("agent_said", self._note_the_sessions_question)
        session.on("close", lambda _: self.spawn(self._close_record()))

    async def start(self, agent: Agent, captions: io.TextOutput | None = None) -> None:
        voice, mouth = self._voice, self.mouth
        if voice and mouth:
            self.session.input.audio = Microphone(voice.microphone, self._recording)
            self.session.output.audio, self.session.output.transcription = mouth, mouth.script
            if captions:
                mouth.captions = Captions(captions)
                self.spawn(mouth.captions.run())
        if not (self._saved and self._saved.entries):
            self.session.tell(self.call.notice)
        await self.session.start(agent, record=False)
        if voice and mouth:
            self._watch(voice, mouth)
        self.spawn(self.record.keep())
        if self.call.hold:
            self.call.hold.state = self.checkpoints.take
            self.session.wiring.runs.before = self._before_a_tool
            self.spawn(self.checkpoints.keep())
            if self._saved:
                self.spawn(self._outlive_its_crashes(self.call.hold))

    async def _outlive_its_crashes(self, hold: Hold) -> None:
        """A call that gets through a new turn and its whole answer is not what kills its workers."""
        took_a_turn = asyncio.Event()
        self.session.on("turn_taken", lambda _: took_a_turn.set())
        await took_a_turn.wait()
        while not (self.settled and await hold.forget_crashes()):
            await asyncio.sleep(LOOK_EVERY)

    async def _before_a_tool(self, name: str) -> None:
        if not self.call.can_be_retaken(name):
            await self.call.secure()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """A task that ends with the call."""
        self._tasks.append(task := asyncio.create_task(work))
        return task

    @property
    def settled(self) -> bool:
        """Nothing more will be said unless the caller speaks."""
        waiting_on_tool = self.ledger.running and not self.session.in_task
        return self.closed.is_set() or (self.conductor.idle and not waiting_on_tool and self.call.end_reason is None)

    async def settle(self) -> None:
        while not self.settled:
            await asyncio.sleep(0.005)

    async def aclose(self, reason: str = "caller hung up") -> None:
        self.call.end_reason = self.call.end_reason or reason
        await self.session.aclose()
        await self.closed.wait()

    async def hand_on(self) -> None:
        """To another worker, at a pause if one comes soon."""
        call, until = self.call, time.time() + PAUSE_PATIENCE
        while not (self.settled or (call.phone_line and call.phone_line.busy)) and time.time() < until:
            await asyncio.sleep(0.05)
        if call.hold and not call.end_reason:
            state, call.hold.lost = self.checkpoints.take(), True
            self.conductor.silence()
            await call.hold.hand_on(
                state, await self._recording.finish() if self._recording and call.recorded else None
            )

    def _watch(self, voice: Voice, mouth: Mouth) -> None:
        if self._recording:
            self.spawn(self._recording.run())
        limits = replace(voice.limits, call=voice.limits.call - (time.time() - self.record.began))
        self.spawn(watch(limits, self.call, self.caller, self.conductor, self.ledger, voice.can_only_type))
        dead_air = DeadAir(self.call, self.caller, self.conductor, self.ledger, mouth, voice.tts)
        self.session.on("error", dead_air.on_error)
        self.spawn(dead_air.watch())
        self.spawn(dead_air.learn_fillers())

    def _note_progress(self, message: llm.ChatMessage) -> None:
        self.call.out_of_turns = len(self.ledger.entries) >= MAX_TOOL_CALLS - SPARE_TOOL_CALLS
        understood = not (self.call.misunderstandings or self.caller.repeating) and "llm_metadata" in message.metrics
        if understood and not self.session.wiring.caller.unheard:
            self.call.progress_at = time.time()

    def _withdraw_questions(self, latest: Line) -> None:
        """A model may call several tools at once, and only the last one's question is still open."""
        for entry in self.ledger.owed if latest.question else ():
            if (line := entry.line) and line.question and entry.call and not line.question.endswith(latest.question):
                entry.owed = line.outcome or "tool" not in line.facts or bool(line.facts.get("aside"))
                entry.line = line.but(question="")

    def _note_the_sessions_question(self, _: llm.ChatMessage) -> None:
        """When something has gone wrong it offers a message, and the agenda has to know what a yes then means."""
        new, self._lines_seen = self.ledger.entries[self._lines_seen :], len(self.ledger.entries)
        offers = (
            entry.line.asks == "leave_message" for entry in new if entry.line and (entry.is_error or not entry.call)
        )
        if any(offers):
            self.call.agenda.put(Reply(question=LEAVE_MESSAGE), self.call.world())

    async def _keep_an_unfinished_message(self) -> None:
        if any(isinstance(task, Messaging) for task in self.call.agenda.tasks):
            await handle(self.call, HUNG_UP)

    async def _close_record(self) -> None:
        self.call.end_reason = self.call.end_reason or "closed"
        try:
            await utils.aio.cancel_and_wait(*(task for task in self._tasks if task is not asyncio.current_task()))
            if not await self.call.is_ours():
                return
            await self._keep_an_unfinished_message()
            audio = await self._recording.finish() if self._recording else None
            await self.record.save(final=True, audio=audio if self.call.recorded else None)
        finally:
            self.closed.set()
