"""A stand-in for LiveKit Cloud's adaptive interruption service, speaking its WebSocket protocol on loopback."""

import asyncio
import struct

import jwt
from aiohttp import WSMsgType, web

SECRET = "a-secret-of-at-least-32-characters"


class AdaptiveStandIn:
    """`verdict` is True, False, "hang" or "drop". A verdict is sent after `delay`, from request number `sure_from`."""

    def __init__(self, verdict, delay=0.0, sure_from=1):
        self.verdict, self.delay, self._sure_from = verdict, delay, sure_from
        self.audio = []
        self.app = web.Application()
        self.app.router.add_get("/bargein", self._session)

    async def _session(self, request):
        jwt.decode(request.headers["Authorization"].removeprefix("Bearer "), SECRET, ["HS256"])
        socket, replies = web.WebSocketResponse(), []
        await socket.prepare(request)
        create = await socket.receive_json()
        assert (create["type"], create["settings"]["sample_rate"]) == ("session.create", 16000)
        await socket.send_json({"type": "session.created", "default_threshold": 0.5})
        async for message in socket:
            if message.type is WSMsgType.BINARY:
                self.audio.append(message.data[8:])
                if self.verdict == "drop":
                    await socket.close()
                elif self.verdict != "hang":
                    replies.append(asyncio.create_task(self._reply(socket, struct.unpack("<Q", message.data[:8])[0])))
        for reply in replies:
            reply.cancel()
        return socket

    async def _reply(self, socket, created_at):
        verdict = self.verdict and len(self.audio) >= self._sure_from
        await asyncio.sleep(self.delay)
        kind = "bargein_detected" if verdict else "inference_done"
        await socket.send_json({"type": kind, "created_at": created_at, "probabilities": [float(verdict)] * 4})
