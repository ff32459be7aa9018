"""The director's home: the next race, what is at stake, and one key to go on."""

from functools import partial

from pygame import FRect

from game.race.pause import Dialog
from game.season import marks
from game.season.cell import Choices
from game.season.office import Office, OfficeScene
from game.season.papers import Calendar, Inbox, Rankings, draw_classification
from game.season.programme import ProgrammeScene
from game.season.sheet import Hierarchy
from game.season.stage import StageBriefing, saved_stage, stage_name
from game.season.waiting import Passing
from game.ui.menu import Item
from game.ui.side_menu import RIGHT, TOP, bottom_of
from game.ui.words import counted, ordinal
from sim.season import commands, days, words, world
from sim.season.state import Director, Way, copied
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, GREEN, INK, MIST, STEEL, WHITE

_WAYS: dict[Way, str] = {
    "staff": "The staff plans everything",
    "key-races": "I set the hierarchy and key races",
    "own": "I plan everything",
}


class DirectorsHome(OfficeScene):
    def __init__(self, office: Office) -> None:
        super().__init__(office)
        self._seen = self._now()

    def items(self) -> list[Item]:
        office, career, push = self.office, self.career, self.app.push
        unread = sum(not message.read for message in career.inbox) + len(career.yours.programme.proposals)
        items = [
            *self._next_steps(),
            Item(
                "Programme",
                lambda: push(ProgrammeScene(office)),
                note="Who races where, and why. Your changes are kept.",
            ),
            Item(
                "Hierarchy", lambda: push(Hierarchy(office)), note="Tiers, dossiers and the staff’s warnings."
            ),
            Item(
                "Inbox",
                lambda: push(Inbox(office)),
                lambda: f"{unread} new" * bool(unread),
                note="Reports, proposals and the journal.",
            ),
            Item("Calendar", lambda: push(Calendar(office)), note="Every race, and its result."),
            Item(
                "Rankings",
                lambda: push(Rankings(office)),
                note="Two teams of each division go up, and two go down.",
            ),
            Item(
                "Who plans",
                self._choose_a_way,
                note=f"{_WAYS[career.way]}. Or ask the staff to fill the programme.",
            ),
        ]
        rest = Item(
            "Delegate the season", self._ask_to_delegate, note="The staff rides every race that is left."
        )
        return items + [rest] * (not career.is_over)

    def uncover(self) -> None:
        super().uncover()
        if self._seen != self._now():
            self._seen, self.menu.focus = self._now(), 0

    def draw(self, canvas: Canvas) -> None:
        career, team = self.career, self.career.yours
        self.draw_frame(
            canvas,
            team.name.upper(),
            f"{words.day_words(career.day)}, season {career.season}  ·  {team.division} division",
            44,
        )
        width, bottom = (canvas.width - RIGHT - 24) / 2, bottom_of(canvas)
        upper, race = FRect(RIGHT, TOP, 2 * width + 8, 220), self._next_race()
        if career.is_over:
            self._draw_verdict(canvas, upper)
        elif race is not None:
            self._draw_next_race(canvas, upper, race)
        else:
            canvas.panel(upper, "YOUR RACING IS OVER FOR THIS YEAR")
        self._draw_goals(canvas, FRect(RIGHT, TOP + 228, width, 168))
        news = FRect(RIGHT, TOP + 404, width, bottom - TOP - 404)
        canvas.panel(news, "LATEST NEWS")
        for row, message in enumerate(
            [each for each in reversed(career.inbox) if not each.title.startswith("Result")][:5]
        ):
            y, colour = (
                news.y + 50 + 29 * row,
                MIST if message.read else AMBER if message.important else WHITE,
            )
            canvas.label(words.day_words(message.day), news.x + 16, y)
            canvas.text(message.title, news.x + 66, y, 16, colour, max_width=width - 80)
        box = FRect(RIGHT + width + 8, TOP + 228, width, bottom - TOP - 228)
        ridden = [each for each in career.classifications if each in team.programme.entries]
        if ridden:
            draw_classification(
                canvas, box, career, max(ridden, key=lambda each: min(career.races[each].last, career.day))
            )
        else:
            canvas.panel(box, "HOW IT WORKS")
            advice = "The programme is yours to write." if career.way == "own" else "The season is planned."
            advice += " Enter takes you to each race, and delegates it.\n\n"
            advice += "Whatever you change in the programme is yours: nothing but an injury will undo it."
            canvas.paragraph(advice, box.x + 16, box.y + 54, width - 32, 18, MIST)

    def _now(self) -> tuple[int, int, int]:
        return self.career.season, self.career.day, len(days.your_stages(self.career))

    def _next_race(self) -> int | None:
        career = self.career
        ahead = [
            race
            for race, entry in career.yours.programme.entries.items()
            if not entry.forfeit and career.races[race].last >= career.day
        ]
        return next(iter(days.your_stages(career) or ahead), None)

    def _next_steps(self) -> list[Item]:
        career, due = self.career, days.your_stages(self.career)
        if career.is_over:
            return [
                Item(
                    "Begin the next season",
                    self._next_season,
                    note="Riders age, some retire, and the staff plans anew.",
                )
            ]
        if not due:
            race = self._next_race()
            until = self._end if race is None else max(career.day + 1, career.races[race].first)
            return [
                Item("Go on", partial(self._pass, until), note="To your next race, or to important news.")
            ]
        if left := [race for race in due if saved_stage(self.office, race).is_file()]:
            note = f"You left {stage_name(self.office, left[0])} midway."
            return [Item("Back to the race", partial(self._brief, left[0]), note=note)]
        fixture = career.races[due[0]]
        steps = [
            Item(
                "Delegate the race",
                partial(self._delegate, fixture.last + 1),
                note=f"The staff rides {' and '.join(career.races[race].name for race in due)}.",
            )
        ]
        if fixture.last > career.day:
            steps.append(
                Item("Delegate today", partial(self._delegate, career.day + 1), note="One stage only.")
            )
        for race in due:
            label = "Go to the briefing" if len(due) == 1 else f"Briefing: {career.races[race].name}"
            note = f"Direct {stage_name(self.office, race)} from the car, or ride it."
            steps.append(Item(label, partial(self._brief, race), note=note))
        return steps

    @property
    def _end(self) -> int:
        return max(race.last for race in self.career.races) + 1

    def _brief(self, race: int) -> None:
        self.app.push(StageBriefing(self.office, race))

    def _pass(self, until: int) -> None:
        self.app.push(
            Passing(
                self.office, until, lambda career: self._has_news(career) or bool(days.your_stages(career))
            )
        )

    def _delegate(self, until: int) -> None:
        """It stops at the start of any other race of the team's, and for important news."""

        def stops(career: Director) -> bool:
            starts = any(career.races[race].first == career.day for race in days.your_stages(career))
            return starts or self._has_news(career)

        self.app.push(Passing(self.office, until, stops))

    def _has_news(self, career: Director) -> bool:
        return any(message.important for message in career.inbox[len(self.career.inbox) :])

    def _ask_to_delegate(self) -> None:
        def delegate() -> None:
            self.app.swap(Passing(self.office, self._end, lambda career: False))

        items = [
            Item("Not yet", self.app.pop),
            Item("Delegate it", delegate, note="Esc stops it on any day."),
        ]
        self.app.push(Dialog(self.app, "THE WHOLE SEASON?", items, self.draw))

    def _choose_a_way(self) -> None:
        options: list[tuple[str, commands.Command]] = [
            (label, commands.SetWay(way)) for way, label in _WAYS.items()
        ]
        options.append(("Fill the programme now", commands.PlanTheRest()))
        self.app.push(Choices(self.office, f"Now: {_WAYS[self.career.way]}", options, self.draw))

    def _next_season(self) -> None:
        career = copied(self.career)
        world.next_season(career)
        self.office.save(career)
        self.refresh()

    def _draw_next_race(self, canvas: Canvas, box: FRect, race: int) -> None:
        career, draft, fixture = self.career, self.office.draft, self.career.races[race]
        wait = fixture.first - career.day
        canvas.panel(
            box,
            "NEXT RACE" if wait > 0 else "TODAY" if race in days.your_stages(career) else "RIDDEN TODAY",
            f"in {counted(wait, 'day')}" * (wait > 0),
        )
        name = fixture.name if wait > 0 else stage_name(self.office, race)
        canvas.text(name, box.x + 18, box.y + 60, 38, WHITE, "head", max_width=box.width - 180)
        canvas.chip(
            f"PRIORITY {draft.entries[race].priority}", box.right - 128, box.y + 60, 110, WHITE, INK, 26, 17
        )
        terrain = fixture.terrains[max(0, -wait)].capitalize()
        kind = f"{fixture.days} stages" if fixture.days > 1 and wait > 0 else terrain
        canvas.text(
            f"{words.day_words(max(fixture.first, career.day))}  ·  {kind}  ·  "
            f"{fixture.points} points to the winner",
            box.x + 18,
            box.y + 96,
            17,
            MIST,
        )
        out = career.classifications[race].out if race in career.classifications else {}
        starters = sorted(draft.entries[race].places, key=lambda rider: rider != draft.leader(race))
        for index, number in enumerate(starters):
            x, y = box.x + 18 + index % 4 * (box.width - 24) / 4, box.y + 134 + index // 4 * 30
            marks.draw_mark(canvas, marks.mark_of(draft, number, race) or marks.STARTER, x, y, 30)
            name = career.riders[number].name + " (out)" * (number in out)
            canvas.text(name, x + 38, y, 17, STEEL if number in out else WHITE, max_width=box.width / 4 - 54)
        if missing := draft.vacancies(race):
            canvas.text(
                f"{counted(missing, 'place')} to fill", box.right - 18, box.y + 96, 17, AMBER, align=1
            )

    def _draw_goals(self, canvas: Canvas, box: FRect) -> None:
        career, team = self.career, self.career.yours
        points, wins = world.points_of(career, team), counted(world.wins_of(career, team), "win")
        canvas.panel(
            box,
            "THE SPONSOR WANTS",
            f"{ordinal(world.place_of(career, team))}, {points:,} points, {wins}" * bool(points),
        )
        for row, goal in enumerate(career.goals):
            y, met = box.y + 56 + 40 * row, world.is_met(career, goal)
            settled = career.is_over or (goal.kind == "race" and career.races[goal.race].last < career.day)
            state = (
                ("MET" if settled or goal.kind == "wins" else "ON COURSE")
                if met
                else "MISSED"
                if settled
                else "TO DO"
            )
            canvas.chip(
                state,
                box.x + 14,
                y,
                84,
                GREEN if met else AMBER if settled else STEEL,
                INK if met or settled else WHITE,
            )
            canvas.text(words.goal_words(career, goal), box.x + 110, y, 17, max_width=box.width - 124)

    def _draw_verdict(self, canvas: Canvas, box: FRect) -> None:
        verdict = world.review(self.career)
        pleased, moved = world.is_pleased(verdict), verdict.next_division != verdict.division
        canvas.panel(box, "THE SEASON’S VERDICT")
        canvas.text(
            "Champions! " * (verdict.place == 1)
            + f"The sponsor is {'pleased' if pleased else 'disappointed'}",
            box.x + 18,
            box.y + 70,
            44,
            GOLD if pleased else AMBER,
            "head",
        )
        met = counted(sum(met for _, met in verdict.goals), "goal")
        lines = (
            f"{ordinal(verdict.place)} in the {verdict.division} division.",
            f"Next year you {'move to' if moved else 'stay in'} the {verdict.next_division} division.",
            f"With {met} met, whoever joins this winter will be {'stronger' if pleased else 'weaker'}.",
        )
        canvas.paragraph("\n".join(lines), box.x + 18, box.y + 126, box.width - 36, 20)
