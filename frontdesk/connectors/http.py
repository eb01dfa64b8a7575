"""One HTTP request, with a deadline and a cap on the reply, that says whether a failure left anything in doubt."""

import base64
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import aiohttp

from frontdesk import settings
from frontdesk.connectors.failure import InDoubt, NotDelivered

PATIENCE = 15.0
_WORTH_RETRYING = (408, 409, 412, 425, 429)


def secret(variable: str) -> str:
    if not (value := settings.text(variable)):
        raise NotDelivered(f"{variable} is not set")
    return value


def basic_login(user: str, variable: str) -> dict[str, str]:
    return {"Authorization": "Basic " + base64.b64encode(f"{user}:{secret(variable)}".encode()).decode()}


@dataclass(frozen=True)
class Reply:
    service: str
    status: int
    headers: Mapping[str, str]
    body: bytes | None  # None if it was over the limit

    def accepted(self, *, also_retry: tuple[int, ...] = (401, 403)) -> "Reply":
        """A refused key can be put right, so by default that is tried again too."""
        if self.status < 300:
            return self
        wait, kind = self.headers.get("Retry-After", ""), InDoubt if self.status >= 500 else NotDelivered
        final = self.status < 500 and self.status not in (*_WORTH_RETRYING, *also_retry)
        raise kind(f"{self.service} answered {self.status}", final=final, wait=int(wait) if wait.isdecimal() else 0)

    def content(self) -> bytes:
        if self.body is None:
            raise NotDelivered(f"the reply of {self.service} is too large")
        return self.body

    def json(self) -> Any:
        try:
            return json.loads(self.content())
        except (ValueError, RecursionError):
            raise NotDelivered(f"the reply of {self.service} is not JSON") from None


async def send(
    service: str, method: str, url: str, *, limit: int = 65_536, patience: float = PATIENCE, **request: Any
) -> Reply:
    """A redirect is never followed, so a secret goes only to the address that was configured."""
    timeout = aiohttp.ClientTimeout(total=patience, connect=patience / 2)
    try:
        async with (
            aiohttp.ClientSession(timeout=timeout) as http,
            http.request(method, url, allow_redirects=False, **request) as reply,
        ):
            body = bytearray()
            async for piece in reply.content.iter_chunked(65_536):
                body += piece
                if len(body) > limit:
                    break
            return Reply(service, reply.status, reply.headers, bytes(body) if len(body) <= limit else None)
    except (aiohttp.ClientConnectorError, aiohttp.ConnectionTimeoutError, ValueError) as error:
        raise NotDelivered(f"{service} could not be reached ({type(error).__name__})") from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise InDoubt(f"{service} did not answer ({type(error).__name__})") from None
