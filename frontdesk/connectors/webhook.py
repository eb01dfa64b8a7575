"""A signed JSON POST. `docs/messages.md` says how to check the signature."""

import hashlib
import hmac
import json
import time
from collections.abc import Mapping
from typing import Any

import aiohttp

from frontdesk import settings
from frontdesk.connectors.failure import NotDelivered
from frontdesk.office.business import Business


async def post(business: Business, key: str, kind: str, url: str, payload: Mapping[str, Any]) -> None:
    if not (secret := settings.text(business.delivery.secret_variable)):
        raise NotDelivered(f"{business.delivery.secret_variable} is not set, so the webhook cannot be signed")
    body = json.dumps({"id": key, "type": kind, "business": business.id, "data": payload}).encode()
    stamp = str(int(time.time()))
    signature = hmac.new(secret.encode(), stamp.encode() + b"." + body, hashlib.sha256).hexdigest()
    headers = {
        "Content-Type": "application/json",
        "Idempotency-Key": key,
        "Frontdesk-Signature": f"t={stamp},v1={signature}",
    }
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=15)) as http,
            http.post(url, data=body, headers=headers, allow_redirects=False) as reply,
        ):
            status, wait = reply.status, reply.headers.get("Retry-After", "")
    except (aiohttp.ClientError, TimeoutError) as error:
        raise NotDelivered(f"the webhook could not be reached ({type(error).__name__})") from None
    if status >= 300:
        final = status < 500 and status not in (408, 409, 425, 429)
        raise NotDelivered(f"the webhook answered {status}", final=final, wait=int(wait) if wait.isdecimal() else 0)
