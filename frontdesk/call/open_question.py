"""The question to put again to a caller who has been cut off."""

from livekit.agents import llm

from frontdesk.call.state import Call
from frontdesk.providers.clauses import sentences
from frontdesk.session.ledger import Ledger
from frontdesk.session.lines import Line

_SMALL_TALK = ("you_are_back", "back_again", "still_there", "anyone_there")
_CHOICES = ("slot", "which")


def small_talk(call: Call) -> list[str]:
    return [call.language.say(key) for key in _SMALL_TALK]


def open_question(call: Call, history: llm.ChatContext, ledger: Ledger, missed: str = "") -> Line:
    """A read-back or a choice is given whole. A model may have asked something that the agenda does not know of."""
    agenda, idle = call.agenda, small_talk(call)
    if (task := agenda.offering) and task.offer and task.offer.question == agenda.question:
        return call.line(task.offer).but(outcome=False)
    said = [one.text_content or "" for one in history.messages() if one.role == "assistant"]
    parts = [part.strip() for text in [*said[-4:], missed] for part in sentences(text)]
    parts = [part for part in parts if not any(part in text for text in idle)]
    last = parts[-1] if parts and parts[-1].endswith("?") else ""
    for line in (call.line(agenda.reply), ledger.question):
        if line.question and line.question.endswith(last):
            return line if line.asks in _CHOICES and not line.outcome else line.but(text="", outcome=False)
    return Line("", last)
