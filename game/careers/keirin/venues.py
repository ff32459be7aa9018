"""The month's choice of three meetings."""

from functools import partial
from statistics import fmean

from pygame import FRect

from game.careers.keirin.people import portrait
from game.careers.keirin.session import CareerScene, KeirinSession
from game.careers.keirin.words import GOALS, request_words, score, today
from game.modes.track.cards import weather_words
from game.modes.track.plan import plan_of
from game.ui.facts import draw_facts
from game.ui.layout import content_box, split_down
from game.ui.menu import Item
from game.ui.side_menu import RIGHT
from levels.keirin_career import circuit
from sim.keirin_career import steps
from sim.keirin_career.meetings import by_rating, goal_in
from sim.keirin_career.offers import Offer, offers
from sim.keirin_career.state import YOU
from sim.keirin_career.training import offers_trials
from sim.names import surname
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, RED, SLATE, VIOLET, ink_on
from sprites.pen import Point
from sprites.portraits.figure import draw_portrait
from sprites.velodrome import Minimap


class Venues(CareerScene):
    def __init__(self, session: KeirinSession) -> None:
        self._offers = offers(session.career, circuit())
        super().__init__(session)

    def items(self) -> list[Item]:
        note = (
            "Heats of six, a repechage and a final. A long sprint favours endurance. A track "
            "with trials makes you stronger, too."
        )
        meetings = [
            Item(offer.velodrome.city or "", self.leave_after(partial(steps.enter, offer=offer)), note=note)
            for offer in self._offers
        ]
        return [*meetings, Item("Rest this month", self._rest, note="No points, and idle legs go backwards.")]

    def point(self, place: Point, clicked: bool) -> None:
        """Treats pointing at a city's card as pointing at its row of the menu."""
        card = FRect(place, (1, 1)).collidelist(self._cards(self.app.canvas))
        super().point(self.menu.boxes[card].center if 0 <= card < len(self.menu.boxes) else place, clicked)

    def draw(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, "CHOOSE A MEETING", today(self.career))
        for index, (offer, box) in enumerate(zip(self._offers, self._cards(canvas), strict=True)):
            self._draw_offer(canvas, box, offer)
            if index == self.menu.focus:
                canvas.rect(RED, box.x - 8, box.y, 5, box.height)

    def _cards(self, canvas: Canvas) -> list[FRect]:
        return split_down(content_box(canvas, RIGHT), *[None] * len(self._offers))

    def _draw_offer(self, canvas: Canvas, box: FRect, offer: Offer) -> None:
        track, air, career = offer.velodrome, offer.velodrome.air, self.career
        title = f"{(track.city or '').upper()}  ·  {track.name}"
        canvas.panel(box, title, "indoors" if track.indoor else "outdoors")
        plan = plan_of(circuit().track(offer.level))
        Minimap(plan, (box.x + 20, box.y + 44, 170, box.height - 64)).draw(canvas)
        field_rating = fmean(career.racers[number].rating for number in offer.rivals)
        facts = [
            ("TRACK", f"{track.lap_m:.0f} m, {track.surface}"),
            ("AFTER THE DERNY", f"{track.keirin.sprint_m:,.0f} m"),
            ("ALTITUDE", f"{air.altitude_m:,.0f} m"),
            ("TRIALS", "200 m and kilo" if offers_trials(track) else "None"),
            ("WEATHER", weather_words(track)),
            ("HEAT, HUMIDITY", f"{air.temperature_c:.0f} °C, {air.humidity_percent:.0f}%"),
            ("FIELD’S RATING", f"{score(field_rating):.0f}"),
            ("YOURS", f"{score(career.you.rating):.0f}"),
        ]
        draw_facts(canvas, facts, box.x + 206, box.y + 50, box.width - 326, 4)
        self._draw_star(canvas, FRect(box.right - 116, box.y + 38, 100, 100), offer)
        goal = GOALS[goal_in(career, [YOU, *offer.rivals])]
        canvas.text(f"Your goal: {goal.lower()}", box.x + 206, box.y + 166, 16, AMBER)
        if (request := offer.request) and request.level in ("", offer.level):
            words = f"Team: {request_words(career, request)}"
            canvas.text(words, box.right - 128, box.y + 166, 16, CYAN, align=1, max_width=box.width - 630)

    def _draw_star(self, canvas: Canvas, box: FRect, offer: Offer) -> None:
        """Draws the rider to beat there: your nemesis, or else the favourite."""
        career = self.career
        number, billing, colour = by_rating(career, offer.rivals)[0], "FAVOURITE", SLATE
        if career.nemesis is not None and career.nemesis in offer.rivals:
            number, billing, colour = career.nemesis, "NEMESIS", VIOLET
        name = career.racers[number].name
        draw_portrait(canvas, *portrait(self.app, name, box))
        canvas.chip(billing, box.x, box.bottom + 10, box.width, colour, ink_on(colour), 18, 13)
        canvas.text(surname(name), box.centerx, box.bottom + 32, 15, align=0.5, max_width=box.width)

    def _rest(self) -> None:
        before = score(self.career.you.rating)
        self.session.change(lambda career: steps.rest(career, circuit()))
        lost = before - score(self.career.you.rating)
        self.app.notices.tell(f"A month’s rest cost you {lost:.1f} of your rating.")
        self.app.pop()
