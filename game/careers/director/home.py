"""The director's home: the next race, what is at stake, and one key to go on."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.careers.director.advance_days import AdvanceDays
from game.careers.director.calendar import Calendar
from game.careers.director.cards import draw_classification, draw_goals, draw_next_race, draw_verdict
from game.careers.director.decisions import DecisionMenu, Options
from game.careers.director.hierarchy import Hierarchy
from game.careers.director.inbox import Inbox
from game.careers.director.marks import late_picks
from game.careers.director.objectives import Objectives
from game.careers.director.programme import ProgrammeScene
from game.careers.director.rankings import DivisionRankings
from game.careers.director.review import SeasonReview
from game.careers.director.session import DirectorScene, DirectorSession
from game.careers.director.stage import briefing_for, classifications_of, stage_name, was_left_midway
from game.shell.scene import Scene
from game.ui.advice import in_the_players_terms, naming_keys
from game.ui.dialog import Dialog
from game.ui.layout import split_across, split_down
from game.ui.menu import Item
from saves import director_words as words
from sim.director_career import commands, days
from sim.director_career.programme import PlanningMode
from sim.director_career.state import DirectorCareer
from sprites.canvas import Canvas
from sprites.palette import AMBER, MIST, WHITE
from sprites.pen import Point

_MENU_HEIGHT = 500
_PLANNING_MODES: dict[PlanningMode, str] = {
    "staff": "The staff plans everything",
    "key-races": "I set the hierarchy and key races",
    "own": "I plan everything",
}


class DirectorsHome(DirectorScene):
    def __init__(self, session: DirectorSession) -> None:
        super().__init__(session)
        self._seen = self._now()
        self._news = FRect()  # where the news panel was last drawn

    def items(self) -> list[Item]:
        def page(label: str, scene: Callable[[DirectorSession], Scene], note: str) -> Item:
            return Item(label, lambda: self.app.push(scene(self.session)), note=note)

        career = self.career
        unread = sum(not message.read for message in career.inbox) + len(career.yours.programme.proposals)
        badge = f"{unread} new" if unread else ""
        who_plans = f"{_PLANNING_MODES[career.way]}. Or ask the staff to fill the programme."
        items = [
            *self._next_steps(),
            *self._late_picks(),
            *self._classifications(),
            page("Season planner", ProgrammeScene, "Who races where, and why. Your changes are kept."),
            page("Objectives", Objectives, "Who aims at which race, and who will be ready."),
            page("Hierarchy", Hierarchy, "Tiers, dossiers and the staff’s warnings."),
            Item("Inbox", self._open_inbox, lambda: badge, note="Reports, proposals and the journal."),
            page("Calendar", Calendar, "Every race, and its result."),
            page("Rankings", DivisionRankings, "Two teams of each division go up, and two go down."),
            Item("Who plans", self._choose_who_plans, note=who_plans),
        ]
        if not career.is_over:
            note = "The staff rides every race that is left."
            items.append(Item("Delegate the season", self._ask_to_delegate, note=note))
        return items

    def point(self, place: Point, clicked: bool) -> None:
        if clicked and self._news.collidepoint(place):
            self._open_inbox()
        else:
            super().point(place, clicked)

    def uncover(self) -> None:
        super().uncover()
        if self._seen != self._now():
            self._seen, self.menu.focus = self._now(), 0

    def close(self) -> None:
        self.app.careers.close(self.session.file)

    def draw(self, canvas: Canvas) -> None:
        career, team = self.career, self.career.yours
        today = f"{words.day_words(career.day)}, season {career.season}"
        row = min(44, _MENU_HEIGHT / len(self.menu.items))
        page = self.draw_frame(canvas, team.name.upper(), f"{today}  ·  {team.division} division", row)
        upper, lower = split_down(page, 220, None)
        left, box = split_across(lower, None, None)
        goals, news = split_down(left, 168, None)
        self._news = news
        if career.is_over:
            draw_verdict(canvas, upper, career)
        elif (race := self._next_race()) is not None:
            draw_next_race(canvas, upper, self.session, race)
        else:
            canvas.panel(upper, "YOUR RACING IS OVER FOR THIS YEAR")
        draw_goals(canvas, goals, career)
        canvas.panel(news, "LATEST NEWS")
        for row, message in enumerate([each for each in reversed(career.inbox) if not each.routine][:5]):
            y, (title, _) = news.y + 50 + 29 * row, words.report_words(career, message.report)
            colour = MIST if message.read else AMBER if message.important else WHITE
            canvas.label(words.day_words(message.day), news.x + 16, y)
            canvas.text(title, news.x + 66, y, 16, colour, max_width=news.width - 80)
        if (latest := self._latest_race()) is not None:
            draw_classification(canvas, box, career, latest)
        else:
            canvas.panel(box, "HOW IT WORKS")
            advice = "The programme is yours to write." if career.way == "own" else "The season is planned."
            advice += " $confirm goes on to each race. Ride it, direct it from the car, or delegate it.\n\n"
            advice += "Whatever you change in the programme is yours: nothing but an injury will undo it."
            advice = in_the_players_terms(self.app, advice)
            canvas.paragraph(advice, box.x + 16, box.y + 54, box.width - 32, 18, MIST)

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

    def _latest_race(self) -> int | None:
        career = self.career
        ridden = [each for each in career.classifications if each in career.yours.programme.entries]
        return max(ridden, key=lambda each: min(career.races[each].last, career.day), default=None)

    def _classifications(self) -> list[Item]:
        """The way to all four of them, if the team's latest race is a stage race."""
        race = self._latest_race()
        if race is None or self.career.races[race].days == 1:
            return []
        note = f"The overall, points, mountains and young riders of {self.career.races[race].name}."
        return [
            Item("Classifications", lambda: self.app.push(classifications_of(self.session, race)), note=note)
        ]

    def _next_steps(self) -> list[Item]:
        career, due = self.career, days.your_stages(self.career)
        if career.is_over:
            note = "The season’s podiums, who comes and goes, and riders to sign."
            return [Item("On to the winter", lambda: self.app.push(SeasonReview(self.session)), note=note)]
        if not due:
            race = self._next_race()
            until = self._day_after_season if race is None else max(career.day + 1, career.races[race].first)
            note = "To your next race, or to important news."
            return [Item("Go on", partial(self._go_on, until), note=note)]
        if left := [race for race in due if was_left_midway(self.session, race)]:
            note = f"You left {stage_name(self.session, left[0])} midway."
            return [Item("Back to the race", partial(self._brief, left[0]), note=note)]
        fixture = career.races[due[0]]
        stages = "every stage of " if fixture.days > 1 else ""
        names = " and ".join(career.races[race].name for race in due)
        note = f"The staff rides {stages}{names}."
        steps = [Item("Delegate the race", partial(self._delegate, fixture.last + 1), note=note)]
        if fixture.last > career.day:
            note = "One stage only."
            steps.append(Item("Delegate today", partial(self._delegate, career.day + 1), note=note))
        for race in due:
            label = "Ride or direct it" if len(due) == 1 else f"Ride or direct {career.races[race].name}"
            note = f"Direct {stage_name(self.session, race)} from the car, or ride it."
            steps.append(Item(label, partial(self._brief, race), note=note))
        return steps

    def _late_picks(self) -> list[Item]:
        """On the eve of a race that the staff had to complete, or could not, the way to its starters."""
        career, draft, items = self.career, self.session.draft, []
        for race in (race for race in draft.open_races if career.races[race].first == career.day + 1):
            if (picked := late_picks(draft, race)) or draft.vacancies(race):
                rider = (picked or draft.entries[race].absent or career.yours.riders)[0]
                note = (
                    f"{career.races[race].name} starts tomorrow. Today is the last day to choose who rides."
                )
                items.append(Item("Change the pick", partial(self._open_planner, rider, race), note=note))
        return items

    @property
    def _day_after_season(self) -> int:
        return max(race.last for race in self.career.races) + 1

    def _open_planner(self, rider: int, race: int) -> None:
        self.app.push(ProgrammeScene(self.session, (rider, race)))

    def _open_inbox(self) -> None:
        self.app.push(Inbox(self.session))

    def _brief(self, race: int) -> None:
        self.app.push(briefing_for(self.session, race))

    def _go_on(self, until: int) -> None:
        def stops(career: DirectorCareer) -> bool:
            return self._has_news(career) or bool(days.your_stages(career))

        self.app.push(AdvanceDays(self.session, until, stops))

    def _delegate(self, until: int) -> None:
        """Has the staff ride until a day, stopping early at another of the team's races or for news."""

        def stops(career: DirectorCareer) -> bool:
            starts = any(career.races[race].first == career.day for race in days.your_stages(career))
            return starts or self._has_news(career)

        self.app.push(AdvanceDays(self.session, until, stops))

    def _has_news(self, career: DirectorCareer) -> bool:
        return any(message.important for message in career.inbox[len(self.career.inbox) :])

    def _ask_to_delegate(self) -> None:
        def delegate() -> None:
            self.app.swap(AdvanceDays(self.session, self._day_after_season, lambda career: False))

        yes = Item("Delegate it", delegate, note=naming_keys(self.app, "$back stops it on any day."))
        self.app.push(Dialog(self.app, "THE WHOLE SEASON?", [Item("Not yet", self.app.pop), yes], self.draw))

    def _choose_who_plans(self) -> None:
        options: Options = [(label, commands.SetPlanningMode(way)) for way, label in _PLANNING_MODES.items()]
        options.append(("Fill the programme now", commands.PlanTheRest()))
        title = f"Now: {_PLANNING_MODES[self.career.way]}"
        self.app.push(DecisionMenu(self.session, title, options, self.draw))
