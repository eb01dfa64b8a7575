"""A call in a LiveKit room: the job's entry point."""

import asyncio
import contextlib
import logging

from livekit import rtc
from livekit.agents import AutoSubscribe, ConversationItemAddedEvent, JobContext, llm, room_io, utils

from frontdesk import logs
from frontdesk.call.conversation import Conversation, Voice
from frontdesk.call.state import Call
from frontdesk.call.team import TeamLoader
from frontdesk.language import language_for
from frontdesk.office.business import Business
from frontdesk.providers.choice import silero
from frontdesk.serving import heap
from frontdesk.serving.away import Away
from frontdesk.serving.runtime import Runtime, runtime
from frontdesk.telephony.arrival import business_for, is_phone, number_in, until_connected
from frontdesk.telephony.room_audio import Leg
from frontdesk.telephony.transfers import Switchboard

logger = logging.getLogger(__name__)

AGENT_ATTRIBUTE = "frontdesk.agent"
TYPING_TOPIC = "frontdesk.typing"
ARRIVAL_PATIENCE = 30.0
UNKNOWN_NUMBER = language_for().say("not_in_service")


async def answer(load_team: TeamLoader, job: JobContext) -> None:
    logs.call_id.set(job.job.id)
    leg = Leg(job.room)
    try:
        await _pick_up(runtime(load_team), job, leg)
        await asyncio.sleep(0.5)  # the last word is still on its way to the caller
    except TimeoutError:
        logger.warning("nobody came on the line")
    finally:
        await leg.aclose()
        # The line drops only with the room, so it goes whatever happened.
        with contextlib.suppress(Exception):
            await job.delete_room()
        heap.give_back()
        job.shutdown()


async def _pick_up(shared: Runtime, job: JobContext, leg: Leg) -> None:
    leg.expect_early_words()
    await job.connect(auto_subscribe=AutoSubscribe.AUDIO_ONLY)
    publishing = asyncio.create_task(leg.publish())
    async with asyncio.timeout(ARRIVAL_PATIENCE):
        businesses, caller = await asyncio.gather(
            asyncio.to_thread(shared.premises.businesses.all), job.wait_for_participant()
        )

    async def connected() -> None:
        async with asyncio.timeout(ARRIVAL_PATIENCE):
            await (await publishing).wait_for_subscription()
            await until_connected(caller)

    if business := business_for(businesses, caller, job.job.metadata):
        await _converse(shared, job, leg, caller, business, asyncio.create_task(connected()))
        return
    logger.warning("refused a call for a number or business that is not served here")
    await connected()
    async with shared.speech.voice(businesses[0]) as voice:
        await leg.say(voice, UNKNOWN_NUMBER)


async def _converse(
    shared: Runtime,
    job: JobContext,
    leg: Leg,
    caller: rtc.RemoteParticipant,
    business: Business,
    connected: asyncio.Task[None],
) -> None:
    call, speech = Call(business, shared.premises.store(business), id=job.job.id, room=job.room.name), shared.speech
    away = Away(leg, caller, lambda: speech.noise_filter and speech.noise_filter.make())
    (recogniser, voice), _ = await asyncio.gather(
        asyncio.to_thread(lambda: (speech.recogniser(business), speech.voice(business))), call.look_at_the_switch()
    )
    model = shared.models.model(call)
    sound = Voice(
        recogniser,
        voice,
        silero(),
        away.microphone,
        leg.speaker,
        shared.interruptions,
        shared.limits,
        lambda: _can_only_type(away.caller),
    )
    conversation = Conversation(call, model, sound)
    switchboard = call.phone_line = Switchboard(call, leg, caller, recogniser, voice, shared.ring_seconds)
    options = room_io.RoomOptions(
        audio_input=False,
        audio_output=False,
        text_output=room_io.TextOutputOptions(sync_transcription=False),
        participant_identity=caller.identity,
        close_on_disconnect=False,
    )
    room = room_io.RoomIO(conversation.session, job.room, options=options)
    # While our track is on its way to the caller, and not later, when it would hold up the greeting.
    connecting = [asyncio.create_task(link.connect()) for link in (recogniser.links[0], voice.links[0])]
    try:
        await room.start()
        room.register_text_input(lambda _, event: None if switchboard.busy else conversation.caller.typed(event.text))
        _relay_events(job.room, away, conversation, switchboard)
        gone = asyncio.create_task(switchboard.caller_left.wait())
        await asyncio.wait([connected, gone], return_when=asyncio.FIRST_COMPLETED)
        gone.cancel()
        if switchboard.caller_left.is_set():
            connected.cancel()
            logger.info("the caller hung up before the call was answered")
            return
        await connected
        await conversation.start(shared.team.first_agent(call), room.transcription_output)
        job.add_shutdown_callback(lambda: conversation.aclose("worker stopped"))
        logger.info("call answered")
        await conversation.closed.wait()
        logger.info("call ended: %s", call.end_reason)
    finally:
        await utils.aio.cancel_and_wait(*connecting)
        await room.aclose()
        await asyncio.gather(recogniser.aclose(), voice.aclose(), model.aclose())


def _can_only_type(caller: rtc.RemoteParticipant) -> bool:
    tracks = caller.track_publications.values()
    return not is_phone(caller) and all(track.muted for track in tracks if track.kind == rtc.TrackKind.KIND_AUDIO)


def _relay_events(room: rtc.Room, away: Away, conversation: Conversation, switchboard: Switchboard) -> None:
    call, caller = conversation.call, away.caller

    def on_gone(reason: str) -> None:
        switchboard.caller_left.set()
        # After a cold transfer the bridge hangs up too, so a transfer under way says itself how the call ended.
        if not switchboard.busy:
            conversation.conductor.end(reason)

    def on_attributes(*_: object) -> None:
        call.caller_id = call.caller_id or number_in(caller, "sip.phoneNumber", call.business.country)

    def on_key(key: rtc.SipDTMF) -> None:
        if key.participant and key.participant.identity == caller.identity and not switchboard.busy:
            conversation.caller.keypad.press(key.digit)

    def on_data(packet: rtc.DataPacket) -> None:
        if packet.topic == TYPING_TOPIC and packet.participant and packet.participant.identity == caller.identity:
            conversation.caller.typing()

    def on_item(event: ConversationItemAddedEvent) -> None:
        if isinstance(event.item, llm.AgentHandoff):
            conversation.spawn(room.local_participant.set_attributes({AGENT_ATTRIBUTE: event.item.new_agent_id}))

    room.on("disconnected", lambda _: on_gone("room closed"))
    room.on("participant_attributes_changed", on_attributes)
    room.on("data_received", on_data)
    room.on("sip_dtmf_received", on_key)
    conversation.session.on("conversation_item_added", on_item)
    on_attributes()
    away.follow(conversation, switchboard, lambda: on_gone("caller hung up"))
