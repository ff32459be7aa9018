"""What lies over a road race: the offer of another saddle, and the countdown."""

from collections.abc import Callable
from functools import partial

from game.modes.road.broadcast import RoadBroadcast
from game.modes.road.session import RoadSession
from game.race.live import RaceScene
from game.ui.dialog import Dialog
from game.ui.menu import Item
from game.ui.words import minutes
from sim.road import state
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.palette import INK, RED, WHITE

_MOST_SADDLES = 4


def offer_a_way_on(
    scene: RaceScene, session: RoadSession, broadcast: RoadBroadcast, take_saddle: Callable[[int], None]
) -> Dialog:
    """Offers a rider who is dropped or out the saddles of the team-mates who are best placed."""
    start_list = broadcast.start_list
    field, situation = field_in(session.known), broadcast.situation(session.known)
    crashed = field.status[session.you] == state.CRASHED_OUT
    ahead = [
        (party, int(start_list.seedings[rider]), rider)
        for rider in start_list.own
        if (party := situation.number_of(rider)) is not None
        and rider != session.you
        and (crashed or party < situation.numbers[session.you])
    ]
    items = (
        []
        if crashed
        else [Item("Ride on", scene.app.pop, note="Finish the race with the riders around you.")]
    )
    for party, _, rider in sorted(ahead)[:_MOST_SADDLES]:
        where = (
            f"{minutes(situation.gap_s(0, party))} behind the front" if party else "At the front of the race"
        )
        note = f"{where}, and {state.FEELINGS[int(field.feeling[rider])]}."
        items.append(
            Item(
                f"Ride as {start_list.surnames[rider]}",
                scene.then(partial(take_saddle, rider)),
                note=note,
            )
        )
    items.append(Item("Skip to the finish", scene.then(scene.finish), note="The staff rides the rest."))
    return Dialog(scene.app, "YOUR RACE IS OVER" if crashed else "DROPPED", items, scene.draw_race)


def draw_countdown(canvas: Canvas, count: int, riding: bool) -> None:
    x = canvas.width / 2
    canvas.slab(x - 190, 84, 380, 84, RED)
    canvas.slab(x + 96, 84, 94, 84, WHITE, shadow=False)
    canvas.text("LAST KILOMETRE", x - 42, 112, 34, WHITE, "head", 0.5)
    canvas.text(
        "↑ pedals  ·  ← → steer  ·  let go to follow" if riding else "At the speed of life",
        x - 46,
        147,
        16,
        WHITE,
        align=0.5,
    )
    canvas.text(str(count), x + 143, 126, 72, INK, "head", 0.5)
