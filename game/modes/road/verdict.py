"""Why the player's rider finished where he did, and what to try next."""

from typing import NamedTuple

from game.modes.road.route import Route
from game.modes.road.situation import Situation
from game.modes.road.start_list import StartList
from game.modes.road.words import to_go_words
from game.race.verdict import Verdict
from game.ui.words import minutes, ordinal
from sim.core.recording import Recording
from sim.road import tuning
from sim.road.result import LastKm, RiderDay, RoadPlacing, RoadResult
from sim.road.view import field_in

_WITH_THE_WINNER_S = 12.0
_BURIED = 30
_EARLY_KICK_M, _LATE_KICK_M = 400.0, 130.0
_TASK_WORDS = {"pulling": "pulling", "attacking": "attacks", "escape": "escaping"}


class Parting(NamedTuple):
    """When a rider was last with the main group, or ahead of it."""

    time_s: float
    distance_m: float
    place: int
    fuel: float


def parting(recording: Recording[RoadPlacing], start_list: StartList, rider: int) -> Parting | None:
    """None if he was still there at the red kite."""
    kite_s = next((event.time_s for event in recording.events if event.kind == "kite"), float("inf"))
    views = [view for view in recording.trace.views if view.time_s <= kite_s]
    for view in reversed(views):
        field = field_in(view)
        situation = Situation(field, start_list)
        party = situation.number_of(rider)
        if party is not None and situation.gap_s(situation.main, party) < 5:
            found = Parting(
                view.time_s, field.distance_m[rider], situation.place_of(rider), field.glycogen[rider]
            )
            return None if view is views[-1] else found
    return None


def verdict(
    recording: Recording[RoadPlacing], result: RoadResult, route: Route, start_list: StartList, car: bool
) -> Verdict:
    you, winner = result.player, result.riders[0]
    rider = you.number - 1
    day = next(day for day in result.team_days if day.number == you.number)
    name = start_list.surnames[rider]
    if you.status == "crashed" or (day.last_km and day.last_km.fell):
        blameless = "It was bad luck. R races the same course again."
        touched = "Steering into a rider, or riding into a wheel, can bring you down."
        return Verdict(
            f"{name} crashed.", touched if day.last_km and day.last_km.fell and not car else blameless
        )
    if you is winner and you.time_s:
        how = "from the day’s break" if you.breakaway else f"as the {ordinal(you.seeding)} seed"
        if day.last_km and day.last_km.kick_to_go_m:
            at_the_kite, kick_m = ordinal(day.last_km.place), day.last_km.kick_to_go_m
            how += f": {at_the_kite} at the red kite, he kicked {kick_m:.0f} m out"
        return Verdict(f"{name} won, {how}.", "Try it as an outsider, or on another kind of course.")
    behind_s = (you.time_s or float("inf")) - (winner.time_s or 0.0)
    if behind_s > _WITH_THE_WINNER_S:
        if parted := parting(recording, start_list, rider):
            return _dropped(recording, parted, day, route, name, car)
        ahead = [
            other
            for other in result.riders[: you.place - 1]
            if (you.time_s or 0) - (other.time_s or 0) > _WITH_THE_WINNER_S
        ]
        if ahead and not (day.last_km and route.stretch_at(route.distance_m - 500).grade > tuning.CLIMBING):
            move = (
                "The day’s break"
                if winner.breakaway
                else f"{start_list.surnames[winner.number - 1]}’s late move"
            )
            chase = "Order a chase by radio while the gap is under 6 s for each km left."
            return Verdict(
                f"{move} stayed away, by {minutes(behind_s)}.",
                chase if winner.breakaway or car else f"Be on Follow attacks in the finale. {chase}",
            )
    return _beaten(day, you, winner, name, car)


def _dropped(
    recording: Recording[RoadPlacing], parted: Parting, day: RiderDay, route: Route, name: str, car: bool
) -> Verdict:
    where = f"with {to_go_words(parted.distance_m, route.distance_m)} to go"
    for event in recording.events:
        if (
            event.rider == day.number - 1
            and event.kind in ("puncture", "crash")
            and abs(event.time_s - parted.time_s) < 2 * tuning.SAMPLE_S
        ):
            return Verdict(
                f"{name} had a {event.kind} {where}, and never got back.",
                "Radio the helpers to protect the leader: they will wait, and tow him.",
            )
    feature = route.feature_at(parted.distance_m - 200) or route.feature_at(parted.distance_m + 200)
    named = feature and (feature.name if feature.name.startswith("HC") else feature.name.lower())
    on = f"on the {named} " if named else ""
    if costly := _costliest(day):
        advice = "Tell him to save energy until the finale." if car else "Sit in until the finale."
        return Verdict(f"{name} was dropped {on}{where}, on {parted.fuel:.0%} fuel, after {costly}.", advice)
    if not feature and route.stretch_at(parted.distance_m).echelon > 0:
        advice = (
            "Helpers who protect him keep him nearer the front."
            if car
            else "Press $right before the crosswind: only the first twelve are sheltered."
        )
        return Verdict(
            f"{name} lost the wheel in the crosswind {where}, from {ordinal(parted.place)} place.", advice
        )
    return Verdict(
        f"{name}’s reserve ran out {on}{where}. {_legs(day)}",
        "Start a climb at the front, to have places to lose; or get ahead of it in the day’s break.",
    )


def _beaten(day: RiderDay, you: RoadPlacing, winner: RoadPlacing, name: str, car: bool) -> Verdict:
    if (costly := _costliest(day)) and (not day.last_km or day.last_km.reserve < 0.8):
        return Verdict(
            f"{name} had little left for the finish, after {costly}.", "Whoever sits in longest sprints best."
        )
    if day.last_km and not car and (mistake := _mistake(day.last_km, name)):
        return mistake
    at_the_kite = f"was {ordinal(day.last_km.place)} at the red kite, and " if day.last_km else ""
    reason = (
        f"{name}, seeded {you.seeding}, {at_the_kite}lost to the {ordinal(winner.seeding)} seed. {_legs(day)}"
    )
    if you.seeding > tuning.CONTENDERS:
        return Verdict(
            reason, "An outsider’s best chance is the day’s break. Or choose a favourite in the briefing."
        )
    return Verdict(
        reason,
        "Keep the helpers fresh for the finish."
        if car
        else "Little went wrong. Try another wheel, or a later kick.",
    )


def _mistake(km: LastKm, name: str) -> Verdict | None:
    if km.kick_to_go_m > _EARLY_KICK_M:
        return Verdict(
            f"{name} kicked {km.kick_to_go_m:.0f} m out, and faded.",
            "A kick lasts about 15 s: some 250 m on the flat.",
        )
    if not km.kick_to_go_m and km.boxed_s < 2:
        return Verdict(
            f"{name} followed wheels to the line, and never kicked.", "$Hold $up from about 250 m."
        )
    if km.place > _BURIED:
        return Verdict(
            f"{name} was {ordinal(km.place)} at the red kite: too far back.",
            "Press $right twice with 5 km to go.",
        )
    if km.boxed_s >= 2:
        return Verdict(
            f"{name} was boxed in for {km.boxed_s:.0f} s.",
            "Amber bars mark a shut side. Get to the edge of the bunch before you kick.",
        )
    if km.wind_s > 20:
        return Verdict(
            f"{name} spent {km.wind_s:.0f} s in the wind before his kick.",
            "Steer onto a wheel, and $release_up.",
        )
    if km.kick_to_go_m < _LATE_KICK_M:
        return Verdict(f"{name} kicked only {km.kick_to_go_m:.0f} m out.", "$Hold $up from about 250 m.")
    return None


def _costliest(day: RiderDay) -> str:
    """The work that he chose, if it was a large part of his day."""
    total_j = sum(spent.work_j for spent in day.tasks.values())
    task = max(
        _TASK_WORDS.keys() & day.tasks.keys(), key=lambda task: (day.tasks[task].work_j, task), default=None
    )
    if task is None or day.tasks[task].work_j < 0.15 * total_j:
        return ""
    return f"{day.tasks[task].distance_m / 1000:.0f} km of {_TASK_WORDS[task]}"


def _legs(day: RiderDay) -> str:
    return (
        "He had bad legs today." if day.form < 0.97 else "He had good legs today." if day.form > 1.03 else ""
    )
