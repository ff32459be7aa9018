"""A stage race's stages, gaps, aims and verdict in words."""

from game.careers.stage_race.overview import STAGE, Overview
from game.modes.road.wording.goal_words import OUT
from game.ui.words import counted, listed, minutes, ordinal
from sim.road.course import Course
from sim.road.reading import read_course
from sim.road.three_km_rule import ends_at_a_summit
from sim.stage_race.ambition import Ambition, Verdict
from sim.stage_race.itinerary import Stage
from sim.stage_race.legs import Legs
from sprites.jerseys import JERSEYS

AIMS = {"overall": "The overall", "points": "The points", "mountains": "The mountains", "stage": "Stage wins"}
LENGTHS = {False: "Whole stages", True: "Finales only"}
IN = {"overall": "overall", "points": "on points", "mountains": "in the mountains", "stage": "in a stage"}
_AILING = 0.01  # share of his power, from which a bruise or an illness is worth a word


def kind_of(stage: Stage, course: Course) -> str:
    if stage.time_trial:
        return "Time trial" if stage.terrain == "flat" else f"{stage.terrain.capitalize()} time trial"
    return "Summit finish" if ends_at_a_summit(read_course(course)) else stage.terrain.capitalize()


def size_of(course: Course) -> str:
    return f"{course.distance_m / 1000:.0f} km  ·  {read_course(course).ascent_m:,.0f} m up"


def out_words(overview: Overview, rider: int) -> str:
    return OUT.get(overview.standings.out[rider], "abandoned")


def figure(overview: Overview, ranking: str, rider: int) -> str:
    """His points, his gap, or for the first on time, his time."""
    value, standings = overview.value_of(ranking, rider), overview.standings
    if ranking in ("points", "mountains"):
        return f"{value:.0f}"
    if overview.places[ranking][rider] == 1:
        return minutes((standings.latest_s if ranking == STAGE else standings.times_s)[rider])
    return f"+{minutes(value)}"


def margin(overview: Overview, ranking: str, rider: int, other: int) -> str:
    """What separates two riders in a classification: "0:14" or "3 points"; empty if nothing does."""
    gap = abs(overview.value_of(ranking, rider) - overview.value_of(ranking, other))
    if gap < 1:
        return ""
    return counted(int(gap), "point") if ranking in ("points", "mountains") else minutes(gap)


def standing(overview: Overview, jersey: str, rider: int) -> str:
    """Where he stands in a classification, to follow his name: "is 6th overall, 0:22 behind Dravik"."""
    place, ranking = overview.places[jersey].get(rider), overview.rankings[jersey]
    if place is None:
        return f"has not scored {IN[jersey]}"
    if len(ranking) == 1:
        return f"leads {IN[jersey]}"
    other = ranking[place == 1].rider
    gap, name = margin(overview, jersey, rider, other), overview.entrants[other].surname
    if place == 1:
        return f"leads {IN[jersey]}, " + (f"by {gap} from {name}" if gap else f"level with {name}")
    return f"is {ordinal(place)} {IN[jersey]}, " + (f"{gap} behind {name}" if gap else f"level with {name}")


def goal_words(ambition: Ambition) -> str:
    return f"Top {ambition.target} {IN[ambition.aim]}"


def legs_words(legs: Legs, usual: float) -> str:
    """`usual` is the fatigue of the middle of the field."""
    if max(legs.illness, legs.bruising) > _AILING:
        return "Ill" if legs.illness > legs.bruising else "Bruised by a fall"
    if not usual:
        return "Fresh"
    return (
        "Fresher than most"
        if legs.fatigue < 0.92 * usual
        else "More tired than most"
        if legs.fatigue > 1.08 * usual
        else "As tired as the rest"
    )


def result_words(overview: Overview, verdict: Verdict) -> str:
    """What became of the aim."""
    name, aim = overview.entrants[verdict.rider].surname, verdict.ambition.aim
    if verdict.place == 1:
        return f"{name} won {'a stage' if aim == 'stage' else IN[aim]}."
    if verdict.place:
        return f"{name} was {ordinal(verdict.place)} {IN[aim]}."
    if verdict.rider in overview.standings.out:
        return f"{name} {out_words(overview, verdict.rider)}."
    return f"{name} made no stage’s top 10." if aim == "stage" else f"{name} did not score {IN[aim]}."


def honours_words(overview: Overview, verdict: Verdict) -> str:
    """What the team won."""
    won = [
        f"the {JERSEYS[jersey].name} jersey with {overview.entrants[rider].surname}"
        for jersey, rider in verdict.jerseys.items()
    ]
    won += [counted(verdict.stage_wins, "stage")] * bool(verdict.stage_wins)
    return f"Your team won {listed(won) or 'no stage and no jersey'}."
