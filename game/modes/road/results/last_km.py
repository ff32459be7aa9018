"""What a player who held the bars did wrong in the last kilometre."""

from game.race.verdict import Verdict
from game.ui.words import ordinal
from sim.bunch import road_tuning
from sim.bunch.body import Controls
from sim.core.recording import Recording
from sim.road import tuning
from sim.road.result import LastKm, RoadPlacing
from sim.road.saddle import Bars, Saddle

_BURIED = 20
_EARLY_KICK_M, _LATE_KICK_M = 380.0, 110.0


def held_the_bars(recording: Recording[RoadPlacing]) -> bool:
    """Whether the player was steering when his race ended."""
    given = (each for _, held in reversed(recording.commands) for each in reversed(held))
    return isinstance(
        next((each for each in given if isinstance(each, Bars | Controls | Saddle)), None), Controls
    )


def sprint_mistake(km: LastKm) -> Verdict | None:
    """The worst mistake of the last kilometre, if any. Its reason is to follow the rider's name."""
    kick_m, kick_in_time = km.kick_to_go_m, "$Hold $up from about 250 m."
    if kick_m > _EARLY_KICK_M:
        advice = "A sprint fades as your reserve goes. Wait until about 250 m."
        return Verdict(f"sprinted from {kick_m:.0f} m, which is too far", advice)
    if not kick_m and km.boxed_s < 2:
        return Verdict("never sprinted", kick_in_time)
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
        return Verdict(f"spent {km.wind_s:.0f} s in the wind before the sprint", advice)
    return Verdict(f"sprinted only from {kick_m:.0f} m", kick_in_time) if kick_m < _LATE_KICK_M else None


def uphill_mistake(km: LastKm) -> Verdict | None:
    if km.reserve < road_tuning.BACK_FROM_EMPTY:
        advice = "Keep to what you can hold to the top, even if the wheels go: they may come back."
        return Verdict(f"reached the red kite {ordinal(km.place)}, with {km.reserve:.0%} in reserve", advice)
    if not km.kick_to_go_m and km.place <= tuning.CONTENDERS and km.reserve > 0.5:
        advice = "Attack before it, or $hold $up for the last 100 m."
        return Verdict(f"had {km.reserve:.0%} in reserve at the red kite, and never sprinted", advice)
    return None
