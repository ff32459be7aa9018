"""A road race's podium, on which any of the player's team counts as his."""

from game.modes.road.reading.start_list import StartList
from game.modes.road.wording.race_words import behind_words
from game.race.podium import Placed, Podium
from game.race.race_podium import race_podium
from game.shell.app import App
from game.ui.words import minutes, ordinal
from sim.rivals.manners import road_manner
from sim.road.result import RoadPlacing, RoadResult
from sim.road.setup import RoadSetup


def best_of_the_team(setup: RoadSetup, result: RoadResult) -> RoadPlacing:
    return next(each for each in result.riders if each.number - 1 in setup.own)


def podium_of(app: App, setup: RoadSetup, result: RoadResult, note: str) -> Podium | None:
    names, best, won_s = StartList(setup), best_of_the_team(setup, result), result.riders[0].time_s or 0.0

    def placed(each: RoadPlacing) -> Placed | None:
        if not each.time_s:
            return None
        rider = each.number - 1
        figure = behind_words(each.time_s - won_s) if each.place > 1 else minutes(won_s)
        return Placed(each.name, names.kit_of(rider), each.team, figure, rider in names.own)

    def manner_of(each: RoadPlacing) -> str:
        return road_manner(setup.racers[each.number - 1])

    figures = [("Seeded", ordinal(best.seeding))]
    if best.kite_place:
        figures.append(("At the red kite", ordinal(best.kite_place)))
    if best.breakaway:
        figures.append(("In the day’s break", "Yes"))
    if best.time_s:
        figures.append(("Average speed", f"{3.6 * result.distance_m / best.time_s:.1f} km/h"))
        figures.append(("On the line", f"{3.6 * best.finish_mps:.1f} km/h"))
    return race_podium(
        app, result, placed, manner_of, "Stage" if setup.stage else "Race", note, figures, best
    )
