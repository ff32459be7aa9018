"""`derny levels`."""

from game.cli.options import AsJson, print_json
from game.cli.tables import print_table
from levels.catalogue import velodromes
from sim.track.oval import banking_deg
from sim.track.setup import TRACK_MODES


def levels(as_json: AsJson = False) -> None:
    """List what can be raced."""
    if as_json:
        print_json([{"name": name, "mode": mode} for mode in TRACK_MODES for name in velodromes()])
        return
    rows = [
        (
            name,
            track.name,
            f"{track.lap_m:.0f} m",
            track.surface,
            f"{banking_deg(track):.0f}°",
            f"{track.air.altitude_m:.0f} m",
            f"{track.keirin.sprint_m:.0f} m",
        )
        for name, track in velodromes().items()
    ]
    print_table(
        f"Velodromes, for {', '.join(TRACK_MODES)}",
        ("Level", "Name", ">Lap", "Surface", ">Banking", ">Altitude", ">Keirin"),
        rows,
    )
