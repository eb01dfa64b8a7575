"""A call in a LiveKit room: the job's entry point."""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable

from livekit import rtc
from livekit.agents import AutoSubscribe, ConversationItemAddedEvent, JobContext, llm, room_io, utils

from frontdesk import logs
from frontdesk.call.checkpoint import Checkpoint
from frontdesk.call.conversation import Conversation, Voice
from frontdesk.call.resuming import Resumption
from frontdesk.call.state import Call
from frontdesk.call.team import TeamLoader
from frontdesk.language import language_for
from frontdesk.office.business import Business
from frontdesk.providers.choice import silero
from frontdesk.serving import heap
from frontdesk.serving.away import Away
from frontdesk.serving.runtime import Runtime, runtime
from frontdesk.serving.visit import AGENT_ATTRIBUTE, Visit
from frontdesk.telephony.arrival import business_for, is_phone, number_in, until_connected
from frontdesk.telephony.room_audio import Leg
from frontdesk.telephony.transfers import Switchboard

logger = logging.getLogger(__name__)

TYPING_TOPIC = "frontdesk.typing"
ARRIVAL_PATIENCE = 30.0
RETURN_PATIENCE = 3.0  # the caller was in the room when this job was sent for
UNKNOWN_NUMBER = language_for().say("not_in_service")


async def answer(load_team: TeamLoader, job: JobContext) -> None:
    shared, leg = runtime(load_team), Leg(job.room)
    visit = Visit(job, shared.premises.database)
    logs.call_id.set(visit.resumes or job.job.id)
    try:
        await (_take_over if visit.resumes else _pick_up)(shared, job, leg, visit)
    except TimeoutError:
        logger.warning("nobody came on the line")
    finally:
        ours = await visit.may_end_the_call()
        await asyncio.sleep(0.5 * ours)  # the last word is still on its way to the caller
        await leg.aclose()
        await visit.aclose()
        # The line drops only with the room, so it goes whatever happened, unless the call is another worker's.
        if ours:
            with contextlib.suppress(Exception):
                await job.delete_room()
        heap.give_back()
        job.shutdown()


async def _join(job: JobContext, leg: Leg) -> asyncio.Task[rtc.LocalTrackPublication]:
    await job.connect(auto_subscribe=AutoSubscribe.AUDIO_ONLY)
    return asyncio.create_task(leg.publish())


async def _until_heard(publishing: Awaitable[rtc.LocalTrackPublication], caller: rtc.RemoteParticipant) -> None:
    async with asyncio.timeout(ARRIVAL_PATIENCE):
        await (await publishing).wait_for_subscription()
        await until_connected(caller)


async def _pick_up(shared: Runtime, job: JobContext, leg: Leg, visit: Visit) -> None:
    leg.expect_early_words()
    publishing, _ = await asyncio.gather(_join(job, leg), visit.look_for_a_call_in_progress())
    async with asyncio.timeout(ARRIVAL_PATIENCE):
        businesses, caller = await asyncio.gather(
            asyncio.to_thread(shared.premises.businesses.all), job.wait_for_participant()
        )
    if visit.is_anothers(caller):
        logger.info("this caller has a call in progress, which is not this job's")
        await publishing
    elif business := business_for(businesses, caller, job.job.metadata):
        await _converse(
            shared, job, leg, visit, caller, business, asyncio.create_task(_until_heard(publishing, caller))
        )
    else:
        logger.warning("refused a call for a number or business that is not served here")
        await _until_heard(publishing, caller)
        async with shared.speech.voice(businesses[0]) as voice:
            await leg.say(voice, UNKNOWN_NUMBER)


async def _take_over(shared: Runtime, job: JobContext, leg: Leg, visit: Visit) -> None:
    """If this fails, the call is found silent again, and offered again."""
    if (row := await visit.claim()) is None:
        return
    businesses = await asyncio.to_thread(shared.premises.businesses.all)
    business = next((one for one in businesses if one.id == row.business), None)
    if business is None or (saved := Checkpoint.read(row.state)) is None:
        logger.error("cannot go on with this call: its %s is not known here", "state" if business else "business")
        return
    publishing = await _join(job, leg)
    caller = await asyncio.wait_for(job.wait_for_participant(identity=row.caller), RETURN_PATIENCE)
    heard = asyncio.create_task(_until_heard(publishing, caller))
    await _converse(shared, job, leg, visit, caller, business, heard, saved)


async def _converse(
    shared: Runtime,
    job: JobContext,
    leg: Leg,
    visit: Visit,
    caller: rtc.RemoteParticipant,
    business: Business,
    connected: asyncio.Task[None],
    saved: Checkpoint | None = None,
) -> None:
    call = Call(business, shared.premises.store(business), id=visit.resumes or job.job.id, room=job.room.name)
    if visit.hold:
        call.held_by(visit.hold)
    speech, claimed, leg.speaker.may_sound = shared.speech, visit.claimed, call.is_ours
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
    conversation = Conversation(call, model, sound, saved, claimed and claimed.audio)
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
        if saved and visit.was_answered_afresh(saved):
            logger.warning("another job has answered this caller")
            return
        agent = await Resumption(conversation, saved, shared.team).prepare() if saved else shared.team.first_agent(call)
        visit.begin(conversation, caller, saved)
        await conversation.start(agent, room.transcription_output)
        job.add_shutdown_callback(lambda: conversation.aclose("worker stopped"))
        logger.info("call resumed" if saved else "call answered")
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
