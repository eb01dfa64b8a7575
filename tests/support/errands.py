"""Callers who answer what they were last asked, and so can finish a call that is broken into at any moment."""

import re
from dataclasses import dataclass, field
from datetime import date, timedelta

from frontdesk.language.en import speak

BUSINESS = """
name: Harbor Dental
timezone: UTC
country: US
hours: {daily: 9am-5pm}
services: {cleaning: 30 min}
staff: [Dr. Okafor, Dr. Abara]
"""
KINDS = ("book", "dispute", "message", "book and cancel")
_FIRST = "Dana Maria Peter Laura Simon Helen Victor Alice Martin Nora Oscar Julia Brian Grace Henry Karen".split()
_LAST = "Reyes Walker Novak Fisher Morgan Bishop Carter Dawson Ellis Foster Grant Hayes Palmer Turner Webster".split()
CALLERS = len(_FIRST) * len(_LAST)
# What is asked for, and the words that tell the caller that it is done.
_BOOK = "I'd like to book a cleaning.", "You're booked"
_GOALS = {
    "book": [_BOOK],
    "dispute": [("I want to dispute a charge on my bill.", "raised that")],
    "message": [("I'd like to leave a message.", "saved your message")],
    "book and cancel": [_BOOK, ("Actually, I need to cancel that appointment.", "I've cancelled")],
}
_STORED = {
    "book": ["booked"],
    "dispute": ["dispute"],
    "message": ["message"],
    "book and cancel": ["cancelled"],
}


@dataclass
class Errand:
    number: int
    today: date
    told: list = field(default_factory=list)

    def __post_init__(self):
        number = self.number % CALLERS
        self.kind, self.name = KINDS[number % len(KINDS)], f"{_FIRST[number % 16]} {_LAST[number % 15]}"
        self.phone, self.born = (
            f"+1{(212, 312, 415)[number // 100]}55501{number % 100:02}",
            date(1960 + number % 30, 3, 12),
        )
        day = speak.day(self.today + timedelta(2 + number % 50)).partition(", ")[2]
        answers = {
            "What day and time": f"How about {day} at {('10 AM', '2 PM', '4 PM', '11 AM', '3 PM')[number // 50]}?",
            "date of birth": f"{self.name}, March 12th, {self.born.year}.",
            "your name": f"My name is {self.name}.",
            "wrong with the charge": "I was charged twice for it.",
            "to pass on": "Please call me about my crown.",
            "Which would you like": "The first one, please.",
            "Shall I (?!take)|Would that work": "Yes, please.",
        }
        beside_the_point = {"dispute": "What day and time|your name", "message": "What day and time|date of birth"}
        self.answers = {a: b for a, b in answers.items() if a not in beside_the_point.get(self.kind, "date of birth")}

    @property
    def finished(self):
        return len(self.told) == len(_GOALS[self.kind])

    @property
    def words(self):
        """All that they may say."""
        return [*self.answers.values(), *(request for request, _ in _GOALS[self.kind])]

    def reply_to(self, heard):
        """None when there is nothing more to do."""
        if not self.finished and (sign := _GOALS[self.kind][len(self.told)][1]) in heard:
            self.told.append(sign)
        if self.finished:
            return None
        question = re.split(r"(?<=[.?]) ", heard.strip())[-1]
        known = (answer for asks, answer in self.answers.items() if re.search(asks, question))
        return next(known, _GOALS[self.kind][len(self.told)][0])

    def effects(self, appointments, messages):
        """What this caller's rows amount to, and what they should."""
        return [row["status"] for row in appointments] + [row["kind"] for row in messages], _STORED[self.kind]


def write_samples(folder, errands):
    """Each is a customer with one invoice."""
    people = [f"C{one.number},{one.name},{one.born},{one.phone}" for one in errands]
    invoices = [f"{1000 + one.number},C{one.number},120.00,{one.today - timedelta(20)}" for one in errands]
    (folder / "sample-customers.csv").write_text("\n".join(["id,name,date of birth,phone", *people]))
    (folder / "sample-invoices.csv").write_text("\n".join(["invoice,customer,amount,due date", *invoices]))
