"""The HTTP side of OpenAI's plugins, without the set-up that they repeat for every call and every request."""

import ssl
from collections.abc import Mapping
from functools import cache
from typing import Any

import httpx2
import openai
from livekit.agents import function_tool, llm

from frontdesk import settings

# With any of these a plugin builds a client of its own.
_CLIENT_OPTIONS = {"api_key", "base_url", "timeout", "max_retries", "_strict_tool_schema"}


@cache
def _trusted_certificates() -> ssl.SSLContext:
    """Reading them takes 40 ms of CPU and a megabyte, and a call has three clients."""
    return httpx2.create_ssl_context()


def client_for(options: Mapping[str, Any], key: str | None) -> openai.AsyncClient | None:
    if options.keys() & _CLIENT_OPTIONS or not (key := key or settings.text("OPENAI_API_KEY")):
        return None
    http = httpx2.AsyncClient(
        verify=_trusted_certificates(),
        timeout=httpx2.Timeout(5, connect=15),
        limits=httpx2.Limits(keepalive_expiry=120),
        follow_redirects=True,
    )
    return openai.AsyncClient(api_key=key, max_retries=0, http_client=http)


def described_once(tool: llm.Tool) -> llm.Tool:
    """The plugin derives each tool's schema anew for every request, while the caller waits."""
    if not isinstance(tool, llm.FunctionTool):
        return tool
    kept = vars(tool.info)  # shared by every copy of the tool, and gone when they are
    if "described" not in kept:
        kept["described"] = function_tool(_never_run, raw_schema=llm.utils.build_strict_openai_schema(tool)["function"])
    described: llm.Tool = kept["described"]
    return described


async def _never_run(raw_arguments: dict[str, object]) -> None:
    raise NotImplementedError("the session runs the tool that this describes")
