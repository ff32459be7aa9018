"""The lane race in the Tour. A rival coaches the second team, and rides as its last rider."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from game.careers.tour.attempt import Attempt, Discipline, Heat, Placed, Player, holding
from game.careers.tour.disciplines.practising import Habits, as_player, clock_measures, practise
from game.careers.tour.measures import Measure, as_a_place, lead_words, place_words, unit
from game.modes.lanes.reading import draft_of, running_order
from game.ui.words import capitalised
from levels.finding import require_listed
from levels.lanes import lane_levels
from sim.core.checks import Checked, require_between
from sim.core.streams import Stream
from sim.lab.lane_person import Style, orders
from sim.lanes.coaches import BUILT_IN
from sim.lanes.race import LaneCommand
from sim.lanes.rules import LaneSetup, Rules, speed_to_hold
from sim.lanes.state import Rider
from sim.lanes.view import field_in

if TYPE_CHECKING:
    from game.race.mode import Mode

_SPARE_LANES = 2
_HABITS: Habits = {
    "spare_mps": (0.5, 1.0, 1.4, 1.8, 2.2, 2.6, 3.0),
    "go_m": (0.0, 25.0, 40.0, 60.0, 80.0),
    "side": (-1, 1),
    "kept": (0.0, 0.001, 0.002, 0.004),
    "launch_s": range(1, 12),
    "joins_m": (0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 4.0),
}


class Options(Checked, frozen=True):
    coaches: tuple[str, ...]  # the player's first
    seed: int = 0  # of the starting lanes
    riders: int = 3  # in each team
    distance_m: float = 1000.0  # with as much energy for each metre as the Dash has

    def __post_init__(self) -> None:
        require_between("the number of coaches", len(self.coaches), 2, 10)
        require_between("distance_m", self.distance_m, 200, 5000)
        for coach in self.coaches:
            require_listed("built-in coach", coach, BUILT_IN)


def _you(attempt: Attempt) -> Rider:
    rider: Rider = attempt.race.riders[attempt.setup.players_rider]
    return rider


def _rivals_rider(setup: LaneSetup) -> int:
    return 2 * setup.rules.riders - 1


def _names(heat: Heat) -> list[str]:
    names = [capitalised(name) for name in heat.setup.rider_names]
    names[heat.setup.players_rider] = heat.player_name
    if heat.rival:
        names[_rivals_rider(heat.setup)] = heat.rival
    return names


def _to_go_m(attempt: Attempt) -> float:
    return float(attempt.setup.rules.distance_m - _you(attempt).distance_m)


def _has_vanished(attempt: Attempt) -> bool:
    """Whether the player ran out of energy, or of time."""
    return not _you(attempt).finish_s and (attempt.race.done or not _you(attempt).racing)


def _place(attempt: Attempt) -> int | None:
    if _has_vanished(attempt):
        return None
    return int(_you(attempt).place) or running_order(field_in(attempt.view)).index(_you(attempt).index) + 1


def _lead_over_s(attempt: Attempt, others: list[Rider]) -> float | None:
    """Over the first of these: on the road, and then at the line. One who runs dry is timed at the limit."""
    you = _you(attempt)
    if _has_vanished(attempt):
        return None
    if not attempt.race.done:
        return float((you.distance_m - max(other.distance_m for other in others)) / max(1.0, you.speed_mps))
    first_s = min(other.finish_s or attempt.setup.rules.time_limit_s for other in others)
    return float(first_s - you.finish_s)


def _lead_s(attempt: Attempt) -> float | None:
    return _lead_over_s(attempt, [attempt.race.riders[_rivals_rider(attempt.setup)]])


def _margin_s(attempt: Attempt) -> float | None:
    """Over the best rider of any other team."""
    return _lead_over_s(attempt, [rider for rider in attempt.race.riders if rider.team])


def _margin_words(margin_s: float) -> str:
    if margin_s < 0:
        return f"Finish within {-margin_s:g} s of every other team"
    return f"Beat every other team{f' by {margin_s:g} s' if margin_s else ''}"


def _team_points(attempt: Attempt) -> int:
    return int(attempt.race.result().points[attempt.setup.team_names[0]])


def _saved(attempt: Attempt) -> float:
    you = _you(attempt)
    return float(100 * you.saved / (you.saved + you.spent or 1))


def _shelter(attempt: Attempt) -> float:
    field = field_in(attempt.view)
    return 100 * draft_of(field, field.lane, attempt.setup.players_rider)


def _spare_mps(attempt: Attempt) -> float:
    return float(speed_to_hold(_you(attempt).energy, _to_go_m(attempt)) - _you(attempt).speed_mps)


_MEASURES: dict[str, Measure[Attempt]] = {
    **clock_measures(lambda attempt: float(_you(attempt).finish_s)),
    "to_go_m": Measure(_to_go_m, unit("m"), only="falls"),
    "speed_mps": Measure(lambda attempt: _you(attempt).speed_mps, unit("m/s", 1)),
    "shelter": Measure(_shelter, unit("%")),
    "spare_mps": Measure(_spare_mps, unit("m/s", 1)),
    "place": Measure(_place, as_a_place, place_words),
    "lead_s": Measure(_lead_s, unit("s", 2), at_least=lead_words),
    "margin_s": Measure(_margin_s, unit("s", 2), at_least=_margin_words),
    "team_points": Measure(_team_points, unit("points"), at_least="Take {} for your team", only="rises"),
    "saved": Measure(_saved, unit("%", 1), at_least=lambda share: f"Save {share:g}% in the draft"),
    "energy": Measure(
        lambda attempt: 100 * _you(attempt).energy / attempt.setup.rules.energy,
        unit("%", 1),
        lambda share: f"Leave {share:g}% at most in the tank",
        lambda share: f"Keep {share:g}% in the tank",
        only="falls",
    ),
}


def _teams_to_follow(setup: LaneSetup) -> list[int]:
    """Those that form a line, the player's own first."""
    lines = [team for team, coach in enumerate(setup.coaches) if coach in ("train", "diplomat", "paceline")]
    return lines or [0]


class _Lanes(Discipline[Options]):
    options, idle, measures, limit_s = Options, (LaneCommand(),), _MEASURES, 1200.0
    ways = {"hands-off": holding(LaneCommand()), "hold-up": holding(LaneCommand(1))}  # noqa: RUF012

    def setup(self, options: Options, heat: Heat) -> LaneSetup:
        dash, teams = lane_levels()["dash"], len(options.coaches)
        energy = dash.energy * options.distance_m / dash.distance_m
        lanes = teams * options.riders + _SPARE_LANES
        rules = Rules(heat.event.name, lanes, options.distance_m, teams, options.riders, energy)
        return LaneSetup("tour", rules, options.coaches, options.seed, heat.player_name)

    def is_out(self, attempt: Attempt) -> bool:
        return not _you(attempt).racing

    def person(self, heat: Heat, number: int) -> Player:
        """He rides as the guide says, with a start and a margin that differ from try to try."""
        hands = Stream(number, "person")
        style = Style(
            _teams_to_follow(heat.setup)[0],
            spare_mps=hands.bell(2.0, 0.4),
            kept=hands.uniform(0.004, 0.012),
            launch_s=hands.bell(6.0, 1.5),
            joins_m=hands.bell(2.0, 0.6),
        )
        return as_player(orders, style)

    def search(self, heat: Heat) -> Iterator[Attempt]:
        teams = _teams_to_follow(heat.setup)
        return practise(
            heat, lambda style: as_player(orders, style), Style(teams[0]), {**_HABITS, "team": teams}
        )

    def order(self, attempt: Attempt) -> list[Placed]:
        names = _names(attempt.heat)
        return [
            Placed(names[each.number - 1], capitalised(each.team), each.player, each.time_s)
            for each in attempt.race.result().riders
        ]

    def mode(self, heat: Heat) -> Mode[Any]:
        from game.modes.lanes.mode import LaneMode

        mode = LaneMode(heat.setup)
        mode.rider_names = _names(heat)
        return mode


DISCIPLINES = {"lanes": _Lanes()}
