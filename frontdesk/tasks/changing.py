"""Listing, moving and cancelling the appointments that a caller may know of."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar

from frontdesk.office.business import Business, Service
from frontdesk.office.identity import name_parts
from frontdesk.office.records import Appointment
from frontdesk.office.slots import Slot
from frontdesk.office.text import words
from frontdesk.office.when import When, when_of
from frontdesk.tasks import contact, household
from frontdesk.tasks.area import Whereabouts
from frontdesk.tasks.effects import Cancel, Refusal, Reschedule
from frontdesk.tasks.events import Given, Someone, Which, Whose, Wish
from frontdesk.tasks.replies import Reply, Say, ask, done, offer_message, read_back, say
from frontdesk.tasks.task import NotVerified, Task
from frontdesk.tasks.times import Search, find_slot, in_the_name_of, is_then
from frontdesk.tasks.world import World

MOVE, CANCEL = "move_appointment", "cancel_appointment"
MOST_LISTED = 4


def _described(appointment: Appointment, world: World, whose: Whose | None = None) -> dict[str, Any]:
    return {
        "service": appointment.service,
        "staff": appointment.staff,
        "start": appointment.start,
        **household.whom(appointment, world, whose),
        "pending": appointment.status == "requested",
    }


def _whom_moved(appointment: Appointment, world: World) -> dict[str, str]:
    """A person who was booked in this call has been read back already."""
    just_named = appointment.call_id == world.call_id and not appointment.belonging
    return {} if just_named else household.whom(appointment, world)


def _matching(theirs: list[Appointment], which: Which, business: Business) -> list[Appointment]:
    if which.apart_from:
        theirs = [one for one in theirs if one not in _matching(theirs, which.apart_from, business)] or theirs
    if which.position is not None and len(theirs) > 1:
        return [theirs[which.position]]
    when = which.when

    def fits(one: Appointment) -> bool:
        on_the_day = not when.day or when.day <= one.start.date() <= (when.last_day or when.day)
        window = business.window(one.service, one.start)
        then = when.at in (None, one.start.time()) or (
            window and when.at and window[0].time() <= when.at <= window[1].time()
        )
        return bool((on_the_day or one.start.weekday() in which.weekdays) and then)

    def is_named(one: Appointment) -> bool:
        return bool({*(words(one.belonging) or name_parts(one.name)[:1])} & which.words)

    found = list(filter(fits, theirs))
    found = list(filter(is_named, found)) or found
    return [one for one in found if one.service == which.service] or found


@dataclass(kw_only=True)
class Listing(Task):
    whose: Whose | None = None

    def take(self, tool: str, given: Given, world: World) -> None:
        self.whose = given.whose

    def next(self, world: World) -> Reply:
        if isinstance(meant := household.visits_meant(self.whose, world), Reply):
            return meant
        theirs = [_described(one, world, self.whose) for one in meant]
        if not (theirs or world.caller.customer):
            raise NotVerified
        more = say("more_appointments", count=len(theirs) - MOST_LISTED) if len(theirs) > MOST_LISTED else None
        listed = say("you_have", visits=theirs[:MOST_LISTED]) if theirs else say("you_have_none")
        return done(listed, more, note="appointments read")


@dataclass(kw_only=True)
class Changing(Task):
    """A move or a cancellation, since callers turn one into the other."""

    about: ClassVar[str] = "change"

    which: Which = field(default_factory=Which)
    chosen: int | None = None
    search: Search = field(default_factory=Search)
    same_staff: bool = False
    wishes: list[Wish] = field(default_factory=list)  # "an hour later" needs the appointment first
    service: str | None = None  # to have in place of the one booked
    details: dict[str, str] = field(default_factory=dict)
    further: tuple[int, ...] = ()  # appointments that were asked about with this one
    whose: Whose | None = None
    where: Whereabouts = field(default_factory=Whereabouts)  # for another service

    @property
    def kind(self) -> str:
        return "move" if self.tool == MOVE else "cancel"

    @property
    def proposed(self) -> When:
        change = self.offer and self.offer.change
        if not isinstance(change, Reschedule | Cancel):
            return When()
        return when_of(change.slot.start if isinstance(change, Reschedule) else change.appointment.start)

    def serves(self, tool: str) -> bool:
        return tool in (MOVE, CANCEL)

    def differs(self, tool: str, given: Given) -> bool:
        return given.which is not None and (tool != self.tool or given.which != self.which)

    def take(self, tool: str, given: Given, world: World) -> Reply | None:
        self.tool = tool
        if given.which:
            self.whose = self.whose if self.chosen is None else None  # an answer to "which one?" keeps it
            self.which, self.chosen = given.which, None
        if given.whose and given.whose != self.whose:
            self.whose, self.chosen = given.whose, None
        self.where.take(given, world)
        self.wishes += [given.wish] if given.wish else []
        self.service = given.services[0] if given.services else self.service
        self.same_staff = self.same_staff or given.staff is Someone.AS_BEFORE
        service = world.business.service(self.service or "")
        unreadable = contact.note_details(self.details, service.collect if service else (), given)
        return self.search.hear_staff(given.staff, world.business) or unreadable

    def spin_off(self) -> list[Task]:
        further, self.further = self.further, ()
        return [Changing(tool=self.tool, chosen=number) for number in further]

    def next(self, world: World) -> Reply:
        theirs = world.appointments()
        chosen = next((one for one in theirs if one.id == self.chosen), None)
        if chosen is None and self.chosen is not None:
            return offer_message(say("no_longer_there"))
        if chosen:
            return self._next_for(chosen, theirs, world)
        if isinstance(meant := household.visits_meant(self.whose, world), Reply):
            return meant
        matching = _matching(meant, self.which, world.business)
        if self.which.own:
            matching = [one for one in matching if household.is_the_callers(one, world)] or matching
        if not (matching or world.caller.customer):
            raise NotVerified
        if not theirs:
            return offer_message(say("no_appointments"))
        if not matching and self.tool == MOVE and not self.wishes and self.which.as_wish:
            self.wishes.append(self.which.as_wish)  # "reschedule for Friday", from someone with nothing on Friday
        first, *others = matching or meant
        if others and not self.which.every:
            visits = [_described(one, world) for one in (first, *others)][:MOST_LISTED]
            return ask("which", say(f"which_to_{self.kind}"), say("you_have", visits=visits))
        self.chosen, self.further = first.id, tuple(one.id for one in others)
        return self._next_for(first, theirs, world).after(say("take_one_at_a_time") if others else None)

    def _next_for(self, chosen: Appointment, theirs: list[Appointment], world: World) -> Reply:
        business = world.business
        late = chosen.call_id != world.call_id and chosen.start - world.now < business.cancel_notice
        if late and business.late_cancel_fee is None:
            return offer_message(say(f"too_late_to_{self.kind}", notice=business.cancel_notice))
        fee = business.late_cancel_fee if late else None
        warning = say("late_fee", notice=business.cancel_notice, fee=fee) if fee else None
        if self.tool == CANCEL:
            what = say("visit_is", visit=_described(chosen, world, self.whose))
            return read_back(Cancel(self.number, chosen, fee), "shall_i_cancel", what, warning)
        if (service := business.service(self.service or chosen.service)) is None:
            return offer_message(say("staff_must_move"))
        if service.name != chosen.service and (unsettled := self._another_service(chosen, service, world)):
            return unsettled
        if self.same_staff:
            self.same_staff, self.search.staff = False, chosen.staff or None
        cannot = self.search.drop_staff_who_cannot(service, business)
        others = [one for one in in_the_name_of(chosen.who, theirs) if one is not chosen]
        slot = self._new_slot(chosen, service, others, world)
        reply = slot if isinstance(slot, Reply) else self._read_back(chosen, service, slot, fee, warning, world)
        return reply.after(cannot)

    def _another_service(self, chosen: Appointment, service: Service, world: World) -> Reply | None:
        was = world.business.service(chosen.service)
        if was and was.visit_for != service.visit_for:
            return offer_message(say("staff_must_move"))
        return self.where.unsettled(service, self.details, world)

    def _new_slot(self, chosen: Appointment, service: Service, others: list[Appointment], world: World) -> Slot | Reply:
        search, old = self.search, chosen.start
        while self.wishes:
            wish = self.wishes.pop(0)
            if wish.other_day and not (wish.when or wish.same_time or search.when) and not self.service:
                continue  # they will say which
            if not (search.slot or search.offers):
                search.slot = Slot(old, chosen.staff)
            if wish.same_time:
                wish = replace(wish, when=replace(wish.when, at=old.time()))
            search.hear(wish, world.now.date())
        same_otherwise = service.name == chosen.service and search.staff in (None, chosen.staff)
        if not search.when and same_otherwise:
            return ask("when", say("ask_when_instead"), say("you_have", visits=[_described(chosen, world)]))
        search.when = search.when or when_of(old)
        if (search.when.at or search.when.between) and not (search.when.day or search.when.earliest):
            search.when = replace(search.when, day=old.date())
        found = find_slot(world, search, service, others, moving=chosen.id)
        if isinstance(found, Reply):
            return found
        slot, diary = found
        if is_then(chosen, slot.start, world.business) and same_otherwise:
            search.when = When()
            return replace(ask("when", say("ask_when_instead")), misheard=say("that_is_when_it_is"))
        # They keep the person that they had whenever that person is free.
        return replace(diary, staff=search.staff or chosen.staff).slot_at(slot.start) or slot

    def _read_back(
        self, old: Appointment, service: Service, slot: Slot, fee: int | None, warning: Say | None, world: World
    ) -> Reply:
        collect = service.collect if service.name != old.service else ()
        if missing := contact.missing_detail(self.details, collect):
            return missing
        details = self.where.added_to(contact.given_details(self.details, collect), service)
        unasked = slot.staff != old.staff and old.staff and not self.search.staff
        unseen = world.business.staff_name(old.staff) in self.search.unseen
        new = {
            "service": service.name,
            "staff": slot.staff if unasked or self.search.staff else "",
            "start": slot.start,
        }
        return read_back(
            Reschedule(self.number, old, service.name, slot, fee, details, self.where.place),
            "shall_i_move" if service.name == old.service else "shall_i_change",
            say("other_staff_unseen" if unseen else "other_staff", staff=old.staff) if unasked else None,
            say("move_is", old=old.start, old_service=old.service, **new, **_whom_moved(old, world)),
            self.search.zone_note,
            *contact.spoken_details(details),
            warning,
        )

    def committed(self, change: Cancel | Reschedule, result: Appointment | Refusal, world: World) -> Reply:
        if not isinstance(result, Appointment):
            if isinstance(change, Cancel) and all(one.id != self.chosen for one in world.appointments()):
                return done(say("already_cancelled"), outcome=True)
            return self.next(world).after(say(f"changed_before_{self.kind}"))
        if isinstance(change, Cancel):
            was_last = world.caller.booked and world.caller.booked.id == result.id
            world.caller.booked = None if was_last else world.caller.booked
            visit = _described(result, world) | household.whom(change.appointment, world)
            return done(say("cancelled", visit=visit), outcome=True, note="cancelled")
        world.caller.booked, old = result, change.appointment
        staff = result.staff if self.search.staff or (old.staff and result.staff != old.staff) else ""
        key = "moved" if result.service == old.service else "changed"
        pending = say("not_final") if result.status == "requested" else None
        moved = say(key, service=result.service, staff=staff, start=result.start, **_whom_moved(old, world))
        return done(moved, pending, outcome=True, note="moved")
