"""The director's cards: the next race, a classification, the sponsor's goals and his verdict."""

from pygame import FRect

from game.careers.director import marks
from game.careers.director.session import DirectorSession
from game.careers.director.stage import stage_name
from game.modes.road.panels.profile import ElevationProfile
from game.ui.words import counted, minutes, ordinal
from levels.courses import NAMED_COURSES
from saves import director_words as words
from sim.director_career import days, tuning, world
from sim.director_career.state import DirectorCareer
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, GREEN, INK, MIST, RED, STEEL, WHITE

_LINE = 25  # the height of a classification's row


def draw_next_race(canvas: Canvas, box: FRect, session: DirectorSession, race: int) -> None:
    career, draft, fixture = session.career, session.draft, session.career.races[race]
    stage = fixture.stage_from(career.day)
    wait = fixture.day_of(stage) - career.day
    title = "NEXT RACE" if wait > 0 else "TODAY" if race in days.your_stages(career) else "RIDDEN TODAY"
    canvas.panel(box, title, "tomorrow" if wait == 1 else f"in {wait} days" if wait > 0 else "")
    profile = FRect(box.right - 330, box.y + 42, 312, 66)
    ElevationProfile(NAMED_COURSES[fixture.stages[stage]]).draw(canvas, profile)
    name = fixture.name if fixture.first > career.day else stage_name(session, race)
    canvas.text(name, box.x + 18, box.y + 60, 38, WHITE, "head", max_width=box.width - 372)
    canvas.chip(f"PRIORITY {draft.entries[race].priority}", box.x + 130, box.y + 17, 90, WHITE, INK, 18, 13)
    terrain = "Time trial" if stage in fixture.time_trials else fixture.terrains[stage].capitalize()
    kind = f"{fixture.days} stages" if fixture.days > 1 and fixture.first > career.day else terrain
    day = words.day_words(fixture.day_of(stage))
    facts = f"{day}  ·  {kind}  ·  {fixture.points} points to the winner"
    canvas.text(facts, box.x + 18, box.y + 96, 17, MIST)
    out = career.classifications[race].out if race in career.classifications else {}
    starters = sorted(draft.entries[race].places, key=lambda rider: rider != draft.leader(race))
    for index, number in enumerate(starters):
        x, y = box.x + 18 + index % 4 * (box.width - 24) / 4, box.y + 146 + index // 4 * 30
        marks.draw_mark(canvas, marks.mark_of(draft, number, race) or marks.STARTER, x, y, 30)
        name = career.riders[number].name + (" (out)" if number in out else "")
        canvas.text(name, x + 38, y, 17, STEEL if number in out else WHITE, max_width=box.width / 4 - 54)
    if missing := draft.vacancies(race):
        canvas.text(f"{counted(missing, 'place')} to fill", box.x + 236, box.y + 17, 15, AMBER)
    elif wait == 1 and (picked := marks.late_picks(draft, race)):
        late = f"The staff picked {counted(len(picked), 'starter')} (≈). You can change that today."
        canvas.text(late, box.x + 236, box.y + 17, 15, AMBER)


def draw_goals(canvas: Canvas, box: FRect, career: DirectorCareer) -> None:
    team = career.yours
    points, wins = world.points_of(career, team), counted(world.wins_of(career, team), "win")
    so_far = f"{ordinal(world.place_of(career, team))}, {points:,} points, {wins}"
    canvas.panel(box, "THE SPONSOR WANTS", so_far if points else "")
    for row, goal in enumerate(career.goals):
        y, met = box.y + 56 + 40 * row, world.is_met(career, goal)
        settled = career.is_over or (goal.kind == "race" and career.races[goal.race].last < career.day)
        if met:
            state, colours = "MET" if settled or goal.kind == "wins" else "ON COURSE", (GREEN, INK)
        else:
            state, colours = ("MISSED", (AMBER, INK)) if settled else ("TO DO", (STEEL, WHITE))
        canvas.chip(state, box.x + 14, y, 84, *colours)
        canvas.text(words.goal_words(career, goal), box.x + 110, y, 17, max_width=box.width - 124)


def draw_verdict(canvas: Canvas, box: FRect, career: DirectorCareer) -> None:
    verdict = world.review(career)
    pleased, moved = world.is_pleased(verdict), verdict.next_division != verdict.division
    canvas.panel(box, "THE SEASON’S VERDICT")
    mood = f"The sponsor is {'pleased' if pleased else 'disappointed'}"
    headline = f"Champions! {mood}" if verdict.place == 1 else mood
    canvas.text(headline, box.x + 18, box.y + 70, 44, GOLD if pleased else AMBER, "head")
    met = counted(verdict.goals_met, "goal")
    signings = counted(tuning.SIGNINGS[pleased], "rider")
    strength = "stronger" if pleased else "weaker"
    lines = (
        f"{ordinal(verdict.place)} in the {verdict.division} division.",
        f"Next year you {'move to' if moved else 'stay in'} the {verdict.next_division} division.",
        f"With {met} met, you may sign {signings}, and whoever joins is {strength}.",
    )
    canvas.paragraph("\n".join(lines), box.x + 18, box.y + 126, box.width - 36, 20)


def draw_classification(canvas: Canvas, box: FRect, career: DirectorCareer, race: int) -> None:
    """Draws a race's leaders, and below them the player's best riders."""
    fixture, standing = career.races[race], career.classifications[race]
    ridden = len(standing.stages)
    note = "result" if ridden == fixture.days else f"after stage {ridden} of {fixture.days}"
    rows, own = int((box.height - 44) // _LINE), career.yours.riders
    if fixture.days > 1 and (won := sum(rider in own for first in standing.stages for rider in first[:1])):
        note = f"{ridden} of {fixture.days} stages, {won} won by you"
    canvas.panel(box, fixture.name.upper(), note)
    placed = list(enumerate(standing.times_s.items(), 1))
    yours = [row for row in placed[rows - 2 :] if row[1][0] in own][:2]
    for index, (place, (rider, time_s)) in enumerate([*placed[: rows - len(yours)], *yours]):
        y, faint = box.y + 48 + index * _LINE, WHITE if rider in own else MIST
        if rider in own:
            canvas.slab(box.x + 8, y - 11, box.width - 16, _LINE - 3, RED, shadow=False)
        if place == 1 and fixture.days > 1:
            canvas.chip("1", box.x + 16, y, 28, GOLD, INK, 18)
        else:
            canvas.text(str(place), box.x + 30, y, 15, WHITE, "head", 0.5)
        canvas.text(career.riders[rider].name, box.x + 54, y, 16, WHITE, "head", max_width=0.36 * box.width)
        canvas.text(career.team_of(rider).name, box.x + 0.51 * box.w, y, 14, faint, max_width=0.27 * box.w)
        gap = minutes(time_s) if place == 1 else f"+{minutes(time_s - placed[0][1][1])}"
        canvas.text(gap, box.right - 20, y, 15, faint, align=1)
