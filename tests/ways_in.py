"""Where the monkey is let loose: at every place that home leads to, and at those that take hours to reach.

A way is a list of steps, each of which acts on the screen that the last one opened. The monkey changes
settings and saved careers as it goes, so a step may find nothing to act on. It then does nothing.
"""

from functools import cache, partial

from game.careers.career_list import SavedCareers
from game.careers.tour.screens.opening import go_to_event
from game.menus import places
from game.race.finish import IN_REACH_S
from game.race.live import RaceScene
from game.race.results import ResultsScene
from game.shell.actions import Action
from saves.keirin_careers import KEIRIN_CAREERS
from sim.keirin_career import steps
from sim.keirin_career.offers import offers
from sim.keirin_career.state import Deal
from tests.careers import CIRCUIT, fresh, store
from tests.finishes import about_to_finish, about_to_finish_so
from tests.tour import events_of_every_kind, stock_the_data_folder, win_an_event


@cache
def _with_a_pact():
    career = fresh()
    steps.enter(career, offers(career, CIRCUIT)[0])
    partner = next(number for number in career.current_meeting.your_next.riders if number)
    career.deal = Deal(partner, you_lead=True, loyalty=1.0, agreed=True)
    return career


def restock():
    """Puts back the careers that the ways open."""
    stock_the_data_folder()
    for left_midway in store(KEIRIN_CAREERS, _with_a_pact(), "stock-pact").parent.glob("stock*.ride"):
        left_midway.unlink()


def _visit(place):
    return lambda app: app.scenes[0].visit(place)


def _choose(label):
    def step(app):
        items = app.scenes[-1].menu.items if hasattr(app.scenes[-1], "menu") else []
        if item := next((each for each in items if each.label.startswith(label) and each.choose), None):
            item.choose()

    return step


def _open_saved(stem):
    def step(app):
        if isinstance(saved := app.scenes[-1], SavedCareers):
            saved.choose(next(row for row in saved.table.items if row and row.stem == stem))

    return step


def _begin_anew(app):
    if isinstance(saved := app.scenes[-1], SavedCareers):
        saved.begin()


def _press(action):
    return lambda app: app.scenes[-1].press(action)


def _wait(app):
    """Keeps the monkey from calling off a wait, since no step is taken until that is over."""


def _to_the_line(app):
    if race := next((each for each in app.scenes if isinstance(each, RaceScene)), None):
        app.back_to(race)
        race.ride_out()
        race.come_to_an_end()


def _past_the_ceremony(app):
    app.back_to(next((each for each in app.scenes if isinstance(each, ResultsScene)), app.scenes[-1]))


_ENTER, _UP, _RIGHT = map(_press, (Action.CONFIRM, Action.UP, Action.RIGHT))


def ways_in():
    return [
        *([_visit(place)] for place in reversed(places.EVERY_PLACE)),
        *([_choose(label)] for label in ("Continue", "Settings")),
        [_choose("Settings"), _choose("Keys")],
        [_choose("Replays"), _ENTER],
        *([partial(go_to_event, event=event), _ENTER, _wait] for event in events_of_every_kind()),
        [win_an_event],
        [partial(go_to_event, event=events_of_every_kind()[0]), _ENTER, _to_the_line, _wait],
        *_into_the_modes(),
        *_into_a_keirin_career(),
        *_into_a_directors_career(),
        *_into_a_stage_race(),
    ]


def _into_the_modes():
    set_up = {mode: _visit(place) for mode, place in places.MODE_PLACES.items()}
    ridden = {
        mode: [set_up[mode], _ENTER, _to_the_line]
        for mode in ("keirin", "sprint", "kilo", "criterium", "lanes")
    }
    ridden |= {mode: [set_up[mode], _choose("Ride"), _to_the_line] for mode in ("segment", "descent", "road")}
    return [
        [partial(about_to_finish, place=1), _to_the_line],
        [partial(about_to_finish_so, is_wanted=lambda _, margin_s, behind_s: margin_s < 0.02), _to_the_line],
        [partial(about_to_finish_so, is_wanted=_is_left_behind), _to_the_line],
        *([*each, _past_the_ceremony] for each in ridden.values()),
        *(
            [*ridden[mode], _past_the_ceremony, _press(Action.REPLAY)]
            for mode in ("keirin", "criterium", "road")
        ),
        *([set_up["road"], _choose(label)] for label in ("Edit the plan", "Rivals and", "Bars and")),
        *([set_up["descent"], _choose(label)] for label in ("Load challenge", "Practise")),
        [set_up["segment"], _choose("All segments"), _UP, _RIGHT, _press(Action.DOWN), _ENTER],
    ]


def _is_left_behind(place, margin_s, behind_s):
    return margin_s > 0.07 and IN_REACH_S < behind_s < 60


def _into_a_keirin_career():
    careers = _visit(places.KEIRIN_CAREER)
    home = [careers, _open_saved("stock-pact")]
    return [
        *([careers, _open_saved(f"stock-{row}"), _ENTER] for row in range(5)),
        [careers, _open_saved("stock-3"), _ENTER, _ENTER, _ENTER],
        [careers, _begin_anew],
        *([*home, _choose(label)] for label in ("News", "Rivals", "Team", "Charts", "Trophies", "Retire")),
        *([*home, _ENTER, _choose(label), _ENTER] for label in ("Ride", "Watch", "Trials")),
    ]


def _into_a_directors_career():
    careers = _visit(places.DIRECTOR_CAREER)
    home, winter = [careers, _open_saved("stock")], [careers, _open_saved("stock-winter"), _ENTER]
    pages = "Season planner", "Objectives", "Inbox", "Calendar", "Rankings", "Who plans", "Ride or direct"
    return [
        [careers, _begin_anew],
        *([*home, _choose(label)] for label in pages),
        [*home, _choose("Hierarchy"), _ENTER],
        winter,
        [*winter, _ENTER, _ENTER, _UP, _ENTER],
    ]


def _into_a_stage_race():
    hub = [_visit(places.STAGE_RACE), _choose("Saved races"), _open_saved("stock")]
    delegated = [_choose("Leave it"), _ENTER]
    return [
        [*hub, _choose("The route")],
        [*hub, _ENTER, _ENTER, _wait],
        [*hub, _ENTER, _ENTER, _to_the_line, _past_the_ceremony],
        [*hub, *delegated, _ENTER],
        [*hub, *delegated, *delegated],
    ]
