"""The briefing's second screen: the team's chances, the rival teams' characters, and the staff's advice."""

from collections.abc import Callable

from pygame import FRect

from game.modes.road.briefing.cards import Outlook
from game.modes.road.reading import scouting
from game.modes.road.reading.stage_goal import needs_only_the_bunchs_time
from game.modes.road.wording import scouting_words
from game.shell.actions import Action
from game.shell.app import App
from game.shell.hints import BACK, HELP, Hint
from game.ui.layout import begin_page, rows, split_across, split_down
from game.ui.menu import Item
from game.ui.screen import Screen
from sprites.canvas import Canvas
from sprites.fonts import Face
from sprites.palette import AMBER, AZURE, CYAN, GREEN, INK, MIST, RED, SLATE, WHITE, Colour
from sprites.portraits.figure import draw_portraits

_MOST_RIVALS = 12
_ADVICE_HEIGHT, _CHANCES_WIDTH, _NAMES_WIDTH = 132, 560, 204
_GOOD_CHANCE = 0.05


class ScoutingReport(Screen):
    click_is_enter = True

    def __init__(self, app: App, outlook: Outlook) -> None:
        super().__init__(app)
        self._outlook, self._names = outlook, outlook.start_list
        self._rivals = scouting.rivals_of(outlook.setup, self._names)

    def press(self, action: Action) -> None:
        super().press(Action.BACK if action is Action.CONFIRM else action)

    def draw(self, canvas: Canvas) -> None:
        page = begin_page(canvas, "RIVALS AND CHANCES", f"{self._outlook.route.course.name}, on paper")
        above, advice = split_down(page, None, _ADVICE_HEIGHT)
        chances, rivals = split_across(above, _CHANCES_WIDTH, None)
        self._draw_chances(canvas, chances)
        self._draw_rivals(canvas, rivals)
        self._draw_advice(canvas, advice)
        canvas.hints([Hint(Action.CONFIRM, "Done"), HELP, BACK])

    def _draw_chances(self, canvas: Canvas, box: FRect) -> None:
        """A column for each kind of finish, and a row for each of the team's riders."""
        names, finishes, you = self._names, self._outlook.finishes, self._outlook.goal.rider
        canvas.panel(box, "HOW IT MAY END", "and each rider’s chance of the win if it does")
        width = (box.width - _NAMES_WIDTH - 20) / len(finishes)
        middles = [box.x + _NAMES_WIDTH + (column + 0.5) * width for column in range(len(finishes))]
        canvas.label("HOW LIKELY", box.x + 24, box.y + 84)
        canvas.label("BEST RIVAL", box.x + 24, box.y + 128)
        for finish, x in zip(finishes, middles, strict=True):
            room = min(width - 12, 160)
            title = scouting_words.FINISH_NAMES[finish.kind][0].upper()
            canvas.text(title, x, box.y + 52, 17, WHITE, "head", 0.5, room)
            likely = {"0%": "<1%", "100%": ">99%"}.get(share := f"{finish.likelihood:.0%}", share)
            canvas.text(likely, x, box.y + 82, 30, AMBER, "head", 0.5, room)
            canvas.bar(x - room / 2, box.y + 102, room, 6, finish.likelihood, AMBER)
            best = f"{names.surnames[finish.favourite]} {finish.favourites_chance:.0%}"
            canvas.text(best, x, box.y + 128, 16, WHITE, "med", 0.5, room)
        riders = sorted(names.own, key=lambda rider: -scouting.chance_of(finishes, rider))
        height = min(38, (box.height - 160) / len(riders))
        for rider, y in rows(riders, box.y + 150, height):
            colour = RED if rider == you else SLATE
            canvas.slab(box.x + 10, y - height / 2 + 1, box.width - 20, height - 3, colour, shadow=False)
            names.draw_name(canvas, rider, box.x + 62, y, 17, _NAMES_WIDTH - 66)
            for finish, x in zip(finishes, middles, strict=True):
                words = scouting_words.chance_words(chance := finish.chances[rider])
                room, most = min(width - 12, 160), max(finish.favourites_chance, *finish.chances.values())
                good, quiet = (WHITE, WHITE) if rider == you else (GREEN, MIST)
                style: tuple[Colour, Face] = (good, "head") if chance >= _GOOD_CHANCE else (quiet, "med")
                canvas.text(words, x, y - 4, 17, *style, 0.5)
                canvas.rect(INK, x - room / 2, y + 8, room, 4)
                canvas.rect(good, x - room / 2, y + 8, room * chance / most, 4)
        faces = rows(riders, box.y + 150, height)
        draw_portraits(canvas, (names.portrait(rider, box.x + 20, y, height) for rider, y in faces))

    def _draw_rivals(self, canvas: Canvas, box: FRect) -> None:
        names, rivals = self._names, self._rivals[:_MOST_RIVALS]
        canvas.panel(box, "RIVAL TEAMS", "by reputation")
        unit = (box.width - 70) / 100
        team_x, best_x, chance_x, work_x, attack_x = (box.x + 56 + unit * at for at in (0, 21, 49, 55, 79))
        for heading, x in (
            ("TEAM", team_x),
            ("BEST RIDER", best_x),
            ("THE WORK", work_x),
            ("ATTACKS", attack_x),
        ):
            canvas.label(heading, x, box.y + 46)
        canvas.label("CHANCE", chance_x, box.y + 46, 0.5)
        height, portraits = (box.height - 68) / _MOST_RIVALS, []
        for rival, y in rows(rivals, box.y + 58, height):
            portraits.append(names.portrait(rival.best, best_x, y, height))
            names.draw_number(canvas, rival.best, box.x + 14, y)
            canvas.text(names.team_names[rival.team], team_x, y, 16, WHITE, "bold", max_width=20 * unit)
            canvas.text(names.surnames[rival.best], best_x + 42, y, 16, MIST, max_width=24 * unit - 42)
            canvas.text(
                scouting_words.chance_words(rival.chance), chance_x, y, 15, WHITE, "med", 0.5, 10 * unit
            )
            colour = CYAN if rival.chases else WHITE if rival.contends else MIST
            canvas.text(rival.work_words, work_x, y, 16, colour, max_width=23 * unit)
            colour = AMBER if rival.dares else MIST
            canvas.text(rival.attack_words, attack_x, y, 16, colour, max_width=21 * unit)
        draw_portraits(canvas, portraits)

    def _draw_advice(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, "THE STAFF’S ADVICE", "Your riders’ form shows in the first half hour")
        attacks = scouting_words.attack_advice(self._rivals, self._names)
        if needs_only_the_bunchs_time(self._outlook.setup, self._outlook.goal.rider):
            attacks = "Let them go, unless a rival for the overall is in the move."
        advice = (
            ("THE DAY", AZURE, self._outlook.advice),
            ("THE CHASE", CYAN, scouting_words.chase_advice(self._rivals, self._names)),
            ("ATTACKS", AMBER, attacks),
        )
        for (title, colour, words), y in rows(advice, box.y + 33, 30):
            canvas.chip(title, box.x + 14, y, 104, colour, INK, 22, 15)
            canvas.text(words, box.x + 130, y, 18, max_width=box.width - 146)


def scouting_item(app: App, outlook: Callable[[], Outlook]) -> Item:
    note = "Who will chase, who bluffs, and which finish suits you."
    return Item("Rivals and chances", lambda: app.push(ScoutingReport(app, outlook())), note=note)
