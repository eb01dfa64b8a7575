"""Cold and warm transfers. Whatever fails, the caller is back with the agent and no leg is left open.

The open-source server cannot move a participant between rooms. So for a warm transfer staff are rung into a room of
their own, and once they accept, the worker relays the sound between the two rooms.
"""

import asyncio
import contextlib
import logging
from collections.abc import Coroutine
from datetime import timedelta
from typing import Any

from livekit import api, rtc
from livekit.agents import APIError, stt, tts, utils
from sqlalchemy.exc import SQLAlchemyError

from frontdesk import settings
from frontdesk.call.state import Call
from frontdesk.office.business import Transfer
from frontdesk.store import calls
from frontdesk.store.live_calls import TakenOver
from frontdesk.tasks.replies import Say
from frontdesk.telephony.arrival import is_phone, number_in, until_connected
from frontdesk.telephony.briefing import Briefing
from frontdesk.telephony.hold import discard, on_hold
from frontdesk.telephony.room_audio import Leg
from frontdesk.telephony.setup import outbound_trunk_id

logger = logging.getLogger(__name__)

BRIEFING_ROOMS = "frontdesk-briefing-"
LOOP_CHECK = 2.0
COMES_STRAIGHT_BACK = timedelta(seconds=45)  # beyond the time that a transfer may ring
_STAFF = "staff"


class Switchboard:
    def __init__(
        self,
        call: Call,
        leg: Leg,
        caller: rtc.RemoteParticipant,
        recogniser: stt.STT[str],
        voice: tts.TTS[str],
        ring: int,
    ) -> None:
        self._call, self._leg, self._caller, self._ring = call, leg, caller, timedelta(seconds=ring)
        self._recogniser, self._voice = recogniser, voice
        self._livekit = settings.LiveKit.from_env()
        self.caller_left = asyncio.Event()
        self.caller_away = asyncio.Event()  # a browser has dropped out, and may return
        self.busy = False

    def _api(self, url: str | None = None) -> api.LiveKitAPI:
        return api.LiveKitAPI(url or self._livekit.url, self._livekit.key, self._livekit.secret)

    async def transfer(self, target: Transfer, briefing: str) -> bool:
        self.busy = True
        try:
            await self._call.save()
            if await self._would_loop(target):
                logger.warning("not transferring: the call would come straight back")
                return False
            async with self._api() as server, self._api(settings.text("FRONTDESK_SIP_API_URL")) as bridge:
                trunk = await outbound_trunk_id(server) if target.warm or not is_phone(self._caller) else None
                if trunk:
                    return await self._warm(server, bridge, trunk, target, briefing)
                return is_phone(self._caller) and await self._cold(bridge, target)
        except Exception as error:
            logger.warning("transfer failed: %s", getattr(error, "sip_status_code", None) or type(error).__name__)
            return False
        finally:
            self.busy = False
            if self.caller_left.is_set():
                self._call.end_reason = "caller hung up"

    async def _would_loop(self, target: Transfer) -> bool:
        """A line that forwards to us brings the caller back as a new call, under their number or under ours."""
        call = self._call
        ours = {*call.business.numbers, number_in(self._caller, "sip.trunkPhoneNumber", call.business.country)} - {None}
        if target.number in ours or call.caller_id in {*ours, target.number}:
            return True
        window = self._ring + COMES_STRAIGHT_BACK
        try:
            async with asyncio.timeout(LOOP_CHECK):
                return is_phone(self._caller) and await call.store.read(
                    calls.follows_a_transfer, call.id, call.caller_id, window
                )
        except Exception as error:
            # With the database down, a person is the only help left.
            logger.warning("cannot check for a transfer loop (%s)", type(error).__name__)
            return False

    async def _cold(self, bridge: api.LiveKitAPI, target: Transfer) -> bool:
        request = api.TransferSIPParticipantRequest(
            room_name=self._leg.room.name,
            participant_identity=self._caller.identity,
            transfer_to=target.address or f"tel:{target.number}",
        )
        request.ringing_timeout.FromTimedelta(self._ring)
        with contextlib.suppress(SQLAlchemyError, TimeoutError):
            async with asyncio.timeout(LOOP_CHECK):
                await self._call.store.read(calls.mark_transferred, self._call.id, self._call.now())
        if not await self._call.is_ours():
            return False
        # After a takeover this repeats a request, and the bridge then waits on the first.
        async with on_hold(self._leg), asyncio.timeout(self._ring.total_seconds() + 3):
            result = await bridge.sip.transfer_sip_participant(request)
        if failed := result.status == api.SIPTransferStatus.STS_TRANSFER_FAILED:
            logger.warning("transfer failed: %s", result.sip_status.code or result.reason)
        return not failed

    async def _warm(
        self, server: api.LiveKitAPI, bridge: api.LiveKitAPI, trunk: str, target: Transfer, briefing: str
    ) -> bool:
        name, staff_left = BRIEFING_ROOMS + self._call.id, asyncio.Event()
        staff_leg, rejoined = Leg(rtc.Room()), False
        staff_leg.speaker.may_sound = self._call.is_ours
        asking = Briefing(staff_leg, self._recogniser, self._voice)

        def on_gone(who: object) -> None:
            if getattr(who, "identity", _STAFF) == _STAFF:  # and not a worker that had the call before
                staff_left.set()
                asking.decide(False)

        async def ring_and_ask() -> bool:
            nonlocal rejoined
            waiting = await self._staff_still_there(server, name)
            await staff_leg.join(self._livekit.url, self._token(name))
            await staff_leg.publish()
            if rejoined := waiting and _STAFF in staff_leg.room.remote_participants:
                asking.decide(True)
                asking.open_microphone(staff_leg.room.remote_participants[_STAFF])
                return True
            return await asking.ask(await self._dial(bridge, trunk, target, staff_leg.room), briefing)

        staff_leg.room.on("participant_disconnected", on_gone)
        staff_leg.room.on("disconnected", on_gone)
        try:
            async with on_hold(self._leg):
                accepted = await self._unless_caller_leaves(ring_and_ask())
                if accepted and not rejoined:
                    self._call.with_staff = True
                    await staff_leg.say(self._voice, self._call.language.say("staff_connecting"))
            if self.caller_left.is_set() and staff_leg.room.remote_participants:
                await staff_leg.say(self._voice, self._call.language.say("staff_caller_gone"))
                await asyncio.sleep(0.5)
            if not accepted or staff_left.is_set() or self.caller_left.is_set():
                return False
            self._leg.relay_to(staff_leg)
            staff_leg.relay_to(self._leg)
            telling = asyncio.create_task(self._tell_staff_of_drops(staff_leg))
            try:
                await self._unless_caller_leaves(staff_left.wait())
            finally:
                await utils.aio.cancel_and_wait(telling)
            return True
        finally:
            self._leg.divert = None
            await asking.aclose()
            await staff_leg.aclose()
            self._call.with_staff = False
            if await self._call.is_ours():
                with contextlib.suppress(Exception):
                    await server.room.delete_room(api.DeleteRoomRequest(room=name))

    async def _staff_still_there(self, server: api.LiveKitAPI, room: str) -> bool:
        """From before a takeover. One who had not yet taken the call is hung up on, and rung again."""
        with contextlib.suppress(api.TwirpError):
            present = (await server.room.list_participants(api.ListParticipantsRequest(room=room))).participants
            if not await self._call.is_ours():
                raise TakenOver
            if self._call.with_staff and any(one.identity == _STAFF for one in present):
                for former in {one.identity for one in present} - {_STAFF}:
                    await server.room.remove_participant(api.RoomParticipantIdentity(room=room, identity=former))
                return True
            if present:
                await server.room.delete_room(api.DeleteRoomRequest(room=room))
        self._call.with_staff = False
        return False

    async def _tell_staff_of_drops(self, staff_leg: Leg) -> None:
        while await self.caller_away.wait():
            self._leg.divert = discard  # the relay would cut into the line
            with contextlib.suppress(APIError):
                await staff_leg.say(self._voice, self._call.to_the_staff(Say("staff_caller_dropped")))
            self._leg.relay_to(staff_leg)
            while self.caller_away.is_set():
                await asyncio.sleep(0.1)

    async def _dial(
        self, bridge: api.LiveKitAPI, trunk: str, target: Transfer, room: rtc.Room
    ) -> rtc.RemoteParticipant:
        request = api.CreateSIPParticipantRequest(
            sip_trunk_id=trunk,
            sip_call_to=target.number,
            sip_number=next(iter(self._call.business.numbers), ""),
            room_name=room.name,
            participant_identity=_STAFF,
            wait_until_answered=True,
        )
        request.ringing_timeout.FromTimedelta(self._ring)
        if not await self._call.is_ours():
            raise TakenOver
        async with asyncio.timeout(self._ring.total_seconds() + 3):
            await bridge.sip.create_sip_participant(request)
            while _STAFF not in room.remote_participants:
                await asyncio.sleep(0.02)
            await until_connected(staff := room.remote_participants[_STAFF])
        return staff

    def _token(self, room: str) -> str:
        identity = self._leg.room.local_participant.identity  # so that a frozen worker cannot displace its successor
        token = api.AccessToken(self._livekit.key, self._livekit.secret).with_identity(identity).with_kind("agent")
        return token.with_grants(api.VideoGrants(room_join=True, room=room)).to_jwt()

    async def _unless_caller_leaves(self, work: Coroutine[Any, Any, bool]) -> bool:
        tasks = [asyncio.create_task(work), asyncio.create_task(self.caller_left.wait())]
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            return tasks[0].done() and tasks[0].result()
        finally:
            await utils.aio.cancel_and_wait(*tasks)
