"""A meeting's draw sheet: every race, who is in it, and how it ended."""

from pygame import FRect

from game.careers.keirin.words import race_name
from game.ui.layout import rows, split_across, split_down
from sim.keirin_career import meetings, tuning
from sim.keirin_career.state import YOU, KeirinCareer, MeetingRace
from sim.names import surname
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, GREEN, INK, MIST, RED, WHITE


def draw_sheet(canvas: Canvas, box: FRect, career: KeirinCareer) -> None:
    races = career.current_meeting.races
    heats, later = (races[: tuning.HEATS], races[tuning.HEATS :]) if len(races) > 1 else ((), races)
    upper, lower = split_down(box, 0.43 * box.height, None) if heats else (box, box)
    for row, shown in ((upper, heats), (lower, later)):
        columns = [None] * (tuning.HEATS if heats else 1)
        for place, race in zip(split_across(row, *columns), shown, strict=False):
            _draw_race(canvas, place, career, race)


def _draw_race(canvas: Canvas, box: FRect, career: KeirinCareer, race: MeetingRace) -> None:
    canvas.panel(box, race_name(career.current_meeting, race, "").upper(), "" if race.order else "to come")
    points, height = meetings.points_won(career, race), min(34, (box.height - 38) / len(race.riders))
    for place, (number, y) in enumerate(rows(race.order or race.riders, box.y + 32, height)):
        if number == YOU:
            canvas.slab(box.x + 6, y - height / 2 + 1, box.width - 12, height - 2, RED, shadow=False)
        colour = WHITE if race.order or number == YOU else MIST
        canvas.text(str(place + 1) if race.order else "·", box.x + 20, y, 15, colour, "head", 0.5)
        name, room = career.racers[number].name, box.width - 92
        fitting = name if canvas.measure(name) <= room else surname(name)
        canvas.text(fitting, box.x + 32, y, 15, colour, max_width=room)
        if number in points:
            canvas.text(str(points[number]), box.right - 14, y, 15, GOLD, "head", 1)
        if number in meetings.going_through(race):
            canvas.chip("Q", box.right - 56, y, 24, GREEN, INK, 18)
        elif race.order and race.round == "heat" and place == tuning.THROUGH["heat"]:
            canvas.chip("R", box.right - 56, y, 24, AMBER, INK, 18)
