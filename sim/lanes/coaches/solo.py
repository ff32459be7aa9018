"""Solo pacing."""

from sim.core.table import Table
from sim.lanes.coaches.compiled import Note
from sim.lanes.coaches.moves import ride_alone
from sim.lanes.state import VisibleRider
from sim.lanes.step import Orders


def coach_solo(riders: Table[VisibleRider], notes: Table[Note], orders: Orders) -> None:
    """Paces each rider steadily, which is best alone, since a metre costs more the faster it is ridden."""
    note = notes[0]
    for rider in riders[note.first : note.first + note.riders]:
        if rider.racing:
            ride_alone(riders, note, orders, rider)
