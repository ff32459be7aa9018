"""The briefing's cards: the course, the favourites, and the team with its plan."""

from collections.abc import Sequence

from pygame import FRect

from game.modes.road import words
from game.modes.road.profile import ElevationProfile
from game.modes.road.route import Route
from game.modes.road.start_list import StartList
from game.ui.layout import TOP, bottom_of
from game.ui.words import counted, ordinal
from sim.road.goal import Goal, goal_of
from sim.road.reading import read_course
from sim.road.setup import Plan, RoadSetup, Zone
from sim.road.staff import plan_for
from sprites.canvas import Canvas
from sprites.palette import AMBER, CYAN, INK, MIST, RED, SLATE, VIOLET, WHITE

_FAVOURITES = 10
_SKILLS = (("FLAT", "flat"), ("HILL", "hills"), ("MTN", "mountain"), ("SPR", "sprint"))


def draw_course(
    canvas: Canvas, box: FRect, route: Route, profile: ElevationProfile, zones: Sequence[Zone]
) -> FRect:
    """Returns the box of its profile."""
    reading = route.reading
    facts = [
        reading.terrain.capitalize(),
        f"{reading.distance_m / 1000:.0f} km",
        f"{reading.ascent_m:,.0f} m up",
    ]
    facts += [
        counted(len(found), noun)
        for found, noun in ((reading.climbs, "climb"), (reading.sectors, "sector"))
        if found
    ]
    canvas.panel(box, note="  ·  ".join(facts))
    canvas.text(
        route.course.name.upper(), box.x + 14, box.y + 22, 24, WHITE, "head", max_width=box.width - 350
    )
    exposed = route.crosswind_spans()
    exposed_km = sum(span.to_m - span.from_m for span in exposed) / 1000
    x = box.x + 14 + canvas.text(words.weather_words(route.weather), box.x + 14, box.y + 48, 16)
    for colour, label in (
        (CYAN, f"{exposed_km:.0f} km of echelons" * bool(exposed)),
        (VIOLET, "Sectors" * bool(reading.sectors)),
        (RED, "Attack zones" * bool(zones)),
    ):
        if label:
            canvas.rect(colour, x + 20, box.y + 46, 14, 5)
            x += 40 + canvas.text(label, x + 40, box.y + 48, 14, MIST)
    inner = FRect(box.x + 20, box.y + 80, box.width - 40, box.height - 122)
    profile.draw(canvas, inner)
    profile.draw_zones(canvas, inner, exposed, CYAN)
    profile.draw_zones(canvas, inner.move(0, 7 * bool(exposed)), zones)
    profile.draw_scale(canvas, inner, box.bottom - 14)
    return inner


def _draw_favourites(canvas: Canvas, box: FRect, start_list: StartList) -> None:
    canvas.panel(box, "FAVOURITES", "by reputation")
    height = (box.height - 44) / _FAVOURITES
    for row, rider in enumerate(start_list.seedings.argsort()[:_FAVOURITES].tolist()):
        y = box.y + 34 + (row + 0.5) * height
        canvas.text(str(row + 1), box.x + 22, y, 16, MIST, "head", 0.5)
        start_list.draw_number(canvas, rider, box.x + 38, y)
        canvas.text(start_list.names[rider], box.x + 78, y, 16, WHITE, "bold", max_width=0.42 * box.width)
        canvas.text(
            start_list.team_of(rider), box.right - 14, y, 14, MIST, align=1, max_width=0.28 * box.width
        )


def draw_plan(
    canvas: Canvas, box: FRect, setup: RoadSetup, start_list: StartList, plan: Plan, goal: Goal
) -> None:
    author = "your" if setup.player_plan else "the staff’s"
    canvas.panel(box, f"{start_list.team_of(goal.rider).upper()}: {plan.doctrine.upper()}", f"{author} plan")
    canvas.text(words.DOCTRINES[plan.doctrine], box.x + 14, box.y + 39, 14, MIST, max_width=box.width - 28)
    skills = [*_SKILLS]
    if (terrain := read_course(setup.course).terrain) in ("cobbles", "gravel"):
        skills[2] = (terrain[:3].upper(), terrain)
    skills_x = box.right - 30 - 36 * (len(skills) - 1)
    canvas.label("SEEDED", skills_x - 46, box.y + 62, 0.5)
    for column, (heading, _) in enumerate(skills):
        canvas.label(heading, skills_x + 36 * column, box.y + 62, 0.5)
    height = (box.height - 122) / len(plan.roles)
    for row, (rider, role) in enumerate(zip(start_list.own, plan.roles, strict=True)):
        y, yours = box.y + 72 + (row + 0.5) * height, rider == goal.rider
        canvas.slab(
            box.x + 10, y - height / 2 + 1, box.width - 20, height - 3, RED if yours else SLATE, shadow=False
        )
        canvas.text(start_list.names[rider], box.x + 24, y, 16, WHITE, "bold", max_width=0.29 * box.width)
        canvas.text(role.capitalize(), box.x + 34 + 0.29 * box.width, y, 15, WHITE if yours else MIST)
        canvas.text(ordinal(start_list.seedings[rider]), skills_x - 46, y, 15, WHITE, align=0.5)
        for column, (_, skill) in enumerate(skills):
            score = getattr(setup.racers[rider].attributes, skill)
            colour = WHITE if yours or score >= 75 else MIST
            canvas.text(
                str(score), skills_x + 36 * column, y, 15, colour, "bold" if score >= 75 else "med", 0.5
            )
    canvas.chip("GOAL", box.x + 12, box.bottom - 26, 64, AMBER, INK, 26, 18)
    canvas.text(
        words.goal_words(goal), box.x + 88, box.bottom - 26, 20, WHITE, "head", max_width=box.width - 104
    )


class Outlook:
    """A race as it looks before the start."""

    def __init__(self, setup: RoadSetup, believed: RoadSetup | None = None) -> None:
        """`believed` has the team's riders as its staff rates them."""
        self.route, self.start_list, self.goal = Route(setup), StartList(setup), goal_of(setup)
        self.profile, self.plan = ElevationProfile(self.route.course), plan_for(setup, setup.player_team or 0)
        self.believed = believed or setup

    @property
    def rider_name(self) -> str:
        return self.start_list.names[self.goal.rider]

    def next_rider(self, step: int) -> int:
        """His place in the team."""
        return (self.start_list.own.index(self.goal.rider) + step) % len(self.start_list.own)

    def draw(self, canvas: Canvas, left: float) -> None:
        width, top = canvas.width - left - 16, TOP + 240
        height = bottom_of(canvas) - top
        draw_course(canvas, FRect(left, TOP, width, 232), self.route, self.profile, self.plan.zones)
        _draw_favourites(canvas, FRect(left, top, 0.4 * width, height), self.start_list)
        team = FRect(left + 0.4 * width + 8, top, 0.6 * width - 8, height)
        draw_plan(canvas, team, self.believed, self.start_list, self.plan, self.goal)
