"""Answers that follow from the business file itself: hours, prices, services and rules."""

import re
from datetime import date, datetime, timedelta

from frontdesk.office import speak
from frontdesk.office.business import Business, Service
from frontdesk.office.faq import Passage, find_answer, terms
from frontdesk.office.hours import spoken_spans
from frontdesk.office.mentions import service_in, staff_in
from frontdesk.office.text import plain
from frontdesk.office.when import parse_when


def spoken_length(length: timedelta) -> str:
    minutes = int(length.total_seconds() // 60)
    return speak.counted(minutes, "minute") if minutes % 60 else speak.counted(minutes // 60, "hour")


def hours_on(business: Business, day: date) -> str:
    if business.hours.on(day):
        return f"On {speak.day(day)} we're open {spoken_spans(business.hours.week[day.weekday()])}."
    reason = business.hours.closed_for(day)
    return f"We're closed on {speak.day(day)}{f' for {reason}' if reason else ''}."


def _about(service: Service, business: Business) -> str:
    price = "" if service.price is None else f" and costs {speak.money(service.price, business.currency)}"
    about = f"{speak.a(service.name)} takes {spoken_length(service.duration)}{price}."
    return about[0].upper() + about[1:]


def passages(business: Business) -> list[Passage]:
    known = [*business.passages, Passage("What are your hours?", f"We're open {business.hours.spoken()}.")]
    if business.services:
        names = speak.listing([service.name for service in business.services])
        known.append(Passage("What services do you offer?", f"We offer {names}."))
    if business.cancel_notice:
        fee = business.late_cancel_fee
        late = f"a fee of {speak.money(fee, business.currency)} applies" if fee else "our staff have to do it for you"
        rule = f"You can cancel or move up to {spoken_length(business.cancel_notice)} ahead. After that, {late}."
        known.append(Passage("What is your cancellation policy?", rule))
    return known


def _about_us(said: str, business: Business) -> str | None:
    if re.search(r"\bwho (is this|am i (speaking|talking))|\bwhat's your name|\bwhat can you (do|help)", said):
        return f"I'm the AI assistant for {business.name}. I can answer questions, take requests or take a message."
    if said.startswith(("is this ", "is that ")) and terms(said) and terms(said) <= terms(business.name):
        return f"Yes, this is {business.name}."
    people = {person.name: person for person in business.staff if person.name}
    if people and re.search(r"\bwho (works|do you have|are (your|the))\b", said):
        return f"We have {speak.listing(list(people))}."
    asks_for_days = re.search(r"\b(what|which) (days|hours)\b|\bwhen (is|does) .* (in|work|working)$", said)
    if asks_for_days and (name := staff_in(said, business)):
        return f"{name} works {people[name].hours.spoken()}."
    return None


def _opening(question: str, business: Business, now: datetime) -> str | None:
    said = plain(question)
    if holiday := business.hours.holiday_in(said, now.date()):
        return hours_on(business, holiday - timedelta(days=bool(re.search(r"\b(eve|day before)\b", said))))
    if re.search(
        r"\b(holidays?|christmas|thanksgiving|easter|good friday|new years?|(?!all|ever|any|wh|one|th)\w+ day)\b", said
    ):
        return passage.answer if (passage := find_answer(question, business.passages)) else None
    when = parse_when(question, now.date(), day_first=business.day_first)
    if when.day and not when.last_day:
        return hours_on(business, when.day)
    if re.search(r"\b(now|still)\b", said):
        return f"We're {'open' if business.hours.is_open(now) else 'closed'} now. {hours_on(business, now.date())}"
    return f"We're open {business.hours.spoken()}."


def answer(question: str, business: Business, now: datetime) -> str | None:
    said = plain(question)
    if re.search(r"\b(are you|is this|am i)\b.*\b(ai|robot|bot|human|person|real|machine|computer)\b", said):
        return f"I'm an AI assistant for {business.name}. You can ask for a person at any time."
    if about_us := _about_us(said, business):
        return about_us
    if re.search(
        r"\b(are you|you're|do you|you|is the \w+|does the \w+) (\w+ )?(open|closed?|shut)\b|\byour hours\b", said
    ):
        return _opening(question, business, now)
    service = service_in(question, business)
    if service and re.search(r"\bhow long\b(?! (after|before|until))", said):
        return _about(service, business)
    if re.search(r"\b(how much|costs?|prices?|you charge)\b", said):
        if service and service.price is not None:
            return _about(service, business)
        priced = [s for s in business.services if s.price is not None]
        if priced and not service and re.search(r"\b(your prices|you charge|much is (it|that)|it cost)$", said):
            return " ".join(_about(s, business) for s in priced[:4])
        if service:
            own = find_answer(question, [p for p in business.passages if "price" in terms(p.question)])
            return own.answer if own else f"{_about(service, business)} I don't have its price."
    if service and terms(question) <= terms(" ".join([service.name, *service.aliases])):
        return _about(service, business)
    # Advice about one service is not advice about another.
    known = [p for p in passages(business) if not service or service_in(p.question, business) in (None, service)]
    passage = find_answer(question, known)
    return passage.answer if passage else None
