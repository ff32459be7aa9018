"""What a try came to: on the podium if the player is on it, and otherwise over the race's last picture."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.careers.tour.attempt import Placed
from game.careers.tour.judging import Outcome, is_through, place_in, race_title
from game.careers.tour.ladder import Ladder
from game.careers.tour.screens.conditions import STAR_ENTERS_S, draw_earned
from game.careers.tour.screens.emblems import draw_emblem, kind_of
from game.careers.tour.screens.riding import prompt_words
from game.careers.tour.screens.rivals import rivals_kit
from game.race import podium
from game.race.rivalry import Said
from game.shell.app import App
from game.ui.advice import in_the_players_terms
from game.ui.easing import glide
from game.ui.layout import rows, split_across
from game.ui.options_screen import Option, OptionsScreen
from game.ui.words import clock, counted, ordinal
from sprites.canvas import Canvas
from sprites.honours import draw_star
from sprites.palette import AMBER, GOLD, GREEN, INK, MIST, PLAYER_KIT, RED, SLATE, STEEL, WHITE, Kit
from sprites.portraits.figure import Portrait, draw_portrait, draw_portraits
from sprites.portraits.looks import Mood
from sprites.roundels import draw_roundel

_WIDTH, _HEIGHT, _PANEL_WIDTH = 940, 520, 312
_MOST_ROWS, _ROW = 6, 38
_ROOM_FOR_NEXT, _ROUNDS_HEIGHT = 170, 114
_MOODS: tuple[Mood, ...] = ("grim", "smile", "grin", "joy")  # by the stars won
_ENDINGS = {"crashed": "YOU CRASHED", "abandoned": "DID NOT FINISH"}  # by the player's status
_STILL_S = 9.0  # an age at which everything has entered


class Report(NamedTuple):
    """Everything that either result screen shows."""

    outcome: Outcome
    before: Sequence[int]  # the event's stars before this try
    ladder: Ladder  # after it
    said: Said | None
    options: Sequence[Option]
    race: podium.Podium | None  # the mode's own, for its kits

    @property
    def is_on_the_podium(self) -> bool:
        """Not for coming last of three, nor for a place that earned nothing."""
        order = self.outcome.order
        place = place_in(order) or len(order)
        return place <= min(podium.STEPS, len(order) - 1) and bool(self.outcome.won)

    def kit(self, rider: Placed) -> Kit:
        if rider.player:
            return PLAYER_KIT
        kits = {each.name: each.kit for each in self.race.riders} if self.race else {}
        return kits.get(rider.name) or rivals_kit(rider.name, self.outcome.contest.plan.rival)


class _Earnings:
    """The panel of stars, which sounds each as it springs up."""

    def __init__(self, app: App, report: Report) -> None:
        self._app, self._report, self._stars = app, report, report.outcome.stars
        self._age_s = 0.0

    def update(self, elapsed_s: float) -> None:
        for star, enters_s in zip(self._stars, STAR_ENTERS_S, strict=True):
            if star.won and self._age_s <= enters_s < self._age_s + elapsed_s:
                self._app.speaker.play("star")
        self._age_s += elapsed_s

    def draw(self, canvas: Canvas, box: FRect, _: float = 0.0) -> None:
        ladder, age_s = self._report.ladder, self._age_s if self._app.settings.shake else _STILL_S
        event = self._report.outcome.contest.event
        below = draw_earned(canvas, box, self._stars, self._report.before, age_s)
        if not ladder.chapter_of(event):
            return
        if box.bottom - below > _ROOM_FOR_NEXT and (following := ladder.after(event)):
            y = (below + box.bottom - 76) / 2
            draw_emblem(canvas, following, (box.x + 34, y), 32)
            canvas.label("UP NEXT", box.x + 80, y - 26)
            canvas.text(
                following.name.upper(), box.x + 80, y - 2, 24, WHITE, "head", max_width=box.width - 80
            )
            canvas.text(kind_of(following), box.x + 80, y + 24, 16, MIST, max_width=box.width - 80)
        y, closed = box.bottom - 62, next((c for c in ladder.chapters if not ladder.has_opened(c)), None)
        canvas.label("THE TOUR", box.x, y)
        draw_star(canvas, (box.x + 13, y + 26), 14)
        width = canvas.text(str(ladder.won), box.x + 33, y + 26, 32, WHITE, "head")
        canvas.text(f"of {ladder.most}", box.x + 41 + width, y + 30, 16, MIST)
        if closed:
            canvas.label(f"TO OPEN CHAPTER {closed.number}", box.right, y, 1)
            canvas.text(f"{closed.opens_at - ladder.won} more", box.right, y + 27, 26, AMBER, "head", 1)
        canvas.bar(
            box.x, y + 52, box.width, 6, ladder.won / (closed.opens_at if closed else ladder.most), GOLD
        )


class EventPodium(podium.PodiumScene):
    def __init__(self, app: App, report: Report) -> None:
        outcome, said = report.outcome, report.said
        plan, order = outcome.contest.plan, outcome.order
        riders = [
            podium.Placed(
                app.settings.name if _is_in_person(rider) else rider.name,
                report.kit(rider),
                rider.team,
                figure,
                rider.player,
                "your rival" if plan.rival and rider.name == plan.rival.name else "",
            )
            for rider, figure in zip(order, _figures(outcome, order), strict=True)
        ]
        speaker = next((each for each in riders if said and each.name == said.name), None)
        remark = podium.Remark(speaker, said.line) if said and speaker else None
        self._earnings = _Earnings(app, report)
        panel = podium.Panel("Earned", _chapter_words(report), self._earnings.draw)
        title = ("Cup winner" if plan.cup else "You win") if order[0].player else "On the podium"
        super().__init__(app, podium.Podium(title, plan.name, riders, remark, panel), report.options)

    def update(self, elapsed_s: float) -> None:
        super().update(elapsed_s)
        self._earnings.update(elapsed_s)


class EventResult(OptionsScreen):
    """Also what is shown between the races of a cup."""

    holds_collections = True

    def __init__(self, app: App, report: Report, behind: Callable[[Canvas], object]) -> None:
        super().__init__(app, report.options)
        self.report, self._behind, self._earnings = report, behind, _Earnings(app, report)
        self.heading, self._sentence = _verdict(report.outcome)
        self._table = _table(report.outcome)
        self._is_good = _went_well(report.outcome)
        self._age_s = 0.0

    def update(self, elapsed_s: float) -> None:
        if self._age_s == 0 < elapsed_s:
            self.app.speaker.play("cheer" if self._is_good else "bump")
        self._age_s += elapsed_s
        self._earnings.update(elapsed_s)

    def draw(self, canvas: Canvas) -> None:
        self._behind(canvas)
        canvas.dim(0.7)
        drop = 60 * (1 - glide(self._age_s, 0.0)) * self.app.settings.shake
        whole = FRect((canvas.width - _WIDTH) / 2, (canvas.height - _HEIGHT) / 2 - 14 + drop, _WIDTH, _HEIGHT)
        story, panel = split_across(whole, None, _PANEL_WIDTH)
        self._draw_story(canvas, story)
        canvas.panel(
            panel, "EARNED" if self.report.outcome.is_over else "SO FAR", _chapter_words(self.report)
        )
        self._earnings.draw(canvas, FRect(panel.x + 16, panel.y + 36, panel.width - 32, panel.height - 98))
        canvas.chip(self.onward, panel.x + 14, panel.bottom - 33, panel.width - 28, WHITE, INK, 38, 19)
        canvas.hints(self.hints)

    def _draw_story(self, canvas: Canvas, box: FRect) -> None:
        report, plan = self.report, self.report.outcome.contest.plan
        canvas.panel(box, plan.name.upper())
        x, width = box.x + 24, box.width - 48
        canvas.text(
            self.heading, x, box.y + 68, 54, GREEN if self._is_good else WHITE, "head", max_width=width
        )
        y, bottom = box.y + 118, box.bottom - 20
        if self._sentence:
            y += canvas.paragraph(in_the_players_terms(self.app, self._sentence), x, y, width, 21, AMBER) + 4
        if plan.cup and not report.outcome.is_over:
            bottom -= _ROUNDS_HEIGHT
            self._draw_rounds(canvas, FRect(x, bottom + 8, width, _ROUNDS_HEIGHT - 8))
        if report.said:
            bottom -= 80
            speaker = Placed(report.said.name, "", False, None)
            report.said.draw(canvas, report.kit(speaker), FRect(x, bottom + 10, width, 72))
        if plan.tip and report.outcome.is_over and len(report.outcome.won) < len(plan.stars):
            tip = in_the_players_terms(self.app, plan.tip)
            height = 24 * len(canvas.wrap(tip, width - 60, 18))
            top = bottom - height
            canvas.chip("TIP", x, top + 10, 46, GOLD, INK, 22, 15)
            canvas.paragraph(tip, x + 60, top + 10, width - 60, 18, WHITE)
            bottom -= height + 8
        (self._draw_table if self._table else self._draw_rider)(canvas, FRect(x, y, width, bottom - y))

    def _draw_rounds(self, canvas: Canvas, box: FRect) -> None:
        """A cup's races from left to right: the places so far, and what is to come."""
        attempts, races = self.report.outcome.attempts, self.report.outcome.contest.plan.races
        for index, (race, tile) in enumerate(
            zip(races, split_across(box, *[None] * len(races)), strict=True)
        ):
            ridden, is_next = index < len(attempts), index == len(attempts)
            canvas.rect(STEEL if is_next else SLATE, *tile)
            draw_roundel(canvas, race.mode, (tile.centerx, tile.y + 28), 20, ridden or is_next)
            canvas.text(
                race_title(race).upper(), tile.centerx, tile.y + 64, 15, WHITE, "head", 0.5, tile.width - 8
            )
            words = ordinal(place_in(attempts[index].order) or 1) if ridden else "NEXT" * is_next
            canvas.text(words, tile.centerx, tile.y + 88, 20, GOLD if ridden else WHITE, "head", 0.5)

    def _draw_rider(self, canvas: Canvas, box: FRect) -> None:
        """With nobody to be placed against: the player, and how far a lesson got."""
        attempt, won = self.report.outcome.attempts[-1], len(self.report.outcome.won)
        face = FRect(
            box.x, box.y, 190 if attempt.heat.plan.prompts else box.width, min(280.0, box.height - 16)
        )
        draw_portrait(canvas, self.app.settings.rider.looks, PLAYER_KIT, face, _MOODS[won])
        x, prompts = face.right + 20, attempt.heat.plan.prompts
        room, row = box.right - x - 62, min(52.0, face.height / max(1, len(prompts)))
        for (number, prompt), y in rows([*enumerate(prompts, 1)], box.y, row):
            done = number <= attempt.prompts_done
            canvas.chip(
                "DONE" if done else str(number), x, y, 52, *((GREEN, INK) if done else (SLATE, WHITE))
            )
            words = prompt_words(self.app, prompt)
            size = 16 if row > 40 and len(canvas.wrap(words, room, 16)) <= 2 else 13
            lines = canvas.wrap(words, room, size)
            for line, line_y in rows(lines, y - len(lines) * (size + 3) / 2, size + 3):
                canvas.text(line, x + 62, line_y, size, WHITE if done else MIST)

    def _draw_table(self, canvas: Canvas, box: FRect) -> None:
        """As many as fit, and always the player."""
        room = max(1, min(_MOST_ROWS, int(box.height // _ROW)))
        shown = self._table[:room]
        if not any(rider.player for _, rider, _ in shown):
            shown[-1:] = [line for line in self._table if line[1].player][:1]
        faces = []
        for (place, rider, figure), y in rows(shown, box.y, _ROW):
            canvas.slab(box.x, y - 17, box.width, 34, RED if rider.player else SLATE, shadow=False)
            canvas.text(str(place), box.x + 26, y, 20, WHITE, "head", 0.5)
            name = self.app.settings.name if _is_in_person(rider) else rider.name
            canvas.text(name, box.x + 96, y, 19, WHITE, "head", max_width=box.width - 330)
            canvas.text(figure, box.right - 18, y, 17, WHITE, "head", 1, 210)
            who = self.app.settings.rider.looks if _is_in_person(rider) else rider.name
            faces.append(Portrait(who, self.report.kit(rider), FRect(box.x + 48, y - 17, 38, 34)))
        draw_portraits(canvas, faces)


def _is_in_person(rider: Placed) -> bool:
    return rider.player and not rider.directed


def _chapter_words(report: Report) -> str:
    chapter = report.ladder.chapter_of(report.outcome.contest.event)
    return f"Chapter {chapter.number}" if chapter else "Your own event"


def _went_well(outcome: Outcome) -> bool:
    """Between the races of a cup, it did if he is through, or in the top half on points."""
    if outcome.is_over or outcome.contest.plan.cup != "points":
        return bool(outcome.won) or not outcome.is_over
    return _place_on_points(outcome) <= (len(outcome.table) + 1) // 2


def _place_on_points(outcome: Outcome) -> int:
    return place_in([line.rider for line in outcome.table]) or 1


def _verdict(outcome: Outcome) -> tuple[str, str]:
    """A heading, and a sentence."""
    last, heats = outcome.attempts[-1], outcome.contest.heats
    if outcome.knocked_out and (len(outcome.attempts) < len(heats) or not outcome.won):
        return "KNOCKED OUT", last.failure or f"Your cup ends at: {race_title(last.heat.plan)}."
    if not outcome.is_over:
        on_points = outcome.contest.plan.cup == "points"
        heading = f"{ordinal(_place_on_points(outcome))} OVERALL" if on_points else "THROUGH"
        left = counted(len(heats) - len(outcome.attempts), "race")
        return heading, f"{left} to go. Next: {race_title(heats[len(outcome.attempts)].plan)}."
    if not (last.ended_early or outcome.contest.plan.cup) and (
        ending := _ENDINGS.get(last.result.player.status)
    ):
        return ending, "What you had won by then is yours." * bool(outcome.won)
    heading = ("NOT YET", "WELL RIDDEN", "VERY WELL RIDDEN", "PERFECT")[len(outcome.won)]
    return heading, last.failure


def _table(outcome: Outcome) -> list[tuple[int, Placed, str]]:
    last = outcome.attempts[-1]
    if outcome.contest.plan.cup == "points":
        order = [line.rider for line in outcome.table]
        figures = [_sum_words(line.points) for line in outcome.table]
    else:
        decided = not last.ended_early or (outcome.contest.plan.cup and is_through(last))
        order = last.order if decided and len(last.order) > 1 else []
        figures = _figures(outcome, order)
    return [(place, *line) for place, line in enumerate(zip(order, figures, strict=True), 1)]


def _sum_words(points: Sequence[int]) -> str:
    return f"{' + '.join(map(str, points))}  =  {sum(points)}" if points[1:] else str(points[0])


def _figures(outcome: Outcome, order: Sequence[Placed]) -> list[str]:
    """Points, or the winner's time and the gaps to it."""
    if outcome.contest.plan.cup == "points":
        return [counted(sum(line.points), "point") for line in outcome.table]
    won_s = order[0].time_s if order else None
    return [
        ""
        if not (won_s and each.time_s)
        else f"+{clock(each.time_s - won_s, 2)}"
        if place
        else clock(won_s, 2)
        for place, each in enumerate(order)
    ]
