"""Answers the call."""

from agents.desk import Desk
from tools.people import get_a_person, is_due_a_person


class Receptionist(Desk):
    name = "receptionist"
    handles = "anything that no other desk covers"
    always_on = True

    async def on_enter(self) -> None:
        if any(message.role in ("user", "assistant") for message in self.session.history.messages()):
            await super().on_enter()
            return
        call, business = self.call, self.call.business
        closed = not business.hours.is_open(call.now())
        if call.diverted and is_due_a_person(call):
            offer = get_a_person(call, "").text
        elif call.diverted:
            offer = "I can't put you through to our staff right now. Would you like to leave a message?"
        elif closed and business.after_hours == "message":
            offer = "We're closed right now. Would you like to leave a message?"
        elif closed and business.after_hours == "transfer":
            line = get_a_person(call, "They rang after hours.")
            offer = f"We're closed right now. {line.text} {line.question}".strip()
        else:
            offer = "How can I help?"
        self.session.say(f"{business.greeting} {call.notice.text} {offer}")
