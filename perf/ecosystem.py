"""The speed of `import-ics` and of the PettingZoo environment: `python perf/ecosystem.py`."""

import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import icalendar
import recurring_ical_events
from yardstick import cpu_seconds, show

import chatham
from chatham import rl

FIRST = datetime(2026, 3, 23, tzinfo=UTC)


def long_export(events):
    """Ten years of invitations, one in twenty of them a weekly series."""
    random, lines = Random(0), ["BEGIN:VCALENDAR"]
    for number in range(events):
        start = FIRST - timedelta(days=random.randrange(-30, 3650), hours=-random.randrange(9, 17))
        lines += ["BEGIN:VEVENT", f"UID:{number}", f"SUMMARY:Event {number}"]
        for name, moment in ("DTSTART", start), ("DTEND", start + timedelta(hours=1)):
            lines.append(f"{name};TZID=Europe/Berlin:{moment:%Y%m%dT%H%M%S}")
        lines += [f"ATTENDEE;PARTSTAT=ACCEPTED:mailto:{each}@example.org" for each in "abc"]
        lines += ["RRULE:FREQ=WEEKLY;COUNT=20"] * (number % 20 == 0) + ["END:VEVENT"]
    return "\r\n".join([*lines, "END:VCALENDAR", ""])


def time_import(folder, events):
    file, table = folder / "ana.ics", folder / "meetings.csv"
    file.write_text(long_export(events), newline="")
    table.write_text("title,participants,minutes\nSync,ana,30")

    def ours():
        chatham.import_ics(file, table, "2026-03-23", "2026-03-27", zone="Europe/Berlin")

    def peer():
        calendar = icalendar.Calendar.from_ical(file.read_bytes())
        recurring_ical_events.of(calendar).between(FIRST, FIRST + timedelta(days=5))

    ours()
    show(f"import_ics, a week of {events:,} events", cpu_seconds(ours))
    show("  icalendar and recurring-ical-events", cpu_seconds(peer))


def time_steps():
    env, steps = rl.env(chatham.generate("calendar"), max_sweeps=3), []

    def play():
        for seed in range(20):
            env.reset(seed=seed)
            for agent in env.agent_iter():
                observation, _, is_over, *_ = env.last()
                mask = observation["action_mask"]
                env.step(None if is_over else env.action_space(agent).sample(mask))
                steps.append(agent)

    show("rl.env, a random step with its share of the scoring", cpu_seconds(play) / len(steps))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for count in 100, 5_000:
            time_import(Path(scratch), count)
    time_steps()
