"""The `sip` service: the stand-in for the bridge, set up from the file's own settings for the real one."""

import contextlib

import yaml
from livekit import api

from frontdesk import settings
from frontdesk.sim.bridge import Bridge
from frontdesk.web.app import serving
from tests.compose.images import Installed
from tests.compose.service import Service


class Refused(Exception):
    """The call never reached a room."""


class Sip(Service):
    """Like the bridge it takes a call only for a trunk and a rule that LiveKit keeps. It stops by hanging up."""

    def __init__(self, name, definition, folder):
        super().__init__(name, definition, Installed(), {}, folder)
        self._config = yaml.safe_load(definition["environment"]["SIP_CONFIG_BODY"])
        self.livekit = settings.LiveKit(*(self._config[key] for key in ("ws_url", "api_key", "api_secret")))
        self._bridge, self._running, self._calls = None, contextlib.AsyncExitStack(), set()

    async def start(self):
        self._bridge = Bridge(self.livekit, "busy")
        await self._running.enter_async_context(serving(self._bridge.app, "127.0.0.1", self._config["health_port"]))

    async def stop(self, grace=None):
        self._bridge = None
        for call in list(self._calls):
            await call.hang_up()
        await self._running.aclose()
        return True

    async def _routes(self, number):
        async with api.LiveKitAPI(self.livekit.url, self.livekit.key, self.livekit.secret) as server:
            trunks = (await server.sip.list_inbound_trunk(api.ListSIPInboundTrunkRequest())).items
            rules = (await server.sip.list_dispatch_rule(api.ListSIPDispatchRuleRequest())).items
        return any(number in trunk.numbers and trunk.sip_trunk_id in r.trunk_ids for trunk in trunks for r in rules)

    @contextlib.asynccontextmanager
    async def dial(self, caller_id, number):
        try:
            routed = await self._routes(number)
        except Exception as error:
            raise Refused(f"LiveKit did not answer ({type(error).__name__})") from None
        if not (routed and self._bridge):
            raise Refused("the bridge is down" if routed else "no trunk has the number")
        async with self._bridge.dial_in(caller_id, number) as call:
            self._calls.add(call)
            try:
                yield call
            finally:
                self._calls.discard(call)
