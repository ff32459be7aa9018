"""What is at stake for the player in the next stage, in two sentences."""

from game.careers.stage_race import words
from game.careers.stage_race.overview import Overview
from game.ui.words import counted, ordinal
from sim.road.course import Course
from sim.stage_race.ambition import Ambition, place_in
from sim.stage_race.itinerary import Stage
from sim.stage_race.prizes import lines_of


def where_you_stand(overview: Overview, rider: int, ambition: Ambition) -> str:
    name, aim = overview.entrants[rider].surname, ambition.aim
    if rider in overview.standings.out:
        return f"{name} {words.out_words(overview, rider)}."
    if aim != "stage":
        if overview.ridden:
            return f"{name} {words.standing(overview, aim, rider)}."
        return f"{name} is {ordinal(ambition.on_paper)} on paper for {words.AIMS[aim].lower()}."
    if wins := sum(first[:1] == [rider] for first in overview.standings.stages):
        return f"{name} has won {counted(wins, 'stage')}."
    best = place_in(overview.standings, aim, rider)
    return f"{name} is hunting a stage" + (f": the best so far is {ordinal(best)}." if best else ".")


def against_the_rival(overview: Overview, rider: int, rival: int) -> str:
    """Empty where `where_you_stand` has already named him."""
    places, name = overview.places["overall"], overview.entrants[rival].surname
    if not overview.ridden:
        return f"The main rival is {name}."
    if places[rival] == 1 + (places[rider] == 1):
        return ""
    gap = words.margin(overview, "overall", rider, rival)
    side = "ahead" if places[rival] < places[rider] else "behind"
    return f"{name}, the main rival, is {f'{gap} {side}' if gap else 'level'}."


def what_the_day_holds(stage: Stage, course: Course, aim: str, matters: bool) -> str:
    if aim == "stage":
        if matters:
            return "No stage in the race is a better chance."
        return "Other stages offer more." + " The break is the best chance." * (not stage.time_trial)
    if stage.time_trial:
        if aim == "overall":
            return "Every second counts, and no wheel helps."
        return "The first fifteen score points." if aim == "points" else "No summit gives points today."
    lines = lines_of(course)
    if aim in ("points", "mountains"):
        prizes = (line.points if aim == "points" else line.mountain_points for line in lines)
        if not (firsts := [points[0] for points in prizes if points]):
            return "No summit gives points today."
        return f"Up to {counted(sum(firsts), 'point')} can be won today, at {counted(len(firsts), 'line')}."
    if lines[-1].category in ("1", "HC"):
        return "It ends on a summit, where the overall is won and lost."
    if lines[-1].category:
        return "It ends uphill, where seconds can be won and lost."
    return {
        "flat": f"Stay out of trouble, and watch the wind. The winner gains {lines[-1].bonuses_s[0]} s.",
        "hilly": "The hills can open gaps, so stay near your rivals.",
        "mountain": "The passes will thin the favourites, and the last descent leads to the line.",
    }.get(stage.terrain, "Rough roads split the field, and a fall can cost the race.")
