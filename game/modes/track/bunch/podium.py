"""What is at stake in a bunch race on the track, and its podium."""

from game.modes.track.bunch.field import StartList
from game.race.podium import STEPS, Placed, Podium
from game.race.race_podium import margin_figure, race_podium, time_or_gap
from game.race.stakes import FOR_THE_WIN, Outcome, Stakes
from game.shell.app import App
from game.ui.words import clock, counted, ordinal
from sim.rivals.manners import track_manner
from sim.track.keirin.result import KeirinPlacing, KeirinResult
from sim.track.setup import KeirinSetup, UnpacedSetup
from sim.track.unpaced.race import UnpacedResult

PLACED = ("finished", "eliminated")
_THROUGH = {"heat": 2, "semi-final": 3}  # of a keirin


def stakes_of(setup: KeirinSetup) -> Stakes:
    """Before the final, a keirin is ridden to qualify. Somebody always goes out."""
    places = min(_THROUGH.get(setup.round, 1), len(setup.entrants) - 1)
    if isinstance(setup, UnpacedSetup) or places == 1:
        return FOR_THE_WIN if len(setup.entrants) > STEPS else FOR_THE_WIN._replace(consolation=None)
    follows = f"The first {places} go through from a {setup.round}. In a final, only the win will do."
    return Stakes(Outcome(places, "Qualified", follows), missed="Not qualified", podium=True)


def podium_of(app: App, setup: KeirinSetup, result: KeirinResult, note: str) -> Podium | None:
    kits, you = StartList.of(setup).kits, result.player
    heats, exits = (result.heats, result.exits) if isinstance(result, UnpacedResult) else ((), ())
    out_on = {each.number: f"Lap {each.lap}" for each in exits}

    def heats_won(placing: KeirinPlacing) -> int:
        return sum(heat.won_by == placing.number for heat in heats)

    def placed(each: KeirinPlacing) -> Placed | None:
        figure = (
            counted(heats_won(each), "heat")
            if heats
            else out_on.get(each.number) or time_or_gap(result, each)
        )
        rider = Placed(each.name, kits[each.number - 1], each.team, figure, each.player)
        return rider if each.status in PLACED or heats else None

    def manner_of(each: KeirinPlacing) -> str:
        entrant = setup.entrants[each.number - 1]
        return track_manner(
            entrant.athlete.balance, None if isinstance(setup, UnpacedSetup) else entrant.habit
        )

    figures = [("Heats", f"{heats_won(you)}–{len(heats) - heats_won(you)}")] if heats else []
    figures += margin_figure(result, you) if not heats else []
    if you.last_200_s:
        figures += [
            ("Last 200 m", f"{clock(you.last_200_s)} s"),
            ("On the line", f"{3.6 * you.finish_mps:.1f} km/h"),
        ]
    if you.kick_to_go_m and not exits:
        figures.append(("Kicked at", f"{you.kick_to_go_m:.0f} m"))
    figures.append(("Seeded", ordinal(you.seeding)))
    race = result.mode if isinstance(setup, UnpacedSetup) or setup.round == "final" else setup.round
    return race_podium(app, result, placed, manner_of, race, note, figures)
