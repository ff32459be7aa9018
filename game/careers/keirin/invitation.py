"""An invitation, to accept or decline. The Summit's comes in a box, in the night."""

from game.careers.keirin.cards import draw_field
from game.careers.keirin.session import CareerScene
from game.careers.keirin.words import OCCASIONS, today
from game.modes.track.cards import draw_track_card
from game.modes.track.unpaced.help import HELP
from game.shell.hints import BACK, CHOOSE, SELECT
from game.ui.layout import MARGIN, TOP, split_down
from game.ui.menu import Item
from game.ui.side_menu import MENU_WIDTH
from levels.keirin_career import circuit
from sim.keirin_career import steps
from sim.keirin_career.meetings import venue
from sprites.canvas import Canvas
from sprites.palette import INK, WHITE
from sprites.trophies import draw_night

_NOTES = {
    "sprint": HELP["sprint"].summary,
    "elimination": HELP["elimination"].summary,
    "keirin": "One private keirin, among the best scorers of your rank.",
    "grand-prix": "One race, among the nine best scorers of SS.",
    "summit": "You wake to find a wooden box by your pillow. In it is a map of Fuji, with a track drawn in "
    "the crater, and one line: today, and bring your bicycle.",
}


class Invitation(CareerScene):
    _time_s = 0.0

    def items(self) -> list[Item]:
        note = _NOTES[self.career.current_meeting.occasion]
        accept = self.leave_after(steps.accept)
        decline = self.leave_after(lambda career: steps.go_on(career, circuit()))
        return [Item("Accept", accept, note=note), Item("Decline", decline, note="It will not come again.")]

    def update(self, elapsed_s: float) -> None:
        self._time_s += elapsed_s

    def draw(self, canvas: Canvas) -> None:
        career, meeting = self.career, self.career.current_meeting
        if meeting.occasion == "summit":
            self._draw_the_summits_box(canvas)
            return
        title, track = OCCASIONS[meeting.occasion].upper(), venue(career, circuit())
        page = self.draw_frame(canvas, title, f"You are invited  ·  {today(career)}")
        upper, lower = split_down(page, 200, None)
        draw_track_card(canvas, upper, track, ("LAP", f"{track.lap_m:.0f} m"))
        draw_field(canvas, lower, self.app, career, meeting.races[0])

    def _draw_the_summits_box(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        draw_night(canvas, canvas.width / 2 + 150, canvas.height - 220, self._time_s)
        canvas.heading("A BOX IN THE NIGHT", "The Summit of the Gods")
        canvas.paragraph(_NOTES["summit"], 30, canvas.height - 190, 520, 19, WHITE)
        self.menu.draw(canvas, MARGIN, TOP, MENU_WIDTH, 48)
        canvas.hints([SELECT, CHOOSE, BACK])
