"""The agent's captions, in step with its voice and sent without holding the audio up."""

import asyncio

from livekit.agents.voice import io

INTERVAL = 0.3


class Captions:
    def __init__(self, output: io.TextOutput) -> None:
        self._output = output
        self._queue: asyncio.Queue[str | None] = asyncio.Queue()

    def add(self, text: str) -> None:
        self._queue.put_nowait(text)

    def end(self) -> None:
        self._queue.put_nowait(None)

    async def run(self) -> None:
        while True:
            text, ended = "", (piece := await self._queue.get()) is None
            while not ended and piece is not None:
                text += piece
                if self._queue.empty():
                    break
                ended = (piece := self._queue.get_nowait()) is None
            if text:
                await self._output.capture_text(text)
            if ended:
                self._output.flush()
            else:
                await asyncio.sleep(INTERVAL)
