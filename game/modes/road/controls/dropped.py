"""A player who is dropped for good, or out of the race, and the offer of a team-mate's saddle."""

from collections.abc import Callable
from functools import partial

from game.modes.road.controls.session import RoadSession
from game.modes.road.wording.day_form import condition_words
from game.race.live import RaceScene
from game.ui.dialog import Dialog
from game.ui.menu import Item
from game.ui.words import minutes
from sim.road import state, tuning
from sim.road.view import field_in

_HOPELESS_S, _HOPELESS_S_PER_KM = 40.0, 3.0  # behind the main group: this, and this for each km left...
_MOST_HOPE_S = 200.0  # ...up to this
_MOST_SADDLES = 4


def is_dropped_for_good(session: RoadSession) -> bool:
    field, you = field_in(session.known), session.you
    if field.status[you] != state.RIDING:
        return bool(field.status[you] == state.CRASHED_OUT)
    situation, to_go_m = session.situation, session.race.setup.course.distance_m - field.distance_m[you]
    group = situation.group_of(you)
    if group is None or situation.finished or to_go_m < 2 * tuning.KITE_M:
        return False
    if situation.name_of(group) == "Peloton":  # it is the others who have got away
        return False
    hopeless_s = min(_MOST_HOPE_S, _HOPELESS_S + _HOPELESS_S_PER_KM * to_go_m / 1000)
    return bool(situation.behind_main_s(group) > hopeless_s)


def saddle_offer(scene: RaceScene, session: RoadSession, take_saddle: Callable[[int], None]) -> Dialog:
    """Offers the saddles of the team-mates who are best placed."""
    field, situation, you = field_in(session.known), session.situation, session.you
    start_list, crashed = situation.start_list, field.status[you] == state.CRASHED_OUT
    ahead = [
        (group, int(start_list.seedings[rider]), rider)
        for rider in start_list.own
        if (group := situation.group_of(rider)) is not None
        and rider != you
        and (crashed or group < situation.numbers[you])
    ]
    ride_on = Item("Ride on", scene.app.pop, note=f"Finish the race as {start_list.surnames[you]}.")
    items = [] if crashed else [ride_on]
    for group, _, rider in sorted(ahead)[:_MOST_SADDLES]:
        behind = f"{minutes(situation.gap_s(0, group))} behind the front"
        where = behind if group else "At the front of the race"
        note = f"{where}; {condition_words(field, rider)}."
        take = scene.then(partial(take_saddle, rider))
        items.append(Item(f"Ride as {start_list.surnames[rider]}", take, note=note))
    items.append(Item("Skip to the finish", scene.then(scene.finish), note="The staff rides the rest."))
    return Dialog(scene.app, "YOUR RACE IS OVER" if crashed else "DROPPED", items, scene.draw_race)
