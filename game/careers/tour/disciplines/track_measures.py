"""What can be measured of the player in a keirin, a sprint or an elimination."""

from collections.abc import Callable
from typing import Any, cast

from game.careers.tour.attempt import Attempt
from game.careers.tour.measures import Measure, as_a_place, place_words, unit, yes_or_no
from game.ui.words import counted
from sim.bunch.tuning import LENGTH_M, THROW_M, WIDTH_M
from sim.track.keirin.tuning import KICK_EFFORT, SHELTERED, TIMED_M
from sim.track.unpaced.race import Heat as SprintHeat
from sim.track.unpaced.race import UnpacedResult
from sim.track.view import riders_in, running_order

_CONTACTS = ("shoulder", "head", "wheels")
_AT_A_LINE_M = 2.5  # more than a rider covers between two looks
_PHOTO_S = 0.05  # a closer margin is shown in thousandths
_JUMP_S = 0.2  # the first moments of a kick


def _index(attempt: Attempt) -> int:
    return next(index for index, entrant in enumerate(attempt.setup.entrants) if entrant.player)


def you(attempt: Attempt) -> Any:
    """The player's row of the race."""
    return attempt.race.riders[_index(attempt)]


def to_go_m(attempt: Attempt) -> float:
    return float(attempt.race.contest.distance_m - you(attempt).distance_m)


def _running_order(attempt: Attempt) -> list[int]:
    def work_out() -> list[int]:
        return running_order(riders_in(attempt.view)[: len(attempt.setup.entrants)], attempt.race.time_s)

    order: list[int] = attempt.once("running order", work_out)
    return order


def _running_place(attempt: Attempt) -> int:
    return _running_order(attempt).index(_index(attempt)) + 1


def _place(attempt: Attempt) -> int | None:
    """A rider who fell has none, except in a sprint, where the heats decide."""
    if you(attempt).fallen and attempt.heat.plan.mode != "sprint":
        return None
    return attempt.result.player.place if attempt.was_ridden_out else _running_place(attempt)


def _margin_s(attempt: Attempt) -> float | None:
    """By how much the player won the last sprint to the line. It is negative for a loss."""
    if not attempt.was_ridden_out or (yours_s := attempt.result.player.time_s) is None:
        return None
    theirs_s = [each.time_s for each in attempt.result.riders if each.time_s and not each.player]
    return float(min(theirs_s) - yours_s) if theirs_s else None


def _is_ahead_of_the_rival(attempt: Attempt) -> bool | None:
    entrants, place = attempt.setup.entrants, _place(attempt)
    named = [
        index for index, each in enumerate(entrants) if each.name == attempt.heat.rival and not each.player
    ]
    if place is None or not named:
        return None
    order = (
        [each.number - 1 for each in attempt.result.riders]
        if attempt.was_ridden_out
        else _running_order(attempt)
    )
    return order.index(named[0]) + 1 > place


def _gap_m(attempt: Attempt) -> float:
    return float(attempt.race.riders[attempt.race.contest.leader].distance_m - you(attempt).distance_m)


def _led_m(attempt: Attempt) -> float:
    """How far the player has ridden since last taking the lead, up to the line."""
    if _place(attempt) != 1:
        return 0.0
    return max(0.0, float(you(attempt).led_from_to_go_m) - max(0.0, to_go_m(attempt)))


def _is_in_the_wind(attempt: Attempt) -> bool:
    return bool(you(attempt).shelter < SHELTERED and to_go_m(attempt) > TIMED_M)


def _is_boxed(attempt: Attempt) -> bool:
    return bool(you(attempt).ahead_gap_m < LENGTH_M and you(attempt).room_right_m < WIDTH_M)


def _contacts(attempt: Attempt) -> int:
    index = _index(attempt)
    return sum(each.kind in _CONTACTS and index in (each.rider, each.other) for each in attempt.events)


def _jump_height_m(attempt: Attempt) -> float | None:
    rider = you(attempt)
    jumping = rider.effort >= KICK_EFFORT and 0 < rider.kick_s <= _JUMP_S
    return float(rider.offset_m) if jumping else None


def _is_throwing(attempt: Attempt) -> bool:
    return bool(abs(to_go_m(attempt)) < _AT_A_LINE_M and you(attempt).reach_m > THROW_M / 2)


def _heats(counts: Callable[[SprintHeat, int], bool]) -> Callable[[Attempt], int]:
    """A count of heats, those of the opening too. `counts` is given each with the player's number."""

    def count(attempt: Attempt) -> int:
        heats = cast("UnpacedResult", attempt.result).heats
        return sum(counts(heat, _index(attempt) + 1) for heat in heats)

    return count


def _to_line_m(attempt: Attempt) -> float:
    return float(attempt.race.contest.next_line_m - you(attempt).distance_m)


def _riders_beaten(attempt: Attempt) -> int:
    """How many riders have fallen or been put out while the player was still in."""
    out_s, others = (
        you(attempt).out_s,
        [each for each in attempt.race.riders if each.index != _index(attempt)],
    )
    if attempt.was_ridden_out:
        return min(len(others) + 1 - attempt.result.player.place, len(others) - 1)
    return sum(bool(each.fallen or 0 < each.out_s < (out_s or attempt.race.time_s + 1)) for each in others)


def _riders_behind(attempt: Attempt) -> int:
    yours_m = you(attempt).distance_m
    return sum(
        bool(each.distance_m < yours_m and not (each.out_s or each.fallen)) for each in attempt.race.riders
    )


def _behind_at_a_line(attempt: Attempt) -> int | None:
    at_a_line = 0 <= _to_line_m(attempt) < _AT_A_LINE_M < to_go_m(attempt)
    return _riders_behind(attempt) if at_a_line else None


def _show_margin(margin_s: float) -> str:
    return unit("s", 3 if abs(margin_s) < _PHOTO_S else 2)(margin_s)


def _at_the_back_words(behind: float) -> str:
    return "Be second last at every line" if behind <= 1 else f"Cross every line in the last {behind + 1:.0f}"


_SHARED: dict[str, Measure[Attempt]] = {
    "to_go_m": Measure(to_go_m, unit("m")),
    "speed_kmh": Measure(lambda attempt: 3.6 * you(attempt).speed_mps, unit("km/h")),
    "height_m": Measure(lambda attempt: you(attempt).offset_m, unit("m", 1)),
    "gap_m": Measure(_gap_m, unit("m")),
    "shelter": Measure(lambda attempt: 100 * you(attempt).shelter, unit("%")),
    "boxed": Measure(_is_boxed, yes_or_no),
    "kick_s": Measure(lambda attempt: you(attempt).kick_s, unit("s")),
    "kick_to_go_m": Measure(
        lambda attempt: you(attempt).kick_to_go_m, unit("m"), "Kick within {} of the line", "Kick from {} out"
    ),
    "finished": Measure(lambda attempt: you(attempt).finish_s > 0, yes_or_no, at_least="Finish"),
    "place": Measure(_place, as_a_place, at_most=place_words),
    "margin_s": Measure(_margin_s, _show_margin, at_least="Win by {}"),
    "beat_rival": Measure(_is_ahead_of_the_rival, yes_or_no, at_least="Beat {rival}"),
    "led_m": Measure(_led_m, unit("m"), "Lead only the last {}", "Lead the last {}"),
    "wind_s": Measure(_is_in_the_wind, unit("s"), "Take under {} of early wind", kept="seconds"),
    "contacts": Measure(
        _contacts,
        lambda contacts: counted(round(contacts), "bump"),
        at_most=lambda most: "Have {} at most" if most else "Touch nobody",
        only="rises",
    ),
    "jump_height_m": Measure(
        _jump_height_m, unit("m", 1), at_least=lambda height_m: f"Jump from {height_m:g} m up", kept="most"
    ),
    "threw": Measure(_is_throwing, yes_or_no, at_least="Throw the bicycle at the line", kept="most"),
}
MEASURES: dict[str, dict[str, Measure[Attempt]]] = {
    "keirin": _SHARED,
    "sprint": {
        **_SHARED,
        "heats": Measure(_heats(lambda heat, number: True)),
        "heats_won": Measure(
            _heats(lambda heat, number: heat.won_by == number),
            at_least=lambda heats: "Win a heat" if heats <= 1 else "Win {} heats",
        ),
        "heats_lost": Measure(
            _heats(lambda heat, number: heat.won_by != number),
            lambda heats: f"{heats:.0f} lost",
            at_most=lambda heats: "Lose one heat at most" if heats else "Lose no heat",
        ),
    },
    "elimination": {
        **_SHARED,
        "to_line_m": Measure(_to_line_m, unit("m")),
        "riders_behind": Measure(_riders_behind),
        "outlasted": Measure(
            _riders_beaten,
            lambda riders: counted(round(riders), "rider"),
            at_least="Outlast {}",
            only="rises",
        ),
        "behind_at_lines": Measure(
            _behind_at_a_line, lambda riders: f"{riders:.0f} behind", _at_the_back_words, kept="most"
        ),
    },
}
