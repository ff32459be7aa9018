"""A meeting: who is in your race, what you choose for it, and the races to ride, watch or skip."""

from pygame import FRect

from game.careers.keirin import choices
from game.careers.keirin.cards import draw_field
from game.careers.keirin.ceremony import podium_of
from game.careers.keirin.people import kits_in, offer_of, said_by
from game.careers.keirin.racing import mode_of, next_scene
from game.careers.keirin.session import CareerScene, KeirinSession
from game.careers.keirin.sheet import draw_sheet
from game.careers.keirin.training import open_training
from game.careers.keirin.words import FOCUSES, GOALS, OCCASIONS, race_name, request_words, today
from game.race.loading import LoadingScene
from game.race.podium import PodiumScene
from game.shell.scene import Scene
from game.ui.layout import MARGIN, split_across, split_down
from game.ui.menu import Item, cycled
from game.ui.side_menu import MENU_WIDTH
from levels.keirin_career import circuit
from sim.keirin_career import meetings, pacts, steps, training
from sim.keirin_career.rivalry import chief_rival
from sim.keirin_career.state import YOU, Meeting, MeetingRace
from sim.names import surname
from sim.track.athletes import GEARS
from sprites.canvas import Canvas
from sprites.palette import AMBER, GREEN, WHITE

_CARD_HEIGHT = 172
_STANDINGS = {None: ("", WHITE), True: ("done", GREEN), False: ("failed", AMBER)}  # of an aim
_VERDICTS = {
    "pact-kept": ("Kept, with {}", True),
    "pact-void": ("It came to nothing", None),
    "you-broke-pact": ("You broke it with {}", False),
    "they-broke-pact": ("{} broke it", False),
}
_NOTES = {
    "heat": "The first two go to the final, and the third to the repechage.",
    "consolation": "A race for points, among those who are out.",
    "repechage": "Only the winner goes to the final.",
}


def open_meeting(session: KeirinSession) -> Scene:
    """Opens the meeting once the race kernels are ready, since even skipping a race needs them."""
    mode = mode_of(session.career, session.career.current_meeting.races[-1])
    return LoadingScene(session.app, mode, lambda: MeetingScene(session))


class MeetingScene(CareerScene):
    _shows_sheet = False
    _had_its_podium = False

    def items(self) -> list[Item]:
        meeting, yours = self.career.current_meeting, self.career.current_meeting.your_next
        if (race := meetings.next_race(meeting)) is None:
            return [Item("Go on", self.app.pop, note="See what you gained.")]
        if yours:
            label = f"{'Resume' if meeting.under_way else 'Ride'} {race_name(meeting, yours)}"
            items = [Item(label, self._ride, note=f"{self._prize(yours)} There is no retry.")]
        else:
            through = any(YOU in meetings.going_through(each) for each in meeting.races)
            label = "On to the final" if through else "Skip to the results"
            items = [Item(label, self._skip, note="The races without you are ridden at once.")]
        if yours and not meeting.under_way:
            items += self._choices()
        if race is not yours:
            items.append(
                Item(f"Watch {race_name(meeting, race)}", self._show_next, note="See how they race.")
            )
        if yours and meeting.occasion == "open":
            note = "The riders of your race, or every race of the meeting."
            items.append(Item("Show", None, self._shown, self._turn_over, note))
        return items

    def uncover(self) -> None:
        self._shows_sheet = False
        self.refresh()
        over = self.career.stage == "debrief"
        if over and self.career.history[-1].is_trophy and self.app.attended and not self._had_its_podium:
            self._had_its_podium = True
            self.app.push(PodiumScene(self.app, podium_of(self.app, self.career)))

    def draw(self, canvas: Canvas) -> None:
        career, meeting = self.career, self.career.current_meeting
        track, yours = meetings.venue(career, circuit()), meeting.your_next
        title = (track.city or "") if meeting.occasion == "open" else OCCASIONS[meeting.occasion]
        page = self.draw_frame(canvas, title.upper(), f"{track.name}  ·  {today(career)}", row_height=44)
        aims, remark, body = split_down(page, 58, 78, None)
        self._draw_aims(canvas, aims)
        self._draw_remark(canvas, remark, yours or meetings.your_races(meeting)[-1])
        if yours:
            self._draw_choice(canvas, FRect(MARGIN, page.bottom - _CARD_HEIGHT, MENU_WIDTH, _CARD_HEIGHT))
        if yours and not self._shows_sheet:
            draw_field(canvas, body, self.app, career, yours)
        else:
            draw_sheet(canvas, body, career)

    def _choices(self) -> list[Item]:
        career, meeting, items = self.career, self.career.current_meeting, []
        if career.deal:
            note = "Leading out costs you, and earns a lead-out in return. Being led is how races are won."
            items.append(Item("Pact", None, self._answer, self._change_answer, note))
        note = "For this race. A small gear jumps; a big one is for speed that someone else has built."
        items.append(Item("Gear", None, lambda: str(self.career.gear), self._change_gear, note))
        if meeting.occasion == "open" and not meeting.begun:
            note = "This month’s training. Hard work pays for good, but you race on it today."
            items.append(Item("Focus", None, lambda: FOCUSES[self.career.focus], self._change_focus, note))
        if training.can_train(career, circuit()):
            ridden = f"{len(meeting.trial_pay)} of 2 ridden" if meeting.trial_pay else "Left to the coach"
            note = "Ride a trial yourself and beat the coach’s time, and it pays a little more."
            items.append(Item("Trials", self._train, lambda: ridden, note=note))
        return items

    def _prize(self, race: MeetingRace) -> str:
        if self.career.current_meeting.occasion != "open":
            return "For a trophy, and no points."
        table = meetings.points_table(self.career.you.rank, "final")
        return _NOTES.get(race.round, f"{table[0]} points for the winner, and {table[-1]} for the last.")

    def _draw_aims(self, canvas: Canvas, box: FRect) -> None:
        career, meeting = self.career, self.career.current_meeting
        aims: list[tuple[str, str, bool | None]] = [
            ("YOUR GOAL", GOALS[meeting.goal], goal_standing(meeting))
        ]
        if request := career.request:
            settled = request.met or request.kind == "city"
            title = f"{request.team.upper()} ASKS"
            aims.append((title, request_words(career, request), request.met if settled else None))
        here = (career.year, career.month, meeting.level)
        verdicts = [n for n in career.news if n.kind in _VERDICTS and (n.year, n.month, n.level) == here]
        for item in verdicts[-1:]:
            words, kept = _VERDICTS[item.kind]
            aims.append(("YOUR LAST PACT", words.format(surname(item.rider)), kept))
        for (title, words, done), card in zip(aims, split_across(box, *[None] * len(aims)), strict=True):
            note, colour = _STANDINGS[done]
            canvas.panel(card, title, note)
            canvas.text(words, card.x + 14, card.y + 41, 18, colour, "head", max_width=card.width - 28)

    def _draw_remark(self, canvas: Canvas, box: FRect, race: MeetingRace) -> None:
        """Whoever has most to say speaks: about a pact, an incident or a rivalry, or as the favourite."""
        career, deal = self.career, self.career.deal
        if deal and not race.order:
            number, said = deal.rival, offer_of(career, deal)
        else:
            rivals, chief = meetings.by_rating(career, sorted({*race.riders} - {YOU})), chief_rival(career)
            lasts = {number: career.racers[number].record.last for number in rivals}
            aggrieved = [number for number, last in lasts.items() if last and last.incident]
            number = next(
                each for each in (*aggrieved, chief, rivals[0]) if each is not None and each in rivals
            )
            said = said_by(self.app, career.racers[number], after=bool(race.order))
        said.draw(canvas, kits_in(race)[number], box)

    def _draw_choice(self, canvas: Canvas, box: FRect) -> None:
        """Explains the choice that has the focus. Otherwise it shows any pact, or else the gear."""
        career, change = self.career, self.menu.focused.change
        if change == self._change_focus:
            choices.draw_focus(canvas, box, career)
        elif career.deal and change != self._change_gear:
            choices.draw_terms(canvas, box, career, career.deal)
        else:
            choices.draw_gear(canvas, box, career)

    def _shown(self) -> str:
        return "The draw" if self._shows_sheet else "Your race"

    def _turn_over(self, step: int) -> None:
        self._shows_sheet = not self._shows_sheet

    def _answer(self) -> str:
        return "Agreed" if self.career.deal and self.career.deal.agreed else "Not agreed"

    def _change_answer(self, step: int) -> None:
        self.session.change(lambda career: pacts.answer(career, not (career.deal and career.deal.agreed)))

    def _change_gear(self, step: int) -> None:
        self.session.change(lambda career: steps.choose_gear(career, cycled(GEARS, career.gear, step)))

    def _change_focus(self, step: int) -> None:
        focus = cycled(list(FOCUSES), self.career.focus, step)
        self.session.change(lambda career: training.choose_focus(career, focus))

    def _train(self) -> None:
        self.app.push(open_training(self.session))

    def _skip(self) -> None:
        self.session.change(lambda career: steps.ride_the_others(career, circuit()))
        self.refresh()

    def _ride(self) -> None:
        self.session.change(lambda career: steps.begin_racing(career, circuit()))
        self._show_next()

    def _show_next(self) -> None:
        self.app.push(next_scene(self.session))


def goal_standing(meeting: Meeting) -> bool | None:
    """Whether the goal is met, or None while it still may be."""
    if not (ridden := meetings.your_races(meeting)):
        return None
    is_out = any(race.round == "consolation" and YOU in race.riders for race in meeting.races)
    settled = is_out or meeting.goal.startswith("heat-") or ridden[-1].round == "final"
    return True if meetings.goal_met(meeting) else False if settled else None
