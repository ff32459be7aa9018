"""The moments that decide a race, at which the player is offered the bars."""

from typing import NamedTuple

import numpy as np

from game.modes.road.controls.session import RoadSession
from game.modes.road.news.stage_news import contests
from game.modes.road.news.story import News
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.wording.line_words import line_noun
from game.ui.words import capitalised
from sim.road import tuning
from sim.road.setup import Line, RoadSetup

_WARNING_M = 250.0
_RUN_UP_M = 1000.0 - _WARNING_M  # to a stage's sprint or summit
_APART_M = 5000.0  # between two offers of one kind
_MOST_OF_A_KIND = 3
_DESCENT_GRADE, _DESCENT_M = -0.035, 1500.0  # at least so steep, for so long
_FRONT_PLACES = 15
_IN_TOUCH_S = 30.0


class Moment(NamedTuple):
    from_m: float
    to_m: float
    words: str  # as it comes
    over: str  # and once it has gone
    at_the_front: bool = False  # it matters only to a rider who is there
    line: Line | None = None  # or only to one who contests this

    def concerns(self, setup: RoadSetup, situation: Situation, rider: int) -> bool:
        if self.line:
            return contests(setup, self.line, situation, rider)
        if (group := situation.group_of(rider)) is None:
            return False
        if self.at_the_front:
            return group <= situation.main and situation.place_of(rider) <= _FRONT_PLACES
        return situation.behind_main_s(group) < _IN_TOUCH_S


def moments_of(route: Route) -> list[Moment]:
    """The last climb, and the finale's last few descents, hard sectors and crosswinds, and any lines."""
    reading, named = route.reading, {feature.from_m: feature for feature in route.features}
    climbs = [
        Moment(climb.from_m, climb.to_m, f"The last climb: {named[climb.from_m].detail}", "Over the top")
        for climb in reading.climbs[-1:]
    ]
    rough = [each for each in reading.sectors if each.surface >= tuning.HARD_SECTOR_STARS]
    sectors = [
        Moment(feature.from_m, feature.to_m, f"{feature.name}: {feature.detail}", "Back on asphalt")
        for feature in (named[each.from_m] for each in rough or reading.sectors)
    ]
    winds = [
        Moment(span.from_m, span.to_m, "Crosswind ahead", "Out of the crosswind")
        for span in route.crosswind_spans()
    ]
    moments = _last_few(winds, route.distance_m - tuning.ECHELON_FROM_M)
    for kind in (climbs, sectors, _descents(route)):
        moments += _last_few(kind, reading.finale_from_m)
    for line in route.lines:
        words = f"{capitalised(line_noun(line))} in 1 km"
        moments.append(Moment(line.at_m - _RUN_UP_M, line.at_m, words, f"Past the {line.kind}", line=line))
    return sorted(moments, key=lambda moment: moment.from_m)


class Offers:
    def __init__(self, session: RoadSession, route: Route) -> None:
        self._session, self._moments = session, moments_of(route)
        self._at_m = float(session.exact.distance_m[session.you])

    def new(self, handover_m: float) -> list[News]:
        """After a step: an offer to take the bars for what is coming, or to give them back once it has gone.

        There is none close to where the game hands them over anyway, with `handover_m` to go.
        """
        session, before_m = self._session, self._at_m
        self._at_m = at_m = float(session.exact.distance_m[session.you])
        if session.saddled is None or session.to_go_m < handover_m + 2 * _WARNING_M:
            return []
        if not session.holds_bars:
            near = [each for each in self._moments if before_m < each.from_m - _WARNING_M <= at_m]
            words = [
                each.words
                for each in near
                if each.concerns(session.race.setup, session.situation, session.you)
            ]
        elif any(each.from_m - 2 * _WARNING_M < at_m < each.to_m for each in self._moments):
            words = []
        else:
            words = [each.over for each in self._moments if before_m < each.to_m <= at_m]
        return [News(session.race.time_s, at_m, text, "bars") for text in words[:1]]


def _descents(route: Route) -> list[Moment]:
    course = route.course
    falling = np.diff(course.elevations_m) < _DESCENT_GRADE * course.stretch_m
    return [
        Moment(span.from_m, span.to_m, f"A descent of {length_m / 1000:.1f} km", "The descent is over", True)
        for span in route.spans_of(falling)
        if (length_m := span.to_m - span.from_m) >= _DESCENT_M
    ]


def _last_few(moments: list[Moment], from_m: float) -> list[Moment]:
    kept: list[Moment] = []
    for moment in moments:
        if moment.to_m > from_m and not (kept and moment.from_m < kept[-1].to_m + _APART_M):
            kept.append(moment)
    return kept[-_MOST_OF_A_KIND:]
