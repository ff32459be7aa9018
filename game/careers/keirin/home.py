"""The career's home: the rider, his year, and the next step."""

from collections.abc import Callable

from pygame import FRect

from game.careers.keirin.cards import draw_nemesis, draw_points, draw_ranks, draw_rider
from game.careers.keirin.ceremony import promotion_of
from game.careers.keirin.charts import ChartsScene
from game.careers.keirin.debrief import Debrief
from game.careers.keirin.farewell import Farewell
from game.careers.keirin.first_steps import draw_first_steps
from game.careers.keirin.invitation import Invitation
from game.careers.keirin.meeting import open_meeting
from game.careers.keirin.news import NewsScene, draw_news
from game.careers.keirin.rankings import Rankings
from game.careers.keirin.session import CareerScene, KeirinSession
from game.careers.keirin.shelf import TrophyShelf
from game.careers.keirin.team import TeamScene
from game.careers.keirin.venues import Venues
from game.careers.keirin.words import DUTIES, MONTHS, OCCASIONS, today
from game.careers.keirin.year_end import YearEnd
from game.race.fanfare import celebrate
from game.shell.scene import Scene
from game.ui.dialog import Dialog
from game.ui.layout import MARGIN, split_across, split_down
from game.ui.menu import Item
from game.ui.side_menu import MENU_WIDTH
from game.ui.words import ordinal
from sim.keirin_career import steps, tuning
from sim.keirin_career.duties import duty_of
from sim.keirin_career.offers import is_disgraced
from sim.keirin_career.state import TOP_RANK, YOU, KeirinCareer
from sim.keirin_career.teams import trains_together
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.honours import METALS
from sprites.palette import AMBER, GOLD, MIST, NAVY, RED, SLATE, STEEL, WHITE
from sprites.roundels import draw_roundel
from sprites.trophies import draw_cup

# For each stage: its step's label, note and screen
_STEPS: dict[str, tuple[str, str, Callable[[KeirinSession], Scene]]] = {
    "choosing": ("Choose a meeting", "Three cities hold one this month.", Venues),
    "racing": ("Back to the meeting", "It goes on where you left it.", open_meeting),
    "debrief": ("See what you gained", "The meeting is over.", Debrief),
    "invited": ("Open the invitation", "Somebody wants you at another track.", Invitation),
    "trading": ("End the year", "Your new rank, and what your points will buy.", YearEnd),
    "retired": ("Your career", "What it all came to.", Farewell),
}


class CareerHome(CareerScene):
    """The career's main screen. It opens each step as the last one ends, until a new month begins."""

    def __init__(self, session: KeirinSession) -> None:
        super().__init__(session)
        self._left_at = self._moment()

    def items(self) -> list[Item]:
        label, note, scene = _STEPS[self.career.stage]

        def opens(scene: Callable[[KeirinSession], Scene]) -> Callable[[], None]:
            return lambda: self.app.push(scene(self.session))

        items = [
            Item(label, opens(scene), note=note),
            Item("News", opens(NewsScene), note="What has happened on the circuit."),
            Item("Rivals", opens(Rankings), note="Every rank’s points, and your record against each rider."),
            Item(
                "Team",
                opens(TeamScene),
                note="Join one or found one. It trains you, and asks something back.",
            ),
            Item("Charts", opens(ChartsScene), note="Your qualities, points and rank over the years."),
            Item("Trophies", opens(TrophyShelf), note="Every podium in a final."),
        ]
        if self.career.stage == "choosing":
            items.append(Item("Retire", self._ask_to_retire, note="It ends this career for good."))
        return items

    def uncover(self) -> None:
        super().uncover()
        moved_on, self._left_at = self._left_at != self._moment(), self._moment()
        if moved_on:
            self.menu.focus = 0
        if moved_on and self.career.stage != "choosing":
            self.app.push(_STEPS[self.career.stage][2](self.session))
            if self.career.stage == "trading" and (honour := promotion_of(self.career)):
                celebrate(self.app, honour)

    def close(self) -> None:
        self.app.careers.close(self.session.file)

    def draw(self, canvas: Canvas) -> None:
        career = self.career
        top, middle, year = split_down(
            self.draw_frame(canvas, "KEIRIN CAREER", today(career)), 212, None, 104
        )
        (rider, nemesis), (news, right) = (split_across(row, None, 372) for row in (top, middle))
        points, ahead = split_down(right, 102, None)
        draw_rider(canvas, rider, self.app, career)
        draw_nemesis(canvas, nemesis, self.app, career)
        if career.news or career.history:
            draw_news(canvas, news, self.app, "NEWS", career.news, career.you.name)
        else:
            draw_first_steps(canvas, news, self.app)
        place = ordinal(career.ranked(career.you.rank).index(YOU) + 1)
        standing = f"{place} of {tuning.RANK_SIZE} in {CLASSES[career.you.rank]}" if career.you.points else ""
        draw_points(canvas, points, career.you.points, career.you.rank, standing)
        canvas.panel(ahead, "AHEAD")
        canvas.paragraph(_ahead(career), ahead.x + 16, ahead.y + 46, ahead.width - 32, 16)
        words, colour = _team_words(career), AMBER if career.refusals and career.you.team else MIST
        canvas.text(words, ahead.x + 16, ahead.bottom - 22, 15, colour, max_width=ahead.width - 32)
        self._draw_year(canvas, year)
        draw_ranks(canvas, FRect(MARGIN, year.y, MENU_WIDTH, year.height), career.you.rank)

    def _draw_year(self, canvas: Canvas, box: FRect) -> None:
        career = self.career
        this_year = [entry for entry in career.history if entry.year == career.year]
        for month, cell in enumerate(split_across(box, *[None] * len(MONTHS), gap=4), 1):
            entries = [entry for entry in this_year if entry.month == month]
            x, room = cell.centerx, cell.width - 6
            invited_to = tuning.PRIVATE_EVENTS.get(month) if month >= career.month else None
            now = month == career.month and career.stage not in ("trading", "retired")
            canvas.rect(NAVY, *cell)
            canvas.rect(RED if now else SLATE, cell.x, cell.y, cell.width, 22)
            canvas.text(MONTHS[month - 1][:3].upper(), x, cell.y + 11, 14, WHITE, "head", 0.5)
            for entry in entries[:1]:
                colour = METALS[entry.place - 1] if entry.is_trophy else WHITE
                canvas.text(
                    ordinal(entry.place) if entry.level else "Rest", x, cell.y + 38, 19, colour, "head", 0.5
                )
                canvas.label(entry.round if entry.level else "", x, cell.y + 57, 0.5, room=room)
                canvas.text(f"+{entry.points}" if entry.points else "", x, cell.y + 75, 15, GOLD, "head", 0.5)
            if entries[1:]:
                canvas.label(f"guest: {ordinal(entries[-1].place)}", x, cell.y + 93, 0.5, AMBER, room)
            elif invited_to:
                canvas.label(invited_to[0], x, cell.y + 93, 0.5, room=room)
            if entries:
                continue
            if invited_to:
                draw_cup(canvas, x, cell.y + 80, 0.9, GOLD if career.you.points >= invited_to[1] else STEEL)
            else:
                draw_roundel(canvas, "keirin", (x, cell.y + 58), 19 if now else 14, now)

    def _moment(self) -> tuple[str, int]:
        return self.career.stage, len(self.career.history)

    def _ask_to_retire(self) -> None:
        retire = Item("Retire", self.leave_after(steps.retire), note="There is no coming back.")
        self.app.push(Dialog(self.app, "RETIRE?", [Item("Ride on", self.app.pop), retire], self.draw))


def _team_words(career: KeirinCareer) -> str:
    if not trains_together(career, team := career.you.team):
        return f"A team of {tuning.TRAINING_GROUP} would speed your training."
    if career.refusals and not career.founded:
        return f"{team} is waiting: {career.refusals} of {tuning.REFUSALS_ALLOWED} refusals."
    return f"{team} asks: {DUTIES[duty_of(team)].lower()}."


def _ahead(career: KeirinCareer) -> str:
    if career.stage == "retired":
        return "Nothing but the memories."
    if is_disgraced(career):
        return f"You caused a crash: no private invitations before {MONTHS[career.disgraced_until % 12]}."
    for month, (occasion, points) in tuning.PRIVATE_EVENTS.items():
        if month >= career.month:
            event, end = OCCASIONS[occasion], f"the end of {MONTHS[month - 1]}"
            if career.you.points >= points:
                return f"You have the points for the {event}, at {end}."
            return f"{points} points by {end} bring you to the {event}."
    if career.you.rank == TOP_RANK:
        return "The Grand Prix is in December. They say that its winner sleeps badly."
    return "At the year’s end your points set your rank. Then you trade them for better legs."
