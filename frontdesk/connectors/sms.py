"""Texts through Twilio's Messages API, or one like it.

It has no idempotency key. So a try is marked before it starts, and one whose end is unknown is looked up in the
account's message log before anything is sent again.
"""

import base64
import hashlib
import hmac
from collections.abc import Mapping
from datetime import datetime, timedelta
from email.utils import parsedate_to_datetime
from functools import partial
from typing import Any
from urllib.parse import quote

from sqlalchemy import Row

from frontdesk.connectors import http
from frontdesk.connectors.failure import InDoubt, NotDelivered
from frontdesk.connectors.mail import STATUS_WORDS
from frontdesk.office import speak
from frontdesk.office.business import Business
from frontdesk.office.connections import Texting
from frontdesk.store import outbox, texts
from frontdesk.store.database import Store

LOG_LAGS = timedelta(seconds=60)  # also the most by which our clock may differ from the service's
UNSUBSCRIBED = 21610
_OPTED_OUT = "that number has opted out of texts"


def wording(business: Business, kind: str, payload: Mapping[str, Any]) -> str:
    """None of it is a caller's own words, so nobody can have us text a link of theirs to someone else."""
    if kind == texts.ALERT:
        caller = payload["phone"] or "an unknown number"
        # The mark tells two alerts apart in the service's log.
        return f"URGENT, {business.name}: emergency call from {caller}. See the staff desk. ({payload['mark']})"
    if kind == "payment_link":
        text = f"You can pay {payload['amount']} at {payload['link']}"
    else:
        start = speak.moment(datetime.fromisoformat(payload["start"]))
        text = f"Your {payload['service']} {STATUS_WORDS[payload['status']]} {start}."
    return f"{business.name}: {text} Reply STOP to opt out."


async def _request(texting: Texting, method: str, **request: Any) -> http.Reply:
    login = http.basic_login(texting.account, texting.secret)
    url = f"{texting.url}/2010-04-01/Accounts/{quote(texting.account, safe='')}/Messages.json"
    return await http.send("the text service", method, url, limit=500_000, headers=login, **request)


async def check(texting: Texting) -> None:
    (await _request(texting, "GET", params={"PageSize": "1"})).accepted()


async def _is_in_the_log(texting: Texting, form: Mapping[str, str], since: datetime) -> bool:
    """The newest come first, and the limits on texts keep all since then within one page."""
    try:
        log = await _request(texting, "GET", params={"To": form["To"], "From": form["From"], "PageSize": "100"})
        sent = log.accepted().json()["messages"]
        return any(
            one["body"] == form["Body"] and parsedate_to_datetime(one["date_created"]) >= since - LOG_LAGS
            for one in sent
        )
    except (NotDelivered, KeyError, TypeError, ValueError) as error:
        final = not isinstance(error, NotDelivered) or error.final
        raise NotDelivered(
            "unconfirmed: it may have been sent, and the text service's log cannot be read", final=final
        ) from None


async def send(store: Store, business: Business, item: Row[Any], now: datetime) -> None:
    if (texting := business.texting) is None:
        raise NotDelivered("the business file no longer has 'sms'", final=True)
    form = {"To": item.target, "From": texting.sender, "Body": wording(business, item.kind, item.payload)}
    if item.in_doubt:
        if await _is_in_the_log(texting, form, item.in_doubt):
            return
        if (wait := (item.in_doubt + LOG_LAGS - now).total_seconds()) > 0:
            raise NotDelivered("unconfirmed: waiting for the text service's log", wait=wait)
    if await store.read(texts.has_opted_out, item.target):
        raise NotDelivered(_OPTED_OUT, final=True)
    await store.database.run(partial(outbox.mark_in_doubt, item=item, since=now))
    try:
        reply = await _request(texting, "POST", data=form)
        if reply.status == 400 and reply.json().get("code") == UNSUBSCRIBED:
            await store.change(texts.set_opted_out, item.target, out=True)
            raise NotDelivered(_OPTED_OUT, final=True)
        reply.accepted()
    except NotDelivered as failure:
        if not isinstance(failure, InDoubt):
            await store.database.run(partial(outbox.mark_in_doubt, item=item, since=None))
        raise


def signature(texting: Texting, url: str, form: Mapping[str, str]) -> str:
    """As the service signs what it posts to us."""
    signed = url + "".join(name + value for name, value in sorted(form.items()))
    return base64.b64encode(hmac.digest(http.secret(texting.secret).encode(), signed.encode(), hashlib.sha1)).decode()
