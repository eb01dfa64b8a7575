"""The trunks and the dispatch rule that Frontdesk needs, found by name so that setting up twice changes nothing."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from livekit import api

from frontdesk import settings

INBOUND, RULE, OUTBOUND = "frontdesk-inbound", "frontdesk-calls", "frontdesk-outbound"


@dataclass(frozen=True)
class Trunks:
    numbers: Sequence[str]
    allowed_addresses: Sequence[str] = ()
    username: str = ""
    password: str = field(default="", repr=False)
    outbound_address: str | None = None
    outbound_username: str = ""
    outbound_password: str = field(default="", repr=False)


async def outbound_trunk_id(server: api.LiveKitAPI) -> str | None:
    if chosen := settings.text("FRONTDESK_SIP_OUTBOUND_TRUNK"):
        return chosen
    try:
        trunks = await server.sip.list_outbound_trunk(api.ListSIPOutboundTrunkRequest())
    except api.TwirpError:
        return None
    return next((trunk.sip_trunk_id for trunk in trunks.items if trunk.name == OUTBOUND), None)


async def _ensure(
    listed: Sequence[Any],
    wanted: Any,
    fields: str,
    create: Callable[[Any], Awaitable[Any]],
    update: Callable[[str, Any], Awaitable[Any]],
) -> tuple[str, str]:
    """Returns the id and what was done. Only `fields` are ours; whatever else was set on it by hand stays."""
    key = "sip_dispatch_rule_id" if isinstance(wanted, api.SIPDispatchRuleInfo) else "sip_trunk_id"
    existing = next((item for item in listed if item.name == wanted.name), None)
    if existing is None:
        return getattr(await create(wanted), key), "created"
    if all(getattr(existing, name) == getattr(wanted, name) for name in fields.split()):
        return getattr(existing, key), "unchanged"
    for name in fields.split():
        existing.ClearField(name)
    existing.MergeFrom(wanted)
    await update(getattr(existing, key), existing)
    return getattr(existing, key), "updated"


async def set_up(server: api.LiveKitAPI, trunks: Trunks) -> dict[str, tuple[str, str]]:
    sip, done = server.sip, {}
    inbound = api.SIPInboundTrunkInfo(
        name=INBOUND,
        numbers=sorted(trunks.numbers),
        allowed_addresses=sorted(trunks.allowed_addresses),
        auth_username=trunks.username,
        auth_password=trunks.password,
    )
    done["inbound trunk"] = await _ensure(
        (await sip.list_inbound_trunk(api.ListSIPInboundTrunkRequest())).items,
        inbound,
        "numbers allowed_addresses auth_username auth_password",
        lambda trunk: sip.create_inbound_trunk(api.CreateSIPInboundTrunkRequest(trunk=trunk)),
        sip.update_inbound_trunk,
    )
    # LiveKit names each room after the caller's number, so room names are never logged.
    one_room_each = api.SIPDispatchRule(dispatch_rule_individual=api.SIPDispatchRuleIndividual(room_prefix="phone-"))
    rule = api.SIPDispatchRuleInfo(name=RULE, rule=one_room_each, trunk_ids=[done["inbound trunk"][0]])
    if agent_name := settings.text("LIVEKIT_AGENT_NAME"):
        rule.room_config.agents.add(agent_name=agent_name)
    done["dispatch rule"] = await _ensure(
        (await sip.list_dispatch_rule(api.ListSIPDispatchRuleRequest())).items,
        rule,
        "rule trunk_ids room_config",
        lambda info: sip.create_dispatch_rule(api.CreateSIPDispatchRuleRequest(dispatch_rule=info)),
        sip.update_dispatch_rule,
    )
    if trunks.outbound_address:
        outbound = api.SIPOutboundTrunkInfo(
            name=OUTBOUND,
            address=trunks.outbound_address,
            numbers=sorted(trunks.numbers),
            auth_username=trunks.outbound_username,
            auth_password=trunks.outbound_password,
        )
        done["outbound trunk"] = await _ensure(
            (await sip.list_outbound_trunk(api.ListSIPOutboundTrunkRequest())).items,
            outbound,
            "address numbers auth_username auth_password",
            lambda trunk: sip.create_outbound_trunk(api.CreateSIPOutboundTrunkRequest(trunk=trunk)),
            sip.update_outbound_trunk,
        )
    return done
