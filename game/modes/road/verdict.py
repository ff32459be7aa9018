"""Why the player's rider finished where he did, and what to try next."""

from typing import NamedTuple

from game.modes.road.route import Route
from game.modes.road.situation import Situation
from game.modes.road.start_list import StartList
from game.race.verdict import Verdict
from game.ui.words import minutes, ordinal
from sim.bunch import road_tuning
from sim.bunch.body import Controls
from sim.core.recording import Recording
from sim.road import tuning
from sim.road.result import LastKm, RiderDay, RoadPlacing, RoadResult
from sim.road.saddle import Bars, Saddle
from sim.road.view import field_in

_WITH_THE_WINNER_S = 12.0
_SOLO_S = 3.0
_IN_HAND = 0.4  # of his reserve: with more, it was not his legs that gave out
_BURIED = 20
_LED_OUT_M = 500.0
_EARLY_KICK_M, _LATE_KICK_M = 380.0, 110.0
_TASK_WORDS = {"pulling": "pulling", "attacking": "attacks", "escape": "escaping"}


class Parting(NamedTuple):
    """When a rider was last with the main group, or ahead of it."""

    time_s: float
    distance_m: float
    place: int
    fuel: float
    reserve: float  # the least share of it that he had in the next minute or so


def _parting(recording: Recording[RoadPlacing], start_list: StartList, rider: int) -> Parting | None:
    """When he lost the main group for good, or None if he was still in it at the red kite."""
    kite_s = next((event.time_s for event in recording.events if event.kind == "kite"), float("inf"))
    views = [view for view in recording.trace.views if view.time_s <= kite_s]
    for view in reversed(views):
        field = field_in(view)
        situation = Situation(field, start_list)
        group = situation.group_of(rider)
        if group is not None and situation.behind_main_s(group) < 5:
            place = situation.place_of(rider)
            soon = (each for each in views if 0 <= each.time_s - view.time_s <= 3 * tuning.SAMPLE_S)
            reserve = (
                min(field_in(each).reserve_j[rider] for each in soon) / start_list.full_reserves_j[rider]
            )
            found = Parting(view.time_s, field.distance_m[rider], place, field.glycogen[rider], reserve)
            return None if view is views[-1] else found
    return None


def verdict(
    recording: Recording[RoadPlacing], result: RoadResult, route: Route, start_list: StartList, car: bool
) -> Verdict:
    you, winner = result.player, result.riders[0]
    rider = you.number - 1
    day = next(day for day in result.team_days if day.number == you.number)
    name = start_list.surnames[rider]
    fell = day.last_km and day.last_km.fell
    if you.status == "crashed" or fell:
        blameless = "It was bad luck. R races the same course again."
        touched = "Brake on the amber bars before a corner, and do not steer into a rider or a wheel."
        return Verdict(f"{name} crashed.", touched if fell and _held_the_bars(recording) else blameless)
    if you is winner and you.time_s:
        how = "from the day’s break" if you.breakaway else f"as the {ordinal(you.seeding)} seed"
        if len(result.riders) > 1 and (lead_s := (result.riders[1].time_s or 0.0) - you.time_s) > _SOLO_S:
            how += f", alone by {minutes(lead_s)}"
        elif (km := day.last_km) and km.kick_to_go_m:
            led = f" and led out to {km.led_out_to_m:.0f} m" if 0 < km.led_out_to_m < _LED_OUT_M else ""
            how += f": {ordinal(km.place)} at the red kite{led}, he sprinted from {km.kick_to_go_m:.0f} m"
        return Verdict(f"{name} won, {how}.", "Try it as an outsider, or on another kind of course.")
    uphill = route.stretch_at(route.distance_m - 500).grade > tuning.CLIMBING
    behind_s = (you.time_s or float("inf")) - (winner.time_s or 0.0)
    if behind_s > _WITH_THE_WINNER_S:
        if parted := _parting(recording, start_list, rider):
            return _dropped(recording, parted, day, route, name, car)
        gaps_s = [(you.time_s or 0) - (other.time_s or 0) for other in result.riders[: you.place - 1]]
        if max(gaps_s, default=0) > _WITH_THE_WINNER_S and not (uphill and day.last_km):
            late_move = f"{start_list.surnames[winner.number - 1]}’s late move"
            move = "The day’s break" if winner.breakaway else late_move
            chase = "Order a chase by radio while the gap is under 6 s for each km left."
            advice = chase if winner.breakaway or car else f"Be on Follow attacks in the finale. {chase}"
            return Verdict(f"{move} stayed away, by {minutes(behind_s)}.", advice)
    return _beaten(day, you, winner, name, car, uphill, _held_the_bars(recording))


def _dropped(
    recording: Recording[RoadPlacing], parted: Parting, day: RiderDay, route: Route, name: str, car: bool
) -> Verdict:
    where = f"with {route.to_go_words(parted.distance_m)} to go"
    for event in recording.events:
        his_mishap = event.rider == day.number - 1 and event.kind in ("puncture", "crash")
        if his_mishap and abs(event.time_s - parted.time_s) < 2 * tuning.SAMPLE_S:
            advice = "Radio the helpers to protect the leader: they will wait, and tow him."
            return Verdict(f"{name} had a {event.kind} {where}, and never got back.", advice)
    feature = route.feature_at(parted.distance_m - 200) or route.feature_at(parted.distance_m + 200)
    on = f"on the {feature.noun} " if feature else ""
    if costly := _costliest(day):
        advice = "Tell him to save energy until the finale." if car else "Sit in until the finale."
        return Verdict(f"{name} was dropped {on}{where}, on {parted.fuel:.0%} fuel, after {costly}.", advice)
    if not feature and route.stretch_at(parted.distance_m).echelon > 0:
        reason = f"{name} lost the wheel in the crosswind {where}, from {ordinal(parted.place)} place."
        move_up = "Press $right before the crosswind: only the first twelve are sheltered."
        return Verdict(reason, "Helpers who protect him keep him nearer the front." if car else move_up)
    if parted.reserve > _IN_HAND:
        advice = "Be on Follow attacks in the finale, or press $two to follow the favourite."
        reason = f"{name} let the front group go {on}{where}, with {parted.reserve:.0%} of his reserve."
        return Verdict(reason, "Order him to mark the favourite." if car else advice)
    advice = "Start a climb at the front, to have places to lose; or get ahead of it in the day’s break."
    if feature and not car and route.climb_at(parted.distance_m):
        advice = "Start a climb at the front. If the pace is more than you can hold, $one rides your own."
    return Verdict(f"{name}’s reserve ran out {on}{where}. {_legs(day)}", advice)


def _held_the_bars(recording: Recording[RoadPlacing]) -> bool:
    """Whether the player was steering when his race ended."""
    given = (each for _, held in reversed(recording.commands) for each in reversed(held))
    return isinstance(
        next((each for each in given if isinstance(each, Bars | Controls | Saddle)), None), Controls
    )


def _beaten(
    day: RiderDay,
    you: RoadPlacing,
    winner: RoadPlacing,
    name: str,
    car: bool,
    uphill: bool,
    at_the_bars: bool,
) -> Verdict:
    if (costly := _costliest(day)) and (not day.last_km or day.last_km.reserve < 0.8):
        advice = "Whoever sits in longest sprints best."
        return Verdict(f"{name} had little left for the finish, after {costly}.", advice)
    if day.last_km and at_the_bars and (mistake := (_uphill_mistake if uphill else _mistake)(day.last_km)):
        return Verdict(f"{name} {mistake.reason}.", mistake.advice)
    at_the_kite = f"was {ordinal(you.kite_place)} at the red kite, and " if you.kite_place else ""
    reason = f"{name}, seeded {you.seeding}, {at_the_kite}lost to the {ordinal(winner.seeding)} seed."
    if you.seeding > tuning.CONTENDERS:
        advice = "An outsider’s best chance is the day’s break. Or choose a favourite in the briefing."
    elif car:
        advice = "Keep the helpers fresh for the finish."
    elif not at_the_bars:
        advice = "The computer rode the finish. $bars takes the bars, to ride it yourself."
    elif uphill:
        advice = "Let the others set the pace, and spend your reserve once, near the top."
    else:
        advice = "Little went wrong. Try another wheel, or another moment to sprint."
    return Verdict(f"{reason} {_legs(day)}", advice)


def _mistake(km: LastKm) -> Verdict | None:
    """The worst mistake of the last kilometre, if any. Its reason is to follow the rider's name."""
    kick_m, kick_in_time = km.kick_to_go_m, "$Hold $up from about 200 m."
    if kick_m > _EARLY_KICK_M:
        advice = "A sprint fades as your reserve goes. Wait until about 200 m."
        return Verdict(f"sprinted from {kick_m:.0f} m, and faded", advice)
    if not kick_m and km.boxed_s < 2:
        return Verdict("followed wheels to the line, and never sprinted", kick_in_time)
    if km.place > _BURIED:
        advice = (
            "Press $right twice with 7 km to go, and with the bars follow your train, or move up outside."
        )
        return Verdict(f"was {ordinal(km.place)} at the red kite: too far back", advice)
    if km.boxed_s >= 2:
        advice = "Amber bars mark a shut side. Get to the edge of the bunch before you sprint."
        return Verdict(f"was boxed in for {km.boxed_s:.0f} s", advice)
    if km.wind_s > 20:
        advice = "Steer onto a wheel, and $release_up."
        return Verdict(f"spent {km.wind_s:.0f} s in the wind before his sprint", advice)
    return Verdict(f"sprinted only from {kick_m:.0f} m", kick_in_time) if kick_m < _LATE_KICK_M else None


def _uphill_mistake(km: LastKm) -> Verdict | None:
    if km.reserve < road_tuning.BACK_FROM_EMPTY:
        advice = "Keep to what you can hold to the top, even if the wheels go: they may come back."
        return Verdict(
            f"reached the red kite {ordinal(km.place)}, with {km.reserve:.0%} of his reserve", advice
        )
    if not km.kick_to_go_m and km.place <= tuning.CONTENDERS and km.reserve > 0.5:
        advice = "Attack before it, or $hold $up for the last 100 m."
        return Verdict(f"had {km.reserve:.0%} of his reserve at the red kite, and never sprinted", advice)
    return None


def _costliest(day: RiderDay) -> str:
    """The work that he chose, if it was a large part of his day."""
    total_j = sum(spent.work_j for spent in day.tasks.values())
    chosen = _TASK_WORDS.keys() & day.tasks.keys()
    task = max(chosen, key=lambda task: (day.tasks[task].work_j, task), default=None)
    if task is None or day.tasks[task].work_j < 0.15 * total_j:
        return ""
    return f"{day.tasks[task].distance_m / 1000:.0f} km of {_TASK_WORDS[task]}"


def _legs(day: RiderDay) -> str:
    legs = "bad" if day.form < 0.97 else "good" if day.form > 1.03 else ""
    return f"He had {legs} legs today." if legs else ""
