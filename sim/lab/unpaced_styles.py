"""Ways of playing a sprint or an elimination, tried by a simulated person among equals."""

from collections.abc import Mapping, Sequence
from typing import Any

from sim.lab.measure import Measure
from sim.lab.styles import lazy_measures, wins_by_style
from sim.track.athletes import among_equals
from sim.track.selfplay.unpaced_person import PlayedUnpaced, SweptSprint
from sim.track.setup import UnpacedSetup
from sim.track.unpaced.race import UnpacedResult

KICKS_M = {
    "sprint": (600, 500, 450, 400, 360, 330, 300, 270, 240, 200, 150, 100),
    "elimination": (250, 200, 150, 100, 50),  # before every line that counts
}
STEADY_KMH = (46, 49, 52)  # in an elimination, until the last 250 m

_BEST_JUMP_WINS = {"club": (60, None), "pro": (None, 60), "legend": (None, 45)}
_REACTING_GAINS = 10  # points on the best fixed way, against legends

Rides = Mapping[str, UnpacedResult]  # one race, by the name of the way that it was played


def styles(mode: str) -> dict[str, dict[str, Any]]:
    ways: dict[str, dict[str, Any]] = {
        "reactive": {"reacts": True},
        "hands-off": {"kick_m": -1e6},
        "up-from-the-bang": {"kick_m": 1e6},
    }
    for kick_m in KICKS_M[mode]:
        ways[f"kick-{kick_m}"] = {"kick_m": kick_m}
        ways[f"wheel-kick-{kick_m}"] = {"kick_m": kick_m, "steers": True}
    if mode == "elimination":
        ways |= {f"steady-{kmh}": {"steady_mps": kmh / 3.6, "kick_m": 250} for kmh in STEADY_KMH}
    return ways


def ride(setup: UnpacedSetup) -> Rides:
    equals, ways = among_equals(setup), styles(setup.mode)
    swept: dict[str, UnpacedResult] = {}
    if setup.mode == "sprint":
        for name, steers in (("kick", False), ("wheel-kick", True)):
            sprint = SweptSprint(equals, steers)
            swept |= {f"{name}-{kick_m}": sprint.play_kick(kick_m) for kick_m in KICKS_M["sprint"]}
    return {name: swept.get(name) or PlayedUnpaced(equals, **way).play() for name, way in ways.items()}


def measure(races: Sequence[Rides], rivals: str) -> list[Measure]:
    wins = wins_by_style(races)
    best = max((style for style in wins if style != "reactive"), key=wins.__getitem__)
    target = _BEST_JUMP_WINS[rivals] if races[0][best].mode == "sprint" else (None, None)
    gains = wins["reactive"] - wins[best]
    return [
        *lazy_measures(wins),
        Measure(f"Won by the best fixed way ({best})", wins[best], "%", *target),
        Measure("Won by reacting", wins["reactive"], "%"),
        Measure("  more than that way, by", gains, "points", _REACTING_GAINS if rivals == "legend" else None),
    ]
