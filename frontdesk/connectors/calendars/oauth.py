"""Requests under an access token, which is shared by the calls of a process and renewed when it runs out."""

import time
from collections.abc import Callable
from typing import Any

from frontdesk.connectors import http
from frontdesk.connectors.calendars.interface import LARGEST_REPLY

EARLY = 60
Grant = Callable[[], tuple[str, dict[str, str]]]  # where to ask for a token, and the form to send

_tokens: dict[tuple[str, ...], tuple[str, float]] = {}


class Authorised:
    def __init__(self, service: str, credentials: tuple[str, ...], grant: Grant) -> None:
        self._service, self._credentials, self._grant = service, credentials, grant

    async def _token(self, *, renew: bool) -> str:
        token, expires = _tokens.get(self._credentials, ("", 0))
        if renew or time.time() > expires:
            url, form = self._grant()
            reply = await http.send(f"the sign-in for {self._service}", "POST", url, data=form)
            granted = reply.accepted(also_retry=(400, 401, 403)).json()
            token = granted["access_token"]
            _tokens[self._credentials] = token, time.time() + float(granted["expires_in"]) - EARLY
        return token

    async def send(self, method: str, url: str, **request: Any) -> http.Reply:
        for renew in (False, True):
            headers = {"Authorization": f"Bearer {await self._token(renew=renew)}"}
            reply = await http.send(self._service, method, url, limit=LARGEST_REPLY, headers=headers, **request)
            if reply.status != 401:
                break
        return reply
