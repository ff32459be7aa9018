"""What is at stake in a career's race, the podium after a final, and a promotion's fanfare."""

from functools import partial

from pygame import FRect

from game.careers.keirin.people import kits_in, said_by
from game.careers.keirin.words import GOALS, OCCASIONS, city_of, points_needed, today
from game.race.fanfare import Honour, promotion
from game.race.podium import STEPS, Panel, Placed, Podium, Remark
from game.race.stakes import Outcome, Stakes
from game.shell.app import App
from game.ui.easing import glide
from game.ui.words import counted, ordinal
from sim.keirin_career import meetings, tuning
from sim.keirin_career.state import YOU, KeirinCareer, MeetingRace
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import GOLD, GREEN, MIST, WHITE


def stakes_of(career: KeirinCareer, race: MeetingRace) -> Stakes:
    qualified = Outcome(tuning.THROUGH[race.round], "Qualified", "You ride the final.")
    if race.round == "heat":
        second_chance = Outcome(qualified.places + 1, "Repechage", "Win it, and you ride the final.")
        in_the_league = career.you.rank == tuning.LEAGUE_RANK
        return Stakes(qualified, second_chance, "To the consolation" if in_the_league else "Knocked out")
    if race.round == "repechage":
        return Stakes(qualified, missed="Knocked out")
    won = Outcome(1, "Consolation won" if race.round == "consolation" else "Victory")
    if race.round == "final" and len(race.riders) > STEPS:
        return Stakes(won, Outcome(STEPS, "On the podium"))
    scoring = len(meetings.points_table(career.you.rank, race.round)) * (race.round == "consolation")
    return Stakes(won, Outcome(scoring, "In the points") if scoring else None)


def podium_of(app: App, career: KeirinCareer) -> Podium:
    """The podium of the meeting's final, which the player has ridden."""
    meeting = career.current_meeting
    final = meeting.races[-1]
    kits, points, placed = kits_in(final), meetings.points_won(career, final), {}
    for number in final.order:
        rider, figure = career.racers[number], f"{points[number]} pts" if number in points else ""
        note = "your nemesis" if number == career.nemesis else ""
        placed[number] = Placed(rider.name, kits[number], rider.team, figure, number == YOU, note)
    rivals = [number for number in final.order if number != YOU]
    speaker = career.nemesis if career.nemesis is not None and career.nemesis in rivals else rivals[0]
    remark = Remark(placed[speaker], said_by(app, career.racers[speaker], after=True).line)
    title = f"{CLASSES[career.you.rank]} final" if meeting.occasion == "open" else OCCASIONS[meeting.occasion]
    panel = Panel("EARNED", today(career), partial(_draw_earnings, career))
    return Podium(title, city_of(meeting.level), list(placed.values()), remark, panel)


def promotion_of(career: KeirinCareer) -> Honour | None:
    """The honour for the year just ended, if it brought a promotion."""
    year = career.years[-1]
    rank, detail = (
        CLASSES[year.next_rank],
        f"You scored {counted(year.points, 'point')} in {CLASSES[year.rank]}.",
    )
    return promotion(rank, f"Rank {rank}", detail) if year.next_rank > year.rank else None


def _draw_earnings(career: KeirinCareer, canvas: Canvas, box: FRect, age_s: float) -> None:
    line, x, room = career.history[-1], box.centerx, box.width - 16
    figure, unit = (f"+{round(line.points * glide(age_s, 0.4))}", "POINTS")
    if line.occasion != "open":
        figure, unit = ordinal(line.place), "A TROPHY FOR YOUR SHELF"
    canvas.text(figure, x, box.y + 70, 72, GOLD, "head", 0.5)
    canvas.label(unit, x, box.y + 122, 0.5)
    goal = GOALS[career.current_meeting.goal]
    canvas.label("GOAL MET" if line.goal_met else "GOAL MISSED", x, box.y + 180, 0.5)
    canvas.text(goal, x, box.y + 204, 19, GREEN if line.goal_met else MIST, "head", 0.5, room)
    place = ordinal(career.ranked(career.you.rank).index(YOU) + 1)
    canvas.label(f"THIS YEAR IN {CLASSES[career.you.rank]}", x, box.y + 264, 0.5)
    canvas.text(f"{place}, with {career.you.points}", x, box.y + 298, 34, WHITE, "head", 0.5, room)
    canvas.text(points_needed(career), x, box.y + 336, 17, MIST, align=0.5, max_width=room)
