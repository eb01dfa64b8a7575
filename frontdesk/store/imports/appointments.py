"""An existing diary. No rule is checked, since these times are taken whatever the rules say."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime

from sqlalchemy import Connection, delete, insert, update

from frontdesk.business.sheets.report import Report
from frontdesk.business.sheets.visits import CANCELLED, NO_NAME, AppointmentRow, Visit, when
from frontdesk.office.business import Business
from frontdesk.office.identity import name_key, name_parts
from frontdesk.office.text import words
from frontdesk.store.imports.clashes import described, name_clashes
from frontdesk.store.imports.directory import Directory, Values, reached_by, stored
from frontdesk.store.schema import appointments, blocks, mirrors
from frontdesk.store.sources import Source, instant_key, is_untouched, state_of


def import_appointments(
    connection: Connection,
    business: Business,
    rows: list[AppointmentRow],
    now: datetime,
    report: Report,
    whole_series: Collection[str] = (),
    until: datetime | None = None,
) -> Counter[str]:
    """Of `whole_series`, the rows are every occurrence from `now` to `until`, so any other is cancelled."""
    diary = _Diary(connection, business, now, report)
    kept = []
    for row in rows:
        if business.retention and row.end < now - business.retention:
            report.leave_out("older than the retention period", row.line, when(row.visit.start, business))
        else:
            kept.append(row)
    diary.write([row for row in kept if not row.is_block])
    diary.write_blocks([row for row in kept if row.is_block], whole_series, until)
    diary.review_the_rest(kept, whole_series, until)
    name_clashes(connection, business, now, diary.lines, report)
    return diary.counts


class _Diary:
    def __init__(self, connection: Connection, business: Business, now: datetime, report: Report) -> None:
        self._connection, self._business, self._now, self._report = connection, business, now, report
        self._directory = Directory(connection, business.id)
        self._stored = stored(connection, appointments, business.id)
        self._by_source: dict[tuple[str, str], Values] = {}
        self._by_time: dict[tuple[str, str], list[Values]] = {}
        for old in self._stored:
            starts = {instant_key(old["start"])}
            if source := Source.stored(old):
                self._by_source[source.series, source.occurrence] = old
                starts.add(source.start)
            for start in starts:
                self._by_time.setdefault((name_key(old["name"]), start), []).append(old)
        self._claimed: set[int] = set()
        self._in_a_calendar = {copy["appointment_id"] for copy in stored(connection, mirrors, business.id)}
        self.counts = Counter(added=0, updated=0, unchanged=0)
        self.lines: dict[str, int] = {}  # by source, the line that it came from

    def write(self, rows: list[AppointmentRow]) -> None:
        by_key = {(row.visit.series, row.visit.occurrence): row for row in rows}
        self._claimed |= {self._by_source[key]["id"] for key in by_key if key in self._by_source}
        new = []
        for key, row in by_key.items():
            visit = row.visit
            values = {name: getattr(visit, name) for name in ("name", "start", "service", "staff", "status")}
            values |= {"end": row.end, "busy_until": row.busy_until, "details": dict(visit.details)}
            values["source"] = str(Source.of(*key, values))
            if old := self._by_source.get(key):
                values = self._follow_the_file(row, old, values)
            elif old := self._twin(visit):
                self._claimed.add(old["id"])
                says_whose = visit.staff and not old["staff"] and is_untouched(old)
                values = self._follow_the_file(row, old, values) if says_whose else old
                self.counts["unchanged"] += not says_whose
            elif visit.status == CANCELLED:
                self._report.leave_out("cancelled or not scheduled", row.line, described(values, self._business))
                continue
            else:
                values |= self._filing(row)
                new.append(values | {"business": self._business.id})
            self.lines[values["source"]] = row.line
            self._sample(values, visit)
        if new:
            self._connection.execute(insert(appointments), new)
        self.counts["added"] += len(new)

    def _twin(self, visit: Visit) -> Values | None:
        """The same visit, as it was booked here or came in another file."""
        for old in self._by_time.get((name_key(visit.name), instant_key(visit.start)), []):
            same_person = old["staff"] == visit.staff or not (old["staff"] and visit.staff)
            if (
                old["id"] not in self._claimed
                and same_person
                and (old["status"] == CANCELLED) == (visit.status == CANCELLED)
            ):
                return old
        return None

    def _follow_the_file(self, row: AppointmentRow, old: Values, values: Values) -> Values:
        """What a caller or staff changed here stands."""
        source = Source.stored(old)
        if not is_untouched(old) or old["id"] in self._in_a_calendar:
            if source and state_of(values) not in (source.state, state_of(old)):
                here, there = (f"{described(one, self._business)}, {one['status']}" for one in (old, values))
                topic = "Changed both here and in the file; ours is kept"
                self._report.warn(topic, row.line, f"here {here}; in the file {there}")
            caught_up = state_of(values) == state_of(old) and old["id"] not in self._in_a_calendar
            values = {"source": values["source"]} if caught_up else {}
        if row.visit.status != CANCELLED and (not old["customer_id"] or values.get("name", old["name"]) != old["name"]):
            values |= self._filing(row)
        changes = {name: value for name, value in values.items() if value != old[name]}
        if changes:
            self._change(old, changes)
        self.counts["updated" if changes.keys() - {"source"} else "unchanged"] += 1
        return old | changes

    def _change(self, old: Values, changes: Values) -> None:
        self._connection.execute(update(appointments).where(appointments.c.id == old["id"]).values(changes))

    def _filing(self, row: AppointmentRow) -> Values:
        """Whose record it goes on, and whom it is for."""
        visit, directory = row.visit, self._directory
        customer, dependant = self._customer(row), None
        if customer and visit.dependant:
            dependant = directory.dependant(customer, visit.dependant[1])
            dependant = dependant or directory.add_dependant(customer, *visit.dependant)
        elif customer:  # a calendar's title, or a column of patients, may name the pet
            named = {
                directory.dependant(customer, word) for word in (visit.name, *words(visit.details.get("notes", "")))
            }
            dependant = next(iter(named - {None})) if len(named - {None}) == 1 else None
        corrected = (customer and customer.get("corrected")) or {}
        name = customer["name"] if customer and ("name" in corrected or not directory.named(visit.name)) else visit.name
        phones = () if "phone" in corrected else visit.phones
        unfiled = {"for": visit.dependant[1]} if visit.dependant and not customer else {}
        return {
            "name": name,
            "phone": next(iter(phones), customer and customer["phone"]),
            "customer_id": customer and customer["id"],
            "dependant_id": dependant,
            "details": {**visit.details, **unfiled},
        }

    def _customer(self, row: AppointmentRow) -> Values | None:
        """None where it could be the wrong one, who would then hear of it and could cancel it."""
        visit, directory = row.visit, self._directory
        reach, has_name = (*visit.phones, visit.email), visit.name != NO_NAME
        if customer := directory.by_reference.get(visit.reference or ""):
            if not has_name or set(name_parts(visit.name)) & set(name_parts(customer["name"])):
                return customer
            return self._unfiled(row, f"the id {visit.reference} is {customer['name']}'s")
        found = directory.fitting(visit.name, visit.born, reach) if has_name else []
        if len(found) > 1:
            return self._unfiled(row, "several customers have that name")
        if found:
            proven = reached_by(found[0], reach) or (visit.born and found[0]["born"])
            if not proven and visit.phones and found[0]["phone"]:
                return self._unfiled(row, "the customer of that name has another phone number")
            if not proven and visit.email and found[0]["email"]:
                return self._unfiled(row, "the customer of that name has another email address")
            return found[0]
        if owner := directory.owner_of(visit.name, reach):
            return owner
        if row.end <= self._now or not has_name or not (visit.reference or visit.born or any(reach)):
            return self._unfiled(row, f"no customer has {'that name' if has_name else f'the id {visit.reference}'}")
        self._report.note("New customers, from their appointments", row.line, visit.name)
        phone, other_phone = (*visit.phones, None, None)[:2]
        details = {"reference": visit.reference, "born": visit.born, "email": visit.email}
        return directory.add(name=visit.name, phone=phone, other_phone=other_phone, **details)

    def _unfiled(self, row: AppointmentRow, why: str) -> Values | None:
        if row.end > self._now and (row.visit.name != NO_NAME or row.visit.reference):
            topic = "On no customer's record, so only staff can change it"
            self._report.note(topic, row.line, f"{row.visit.name}: {why}")
        return None

    def _sample(self, values: Values, visit: Visit) -> None:
        zone, customer = self._business.zone, self._directory.by_id.get(values["customer_id"])
        self._report.sample(
            **{name: values[name] for name in ("name", "phone", "service", "staff")},
            **{name: values[name].astimezone(zone).isoformat(timespec="minutes") for name in ("start", "end")},
            status=values["status"],
            customer=customer and (customer["reference"] or customer["name"]),
            **{"for": visit.dependant and visit.dependant[1]} | values["details"],
        )

    def write_blocks(self, rows: list[AppointmentRow], whole_series: Collection[str], until: datetime | None) -> None:
        known: dict[tuple[str, str], list[Values]] = {}
        for old in stored(self._connection, blocks, self._business.id):
            if source := Source.stored(old):
                known.setdefault((source.series, source.occurrence), []).append(old)
        gone = []
        for key, row in {(row.visit.series, row.visit.occurrence): row for row in rows}.items():
            visit, olds = row.visit, known.pop(key, [])
            values = {"staff": visit.staff or None, "start": visit.start, "end": row.end, "reason": visit.name}
            if visit.staff and not olds:  # an earlier import may not have known whose it is
                alike = (old for some in known.values() for old in some)
                olds = [old for old in alike if (values | {"staff": None}).items() <= old.items()]
            self.lines[mark := str(Source.of(*key, values))] = row.line
            if visit.status == CANCELLED or row.end <= self._now:
                gone += olds
                self._report.leave_out("whole days that are cancelled or past", row.line, visit.name)
            elif olds and olds[0]["source"] == mark:
                self.counts["unchanged"] += 1
            else:
                gone += olds
                self._connection.execute(insert(blocks).values(business=self._business.id, source=mark, **values))
                self.counts["updated" if olds else "added"] += 1
                days = f"{when(visit.start, self._business)} to {when(row.end, self._business)}"
                self._report.sample(blocked=days, staff=visit.staff or "everyone", reason=visit.name)
        left = (old for (series, _), olds in known.items() if series in whole_series for old in olds)
        for old in (*gone, *(old for old in left if until and old["start"] < until)):
            self._connection.execute(delete(blocks).where(blocks.c.id == old["id"]))

    def review_the_rest(
        self, rows: list[AppointmentRow], whole_series: Collection[str], until: datetime | None
    ) -> None:
        """What an earlier import brought, and this one does not."""
        staff, last = {row.visit.staff for row in rows}, max((row.end for row in rows), default=self._now)
        for old in self._stored:
            source = Source.stored(old)
            if not source or old["id"] in self._claimed or old["status"] == CANCELLED or old["start"] <= self._now:
                continue
            if source.series in whole_series and until and old["start"] < until and is_untouched(old):
                cancelled = Source.of(source.series, source.occurrence, old | {"status": CANCELLED})
                self._change(old, {"status": CANCELLED, "source": str(cancelled)})
                self.counts["updated"] += 1
                self._report.note("Gone from their series, so cancelled", None, described(old, self._business))
            elif old["staff"] in staff and old["start"] < last and is_untouched(old):
                topic = "Imported earlier and not in this file; still booked, until you cancel it at the desk"
                self._report.note(topic, None, described(old, self._business))
