"""A meeting: its draw sheet, and the races to ride, watch or skip."""

from pygame import FRect

from game.careers.keirin.cards import draw_rivals
from game.careers.keirin.racing import is_under_way, mode_of, next_scene, race_name
from game.careers.keirin.session import CareerScene, KeirinSession
from game.careers.keirin.training import open_training
from game.careers.keirin.words import GOALS, OCCASIONS, today
from game.modes.track.cards import draw_gear_card, draw_track_card
from game.race.loading import LoadingScene
from game.shell.scene import Scene
from game.ui.layout import MARGIN, rows, split_across, split_down
from game.ui.menu import Item, cycled
from game.ui.side_menu import MENU_WIDTH
from levels.keirin_career import circuit
from sim.keirin_career import meetings, steps, tuning
from sim.keirin_career.progress import athlete
from sim.keirin_career.state import YOU, MeetingRace
from sim.keirin_career.training import can_train
from sim.track.athletes import GEARS
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, GREEN, INK, MIST, RED, WHITE

_SPRINT_KMH = 60
_NOTES = {
    "heat": "The first two go to the final, and the third to the repechage.",
    "repechage": "Only the winner goes to the final.",
    "final": "100 points for the winner, and 2 for the last.",
}


def open_meeting(session: KeirinSession) -> Scene:
    """Opens the meeting once the race kernels are ready, since even skipping a race needs them."""
    mode = mode_of(session.career, session.career.current_meeting.races[-1])
    return LoadingScene(session.app, mode, lambda: MeetingScene(session))


class MeetingScene(CareerScene):
    def items(self) -> list[Item]:
        meeting, yours = self.career.current_meeting, self._your_next()
        if (race := meetings.next_race(meeting)) is None:
            return [Item("Go on", self.app.pop, note="See what you gained.")]
        if yours:
            verb = "Resume" if yours is race and is_under_way(self.session, race) else "Ride"
            note = _NOTES[yours.round] if meeting.occasion == "open" else "For a trophy, and no points."
            label = f"{verb} {race_name(meeting, yours)}"
            items = [Item(label, self._ride, note=f"{note} There is no retry.")]
        else:
            through = any(YOU in meetings.going_through(each) for each in meeting.races)
            label = "On to the final" if through else "Skip to the results"
            items = [Item(label, self._skip, note="The races without you are ridden at once.")]
        if can_train(self.career, circuit()):
            counted = f"{min(meeting.trials, tuning.TRIALS_THAT_COUNT)} of {tuning.TRIALS_THAT_COUNT} trials"
            note = "Trials make you stronger, and do not tire you for the race."
            items.append(Item("Train", self._train, lambda: counted, note=note))
        if race is not yours:
            note = "See how your rivals race."
            items.append(Item(f"Watch {race_name(meeting, race)}", self._show_next, note=note))
        if not meeting.begun:
            note = "One gear for the whole meeting. A small one jumps; a big one holds its speed."
            items.append(Item("Gear", None, lambda: str(self.career.gear), self._change_gear, note))
        return items

    def uncover(self) -> None:
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        career, meeting = self.career, self.career.current_meeting
        track, is_open = meetings.venue(career, circuit()), meeting.occasion == "open"
        title = (track.city or "") if is_open else OCCASIONS[meeting.occasion]
        page = self.draw_frame(canvas, title.upper(), f"{track.name}  ·  {today(career)}")
        self._draw_gear_and_goal(canvas, FRect(MARGIN, page.bottom - 176, MENU_WIDTH, 176))
        upper, lower = split_down(page, 200, None)
        columns = split_across(upper, *[None] * tuning.HEATS)
        if is_open:
            for box, heat in zip(columns, meeting.races, strict=False):
                self._draw_race(canvas, box, heat)
        else:
            draw_track_card(canvas, upper, track, ("LAP", f"{track.lap_m:.0f} m"))
        for race in meeting.races[tuning.HEATS :] if is_open else meeting.races:
            if race.order:
                width = lower.width if race.round == "final" else columns[0].width
                box, lower = split_across(lower, width, None)
                self._draw_race(canvas, box, race)
        if shown := self._your_next() or meetings.next_race(meeting):
            title = ("YOUR RACE: " if YOU in shown.riders else "NEXT: ") + race_name(meeting, shown).upper()
            draw_rivals(canvas, lower, career, title if is_open else "THE FIELD", shown.riders)

    def _draw_gear_and_goal(self, canvas: Canvas, box: FRect) -> None:
        career, meeting = self.career, self.career.current_meeting
        gear, goal = split_down(box, None, None)
        draw_gear_card(canvas, gear, career.gear, athlete(career.you, career.height_cm), _SPRINT_KMH)
        met = meetings.your_races(meeting) and meetings.goal_met(meeting)
        title, colour = ("GOAL MET", GREEN) if met else ("YOUR GOAL", AMBER)
        canvas.panel(goal, title)
        canvas.text(GOALS[meeting.goal], goal.x + 14, goal.y + 50, 21, colour, "head", max_width=goal.w - 28)

    def _draw_race(self, canvas: Canvas, box: FRect, race: MeetingRace) -> None:
        meeting = self.career.current_meeting
        canvas.panel(box, race_name(meeting, race, article="").upper(), "" if race.order else "to come")
        points = meetings.final_points(race) if race.round == "final" and meeting.occasion == "open" else {}
        height = min(38, (box.height - 44) / len(race.riders))
        for place, (number, y) in enumerate(rows(race.order or race.riders, box.y + 34, height)):
            if number == YOU:
                canvas.slab(box.x + 6, y - height / 2 + 1, box.width - 12, height - 2, RED, shadow=False)
            colour = WHITE if race.order or number == YOU else MIST
            canvas.text(str(place + 1) if race.order else "·", box.x + 22, y, 16, colour, "head", 0.5)
            canvas.text(self.career.racers[number].name, box.x + 36, y, 16, colour, max_width=box.width - 82)
            if number in points:
                canvas.chip(str(points[number]), box.right - 56, y, 42, GOLD, INK)
            elif number in meetings.going_through(race):
                canvas.chip("Q", box.right - 40, y, 26, GREEN, INK, 18)
            elif race.order and race.round == "heat" and place == len(meetings.going_through(race)):
                canvas.chip("R", box.right - 40, y, 26, AMBER, INK, 18)

    def _your_next(self) -> MeetingRace | None:
        races = self.career.current_meeting.races
        return next((race for race in races if YOU in race.riders and not race.order), None)

    def _train(self) -> None:
        self.app.push(open_training(self.session))

    def _change_gear(self, step: int) -> None:
        self.session.change(lambda career: setattr(career, "gear", cycled(GEARS, career.gear, step)))

    def _skip(self) -> None:
        self.session.change(lambda career: steps.ride_the_others(career, circuit()))
        self.refresh()

    def _ride(self) -> None:
        self.session.change(lambda career: steps.begin_racing(career, circuit()))
        self._show_next()

    def _show_next(self) -> None:
        self.app.push(next_scene(self.session))
