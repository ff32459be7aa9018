"""The keirin, the sprint and the elimination in the Tour."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.careers.tour.attempt import Attempt, Discipline, Heat, Hold, Player, holding
from game.careers.tour.disciplines.track_field import FieldOptions, field_of, velodrome_of
from game.careers.tour.disciplines.track_measures import MEASURES, to_go_m, you
from levels.tour.event import STARS
from sim.bunch.body import HANDS_OFF, Controls
from sim.core.rivals import RIVALS
from sim.core.streams import Stream
from sim.lab.track_person import Plan, PlannedRider, any_plan, out_the_back, shelter_then_kick, varied
from sim.track.setup import BUNCH_MODES, ROUNDS, KeirinSetup, bunch_setup

_USUAL_RIDERS = {"keirin": 6, "sprint": 2, "elimination": 6}
_KICKS_M = {"keirin": (250.0, 330.0, 180.0), "sprint": (270.0, 400.0, 330.0)}  # that a person tries in turn
_SEARCHED_RIDES, _RIDES_AT_RANDOM = 900, 40  # after those, two rides in three vary the best so far
_PLANNED_M = 700.0  # before this, a searched plan is left to the rider's judgement


class Options(FieldOptions, frozen=True, kw_only=True):
    rivals: str = RIVALS[0]
    round: str = ROUNDS[0]
    attempt: int = 0  # another draw of start positions and tactics for the same field


def following(plan: Plan, compiles: bool = False) -> Player:
    """A simulated person with this plan."""
    return lambda attempt: (
        (steps, [keys]) for steps, keys in PlannedRider(attempt.race, plan, compiles).presses()
    )


def _to_one_heat_all(attempt: Attempt) -> Iterator[Hold]:
    """Races a sprint until it wins a heat, and gives the other away, so that the third decides."""
    won = False
    for hold in following(Plan())(attempt):
        yield (hold[0], [HANDS_OFF]) if won else hold
        heats = (each.rider for each in attempt.events if each.kind == "heat")
        won = won or you(attempt).index in heats


class _Track(Discipline[Options]):
    options, idle = Options, (HANDS_OFF,)

    def __init__(self, mode: str) -> None:
        self._mode, self.measures = mode, MEASURES[mode]
        ways = {"hands-off": holding(HANDS_OFF), "hold-up": holding(Controls(1)), "racing": following(Plan())}
        self.ways = ways | ({"to-one-all": _to_one_heat_all} if mode == "sprint" else {})

    def setup(self, options: Options, heat: Heat) -> KeirinSetup:
        field = field_of(options, heat, _USUAL_RIDERS[self._mode])
        setup = bunch_setup(
            self._mode, options.level, velodrome_of(options), options.class_, field, options.seed
        )
        return replace(setup, rivals=options.rivals, round=options.round, attempt=options.attempt)

    def is_out(self, attempt: Attempt) -> bool:
        """A sprinter may have another heat to ride, so only the end of the match ends a sprint."""
        rider = you(attempt)
        eliminated = self._mode == "elimination" and rider.out_s
        return self._mode != "sprint" and bool(rider.finish_s or rider.fallen or eliminated)

    def person(self, heat: Heat, number: int) -> Player:
        """He knows no event. He races by eye, and then tries the guide's advice one piece at a time."""
        if self._mode == "elimination" or number == 0:
            return following(Plan(leaning=number, hands=number))
        plans = [shelter_then_kick(kick_m) for kick_m in _KICKS_M[self._mode]]
        plans.append(out_the_back(to_go_m(heat.begin())) if self._mode == "keirin" else Plan(leaning=number))
        return following(plans[(number - 1) % len(plans)]._replace(hands=number))

    def search(self, heat: Heat) -> Iterator[Attempt]:
        """Plans at random, and variations on whichever has come nearest to a star that is still unwon."""
        stream, start = Stream(0, "search"), heat.begin()
        reach = min(to_go_m(start), _PLANNED_M), float(start.race.contest.highest_m)
        nearest = [(float("inf"), Plan())] * STARS
        for number in range(_SEARCHED_RIDES):
            unwon = [plan for shortfall, plan in nearest if shortfall]
            if number < _RIDES_AT_RANDOM or number % 3 == 0 or not unwon:
                plan = any_plan(stream, *reach)
            else:
                plan = varied(unwon[0], stream, *reach)
            attempt = heat.ride(following(plan, compiles=True))
            yield attempt
            behind_s = max(0.0, -(attempt.value("margin_s") or -1.0))  # tells apart rides with the same place
            for star in range(STARS):
                shortfall = attempt.shortfall(star) and attempt.shortfall(star) + behind_s
                if shortfall <= nearest[star][0]:
                    nearest[star] = shortfall, plan


DISCIPLINES = {mode: _Track(mode) for mode in BUNCH_MODES}
