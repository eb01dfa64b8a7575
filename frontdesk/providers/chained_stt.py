"""A recogniser that falls back. Each request carries its own audio, so the next in line hears every word."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from livekit.agents import APIConnectionError, stt, utils

from frontdesk.providers.chain import ONE_TRY, BadReply, Link, in_turn

DEADLINE = 3.0


class ChainedSTT(stt.STT[str]):
    """If the first streams, the others step in through `recognize` for whatever its stream misses."""

    def __init__(self, links: Sequence[Link[stt.STT[str]]]) -> None:
        self.links, self._first = links, links[0].provider
        self._batch = [link for link in links if not link.provider.capabilities.streaming or link is not links[0]]
        super().__init__(capabilities=replace(self._first.capabilities, offline_recognize=bool(self._batch)))

    @property
    def model(self) -> str:
        return self._first.model

    def stream(self, **options: Any) -> stt.RecognizeStream:
        return self._first.stream(**options)

    async def _recognize_impl(self, buffer: utils.AudioBuffer, **_: Any) -> stt.SpeechEvent:
        heard_nothing: list[Link[stt.STT[str]]] = []
        event = None
        for link in in_turn(self._batch):
            try:
                async with asyncio.timeout(DEADLINE * (3 if link.patient else 1)):
                    event = await link.provider.recognize(buffer, conn_options=ONE_TRY)
            except Exception as error:
                link.health.failed(error)
                continue
            text = event.alternatives[0].text.strip() if event.alternatives else ""
            if not text:
                heard_nothing.append(link)
                continue
            link.health.worked()
            # Hearing nothing in a cough is right. Hearing nothing in a sentence is a failure.
            for deaf in heard_nothing if len(text.split()) > 3 else ():
                deaf.health.failed(BadReply())
            break
        if event is None:
            raise APIConnectionError("every recogniser failed", retryable=False)
        return event

    async def aclose(self) -> None:
        await asyncio.gather(*(link.aclose() for link in self.links))
