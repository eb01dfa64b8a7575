"""Providers in order of preference. One that fails rests for a while, and is then tried again."""

import logging
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from livekit import rtc
from livekit.agents import APIConnectOptions

from frontdesk import metrics

logger = logging.getLogger(__name__)

P = TypeVar("P")
ONE_TRY = APIConnectOptions(max_retry=0, timeout=10)
FIRST_REST, LONGEST_REST = 5.0, 60.0


class BadReply(Exception):
    """The provider answered, but with nothing that can be used."""


@dataclass
class Health:
    """Shared by the calls of a process, so that only one of them has to find out."""

    name: str
    failures: int = 0
    rests_until: float = 0

    def failed(self, error: BaseException) -> None:
        rest = _retry_after(error) or min(FIRST_REST * 2 ** min(self.failures, 8), LONGEST_REST)
        self.failures, self.rests_until = self.failures + 1, time.time() + rest
        metrics.FALLBACKS.labels(self.name).inc()
        cause = getattr(error, "status_code", None) or type(error).__name__
        logger.warning("%s failed (%s) and rests for %.0f s", self.name, cause, rest)

    def worked(self) -> None:
        self.failures = 0


def _retry_after(error: BaseException | None) -> float:
    """The plugins raise errors of their own, but the HTTP reply is still on one further down."""
    while error:
        if noted := getattr(error, "retry_after", 0):
            return float(noted)
        value = getattr(getattr(error, "response", None), "headers", {}).get("retry-after", "")
        if value.isdecimal():
            return min(float(value), 600)
        error = error.__cause__ or error.__context__
    return 0


def _note_retry_after(event: Any) -> None:
    """A stream raises its error again from another task, which cuts it off from the HTTP reply."""
    event.error.retry_after = _retry_after(event.error)


@dataclass(frozen=True)
class Link(Generic[P]):
    provider: P
    health: Health
    patient: bool = False  # a local model is slow when the CPU is busy, not broken

    def __post_init__(self) -> None:
        if isinstance(self.provider, rtc.EventEmitter):
            self.provider.on("error", _note_retry_after)


def in_turn(links: Sequence[Link[P]]) -> list[Link[P]]:
    """The last is always tried, since the alternative is nothing."""
    return [link for link in links[:-1] if link.health.rests_until <= time.time()] + [links[-1]]
