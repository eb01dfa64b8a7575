"""A new appointment."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime
from typing import ClassVar

from frontdesk.office.business import Service
from frontdesk.office.records import BELONGINGS, Appointment, Dependant
from frontdesk.office.slots import Slot
from frontdesk.office.text import has_phrase
from frontdesk.office.when import When, when_of
from frontdesk.tasks import contact, household
from frontdesk.tasks.area import Whereabouts
from frontdesk.tasks.effects import AtLimit, Book, LastSeenBy, Refusal, Untold
from frontdesk.tasks.events import Given, Someone
from frontdesk.tasks.replies import Reply, Say, ask, done, offer_message, read_back, say
from frontdesk.tasks.shifts import like
from frontdesk.tasks.task import NotVerified, Task
from frontdesk.tasks.times import Search, find_slot, in_the_name_of, is_then
from frontdesk.tasks.world import World


@dataclass(kw_only=True)
class Booking(Task):
    about: ClassVar[str] = "booking"

    service: str | None = None
    search: Search = field(default_factory=Search)
    for_name: str | None = None  # empty while it is still to be asked
    same_staff: bool = False
    after_last: bool = False
    details: dict[str, str] = field(default_factory=dict)
    further: tuple[str, ...] = ()  # services that were asked for with this one
    also_for: tuple[str, ...] = ()  # others who are to have the same
    where: Whereabouts = field(default_factory=Whereabouts)

    @property
    def kind(self) -> str:
        return "book"

    @property
    def proposed(self) -> When:
        return when_of(self.search.slot.start) if self.search.slot else When()

    def differs(self, tool: str, given: Given) -> bool:
        other_service = given.services and self.service not in (None, given.services[0])
        return bool(other_service or (self.begun and given.services and given.for_name not in (None, self.for_name)))

    def take(self, tool: str, given: Given, world: World) -> Reply | None:
        search = self.search
        if self.for_name and "name" in given.wrong:  # theirs is the name that was read back
            self.for_name, given = "", replace(given, wrong=given.wrong - {"name"})
        problem = contact.note_contact(given, world)
        if "time" in given.wrong:
            search.when = When(day=search.when.day)
        if "day" in given.wrong:
            search.when = When(at=search.when.at)
        if given.services or "service" in given.wrong:
            self.service, self.further = next(iter(given.services), None), given.services[1:]
        if isinstance(given.for_name, Someone):
            self.for_name = None if given.for_name is Someone.CALLER else ""
        elif given.for_name:
            self.for_name, self.also_for = given.for_name, given.also_for
        self.where.take(given, world)
        self.same_staff = self.same_staff or given.staff is Someone.AS_BEFORE
        if given.wish and (last := world.caller.booked) and not search.when:
            given = replace(given, wish=like(last.start, given.wish))
        if given.wish and given.wish.after_last:
            self.after_last = True
        elif given.wish and not search.hear(given.wish, world.now.date()) and given == Given(wish=given.wish):
            return replace(self.next(world), misheard=say("did_not_catch_when"))
        service = world.business.service(self.service or "")
        unreadable = contact.note_details(self.details, service.collect if service else (), given)
        return problem or search.hear_staff(given.staff, world.business) or unreadable

    def spin_off(self) -> list[Task]:
        more = [(service, self.for_name) for service in self.further]
        self.further = ()
        if self.service:
            more, self.also_for = [*more, *((self.service, name) for name in self.also_for)], ()
        return [Booking(tool=self.tool, service=service, for_name=name, after_last=True) for service, name in more]

    def next(self, world: World) -> Reply:
        services = world.business.services
        if not services:
            return offer_message(say("cannot_book_here"))
        if world[AtLimit()]:
            return offer_message(say("booking_limit"), outcome=True)
        service = world.business.service(self.service or "") or (services[0] if len(services) == 1 else None)
        if service is None:
            return ask("service", say("ask_service", names=[known.name for known in services]))
        self.service = service.name
        if unsettled := self.where.unsettled(service, self.details, world):
            self.state = "failed" if unsettled.over else self.state  # kept, since they may have misspoken
            return unsettled
        if self.after_last and (last := world.caller.booked) and not self.search.when:
            self.search.when = when_of(last.busy_until)
        self.after_last = False
        news = [
            say("one_at_a_time", service=service.name) if self.further else None,
            self._find_same_staff(world) if self.same_staff else None,
            self.search.drop_staff_who_cannot(service, world.business),
        ]
        return self._next_for(service, world).after(*news)

    def _find_same_staff(self, world: World) -> Say | None:
        if in_this_call := [one for one in world.appointments() if one.call_id == world.call_id]:
            staff: str | None = in_this_call[-1].staff
        elif customer := world.caller.customer:
            staff = world[LastSeenBy(customer.id)]
        else:
            raise NotVerified
        self.same_staff, self.search.staff = False, staff or None
        return say("no_earlier_visit") if staff is None else None

    def _settle_who(self, service: Service, world: World) -> list[str]:
        """Gives those on record that it could be for. The only one is taken for it, and read back."""
        kind = service.visit_for
        known = [one.name for one in world.dependants() if one.kind == kind] if kind else []
        if self.for_name:
            self.for_name = household.as_on_record(self.for_name, kind, world)
        elif kind and self.for_name is None:
            self.for_name = known[0] if len(known) == 1 else ""
        return known

    def _next_for(self, service: Service, world: World) -> Reply:
        known = self._settle_who(service, world)
        patient = world.caller.name if self.for_name is None else self.for_name
        own = in_the_name_of(patient, world.appointments())
        if repeat := self._repeat(patient, own, world):
            return repeat
        found = find_slot(world, self.search, service, own)
        if isinstance(found, Reply):
            return found
        missing = contact.missing_contact(world) or contact.missing_detail(self.details, service.collect)
        if self.for_name == "":
            missing = ask("for_name", say("ask_for_name", kind=service.visit_for, known=known if known[1:] else []))
        if missing:
            return missing.after(
                say("earliest_is", start=found[0].start, service=service.name) if self.search.picked else None
            )
        return self._read_back(service, found[0], world)

    def _repeat(self, patient: str | None, own: list[Appointment], world: World) -> Reply | None:
        """Only of a booking that this caller may know of, so that nobody can probe for another's."""
        when = self.search.when
        if not (when.day and when.at and patient):
            return None
        start = datetime.combine(when.day, when.at, world.business.zone)
        same = next((one for one in own if is_then(one, start, world.business)), None) or world[Untold(patient, start)]
        if same is None:
            return None
        if same.service != self.service:
            return offer_message(say("another_in_that_name"))
        return done(say("already_booked", start=same.start, service=same.service), outcome=True)

    def _read_back(self, service: Service, slot: Slot, world: World) -> Reply:
        caller, details = world.caller, contact.given_details(self.details, service.collect)
        assert caller.name
        details, kind = self.where.added_to(details, service), service.visit_for
        belonging = self.for_name if kind in BELONGINGS else None
        own = [detail for detail in service.collect if not (belonging and has_phrase(detail.name, f"{kind}'s"))]
        born = next((details.get(detail.name) for detail in own if detail.kind == "birth"), None)
        change = Book(
            task=self.number,
            name=caller.name if belonging else self.for_name or caller.name,
            phone=caller.phone,
            service=service.name,
            # Someone is named only if the caller chose them, since anyone free may take it.
            slot=slot if self.search.staff else replace(slot, staff=""),
            any_staff=self.search.staff is None,
            booked_by=caller.name,
            customer_id=caller.customer_id,
            born=date.fromisoformat(born) if born and (belonging or not self.for_name) else None,
            details=details,
            dependant=Dependant(kind, self.for_name) if self.for_name else None,
            place=self.where.place,
        )
        who = {"name": change.name, "belonging": belonging, "kind": kind}
        return read_back(
            change,
            "shall_i_request" if service.needs_approval else "shall_i_book",
            say("booking_is", service=service.name, staff=change.slot.staff, start=slot.start, **who),
            self.search.zone_note,
            contact.spelled_out(change.name, world),
            contact.spoken_phone(world),
            *contact.spoken_details(details),
        )

    def committed(self, change: Book, result: Appointment | Refusal, world: World) -> Reply:
        if result == "limit":
            return offer_message(say("booking_limit"), outcome=True)
        if result == "unseen":
            return self.next(world).after(say("could_not_book"))
        if not isinstance(result, Appointment):
            lapsed = change.slot.start < world.now + world.business.notice
            return self.next(world).after(say("time_has_gone" if lapsed else "just_taken"))
        world.caller.booked = result
        what = {"service": result.service, "staff": "" if change.any_staff else result.staff, "start": result.start}
        key = "requested" if result.status == "requested" else "booked"
        return done(
            say(key, **what, **(household.whom(result, world) if result.belonging else {})),
            outcome=True,
            note=result.status,
        )
