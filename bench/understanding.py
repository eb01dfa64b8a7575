"""Scores `frontdesk understand` on labelled public data."""

import argparse
import json
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

from bench.common import rows_of, save


def understand(what, rows):
    given = "\n".join(map(json.dumps, rows))
    done = subprocess.run(
        [sys.executable, "worker.py", "understand", what], input=given, capture_output=True, text=True, check=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def share(outcomes):
    outcomes = list(outcomes)
    return f"{sum(outcomes) / len(outcomes):.1%} ({sum(outcomes)} of {len(outcomes)})"


def impostors(rows):
    """What each caller said, against records that differ from theirs in one thing."""
    names, births = ({row[field] for row in rows} for field in ("name", "born"))
    firsts, lasts = map(set, zip(*(name.split(maxsplit=1) for name in names), strict=True))
    for row in rows:
        born = date.fromisoformat(row["born"])
        for days in (-365, -31, -1, 1, 31, 365):
            yield "a near date of birth", row | {"born": str(born + timedelta(days))}
        for other in births - {row["born"]}:
            yield "another caller's date of birth", row | {"born": other}
        for name in names - {row["name"]}:
            yield "another caller's name", row | {"name": name}
        first, last = row["name"].split(maxsplit=1)
        for name in {f"{other} {last}" for other in firsts} | {f"{first} {other}" for other in lasts}:
            if name != row["name"]:
                yield "half of their own name", row | {"name": name}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="a folder with when, consent, routing and identity .jsonl files")
    data = parser.parse_args().data

    def scored(what, file=None):
        rows = rows_of(data / f"{file or what}.jsonl")
        return list(zip(rows, understand(what, rows), strict=True))

    consent, identity = scored("consent"), scored("identity")
    kinds, wrong = zip(*impostors([row for row, _ in identity]), strict=True)
    let_in = list(zip(kinds, understand("identity", wrong), strict=True))
    results = {
        "when": share(all(row[k] == got[k] for k in ("date", "time") if k in row) for row, got in scored("when")),
        "refusals taken as yes": share(got["agrees"] for row, got in consent if not row["agrees"]),
        "agreements recognised": share(got["agrees"] for row, got in consent if row["agrees"]),
        "routing": share(
            got["route"].replace("support", "none") == row["route"] for row, got in scored("route", "routing")
        ),
        "verified": share(got["verified"] for _, got in identity),
    }
    for wanted in dict.fromkeys(kinds):
        results[f"verified against {wanted}"] = share(got["verified"] for kind, got in let_in if kind == wanted)
    save("understanding", results)


if __name__ == "__main__":
    main()
