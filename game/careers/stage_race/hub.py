"""A stage race between its stages: the route, today's stakes, the classifications, and one key to go on."""

from functools import partial
from statistics import median

from pygame import FRect

from game.careers.stage_race import stakes, words
from game.careers.stage_race.boards import draw_board, draw_favourites
from game.careers.stage_race.classifications import Classifications
from game.careers.stage_race.help import STAGE_RACE_HELP
from game.careers.stage_race.podium import Podium
from game.careers.stage_race.route import RouteStrip, draw_stage_card
from game.careers.stage_race.route_screen import RouteScene
from game.careers.stage_race.session import StageRaceSession
from game.careers.stage_race.time_trial import open_stage
from game.careers.stage_race.working import Working
from game.modes.road.kernels import KERNELS as ROAD_KERNELS
from game.modes.road.wording.race_words import SEATS
from game.modes.segment.kernels import KERNELS as SEGMENT_KERNELS
from game.ui.layout import split_across, split_down
from game.ui.menu import Item, cycled
from game.ui.side_menu import SideMenuScene
from levels.courses import NAMED_COURSES
from sim.road.setup import JERSEYS
from sim.stage_race.ambition import main_rival
from sim.stage_race.legs import Legs
from sim.stage_race.played import PlayedRace
from sim.stage_race.tuning import GIVES_UP_AT
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, GREEN, INK, MIST, WHITE, Colour
from sprites.pen import Point
from sprites.portraits.figure import draw_portrait

_RIDER_WIDTH = 268


class StageRaceHub(SideMenuScene):
    fixed_help = STAGE_RACE_HELP

    def __init__(self, session: StageRaceSession) -> None:
        self.session, played = session, session.played
        self._strip, self._on_paper = RouteStrip(played.race.itinerary.stages), played.on_paper().orders
        self._boards: list[FRect] = []  # where the classifications were last drawn
        super().__init__(session.app)

    @property
    def played(self) -> PlayedRace:
        return self.session.played

    def refresh(self) -> None:
        played = self.played
        self._overview, self._ambition = self.session.overview(), played.ambition()
        self._mattering = played.stages_that_matter()
        self._verdict = played.verdict() if played.race.is_over else None
        self._heir = next(iter(played.still_racing), None)
        self._stakes = self._word_the_stakes()
        super().refresh()

    def uncover(self) -> None:
        ridden = self._overview.ridden
        super().uncover()
        if self._overview.ridden != ridden:
            self.menu.focus = 0

    def close(self) -> None:
        self.app.careers.close(self.session.file)

    def items(self) -> list[Item]:
        return [
            *self._next_steps(),
            Item("Classifications", self._show_classification, note="Every rider, in all four."),
            Item(
                "The route",
                partial(self._show_route, self._overview.ridden),
                note="Every stage, and who won it.",
            ),
        ]

    def point(self, place: Point, clicked: bool) -> None:
        if clicked and (stage := self._strip.stage_at(place)) is not None:
            self._show_route(stage)
        elif clicked and (board := FRect(place, (1, 1)).collidelist(self._boards)) >= 0:
            self._show_classification(JERSEYS[board])
        else:
            super().point(place, clicked)

    def draw(self, canvas: Canvas) -> None:
        overview, stages = self._overview, self._overview.itinerary.stages
        index = min(overview.ridden, len(stages) - 1)
        when = "The race is over" if overview.is_over else f"Stage {index + 1} of {len(stages)}"
        if not overview.is_over and index and stages[index - 1].rest_after:
            when += ", after a rest day"
        page = self.draw_frame(canvas, overview.itinerary.name.upper(), when, 46)
        route, middle, stakes_box, below = split_down(page, 88, 204, 62, None)
        self._strip.draw(
            canvas, route, self.played.days, None if overview.is_over else index, self._mattering
        )
        stage, rider = split_across(middle, None, _RIDER_WIDTH)
        draw_stage_card(canvas, stage, stages[index], NAMED_COURSES[stages[index].level])
        self._draw_rider(canvas, rider)
        self._draw_stakes(canvas, stakes_box)
        self._boards = split_across(below, *[None] * len(JERSEYS))
        for jersey, box in zip(JERSEYS, self._boards, strict=True):
            if overview.ridden:
                draw_board(canvas, box, overview, jersey)
            else:
                draw_favourites(canvas, box, overview, jersey, self._on_paper[jersey])

    def _next_steps(self) -> list[Item]:
        played, ridden, count = self.played, self._overview.ridden, len(self._overview.itinerary.stages)
        if verdict := self._verdict:
            return [
                Item(
                    "The podium",
                    lambda: self.app.push(Podium(self.app, self._overview, verdict)),
                    note="And your verdict.",
                )
            ]
        if self._heir is None:
            return [
                Item(
                    "See the race out",
                    partial(self._delegate, count),
                    note="None of your riders is left in it.",
                )
            ]
        if played.rider not in played.still_racing:
            return self._ways_to_go_on()
        if self.session.was_left_midway():
            return [Item("Back to the race", self._brief, note=f"You left stage {ridden + 1} midway.")]
        trial = self._overview.itinerary.stages[ridden].time_trial
        how = (
            "Against the clock, as a segment."
            if trial
            else f"{SEATS[played.seat]}. The briefing lets you change that, and the length."
        )
        steps = [
            Item(
                f"{'Direct' if played.seat == 'car' and not trial else 'Ride'} stage {ridden + 1}",
                self._brief,
                note=how,
            ),
            Item(
                "Leave it to the staff",
                partial(self._delegate, ridden + 1),
                note="The computer rides this stage for you.",
            ),
        ]
        key = next((index for index in self._mattering if index > ridden), count)
        if key > ridden + 1:
            why = f"Stage {key + 1} is the next" if key < count else "None after today is one"
            note = f"The staff rides stages {ridden + 1} to {key}. {why} that matters to your aim."
            label = f"Skip to stage {key + 1}" if key < count else "Skip to the end"
            steps.append(Item(label, partial(self._delegate, key), note=note))
        if ridden and ridden >= count - max(1, count // 4):  # or he could pick whichever grade is best
            return steps
        return [
            *steps,
            Item(
                "Rider",
                None,
                lambda: self.played.racer.name,
                self._change_rider,
                "Whom you back. You can ride any other for a day.",
            ),
            Item(
                "Race for",
                None,
                lambda: words.AIMS[self.played.aim],
                self._change_aim,
                "The team rides for it, and you are graded on it. It is fixed for the last quarter.",
            ),
        ]

    def _ways_to_go_on(self) -> list[Item]:
        def go_on(seat: str) -> None:
            if self._heir is not None:
                self.played.seat = seat
                self.played.back(self._heir, NAMED_COURSES)
                self._save()

        def next_heir(step: int) -> None:
            self._heir = cycled(self.played.still_racing, self._heir, step)

        def name() -> str:
            return "" if self._heir is None else self._overview.entrants[self._heir].name

        out = f"{self.played.racer.name} is out of the race."
        return [
            Item("Go on as", partial(go_on, "saddle"), name, next_heir, f"{out} Choose a team-mate to ride."),
            Item("Go on from the car", partial(go_on, "car"), note=f"{out} Direct the riders who are left."),
        ]

    def _brief(self) -> None:
        self.app.push(open_stage(self.session))

    def _delegate(self, until: int) -> None:
        def doing() -> tuple[str, str]:
            return f"STAGE {min(until, len(self.played.days) + 1)}", "The staff rides it"

        stages = self._overview.itinerary.stages[self._overview.ridden : until]
        kernels = [SEGMENT_KERNELS if stage.time_trial else ROAD_KERNELS for stage in stages]
        report = partial(self.session.show_what_changed, self._overview)
        self.app.push(Working(self.app, kernels, self.session.delegate(until), doing, report))

    def _change_rider(self, step: int) -> None:
        self.played.back(cycled(sorted(self.played.still_racing), self.played.rider, step), NAMED_COURSES)
        self._save("Rider")

    def _change_aim(self, step: int) -> None:
        self.played.race_for(cycled(list(words.AIMS), self.played.aim, step))
        self._save("Race for")

    def _save(self, focused: str = "") -> None:
        """Saves a choice, and keeps the focus on its item, since others may come or go with it."""
        self.session.save()
        self.refresh()
        self.menu.focus = next((row for row, item in enumerate(self.menu.items) if item.label == focused), 0)

    def _show_classification(self, jersey: str = "overall") -> None:
        self.app.push(Classifications(self.app, self._overview, page=jersey))

    def _show_route(self, stage: int) -> None:
        self.app.push(RouteScene(self.app, self._overview, self.played.days, self._mattering, stage))

    def _draw_rider(self, canvas: Canvas, box: FRect) -> None:
        overview, rider, left, width = self._overview, self.played.rider, box.x + 14, box.width - 28
        entrant = overview.entrants[rider]
        canvas.panel(box)
        draw_portrait(canvas, entrant.name, overview.kit_of(rider), FRect(left, box.y + 14, 96, 96))
        first, _, surname = entrant.name.rpartition(" ")
        canvas.text(first, left + 108, box.y + 30, 17, MIST, max_width=width - 108)
        canvas.text(surname.upper(), left + 108, box.y + 56, 26, WHITE, "head", max_width=width - 108)
        canvas.text(entrant.team, left + 108, box.y + 86, 15, MIST, max_width=width - 108)
        canvas.chip("GOAL", left, box.y + 131, 52, AMBER, INK, 20, 14)
        canvas.text(
            words.goal_words(self._ambition), left + 62, box.y + 131, 18, WHITE, "head", max_width=width - 62
        )
        if rider in overview.standings.times_s and not overview.is_over:
            every = overview.standings.legs
            legs = every.get(rider) or Legs()
            state = words.legs_words(legs, median([each.fatigue for each in every.values()] or [0.0]))
            canvas.text(f"Legs: {state.lower()}", left, box.y + 163, 15, WHITE, max_width=width - 52)
            canvas.text(f"{legs.share:.1%}", box.right - 14, box.y + 163, 15, MIST, align=1)
            left_in_him = 1 - (1 - legs.share) / GIVES_UP_AT
            canvas.bar(left, box.y + 179, width, 8, left_in_him, GREEN if left_in_him > 0.6 else AMBER)

    def _word_the_stakes(self) -> tuple[str, Colour, str, str]:
        """A title, its colour, and two lines."""
        overview, played = self._overview, self.played
        if verdict := self._verdict:
            lines = words.result_words(overview, verdict), words.honours_words(overview, verdict)
            return f"GRADE {verdict.grade}", GOLD, *lines
        standing = stakes.where_you_stand(overview, played.rider, self._ambition)
        if played.rider in overview.standings.out:
            return "OUT", AMBER, standing, "Out of the race."
        today, matters = self.session.today(), overview.ridden in self._mattering
        if played.aim == "overall" and (rival := main_rival(today, played.rider)) is not None:
            standing += f" {stakes.against_the_rival(overview, played.rider, rival)}"
        day = stakes.what_the_day_holds(today.stage, today.course, played.aim, matters)
        return ("AT STAKE", AMBER, standing, day) if matters else ("TODAY", MIST, standing, day)

    def _draw_stakes(self, canvas: Canvas, box: FRect) -> None:
        title, colour, *lines = self._stakes
        canvas.panel(box)
        canvas.chip(title, box.x + 12, box.centery, 108, colour, INK, 34, 20)
        canvas.text(lines[0], box.x + 136, box.centery - 12, 20, WHITE, "head", max_width=box.width - 150)
        canvas.text(lines[1], box.x + 136, box.centery + 14, 16, MIST, max_width=box.width - 150)
