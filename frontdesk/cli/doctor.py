import asyncio
import logging
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime, timedelta
from functools import partial
from typing import Any
from urllib.parse import urlsplit

from livekit import api
from livekit.agents import utils

from frontdesk import settings
from frontdesk.business.businesses import Businesses
from frontdesk.call.state import Call
from frontdesk.call.team import Team, TeamLoader
from frontdesk.connectors import back_end, sms
from frontdesk.connectors.calendars.reading import open_calendar
from frontdesk.connectors.failure import NotDelivered
from frontdesk.connectors.mail import Mailer
from frontdesk.errors import Unavailable, UserError
from frontdesk.language.choosing import name_of
from frontdesk.office.business import Business
from frontdesk.office.connections import CalendarAccount, Endpoint
from frontdesk.providers.chain import Link
from frontdesk.providers.choice import ModelChoice, SpeechChoice
from frontdesk.providers.espeak import EspeakTTS
from frontdesk.providers.languages import offered
from frontdesk.providers.retirements import retirement_warnings
from frontdesk.serving.probes import probe_model, probe_recogniser, probe_voice
from frontdesk.serving.runtime import call_limits
from frontdesk.serving.server import check_livekit
from frontdesk.store.database import Store
from frontdesk.store.premises import business_path, open_database
from frontdesk.store.spool_folder import UNFINISHED, SpoolFolder
from frontdesk.store.strangers import doubts_if_stored
from frontdesk.telephony.setup import outbound_trunk_id

PATIENCE = 20


def arguments(parser: ArgumentParser) -> None:
    parser.epilog = (
        "It makes a small request of each provider, and one of the model for each agent. "
        "It sends no mail or text. It brings the database's tables up to date, and changes nothing else."
    )


def run(options: Namespace, load_team: TeamLoader) -> int:
    logging.disable(logging.CRITICAL)
    doctor = Doctor()
    problems = asyncio.run(doctor.examine(load_team))
    logging.disable(logging.NOTSET)
    nothing_broken = (
        f"Nothing to fix today, but {doctor.warnings} to see to soon." if doctor.warnings else "All is well."
    )
    print(f"{problems} to fix." if problems else nothing_broken, file=sys.stderr)
    return 1 if problems else 0


class Doctor:
    def __init__(self) -> None:
        self._problems = self.warnings = 0

    async def _check(self, what: str, work: Callable[[], Any], remedy: str = "") -> Any:
        try:
            result = work()
            result = await asyncio.wait_for(result, PATIENCE) if isinstance(result, Awaitable) else result
        except Exception as error:
            # A provider's own message may quote the key.
            ours = isinstance(error, UserError | Unavailable | NotDelivered)
            status = getattr(error, "status_code", 0)
            cause = str(error) if ours else f"answered {status}" if status > 0 else f"failed ({type(error).__name__})"
            print(f"FIX  {what}: {cause.rstrip('.')}. {remedy}".rstrip())
            self._problems += 1
            return None
        print(f"ok   {what}")
        return True if result is None else result

    async def examine(self, load_team: TeamLoader) -> int:
        team = load_team()
        businesses = await self._check("business files", lambda: Businesses(business_path(), team.specialists).all())
        await self._check("limits", call_limits)
        database = await self._check("database", open_database)
        if database:
            await self._spool(SpoolFolder(database.url), businesses or [])
        reached = await self._check("LiveKit", lambda: check_livekit(settings.LiveKit.from_env()))
        models = await self._check("model settings", lambda: ModelChoice(team))
        speech = await self._check("speech settings", SpeechChoice)
        if businesses:
            async with utils.http_context.open():
                await self._providers(team, Call(businesses[0], Store(database, businesses[0].id)), models, speech)
                if speech:
                    await self._other_voices(businesses[0], speech)
            await self._deliveries(businesses)
            if reached and any(business.numbers or business.transfers for business in businesses):
                await self._check("telephony", partial(_trunks, businesses), "See 'frontdesk sip setup'.")
        return self._problems

    async def _spool(self, folder: SpoolFolder, businesses: list[Business]) -> None:
        if not await self._check("spool", partial(_try_writing, folder), "Check FRONTDESK_SPOOL and its disk."):
            return
        ours = {file for business in businesses for file in folder.waiting(business.id)}
        for files, what in (
            (ours, "wait for a worker or 'frontdesk web'"),
            (set(folder.waiting()) - ours, "are for another database or business"),
            (folder.set_aside(), "are damaged, and may hold a message: read and delete those that end in .bad"),
        ):
            if files:
                self._warn(f"Files in the spool {folder.path} ({len(files)}) {what}.")

    async def _providers(self, team: Team, call: Call, models: ModelChoice | None, speech: SpeechChoice | None) -> None:
        kinds: list[tuple[str, Callable[[], list[Link[Any]]], Callable[[Any], Awaitable[Any]]]] = []
        if models:
            agents = team.agents(call) if team.agents else [team.first_agent(call)]
            ask = partial(probe_model, agents, announced=call.business.announces_handoffs)
            kinds.append(("LLM", models.links, ask))
        if speech:
            kinds.append(("STT", partial(speech.recognisers, call.business), probe_recogniser))
            kinds.append(("TTS", partial(speech.voices, call.business), probe_voice))
        for kind, links, probe in kinds:
            for link in await self._check(f"{kind} options", links) or []:
                remedy = f"Check its key, its address and FRONTDESK_{kind}_OPTIONS."
                await self._check(link.health.name, partial(probe, link), remedy)
                for warning in await retirement_warnings([link], date.today()):
                    self._warn(warning)
                self._warn_of_espeak(link)
                await link.aclose()

    async def _other_voices(self, business: Business, speech: SpeechChoice) -> None:
        for code, one in list(offered(business).items())[1:]:
            for link in await self._check(f"TTS options in {name_of(code)}", partial(speech.voices, one)) or []:
                remedy = "Check the voice that the business file names for it."
                await self._check(f"{link.health.name} in {name_of(code)}", partial(probe_voice, link), remedy)
                self._warn_of_espeak(link)
                await link.aclose()

    def _warn_of_espeak(self, link: Link[Any]) -> None:
        if isinstance(link.provider, EspeakTTS):
            language = name_of(link.provider.language)
            self._warn(f"The local voice for {language} is eSpeak NG, which sounds robotic. Run 'frontdesk download'.")

    def _warn(self, warning: str) -> None:
        print(f"warn {warning}")
        self.warnings += 1

    async def _deliveries(self, businesses: list[Business]) -> None:
        if any(business.delivery.emails or business.payment_link for business in businesses):
            await self._check("email", lambda: asyncio.to_thread(_mail), "Check FRONTDESK_SMTP_URL.")
        for business in businesses:
            if business.delivery.webhook:
                await self._check(f"webhook of {business.id}", partial(_webhook, business), "Check its address.")
            for doubt in doubts_if_stored(business):
                self._warn(f"{business.id}: {doubt}")
            await self._connections(business)

    async def _connections(self, business: Business) -> None:
        remedy = "Check its address and its secret."
        for name, account in business.calendars.items():
            await self._check(f"calendar of {name or business.id}", partial(_calendar, business, account), remedy)
        if business.back_end:
            await self._check(f"customers of {business.id}", partial(back_end.check, business.back_end), remedy)
        for tool in business.tools:
            await self._check(f"tool {tool.name} of {business.id}", partial(_tool, tool.endpoint), remedy)
        if business.texting:
            await self._check(f"texts of {business.id}", partial(sms.check, business.texting), remedy)


def _try_writing(folder: SpoolFolder) -> None:
    try:
        folder.remove([folder.add("doctor", b"a trial", UNFINISHED)])
        folder.files()
    except OSError as error:
        raise UserError(f"{folder.path} cannot be used ({error.strerror}), so messages would wait in memory") from None


def _mail() -> None:
    if not (url := settings.text("FRONTDESK_SMTP_URL")):
        raise UserError("no mail server is set, so mail stays in the outbox")
    Mailer(url).check()


async def _webhook(business: Business) -> None:
    if not settings.text(business.delivery.secret_variable):
        raise UserError(f"set {business.delivery.secret_variable} to the secret that signs it")
    address = urlsplit(business.delivery.webhook or "")
    _, writer = await asyncio.open_connection(
        address.hostname, address.port or (443 if address.scheme == "https" else 80)
    )
    writer.close()


async def _calendar(business: Business, account: CalendarAccount) -> None:
    now = datetime.now(UTC)
    calendar = open_calendar(account, business.zone)
    await calendar.events(now, now + timedelta(days=7))
    if not await calendar.may_write():
        raise UserError("it is shared read-only, so bookings cannot be put in it")


async def _tool(endpoint: Endpoint) -> None:
    """HEAD changes nothing. A service that has no such method still shows that it is there."""
    if (reply := await back_end.send(endpoint, "HEAD", endpoint.url)).status not in (400, 404, 405, 422, 501):
        reply.accepted()


async def _trunks(businesses: list[Business]) -> None:
    livekit = settings.LiveKit.from_env()
    async with api.LiveKitAPI(livekit.url, livekit.key, livekit.secret) as server:
        trunks = (await server.sip.list_inbound_trunk(api.ListSIPInboundTrunkRequest())).items
        answered = {number for trunk in trunks for number in trunk.numbers}
        if missing := sorted({number for business in businesses for number in business.numbers} - answered):
            raise UserError(f"no inbound trunk has {', '.join(missing)}")
        if any(t.warm for business in businesses for t in business.transfers) and not await outbound_trunk_id(server):
            raise UserError("warm transfers need an outbound trunk")
