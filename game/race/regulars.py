"""Free play's regulars: they remember every race that one player finishes against them, and speak of it."""

from collections.abc import Iterable

from game.race.mode import Ride
from game.race.rivalry import Said, remember, said_after, said_before
from game.shell.app import App
from levels.rivals.regulars import regulars
from saves.run_file import Run
from sim.core.race import Placing
from sim.rivals.history import Encounter


def remember_regulars(ride: Ride, run: Run) -> None:
    if met := _met(ride, run):
        you, where = run.recording.result.player, run.header.summary.venue
        remember(ride.app, {rival.name: encounter(you, rival, where) for rival in met})


def opening_word(app: App, names: Iterable[str]) -> Said | None:
    """From the regular in a field who has raced the player most."""
    present = [name for name in names if name in regulars()]
    name = max(present, key=lambda name: app.rivalries.with_rider(name).races, default=None)
    return None if name is None else said_before(app, name, regulars()[name])


def parting_word(ride: Ride, run: Run) -> Said | None:
    """From the regular who finished nearest to the player, and the one ahead if two are as near."""
    met = [rival for rival in _met(ride, run) if ride.app.rivalries.with_rider(rival.name).races]
    if not met:
        return None
    place = run.recording.result.player.place
    name = min(met, key=lambda rival: abs(rival.place - place)).name
    return said_after(ride.app, name, regulars()[name])


def encounter(you: Placing, rival: Placing, where: str | None = None) -> Encounter:
    """How a race went between the two, from their lines of its result."""
    won, margin_s = you.place < rival.place, None
    if you.status == rival.status == "finished" and you.time_s and rival.time_s:
        margin_s = round(abs(you.time_s - rival.time_s), 4)
    loser_fell = (rival if won else you).status == "crashed"
    return Encounter(won, margin_s, where or None, ("they-fell" if won else "you-fell") if loser_fell else "")


def _met(ride: Ride, run: Run) -> list[Placing]:
    """In finishing order. Nobody was met in a race that was only watched, or had two players."""
    riders = run.recording.result.riders
    if ride.mode.demo or sum(rider.player for rider in riders) != 1:
        return []
    return [rider for rider in riders if rider.name in regulars() and not rider.player]
