"""Choosing a segment and its ghost."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.modes.segment.gallery import Gallery
from game.modes.segment.ghosts import REAL_RIDE
from game.modes.segment.mode import SegmentMode
from game.modes.segment.offers import Offer, SegmentGroup, import_route, named_group, open_group, read_offer
from game.modes.segment.picker import Picker
from game.modes.segment.scenes import line_option
from game.race.background import WaitingScene
from game.race.timed.cards import draw_best_times
from game.race.timed.ghost import BEST, runs_on
from game.race.timed.set_up import MEDAL_GHOSTS, TimedSetUp
from game.race.wind import weather_words
from game.shell.actions import Action
from game.shell.app import App
from game.shell.scene import Scene
from game.ui.layout import content_box, split_across, split_down
from game.ui.menu import Item
from game.ui.words import clock
from levels.courses import course_names, is_route
from levels.files import BadInputError
from saves.routes import RouteLibrary
from saves.schemas.road import RoadChoices
from saves.schemas.segment import SegmentChoices
from sprites.canvas import Canvas
from sprites.outline import Map, Outline, Profile
from sprites.palette import MIST, STEEL, WHITE
from sprites.pen import Point

RoadRace = Callable[[App, Path | None], Scene]  # opens its briefing, on this file or on its remembered course

_SIDE_WIDTH, _PROFILE_HEIGHT = 340, 150


def open_segments(app: App, road_race: RoadRace, file: Path | None = None) -> Scene:
    """The set-up screen, on a dropped file or else on the segment that was chosen last."""

    def show(found: tuple[SegmentGroup, Offer]) -> None:
        app.push(set_up := SegmentSetUp(app, road_race, *found))
        if file:
            set_up.show_dropped(file, *found)

    if file:
        return WaitingScene(app, "READING THE ROAD", file.name, partial(_read, file), show)
    choices = app.settings.of(SegmentChoices)
    if named := [offer for offer in named_group().offers if offer.segment.level == choices.level]:
        return SegmentSetUp(app, road_race, named_group(), named[0])
    return WaitingScene(app, "READING THE ROAD", choices.level, partial(_remembered, choices), show)


def _read(file: Path) -> tuple[SegmentGroup, Offer]:
    if is_route(file):
        return (group := import_route(file.absolute())), group.default
    return named_group(), read_offer(file)


def _remembered(choices: SegmentChoices) -> tuple[SegmentGroup, Offer]:
    """A route that is gone, or does not open, gives way to the first segment."""
    try:
        if choices.level in (*RouteLibrary(), *course_names()):
            return (group := open_group(choices.level)), group.stretch(choices.from_m, choices.to_m)
    except BadInputError:
        pass
    return named_group(), named_group().default


class SegmentSetUp(TimedSetUp):
    remembers = SegmentChoices
    mode: SegmentMode

    def __init__(self, app: App, road_race: RoadRace, group: SegmentGroup, offer: Offer) -> None:
        super().__init__(app, [])
        self._road_race = road_race
        self._file: Path | None = None  # of the last route that was dropped
        self.ghosts = {}
        self._show(group, offer)

    def new_mode(self) -> SegmentMode:
        self.runs = runs_on(self.app, self.offer.board)
        return SegmentMode(self.offer.segment, self.app.settings.name, ghost=self.ghost)

    def press(self, action: Action) -> None:
        if action.horizontal and self.menu.focus == 0:
            self._next_offer(action.horizontal)
            self.app.speaker.play("tick")
        else:
            super().press(action)

    def drop(self, path: Path) -> Scene:
        if is_route(path) or path.suffix.lower() == ".toml":
            return WaitingScene(
                self.app,
                "READING THE ROAD",
                path.name,
                partial(_read, path),
                lambda found: self.show_dropped(path, *found),
            )
        reading = partial(self.mode.against, path)
        return WaitingScene(self.app, "READING THE GHOST", path.name, reading, self.start)

    def show_dropped(self, file: Path, group: SegmentGroup, offer: Offer) -> None:
        """Shows what a dropped file holds."""
        self._file = file
        self._take(group, offer)
        if group.problem:
            self.app.notices.warn(group.problem)
        elif notes := offer.segment.notes:
            self.app.notices.tell(" ".join(notes))
        else:
            self.app.notices.clear_news()  # which may be of another file
        if group.whole:
            self._browse()

    def draw(self, canvas: Canvas) -> None:
        offer, left = self.offer, self.draw_frame(canvas, "SEGMENTS", 48)
        top, profile = split_down(content_box(canvas, left), None, _PROFILE_HEIGHT)
        box, side = split_across(top, None, _SIDE_WIDTH)
        medals_box, times_box = split_down(side, 206, None)
        self._draw_map(canvas, box)
        details = offer.outline, profile.size, offer.size
        canvas.still(_draw_profile, (profile.x, profile.y, profile.width, profile.height), *details)
        ready = self.mode.guide_is_ready
        computers = f"the computer {clock(self.mode.guide.computer.time_s)}" if ready else ""
        self.draw_medals(canvas, medals_box, self.mode.medal_times_s if ready else {}, computers)
        draw_best_times(canvas, times_box, self.runs)

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        segment, length_m = self.offer.segment, self.offer.outline.length_m
        canvas.panel(box, segment.road.name.upper(), "N ↑")
        canvas.text(weather_words(segment.conditions), box.x + 16, box.bottom - 18, 14, MIST)
        road = Map(self.offer.outline, FRect(box.x + 20, box.y + 40, box.width - 40, box.height - 78))
        road.draw(canvas, (0, length_m, WHITE, 3 if length_m < 5000 else 2))
        for number, at_m in enumerate(self.mode.splits_m[:-1], 1):
            canvas.disc(STEEL, *road.locate(at_m), 8.5)
            canvas.text(str(number), *road.locate(at_m), 13, WHITE, "head", 0.5)
        road.ends(canvas, 0, length_m, 6)

    def _show(self, group: SegmentGroup, offer: Offer) -> None:
        """The real ride is the ghost wherever there is one, until another is chosen."""
        had_ride, has_ride = REAL_RIDE in self.ghosts, offer.segment.ride_s is not None
        if has_ride != had_ride and self.ghost in (BEST, REAL_RIDE):
            self.ghost = REAL_RIDE if has_ride else BEST
        self.group, self.offer = group, offer
        self.ghosts = ({REAL_RIDE: "Your real ride"} if has_ride else {}) | MEDAL_GHOSTS
        about = offer.segment.about or f"{offer.kind.capitalize()}: {offer.size}."
        pick = Item(
            "Any stretch", self._pick, note="Pick a start and a finish on this road, either way round."
        )
        self.menu.items = [
            Item("Ride", self.ride, note=about),
            Item("Segment", self.ride, lambda: self.offer.title, self._next_offer, about),
            Item(
                "All segments",
                self._browse,
                note="With your routes and the courses. To add a route, drop its GPX, TCX or FIT file here.",
            ),
            self.ghost_option(),
            line_option(self.app),
            self.practice_option(),
            Item("Watch the computer", self._watch, note="The ride that the medals come from."),
            *([pick] if group.whole else []),
        ]
        self.rebuild_mode()

    def _take(self, group: SegmentGroup, offer: Offer, focus: int = 0) -> None:
        if not group.problem and (group.whole or any(offer is each for each in group.offers)):
            from_m, to_m = offer.span_m if group.whole else (0.0, 0.0)
            self.app.remember(
                self.app.settings.of(SegmentChoices), level=offer.segment.level, from_m=from_m, to_m=to_m
            )
        self.menu.focus = focus
        self._show(group, offer)

    def _next_offer(self, step: int) -> None:
        offers = self.group.offers
        index = next((index + step for index, offer in enumerate(offers) if offer is self.offer), 0)
        self._take(self.group, offers[index % len(offers)], self.menu.focus)

    def _browse(self) -> None:
        self.app.push(Gallery(self.app, self.group, self.offer, self._take, self._open_road_race))

    def _pick(self) -> None:
        self.app.push(Picker(self.app, self.group, self.offer.span_m, partial(self._take, self.group)))

    def _open_road_race(self, group: SegmentGroup) -> None:
        if not group.problem:
            self.app.remember(self.app.settings.of(RoadChoices), level=group.name)
        with self.app.notices.on_failure("The road race does not open."):
            self.app.push(self._road_race(self.app, self._file if group.problem else None))

    def _watch(self) -> None:
        self.start(SegmentMode(self.offer.segment, self.app.settings.name, True, self.ghost))


def _draw_profile(canvas: Canvas, x: float, y: float, outline: Outline, size: Point, words: str) -> None:
    box = FRect((x, y), size)
    profile = Profile(outline, FRect(x + 16, y + 38, box.width - 32, box.height - 50))
    canvas.panel(box, words, f"altitude {profile.lowest_m:,.0f} to {profile.highest_m:,.0f} m")
    profile.draw_grades(canvas, 25)
