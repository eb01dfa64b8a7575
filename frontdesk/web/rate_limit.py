"""At most so many tries in a window, for each key."""

import time
from collections import deque

from aiohttp import web


def client_address(request: web.Request, proxies: int) -> str:
    """Behind N proxies of one's own, the Nth address from the end is the last that a client cannot have forged."""
    chain = [part.strip() for part in ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")]
    return (chain[-proxies] if 0 < proxies <= len(chain) else "") or request.remote or ""


class RateLimit:
    def __init__(self, tries: int, seconds: float) -> None:
        self._tries, self.seconds = tries, seconds
        self._recent: dict[str, deque[float]] = {}

    def allows(self, key: str) -> bool:
        now = time.monotonic()
        if len(self._recent) > 10_000:
            self._recent = {known: times for known, times in self._recent.items() if now - times[-1] < self.seconds}
        times = self._recent.setdefault(key, deque(maxlen=self._tries))
        if len(times) == self._tries and now - times[0] < self.seconds:
            return False
        times.append(now)
        return True
