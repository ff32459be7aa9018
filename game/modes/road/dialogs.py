"""What lies over a road race: its part of the pause, two questions, and the countdown."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.modes.road.heeding import HeedingScene
from game.ui.dialog import Dialog
from game.ui.menu import Item
from game.ui.words import minutes
from sim.road import state
from sim.road.view import field_in
from sprites.canvas import Canvas
from sprites.palette import INK, RED, WHITE

if TYPE_CHECKING:
    from game.modes.road.live import RoadScene

_MOST_SADDLES = 4


def pause_choices(scene: RoadScene) -> list[Item]:
    app, session, then = scene.app, scene.session, scene.then
    setup, items = session.race.setup, []
    if session.saddled is not None:
        note = "Watch from the team car. You can take the saddle back."
        items.append(Item("Let the staff ride", then(lambda: scene.take_saddle(None)), note=note))
    elif setup.seat == "saddle" and not setup.demo:
        items.append(Item("Take the saddle back", then(lambda: scene.take_saddle(session.you))))
    if scene.was_dropped:
        items.append(Item("Change saddle", lambda: app.swap(offer_a_way_on(scene))))
    return [
        *items,
        Item(
            "Skip to the finish", then(scene.finish), note="The staff rides the rest, and you see the result."
        ),
        Item(
            "What slows the race",
            lambda: app.push(HeedingScene(app)),
            note="Choose what slows or stops the race.",
        ),
    ]


def ways_out(scene: RoadScene) -> list[Item]:
    """Where there is no retry, leaving without saving would be one."""
    terms, race, items = scene.ride.terms, scene.session.race, []
    if terms.resumes and not (race.contest.handed or race.setup.demo):
        items.append(
            Item("Save and leave", scene.then(lambda: scene.leave(True)), note="Resume it from the briefing.")
        )
    if terms.retries or not terms.resumes:
        items.append(Item(terms.leaving, scene.then(lambda: scene.leave(False)), note="Without saving."))
    return items


def ask_to_retry(scene: RoadScene) -> Dialog:
    note = "The same course and weather, with form and tactics drawn anew."
    items = [Item("Race on", scene.app.pop), Item("Retry", scene.then(scene.retry), note=note)]
    return Dialog(scene.app, "RETRY?", items, scene.draw_race)


def offer_a_way_on(scene: RoadScene) -> Dialog:
    """The saddles of the team-mates who are best placed."""
    session, start_list = scene.session, scene.broadcast.start_list
    field, situation = field_in(session.known), scene.broadcast.situation(session.known)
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
                scene.then(partial(scene.take_saddle, rider)),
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
