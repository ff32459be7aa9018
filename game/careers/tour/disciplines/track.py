"""The keirin, the sprint and the elimination in the Tour."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.careers.tour.attempt import Attempt, Discipline, Heat, Hold, Player, holding
from game.careers.tour.measures import Measure, as_a_place, place_words, unit, yes_or_no
from game.modes.options import RaceRequest
from game.modes.track.options import FieldOptions, bunch_from
from sim.bunch.body import HANDS_OFF, Controls
from sim.core.checks import Checked
from sim.core.streams import Stream
from sim.track.keirin.state import Rider
from sim.track.setup import KeirinSetup
from sim.track.tuning import STEPS_PER_S
from sim.track.view import riders_in, running_order

_DELAY_STEPS = STEPS_PER_S // 4


class Options(Checked, frozen=True, rename={"class_": "class"}):
    level: str
    seed: int
    class_: str = "A3"
    rivals: str = "club"
    riders: int = 6


def _index(attempt: Attempt) -> int:
    return next(index for index, entrant in enumerate(attempt.setup.entrants) if entrant.player)


def _you(attempt: Attempt) -> Rider:
    rider: Rider = attempt.race.riders[_index(attempt)]
    return rider


def _to_go_m(attempt: Attempt) -> float:
    return float(attempt.race.contest.distance_m - _you(attempt).distance_m)


def _place(attempt: Attempt) -> int | None:
    if attempt.over and not attempt.ended_early:
        return attempt.result.player.place if attempt.result.player.status != "crashed" else None
    riders = riders_in(attempt.view)[: len(attempt.setup.entrants)]
    return running_order(riders, attempt.race.time_s).index(_index(attempt)) + 1


def _margin_s(attempt: Attempt) -> float | None:
    if not attempt.over:
        return None
    first, second, *_ = attempt.order
    return second.time_s - first.time_s if first.player and first.time_s and second.time_s else None


def _kick(from_m: float, swing_s: float) -> Player:
    def play(attempt: Attempt) -> Iterator[Hold]:
        while _to_go_m(attempt) > from_m:
            yield _DELAY_STEPS, [HANDS_OFF]
        yield _DELAY_STEPS, [HANDS_OFF]
        yield round(swing_s * STEPS_PER_S), [Controls(1, 1)]
        yield from holding(Controls(1))(attempt)

    return play


class _Track(Discipline[Options]):
    options, idle = Options, (HANDS_OFF,)
    ways = {"hands-off": holding(HANDS_OFF), "hold-up": holding(Controls(1))}  # noqa: RUF012
    measures = {  # noqa: RUF012
        "to_go_m": Measure(_to_go_m, unit("m"), only="falls"),
        "place": Measure(_place, as_a_place, at_most=place_words),
        "margin_s": Measure(_margin_s, unit("s", 2), at_least="Win by {}"),
        "finished": Measure(lambda attempt: _you(attempt).finish_s > 0, yes_or_no, at_least="Finish"),
        "shelter": Measure(lambda attempt: 100 * _you(attempt).shelter, unit("%")),
        "kick_s": Measure(lambda attempt: _you(attempt).kick_s, unit("s")),
        "kick_to_go_m": Measure(lambda attempt: _you(attempt).kick_to_go_m, unit("m")),
    }

    def setup(self, options: Options, heat: Heat) -> KeirinSetup:
        field = FieldOptions(class_=options.class_, rivals=options.rivals, riders=options.riders)
        setup = bunch_from(heat.plan.mode, RaceRequest(options.level, options.seed), field)
        if heat.rival:
            rival = next(entrant for entrant in setup.entrants if not entrant.player)
            named = (replace(each, name=heat.rival) if each is rival else each for each in setup.entrants)
            setup = replace(setup, entrants=tuple(named))
        return setup

    def is_out(self, attempt: Attempt) -> bool:
        return bool(_you(attempt).finish_s or _you(attempt).fallen)

    def person(self, heat: Heat, number: int) -> Player:
        hands = Stream(number, "person")
        return _kick(hands.bell(250, 25), hands.bell(0.5, 0.1))

    def search(self, heat: Heat) -> Iterator[Attempt]:
        return (heat.ride(_kick(m, swing_s)) for swing_s in (0.5, 0.9, 0.2) for m in range(320, 100, -20))


DISCIPLINES = dict.fromkeys(("keirin", "sprint", "elimination"), _Track())
