"""A signed JSON POST. `docs/messages.md` says how to check the signature."""

import hashlib
import hmac
import json
import time
from collections.abc import Mapping
from typing import Any

from frontdesk import settings
from frontdesk.connectors import http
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
    (await http.send("the webhook", "POST", url, data=body, headers=headers)).accepted(also_retry=())
