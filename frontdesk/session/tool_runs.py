"""Tools run in tasks that belong to the call, not to the reply that asked for them.

An interruption or a handoff lets go of a tool and never ends it; the ledger gets its result whenever that comes.
"""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from livekit.agents import Agent, StopResponse, ToolError, llm

from frontdesk.session import sdk
from frontdesk.session.handoffs import Handoffs
from frontdesk.session.ledger import RUNNING, Entry, Ledger
from frontdesk.session.lines import Line

logger = logging.getLogger(__name__)

GRACE = 0.25  # most tools end within this, and the next reply then has their result at once
MAX_TOOL_CALLS = 200
FAILED = Line(
    "I'm sorry, something went wrong there, and I can't tell if it worked.",
    "Would you like to leave a message?",
    asks="leave_message",
    outcome=True,
)


class ToolRuns:
    def __init__(self, ledger: Ledger, handoffs: Handoffs) -> None:
        self._ledger, self._handoffs = ledger, handoffs
        self._tasks: dict[Entry, asyncio.Task[None]] = {}

    def guard(self, tools: list[llm.Tool]) -> None:
        """Replaces each tool in the list with one that runs here."""
        for index, tool in enumerate(tools):
            if isinstance(tool, llm.FunctionTool | llm.RawFunctionTool) and not hasattr(tool, "guarded"):
                tools[index] = sdk.with_body(tool, partial(self._call, tool))
                vars(tools[index])["guarded"] = True

    async def _call(self, tool: sdk.CallableTool, /, *args: Any, **kwargs: Any) -> llm.ToolResult:
        call, speech = sdk.this_tool_call(), sdk.this_speech()
        assert call and speech
        if len(self._ledger.entries) > MAX_TOOL_CALLS:
            raise ToolError(f"This call has used its {MAX_TOOL_CALLS} tool calls. Ask the caller to ring again.")
        twin = self._twin_of(call)
        entry = self._ledger.open(call)
        work = self._follow(entry, twin) if twin else self._run(entry, partial(tool, *args, **kwargs))
        task = self._tasks[entry] = sdk.spawn_as_tool(work)
        waits = [
            asyncio.create_task(speech.wait_if_not_interrupted([task])),
            asyncio.create_task(self._handoffs.proposed.wait()),
        ]
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.wait([task], timeout=GRACE)
        except asyncio.CancelledError:
            if llm.ToolFlag.CANCELLABLE in tool.info.flags:
                task.cancel()
            raise
        finally:
            for wait in waits:
                wait.cancel()
        # After a progress update the SDK would announce the result by itself, beside the ledger.
        reply = (twin or entry).owed and entry.progress is None
        return llm.ToolResult(RUNNING if entry.result is None else entry.result, reply_required=reply)

    def _twin_of(self, call: llm.FunctionCall) -> Entry | None:
        """The same request, still running or not yet told. Once it has been told, a repeat is deliberate."""

        def request(of: llm.FunctionCall) -> tuple[str, dict[str, Any]]:
            return of.name, {key: value for key, value in json.loads(of.arguments or "{}").items() if value is not None}

        for entry in self._ledger.entries:
            open_still = entry.result is None or (entry.owed and not entry.is_error)
            if open_still and entry.call and not entry.handoff_undone and request(entry.call) == request(call):
                return entry
        return None

    async def _follow(self, entry: Entry, twin: Entry) -> None:
        await asyncio.wait([self._tasks[twin]])
        self._ledger.finish(entry, twin.result or "", is_error=twin.is_error, owed=False)

    async def _run(self, entry: Entry, body: Callable[[], Awaitable[Any]]) -> None:
        finish = partial(self._ledger.finish, entry)
        try:
            value = await body()
        except StopResponse:
            finish("", owed=False)
        except ToolError as error:
            finish(error.message, is_error=True, owed=True)
        except asyncio.CancelledError:
            finish("The tool was cancelled.", is_error=True, owed=False)
            raise
        except Exception:
            logger.exception("tool %s failed", entry.call and entry.call.name)
            finish(FAILED, is_error=True, owed=True)
        else:
            value = self._without_successor(value)
            result = (
                value if isinstance(value, llm.ToolResult) else llm.ToolResult(value, reply_required=value is not None)
            )
            text = (
                result.output if isinstance(result.output, str) else "" if result.output is None else str(result.output)
            )
            finish(text, owed=result.reply_required)

    def _without_successor(self, value: Any) -> Any:
        parts = list(value) if isinstance(value, tuple | list) else [value]
        successor = next((part for part in parts if isinstance(part, Agent)), None)
        if successor is None:
            return value
        self._handoffs.propose(successor)
        rest = [part for part in parts if not isinstance(part, Agent)]
        return rest[0] if len(rest) == 1 else rest or None

    async def finish(self, patience: float) -> None:
        if running := [task for task in self._tasks.values() if not task.done()]:
            _, late = await asyncio.wait(running, timeout=patience)
            for task in late:
                task.cancel()
            await asyncio.wait(running, timeout=1)
