"""Ways of playing a keirin, tried by a simulated person among equals, to see whether skill pays."""

from collections.abc import Mapping, Sequence

from sim.lab.measure import Measure
from sim.lab.styles import fixed_kicks, lazy_measures, wins_by_style
from sim.track.athletes import among_equals
from sim.track.keirin.result import KeirinResult
from sim.track.selfplay.played import Played
from sim.track.setup import KeirinSetup

KICKS_M = (450, 400, 350, 300, 250, 200, 175, 150, 125, 100, 75)

_PLAIN_KICK_WINS = {"club": (25, 45), "pro": (15, 25), "legend": (None, 15)}

Rides = Mapping[str, KeirinResult]  # one race, by the name of the way that it was played


def ride(setup: KeirinSetup) -> Rides:
    setup = among_equals(setup)
    played = Played(setup)
    rides = {
        "reactive": played.what_if(reacts=True),
        "reactive-from-the-bell": played.what_if(reacts=True, waits_for_the_bell=True),
        "up-from-the-bang": played.what_if(kick_m=1e6),
    }
    rides |= fixed_kicks(played, KICKS_M)
    rides["hands-off"] = played.what_if(kick_m=-1e6)
    steering = Played(setup)
    steering.ride(0, steers=True)
    return rides | fixed_kicks(steering, KICKS_M, "wheel-kick")


def measure(races: Sequence[Rides], rivals: str) -> list[Measure]:
    wins = wins_by_style(races)
    best = max((style for style in wins if "kick" in style), key=wins.__getitem__)
    legend, waiting_costs = rivals == "legend", wins["reactive"] - wins["reactive-from-the-bell"]
    return [
        *lazy_measures(wins),
        Measure("Won by sheltering, then ↑ from 250 m", wins["kick-250"], "%", *_PLAIN_KICK_WINS[rivals]),
        Measure(f"Won by the best fixed kick ({best})", wins[best], "%", high=15 if legend else None),
        Measure("Won by reacting", wins["reactive"], "%", low=22 if legend else None),
        Measure("  less, if he waits for the bell, by", waiting_costs, "points", low=5 if legend else None),
    ]
