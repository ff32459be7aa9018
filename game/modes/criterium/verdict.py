"""Why a player's criterium ended as it did."""

from statistics import fmean

import numpy as np

from game.modes.criterium.situation import Situation
from game.modes.criterium.start_list import StartList
from game.race.stakes import FOR_THE_WIN, Stakes
from game.race.verdict import Verdict
from game.ui.words import counted, ordinal
from sim.core.events import Event
from sim.core.recording import Recording
from sim.criterium.result import CriteriumPlacing
from sim.criterium.setup import CriteriumSetup

_DROPPED_S = 2.0  # behind the last of the bunch
_ALONE_S = 2.0  # a winner's margin
_SPENT, _NEARLY_EMPTY, _EMPTY = 0.45, 0.225, 0.04  # of the reserve
_SPRINT_M, _TOO_FAR_BACK = 200.0, 6  # with this far to go, he is out of it from behind this place
_LONGEST_SPRINT_M, _EMPTY_TOO_SOON_M = 600.0, 40.0  # from the line
_BOXED_S = 2.0  # of the sprint
_WINDY_SHARE = 0.3  # of the race, out of shelter
_MOVE_UP = (
    "Move up on the straights: tap $left or $right into the clear, $hold $up, and let go behind a wheel."
)
_SHELTER = "$Release_up behind a wheel, and it shelters you while your reserve refills."


def _margin_words(gap_s: float, speed_mps: float) -> str:
    if gap_s >= 1:
        return f"{gap_s:.1f} s"
    gap_m = gap_s * speed_mps
    return f"{gap_m:.1f} m" if gap_m >= 1 else f"{max(1, round(100 * gap_m))} cm"


def verdict(
    setup: CriteriumSetup, recording: Recording[CriteriumPlacing], stakes: Stakes = FOR_THE_WIN
) -> Verdict:
    you, places = recording.result.player, stakes.needed.places
    found = _why(setup, recording, places)
    if setup.players == 2 or not you.time_s:
        return found
    first_out = recording.result.riders[places : places + 1]
    spare = [_margin_words(out.time_s - you.time_s, out.finish_mps) for out in first_out if out.time_s]
    return stakes.judge(you.place, found, "".join(spare))


def _why(setup: CriteriumSetup, recording: Recording[CriteriumPlacing], places: int) -> Verdict:
    """For the best placed player. The first cause that applies is the one that mattered most."""
    result, names = recording.result, StartList(setup)
    you, winner = result.player, result.riders[0]
    if setup.players == 2:
        other = next(each for each in result.riders if each.player and each is not you)
        reason = f"{you.name} beat {other.name}: {_fate(you)}, against {_fate(other)}."
        if not you.time_s:
            reason = f"Neither of you finished, but {you.name} got further."
        return Verdict(reason, "You can work together: take turns on the front, and shelter each other.")
    if you.place == 1 and you.time_s:
        return _win(you, result.riders[1])
    falls = [event for event in recording.events if (event.kind, event.rider) == ("crash", 0)]
    last = Situation(setup, recording.trace.at((winner.time_s or recording.trace.views[-1].time_s) - 1))
    dropped = not you.time_s or _is_dropped(last)
    if falls and (dropped or len(falls) > 1 or _lap_at(setup, recording, falls[-1].time_s) >= setup.laps - 1):
        return _fall(names, falls, _lap_at(setup, recording, falls[-1].time_s))
    if dropped:
        return _dropped(setup, recording, you)
    if len(last.groups) > 1 and 0 not in (front := last.groups[0]).riders and you.time_s and winner.time_s:
        who = names.surnames[front.riders[0]] if len(front.riders) == 1 else f"A break of {len(front.riders)}"
        later = f"you came in {you.time_s - winner.time_s:.1f} s later"
        if front.name == "BUNCH":
            return _dropped(setup, recording, you)
        # Unless the sprint behind them had a place that he needed, or he lost it badly too
        if places <= len(front.riders) and you.place <= len(front.riders) + _TOO_FAR_BACK:
            advice = "Watch the gap under the map. Go with a strong attack, or chase it before the bell."
            return Verdict(f"{who} stayed away, and {later}.", advice)
    return _lost_sprint(setup, recording, names, places)


def _fate(rider: CriteriumPlacing) -> str:
    if rider.time_s:
        return ordinal(rider.place)
    return "pulled out" if rider.status == "eliminated" else "out of time"


def _win(you: CriteriumPlacing, second: CriteriumPlacing) -> Verdict:
    gap_s = (second.time_s or 0.0) - (you.time_s or 0.0)
    by = f" by {_margin_words(gap_s, second.finish_mps)}" if second.time_s else ""
    alone = gap_s > _ALONE_S or not second.time_s
    how = "alone" if alone else "from the break" if you.breakaway else "the bunch sprint"
    primes = f", with {counted(you.primes, 'prime')} too" if you.primes else ""
    advice = "Next, try to win it in a sprint." if you.breakaway else "Next, try to win it from a break."
    return Verdict(f"You won {how}{by}{primes}.", advice)


def _lap_at(setup: CriteriumSetup, recording: Recording[CriteriumPlacing], time_s: float) -> int:
    return setup.laps + 1 - max(1, Situation(setup, recording.trace.at(time_s)).laps_to_go(0))


def _is_dropped(now: Situation) -> bool:
    own, bunch = now.group_of(0), now.bunch
    return bool(own and bunch and now.seconds(bunch.tail_m - own.head_m) > _DROPPED_S)


def _fall(names: StartList, falls: list[Event], lap: int) -> Verdict:
    if (culprit := falls[-1].other) > 0:
        reason = f"{names.surnames[culprit]} brought you down on lap {lap}."
        return Verdict(reason, "The nearer the front you ride, the fewer can fall ahead of you.")
    advice = "Off a wheel, brake from the amber bars. In the bunch, hold your line through a corner."
    if len(falls) > 1:
        return Verdict(f"You fell {len(falls)} times, last on lap {lap}.", advice)
    return Verdict(f"You fell on lap {lap}, and it was your own doing.", advice)


def _dropped(setup: CriteriumSetup, recording: Recording[CriteriumPlacing], you: CriteriumPlacing) -> Verdict:
    """It looks at his race up to the last moment at which he was with the bunch."""
    views = recording.trace.views[::5]
    moments = [
        now for view in views if (now := Situation(setup, view)).is_racing(0) and now.is_racing(now.leader)
    ]
    with_them = [now for now in moments if (group := now.group_of(0)) and group.name != "DROPPED"]
    with_them = with_them or moments[:1]
    lost = with_them[-1]
    when = f"on lap {_lap_at(setup, recording, lost.time_s)}"
    when += "" if you.time_s else f", and then {_fate(you)}"
    if lost.cockpit(0).reserve > _SPENT:
        reason = f"You were dropped {when}, with {lost.cockpit(0).reserve:.0%} of your reserve unspent."
        return Verdict(reason, "When a gap opens, $hold $up at once, until you are back on a wheel.")
    place = fmean(float(now.field.position[0]) for now in with_them)
    if place > len(setup.entrants) / 2:
        reason = (
            f"You were dropped {when}. Around {ordinal(round(place))} wheel, every corner cost you a sprint."
        )
        return Verdict(reason, _MOVE_UP)
    return Verdict(f"You were dropped {when}: you had spent your reserve in the wind.", _SHELTER)


def _lost_sprint(
    setup: CriteriumSetup, recording: Recording[CriteriumPlacing], names: StartList, places: int
) -> Verdict:
    """He is compared with the last rider who was in the first `places`."""
    you, trace = recording.result.player, recording.trace
    rival = recording.result.riders[min(places, you.place - 1) - 1]
    to_go_m = setup.finish_m - trace.column("distance_m")
    reserves = trace.column("reserve_j") / setup.entrants[0].reserve_j
    at = int(np.argmax(to_go_m < _SPRINT_M))
    place, reserve = int(trace.column("position")[at]), min(1.0, float(reserves[at]))
    by = _margin_words((you.time_s or 0.0) - (rival.time_s or 0.0), you.finish_mps)
    mate = "Your team-mate " if rival.number - 1 in names.mates[0] else ""
    prize = f" to {ordinal(rival.place)}" if rival.place > 1 else ""
    beaten = f"{mate}{names.surnames[rival.number - 1]} beat you{prize} by {by}"
    usual = round(float(trace.column("position")[: at + 1].mean()))
    too_far_back = place > _TOO_FAR_BACK + places - 1
    if too_far_back and usual > len(setup.entrants) / 2 and you.bell_reserve < _SPENT:
        reason = f"Around {ordinal(usual)} wheel, each corner cost you a sprint"
        return Verdict(f"{reason}: you took the bell with {you.bell_reserve:.0%} left. {beaten}.", _MOVE_UP)
    if too_far_back and you.place > 3:
        return Verdict(
            f"You were {ordinal(place)} with 200 m to go, which is too far back. {beaten}.", _MOVE_UP
        )
    if you.boxed_s > _BOXED_S:
        advice = "Come off the wheel with $left or $right before you sprint, on the side that has room."
        return Verdict(f"You were boxed in for {you.boxed_s:.0f} s of the sprint. {beaten}.", advice)
    if reserve < _NEARLY_EMPTY and (
        you.bell_reserve < _SPENT or you.wind_s > _WINDY_SHARE * (you.time_s or 0)
    ):
        left_at_the_bell = f"You took the bell with {you.bell_reserve:.0%} of your reserve"
        reason = f"{left_at_the_bell}, after {you.wind_s:.0f} s in the wind. {beaten}."
        return Verdict(reason, _SHELTER)
    sprinting = (to_go_m > 0) & (to_go_m < _LONGEST_SPRINT_M)
    empty_m = float(to_go_m[sprinting & (reserves < _EMPTY)].max(initial=0))
    if empty_m > _EMPTY_TOO_SOON_M:
        advice = "Stay on a wheel for longer, and start your sprint later."
        return Verdict(f"Your legs were empty {empty_m:.0f} m from the line. {beaten}.", advice)
    if not you.kick_to_go_m:
        return Verdict(
            f"You never sprinted. {beaten}.", "With 200 m to go, steer into the clear and $hold $up."
        )
    left = float(reserves[np.argmax(to_go_m <= 0)])
    if left > _NEARLY_EMPTY:
        return Verdict(
            f"You crossed the line with {left:.0%} of your reserve. {beaten}.", "Start your sprint sooner."
        )
    advice = "Take the last corner a place or two higher, and throw the bicycle on the gold."
    return Verdict(
        f"{beaten}. You were {ordinal(place)} with 200 m to go, and had {reserve:.0%} left.", advice
    )
