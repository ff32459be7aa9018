"""What a season's classifications add up to."""

from typing import NamedTuple

from sim.director_career.state import DirectorCareer

PODIUM = 3


class Finish(NamedTuple):
    race: int
    place: int
    rider: int


def best_finishes(career: DirectorCareer) -> list[Finish]:
    """The team's podiums, and its best place in each other race. The highest and biggest come first."""
    finishes = []
    for race, standing in career.classifications.items():
        placed = enumerate(standing.times_s, 1)
        own = [Finish(race, place, rider) for place, rider in placed if rider in career.yours.riders]
        finishes += [each for each in own if each.place <= PODIUM] or own[:1]
    return sorted(finishes, key=lambda each: (each.place, -career.races[each.race].points))


def stages_won(career: DirectorCareer) -> int:
    """By the player's team, in stage races."""
    races = (each for race, each in career.classifications.items() if career.races[race].days > 1)
    return sum(rider in career.yours.riders for each in races for first in each.stages for rider in first[:1])


def great_podiums(career: DirectorCareer, count: int) -> dict[int, list[int]]:
    """The first three of the season's biggest races, by date."""
    finished = [race for race, standing in career.classifications.items() if standing.times_s]
    biggest = sorted(finished, key=lambda race: -career.races[race].points)[:count]
    return {race: list(career.classifications[race].times_s)[:PODIUM] for race in sorted(biggest)}
