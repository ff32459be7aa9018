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
from game.ui.layout import TOP, bottom_of
from game.ui.menu import Item, cycled
from game.ui.side_menu import MENU_WIDTH, RIGHT
from levels.keirin_career import circuit
from sim.keirin_career import meetings, steps, tuning
from sim.keirin_career.progress import athlete
from sim.keirin_career.state import YOU, KeirinCareer, MeetingRace
from sim.keirin_career.training import can_train
from sim.track.athletes import GEARS
from sim.track.unpaced.race import bunch_race
from sprites.canvas import Canvas
from sprites.palette import AMBER, GOLD, GREEN, INK, MIST, RED, WHITE

_SPRINT_KMH = 60
_NOTES = {
    "heat": "The first two go to the final, and the third to the repechage.",
    "repechage": "Only the winner goes to the final.",
    "final": "100 points for the winner, and 2 for the last.",
}


def open_meeting(profile: KeirinSession) -> Scene:
    """Even skipping a race needs its kernels."""
    mode = mode_of(profile.career, profile.career.current_meeting.races[-1])
    return LoadingScene(profile.app, mode, lambda: MeetingScene(profile))


class MeetingScene(CareerScene):
    def items(self) -> list[Item]:
        meeting, race, yours = (
            self.career.current_meeting,
            meetings.next_race(self.career.current_meeting),
            self._your_next(),
        )
        if race is None:
            return [Item("Go on", self.app.pop, note="See what you gained.")]
        if yours:
            resumes = yours is race and is_under_way(self.profile, race)
            note = _NOTES[yours.round] if meeting.occasion == "open" else "For a trophy, and no points."
            items = [
                Item(
                    f"{'Resume' if resumes else 'Ride'} {race_name(meeting, yours)}",
                    self._ride,
                    note=f"{note} There is no retry.",
                )
            ]
        else:
            through = any(YOU in meetings.going_through(each) for each in meeting.races)
            items = [
                Item(
                    "On to the final" if through else "Skip to the results",
                    self._skip,
                    note="The races without you are ridden at once.",
                )
            ]
        if can_train(self.career, circuit()):
            counted = f"{min(meeting.trials, tuning.TRIALS_THAT_COUNT)} of {tuning.TRIALS_THAT_COUNT} trials"
            note = "Trials make you stronger, and do not tire you for the race."
            items.append(
                Item("Train", lambda: self.app.push(open_training(self.profile)), lambda: counted, note=note)
            )
        if race is not yours:
            items.append(
                Item(f"Watch {race_name(meeting, race)}", self._show_next, note="See how your rivals race.")
            )
        if not meeting.begun:
            note = "One gear for the whole meeting. A small one jumps; a big one holds its speed."
            items.append(Item("Gear", None, lambda: str(self.career.gear), self._change_gear, note))
        return items

    def uncover(self) -> None:
        self.refresh()

    def draw(self, canvas: Canvas) -> None:
        career, meeting, track = (
            self.career,
            self.career.current_meeting,
            meetings.venue(self.career, circuit()),
        )
        title = track.city or "" if meeting.occasion == "open" else OCCASIONS[meeting.occasion]
        self.draw_frame(canvas, title.upper(), f"{track.name}  ·  {today(career)}")
        bottom, width = bottom_of(canvas), canvas.width - RIGHT - 16
        body = athlete(career.you, career.height_cm)
        draw_gear_card(canvas, FRect(16, bottom - 176, MENU_WIDTH, 84), career.gear, body, _SPRINT_KMH)
        met = bool(meetings.your_races(meeting)) and meetings.goal_met(meeting)
        canvas.card(16, bottom - 84, MENU_WIDTH, 84, "GOAL MET" if met else "YOUR GOAL")
        canvas.text(
            GOALS[meeting.goal],
            30,
            bottom - 34,
            21,
            GREEN if met else AMBER,
            "head",
            max_width=MENU_WIDTH - 28,
        )
        column, top = (width + 8) / 4, TOP + 208
        if meeting.occasion == "open":
            for index, heat in enumerate(meeting.races[: tuning.HEATS]):
                self._draw_race(canvas, FRect(RIGHT + index * column, TOP, column - 8, 200), heat)
            later = meeting.races[tuning.HEATS :]
        else:
            draw_track_card(canvas, FRect(RIGHT, TOP, width, 200), track, ("LAP", f"{track.lap_m:.0f} m"))
            later = meeting.races
        left = 0.0
        for race in (race for race in later if race.order):
            across = width - left + 8 if race.round == "final" else column
            self._draw_race(canvas, FRect(RIGHT + left, top, across - 8, bottom - top), race)
            left += across
        if shown := self._your_next() or meetings.next_race(meeting):
            title = ("YOUR RACE: " if YOU in shown.riders else "NEXT: ") + race_name(meeting, shown).upper()
            title = title if meeting.occasion == "open" else "THE FIELD"
            draw_rivals(
                canvas, FRect(RIGHT + left, top, width - left, bottom - top), career, title, shown.riders
            )

    def _draw_race(self, canvas: Canvas, box: FRect, race: MeetingRace) -> None:
        meeting = self.career.current_meeting
        canvas.panel(
            box, race_name(meeting, race).removeprefix("the ").upper(), "" if race.order else "to come"
        )
        points = meetings.final_points(race) if race.round == "final" and meeting.occasion == "open" else {}
        height = min(38, (box.height - 44) / len(race.riders))
        for place, number in enumerate(race.order or race.riders):
            y = box.y + 34 + (place + 0.5) * height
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
        return next(
            (race for race in self.career.current_meeting.races if YOU in race.riders and not race.order),
            None,
        )

    def _change_gear(self, step: int) -> None:
        self.profile.change(lambda career: setattr(career, "gear", cycled(GEARS, career.gear, step)))

    def _skip(self) -> None:
        self.profile.change(_ride_the_others)
        self.refresh()

    def _ride(self) -> None:
        self.profile.change(_begin)
        self._show_next()

    def _show_next(self) -> None:
        self.app.push(next_scene(self.profile))


def _begin(career: KeirinCareer) -> None:
    _ride_the_others(career)
    career.current_meeting.begun = True


def _ride_the_others(career: KeirinCareer) -> None:
    while (race := meetings.next_race(career.current_meeting)) and YOU not in race.riders:
        ridden = bunch_race(meetings.setup_of(career, circuit(), race))
        ridden.ride_out()
        steps.enter_result(career, ridden.result())
