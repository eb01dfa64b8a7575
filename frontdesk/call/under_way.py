"""Changes that a running tool has begun. They are saved with the change, so that a successor can tell how it ended."""

from dataclasses import dataclass

from frontdesk.tasks.agenda import Agenda
from frontdesk.tasks.events import Event
from frontdesk.tasks.world import Scene


@dataclass(frozen=True)
class Step:
    """Taken again from the same agenda it comes to the same keys, and so to the stored results."""

    agenda: Agenda
    event: Event
    scene: Scene


@dataclass(frozen=True)
class OwnChange:
    """By an integrator's code, which cannot be run again. Only its key can be looked up."""

    key: str  # empty for code that may or may not change anything
    tool: str


UnderWay = Step | OwnChange
