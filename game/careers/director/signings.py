"""The winter's last page: choosing among the riders who would sign, and whom to let go for each."""

from functools import partial

from pygame import FRect

from game.careers.director import marks
from game.careers.director.help import WINTER_HELP
from game.careers.director.people import Person, draw_people, kit_of
from game.careers.director.session import DirectorScene, DirectorSession
from game.shell.actions import Action
from game.shell.hints import BACK, FOUR_ARROWS, HELP, Hint
from game.ui.advice import in_the_players_terms
from game.ui.layout import begin_page, split_across, split_down
from game.ui.menu import Item
from game.ui.menu_scene import MenuScene
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from game.ui.words import counted, ordinal
from sim.director_career import tuning, world
from sim.director_career.ageing import usual_progress
from sim.director_career.dossier import estimate
from sim.director_career.winter import Offer, Winter
from sprites.canvas import Canvas
from sprites.palette import CYAN, GREEN, MIST, NAVY, PLAYER_KIT, RED, WHITE

_KINDS = {"sprint": "SPRINTER", "hills": "PUNCHEUR", "mountain": "CLIMBER", "cobbles": "CLASSICS"}
_SQUAD = (
    Column("RIDER", 24, bold=True),
    Column("AGE", 7, 1),
    *(Column(quality.upper(), 11, 1) for quality in tuning.SOUGHT),
    Column("POINTS", 10, 1),
    Column("LAST YEAR", 26, 1),
)


def _believed(winter: Winter, rider: int, quality: str) -> int:
    """What the staff's dossier says of one of the player's riders."""
    return int(getattr(estimate(winter.career.seed, winter.career.riders[rider]).attributes, quality))


class Signings(MenuScene):
    """Nothing is saved until the season begins, so any signing can be taken back."""

    fixed_help = WINTER_HELP

    def __init__(self, session: DirectorSession, winter: Winter) -> None:
        items = [Item("", partial(self._choose, offer)) for offer in winter.offers]
        super().__init__(session.app, [*items, Item(f"Begin season {winter.career.season}", self._begin)])
        self._session, self._winter = session, winter
        self.menu.focus = len(items)

    def press(self, action: Action) -> None:
        """The cards lie across, with the button under them."""
        if action.horizontal:
            super().press(Action.DOWN if action.horizontal > 0 else Action.UP)
        elif action.vertical:
            self.menu.focus = len(self._winter.offers) if self._offer else 0
        else:
            super().press(action)

    def draw(self, canvas: Canvas) -> None:
        winter, offer = self._winter, self._offer
        mood = "pleased" if world.is_pleased(winter.verdict) else "disappointed"
        paid_for = counted(winter.signings_left + len(winter.transfers), "signing")
        page = begin_page(canvas, "RIDERS TO SIGN", f"A {mood} sponsor pays for {paid_for}")
        cards, lower = split_down(page, 310, None)
        ratings, right = split_across(lower, None, 400)
        transfers, button = split_down(right, None, 56)
        people = [self._person(each) for each in winter.offers]
        places = len(tuning.SOUGHT) + tuning.PROSPECTS
        self.menu.boxes = [*draw_people(canvas, cards, people, places, self.menu.focus), button]
        if not people:
            canvas.text("Nobody will come this winter.", cards.centerx, cards.centery, 22, MIST, align=0.5)
        self._draw_ratings(canvas, ratings)
        canvas.panel(transfers, "YOUR TRANSFERS", f"{winter.signings_left} left")
        riders = winter.career.riders
        made = [f"{riders[each.signed].name}, for {riders[each.released].name}" for each in winter.transfers]
        how = in_the_players_terms(self.app, "$up goes to the riders. For each who comes, one of yours goes.")
        words = "\n".join(made) or how
        canvas.paragraph(words, transfers.x + 16, transfers.y + 52, transfers.width - 32, 18)
        canvas.slab(button.x, button.y, button.width, button.height, NAVY if offer else RED)
        canvas.text(self.menu.items[-1].label.upper(), *button.center, 28, WHITE, "head", 0.5)
        enter = "Begin" if not offer else "Take it back" if winter.transfer_of(offer.rider) else "Sign"
        canvas.hints([Hint(Action.CONFIRM, enter), Hint(FOUR_ARROWS, "Choose"), HELP, BACK], "Winter, 3 of 3")

    @property
    def _offer(self) -> Offer | None:
        return next(iter(self._winter.offers[self.menu.focus :]), None)

    def _person(self, offer: Offer) -> Person:
        winter, career = self._winter, self._winter.career
        rider, team = career.riders[offer.rider], career.team_of(offer.rider)
        change = usual_progress(rider.age)
        lines = [
            f"{rider.age}, {team.name}",
            f"{offer.quality.capitalize()} {winter.reputed(*offer)}, by reputation",
            f"Should gain {change:.1f} a year" if change > 0 else "In decline" if change else "At the peak",
        ]
        if winter.transfer_of(offer.rider):
            return Person(rider.name, PLAYER_KIT, lines, "SIGNED", GREEN, "grin")
        young = rider.age < tuning.YOUNG_UNDER
        tag = ("PROSPECT", CYAN) if young else (_KINDS[offer.quality], WHITE)
        return Person(rider.name, kit_of(career, team), lines, *tag)

    def _draw_ratings(self, canvas: Canvas, box: FRect) -> None:
        """The squad's best in each quality, and the rider in focus against them."""
        winter, offer = self._winter, self._offer
        name = winter.career.riders[offer.rider].name.upper() if offer else ""
        title = f"{name}, AGAINST YOUR BEST" if offer else "YOUR BEST"
        canvas.panel(box, title, "a reputation can be five points out")
        left, width = box.x + 120, box.width - 500
        for row, quality in enumerate(tuning.SOUGHT):
            y = box.y + 68 + 54 * row
            best = max(winter.squad, key=partial(_believed, winter, quality=quality))
            own = _believed(winter, best, quality)
            canvas.text(quality.upper(), box.x + 16, y, 18, WHITE, "head")
            canvas.bar(left, y + 2, width, 10, own / 100, RED)
            words = f"{own}  {winter.career.riders[best].name}"
            canvas.text(words, left + width + 170, y, 18, MIST, max_width=196)
            if offer:
                theirs = winter.reputed(offer.rider, quality)
                canvas.bar(left, y - 12, width, 10, theirs / 100, WHITE)
                place = 1 + sum(_believed(winter, each, quality) >= theirs for each in winter.squad)
                words = f"{theirs}, your {ordinal(place)}"
                canvas.text(words, left + width + 14, y, 20, GREEN if place <= 3 else WHITE, "head")

    def _choose(self, offer: Offer) -> None:
        if transfer := self._winter.transfer_of(offer.rider):
            self._winter.transfers.remove(transfer)
        elif self._winter.signings_left:
            self.app.push(Release(self._session, self._winter, offer))
        else:
            self.app.notices.tell("The sponsor pays for no more. Take a signing back first.")

    def _begin(self) -> None:
        self._session.save(self._winter.next_season())
        while not isinstance(self.app.scenes[-1], DirectorScene):
            self.app.pop()


class Release(TableScene[int]):
    """The squad, with the weakest first."""

    def __init__(self, session: DirectorSession, winter: Winter, offer: Offer) -> None:
        super().__init__(session.app)
        self._winter, self._offer = winter, offer
        squad = sorted(winter.squad, key=lambda rider: max(self._ratings(rider)))
        self.table = Table(_SQUAD, squad, self._cells)

    def choose(self, item: int) -> None:
        self._winter.sign(self._offer.rider, item)
        self.app.pop()

    def draw(self, canvas: Canvas) -> None:
        career, rider = self._winter.career, self._offer.rider
        note = f"To {career.team_of(rider).name}, for {career.riders[rider].name}"
        self.draw_table(canvas, "WHO GOES?", note, [Hint(Action.CONFIRM, "Let go")])

    def _ratings(self, rider: int) -> list[int]:
        return [_believed(self._winter, rider, quality) for quality in tuning.SOUGHT]

    def _cells(self, index: int, number: int) -> list[str]:
        career = self._winter.career
        rider, role = career.riders[number], career.yours.programme.roles.get(number)
        last_year = (
            (f"{self._winter.ended.riders[number].points:,}", marks.role_words(role)) if role else None
        )
        return [
            rider.name,
            str(rider.age),
            *map(str, self._ratings(number)),
            *(last_year or ("", "Newcomer")),
        ]
