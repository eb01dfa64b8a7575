"""Who is ringing, and for which business."""

import asyncio
import contextlib
import json
from collections.abc import Sequence

from livekit import rtc

from frontdesk.office.business import Business
from frontdesk.office.phones import e164

RINGING = ("dialing", "ringing", "automation")


def is_phone(caller: rtc.RemoteParticipant) -> bool:
    return caller.kind == rtc.ParticipantKind.PARTICIPANT_KIND_SIP


def number_in(caller: rtc.RemoteParticipant, attribute: str, country: str) -> str | None:
    """Only the bridge's word is taken for a number. Some carriers send E.164 without its plus."""
    text = caller.attributes.get(attribute, "") if is_phone(caller) else ""
    if text.lstrip("+") == "266696687":  # "anonymous" on a keypad, which some carriers send for a withheld number
        return None
    return e164(text, country) or (e164(f"+{text}", country) if text.isdecimal() else None)


def business_for(businesses: Sequence[Business], caller: rtc.RemoteParticipant, metadata: str) -> Business | None:
    """By the dispatch's metadata, else by the number dialled. A lone business that lists no numbers takes any."""
    named = None
    with contextlib.suppress(ValueError, AttributeError):
        named = json.loads(metadata or caller.metadata).get("business")
    if named is not None:
        return next((business for business in businesses if business.id == named), None)
    for business in businesses:
        if number_in(caller, "sip.trunkPhoneNumber", business.country) in business.numbers:
            return business
    return businesses[0] if len(businesses) == 1 and not (is_phone(caller) and businesses[0].numbers) else None


async def until_connected(caller: rtc.RemoteParticipant) -> None:
    """The bridge answers only once it has our track, and what is said before that is lost."""
    while caller.attributes.get("sip.callStatus") in RINGING:
        await asyncio.sleep(0.02)
