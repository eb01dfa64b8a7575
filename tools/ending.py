"""Saying goodbye."""

from livekit.agents import function_tool

from frontdesk.session.lines import Line
from tools.steps import Context


@function_tool
async def end_call(context: Context) -> Line:
    """Say goodbye and hang up, once the caller has said that they need nothing more."""
    call = context.userdata
    call.hang_up("goodbye")
    return Line(f"Thanks for calling {call.business.name.rstrip('.')}. Goodbye.")
