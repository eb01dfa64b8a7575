"""A played scenario against its expectations, and as a timeline."""

from frontdesk.office.text import has_phrase, plain
from frontdesk.sim.scenario import Expect, Scenario
from frontdesk.sim.stage import Played


def unmet(expect: Expect, played: Played) -> list[str]:
    said = " ".join(line["text"] for line in played.transcript if line["who"] != "caller")
    heard = plain(" ".join(line["text"] for line in played.transcript if line["who"] == "caller"))
    failures = [f'the agent never said "{text}"' for text in expect.said if not has_phrase(said, text)]
    failures += [f'the agent said "{text}"' for text in expect.not_said if has_phrase(said, text)]
    for text in expect.heard:
        if (times := f" {heard} ".count(f" {plain(text)} ")) != 1:
            failures.append(f'"{text}" is in the history {times} times, not once')
    if expect.agent not in (None, played.agent):
        failures.append(f"the call ended with {played.agent}, not {expect.agent}")
    for what, wanted in expect.stored.items():
        rows = getattr(played, what)
        if len(rows) != (count := wanted if isinstance(wanted, int) else len(wanted)):
            failures.append(f"{len(rows)} {what} were stored, not {count}")
        elif not isinstance(wanted, int):
            failures += [
                f"{what}: {key} is {row.get(key)!r}, not {value!r}"
                for row, fields in zip(rows, wanted, strict=True)
                for key, value in fields.items()
                if str(value).lower() not in str(row.get(key)).lower()
            ]
    return failures


def timeline(scenario: Scenario, played: Played) -> str:
    rows = [(at, f"  [{kind.replace('_', ' ')}] {what}") for at, kind, what in played.events]
    for step, (start, _) in zip(scenario.caller, played.steps, strict=False):
        words = " ".join(word for _, _, word in step.say)
        act = f"says: {words}" if words else f"types: {step.type}" if step.type else f"presses {step.keys}"
        rows.append((start, f"  [caller {'hangs up' if step.hang_up else 'waits' if step.wait else act}]"))
    for line in played.transcript:
        at = line["end"] if line["who"] == "caller" else line["start"]
        rows.append((at + 0.001, f"{line['who']}: {line['text']}{' (cut off)' * line['interrupted']}"))
    return "\n".join(f"{at:7.2f}  {text}" for at, text in sorted(rows, key=lambda row: row[0]))
