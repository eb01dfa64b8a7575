"""A call in a LiveKit room: the job's entry point."""

import asyncio
import contextlib
import json
import logging
from collections.abc import AsyncIterator
from functools import cache
from typing import Any

from livekit import api, rtc
from livekit.agents import AutoSubscribe, ConversationItemAddedEvent, JobContext, llm, room_io

from frontdesk import logs, settings
from frontdesk.office.business import Business
from frontdesk.premises import Premises
from frontdesk.providers.choice import ModelChoice, SpeechChoice, silero
from frontdesk.session.call import Call
from frontdesk.session.limits import Limits
from frontdesk.session.transcribers import RATE, frame_of
from frontdesk.session.wiring import Conversation, Interruptions, Voice
from frontdesk.team import TeamLoader

logger = logging.getLogger(__name__)

AGENT_ATTRIBUTE = "frontdesk.agent"
FRAME_MS = 40
ARRIVAL_PATIENCE = 30.0


class Runtime:
    """What the calls of one process share."""

    def __init__(self, load_team: TeamLoader) -> None:
        self.team = load_team()
        self.premises = Premises(self.team.specialists)
        self.models, self.speech = ModelChoice(self.team), SpeechChoice()
        self.interruptions: Interruptions = settings.choice("FRONTDESK_INTERRUPTIONS", "builtin", "adaptive", "vad")
        self.limits = Limits(
            silence=settings.number("FRONTDESK_SILENCE_SECONDS", int(Limits.silence), 1),
            hold=settings.number("FRONTDESK_HOLD_SECONDS", int(Limits.hold), 1),
            no_progress=settings.number("FRONTDESK_NO_PROGRESS_SECONDS", int(Limits.no_progress), 2),
            call=settings.number("FRONTDESK_CALL_SECONDS", int(Limits.call), 1),
        )

    async def warm_up(self) -> None:
        """Loads every model once, which also finds a wrong option before a caller does."""
        silero()
        for business in self.premises.businesses.all():
            model = self.models.model(Call(business, self.premises.store(business)))
            for provider in (model, self.speech.recogniser(business), self.speech.voice(business)):
                await provider.aclose()


@cache
def runtime(load_team: TeamLoader) -> Runtime:
    return Runtime(load_team)


def _business_for(businesses: list[Business], metadata: str) -> Business | None:
    wanted = None
    with contextlib.suppress(ValueError, AttributeError):
        wanted = json.loads(metadata).get("business")
    chosen = [business for business in businesses if wanted in (None, business.id)]
    return chosen[0] if len(chosen) == 1 else None


async def _microphone(caller: rtc.RemoteParticipant, noise_filter: Any) -> AsyncIterator[rtc.AudioFrame]:
    """Silence stands in whenever no audio comes, so that a turn still ends when the caller mutes."""
    stream = rtc.AudioStream.from_participant(
        participant=caller,
        track_source=rtc.TrackSource.SOURCE_MICROPHONE,
        sample_rate=RATE,
        frame_size_ms=FRAME_MS,
        noise_cancellation=noise_filter,
    )
    try:
        while True:
            try:
                async with asyncio.timeout(0.25):
                    event = await anext(stream)
            except TimeoutError:
                yield frame_of(bytes(RATE // 2))
            except StopAsyncIteration:
                return
            else:
                yield event.frame
    finally:
        await stream.aclose()


async def answer(load_team: TeamLoader, job: JobContext) -> None:
    logs.call_id.set(job.job.id)
    try:
        await _take_call(runtime(load_team), job)
    except TimeoutError:
        logger.warning("nobody came on the line")
    finally:
        # The line drops only with the room, so it goes whatever happened.
        with contextlib.suppress(api.TwirpError):
            await job.delete_room()
        job.shutdown()


async def _take_call(shared: Runtime, job: JobContext) -> None:
    await job.connect(auto_subscribe=AutoSubscribe.AUDIO_ONLY)
    businesses = await asyncio.to_thread(shared.premises.businesses.all)
    async with asyncio.timeout(ARRIVAL_PATIENCE):
        caller = await job.wait_for_participant()
    business = _business_for(businesses, job.job.metadata or caller.metadata)
    if business is None:
        logger.warning("no business was named for this call")
        return
    call = Call(business, shared.premises.store(business), id=job.job.id)
    recogniser, voice = await asyncio.to_thread(
        lambda: (shared.speech.recogniser(business), shared.speech.voice(business))
    )
    model = shared.models.model(call)
    speaker = rtc.AudioSource(24_000, 1)
    noise_filter = shared.speech.noise_filter and shared.speech.noise_filter.make()
    microphone = _microphone(caller, noise_filter)
    conversation = Conversation(
        call, model, Voice(recogniser, voice, silero(), microphone, speaker, shared.interruptions, shared.limits)
    )
    options = room_io.RoomOptions(
        audio_input=False,
        audio_output=False,
        text_output=room_io.TextOutputOptions(sync_transcription=False),
        participant_identity=caller.identity,
        close_on_disconnect=False,
    )
    room = room_io.RoomIO(conversation.session, job.room, options=options)
    try:
        await room.start()
        room.register_text_input(lambda _, event: conversation.caller.typed(event.text))
        _relay_events(job.room, caller, conversation)
        track = rtc.LocalAudioTrack.create_audio_track("voice", speaker)
        published = await job.room.local_participant.publish_track(
            track, rtc.TrackPublishOptions(source=rtc.TrackSource.SOURCE_MICROPHONE)
        )
        async with asyncio.timeout(ARRIVAL_PATIENCE):
            await published.wait_for_subscription()
        await conversation.start(shared.team.first_agent(call), room.transcription_output)
        job.add_shutdown_callback(lambda: conversation.aclose("worker stopped"))
        logger.info("call answered")
        await conversation.closed.wait()
        logger.info("call ended: %s", call.end_reason)
        await asyncio.sleep(0.5)  # the last word is still on its way to the caller
    finally:
        await room.aclose()
        await asyncio.gather(speaker.aclose(), recogniser.aclose(), voice.aclose(), model.aclose())


def _relay_events(room: rtc.Room, caller: rtc.RemoteParticipant, conversation: Conversation) -> None:
    def on_left(participant: rtc.RemoteParticipant) -> None:
        if participant.identity == caller.identity:
            conversation.conductor.end("caller hung up")

    def on_key(key: rtc.SipDTMF) -> None:
        if key.participant and key.participant.identity == caller.identity:
            conversation.caller.keypad.press(key.digit)

    def on_item(event: ConversationItemAddedEvent) -> None:
        if isinstance(event.item, llm.AgentHandoff):
            conversation.spawn(room.local_participant.set_attributes({AGENT_ATTRIBUTE: event.item.new_agent_id}))

    room.on("participant_disconnected", on_left)
    room.on("disconnected", lambda _: conversation.conductor.end("room closed"))
    room.on("sip_dtmf_received", on_key)
    conversation.session.on("conversation_item_added", on_item)
    if caller.identity not in room.remote_participants:
        on_left(caller)
