"""Logs go to standard error, and hold nothing that a caller said.

The SDK puts callers' words in extra fields, which are dropped. An exception's own text can quote them too, so only
its type and place are kept, except under `frontdesk dev`.
"""

import json
import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

call_id: ContextVar[str | None] = ContextVar("call_id", default=None)


class _Formatter(logging.Formatter):
    def __init__(self, *, as_json: bool, exception_text: bool) -> None:
        super().__init__()
        self._as_json, self._exception_text = as_json, exception_text

    def format(self, record: logging.LogRecord) -> str:
        fields = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": record.getMessage(),
            "call": call_id.get() or getattr(record, "job_id", None),
        }
        if record.exc_info and (error := record.exc_info[1]):
            name = repr(error) if self._exception_text else type(error).__name__
            fields["exception"] = "".join(traceback.format_tb(error.__traceback__)) + name
        if self._as_json:
            return json.dumps({key: value for key, value in fields.items() if value})
        return f"{record.levelname.lower()}: {fields['message']}\n{fields.get('exception', '')}".rstrip()


def configure(level: int = logging.WARNING, *, as_json: bool = False, exception_text: bool = False) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json=as_json, exception_text=exception_text))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)  # or a library's warning would be a raw line among the JSON ones
    for name in ("frontdesk", "livekit.agents"):
        logging.getLogger(name).setLevel(level)
