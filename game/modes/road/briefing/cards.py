"""The briefing's cards: the course, the favourites, and the team with its plan."""

from pygame import FRect

from game.modes.road.briefing.stage_cards import StageCard, stake_advice
from game.modes.road.panels.profile import ElevationProfile
from game.modes.road.reading import scouting
from game.modes.road.reading.route import Route
from game.modes.road.reading.start_list import StartList
from game.modes.road.wording import scouting_words
from game.modes.road.wording.goal_words import goal_words
from game.modes.road.wording.order_words import DOCTRINES
from game.modes.road.wording.race_words import weather_words
from game.ui.layout import content_box, rows, split_across, split_down
from game.ui.words import counted, ordinal
from sim.rivals.manners import road_manner
from sim.road.goal import goal_of
from sim.road.setup import RoadSetup
from sim.road.staff import plan_for
from sim.stage_race.goal import stake_of
from sprites.canvas import Canvas
from sprites.fonts import Face
from sprites.jerseys import JERSEYS
from sprites.palette import AMBER, CYAN, INK, MIST, RED, SLATE, VIOLET, WHITE, Colour
from sprites.portraits.figure import draw_portraits

COURSE_HEIGHT = 232
_FAVOURITES = 8
_SKILLS = (("FLAT", "flat"), ("HILL", "hills"), ("MTN", "mountain"), ("SPR", "sprint"))
_STRONG = 75  # a skill that stands out


class Outlook:
    """A race as it looks before the start."""

    def __init__(self, setup: RoadSetup) -> None:
        self.setup = setup
        self.route, self.start_list, self.goal = Route(setup), StartList(setup), goal_of(setup)
        self.profile = ElevationProfile(setup.course, lines=setup.lines)
        self.plan, self.finishes = plan_for(setup, setup.player_team or 0), scouting.finishes_of(setup)
        names, rider, stake = self.start_list, self.goal.rider, stake_of(setup)
        self._stage = StageCard(setup, names, stake, rider) if setup.lines else None
        self._goal_words = goal_words(setup, names)
        self.advice = (
            stake_advice(setup, stake, names)
            if stake
            else scouting_words.advice(self.goal, self.finishes, names)
        )

    @property
    def rider_name(self) -> str:
        return self.start_list.names[self.goal.rider]

    def next_rider(self, step: int) -> int:
        """The place in the team of the rider after the chosen one, or before him."""
        return (self.start_list.own.index(self.goal.rider) + step) % len(self.start_list.own)

    def draw(self, canvas: Canvas, left: float) -> None:
        course, below = split_down(content_box(canvas, left), COURSE_HEIGHT, None)
        favourites, team = split_across(below, (0.4 if self._stage else 0.34) * below.width, None)
        self.draw_course(canvas, course)
        (self._stage.draw if self._stage else self._draw_favourites)(canvas, favourites)
        self.draw_plan(canvas, team)

    def draw_course(self, canvas: Canvas, box: FRect) -> FRect:
        """Returns the box of its profile."""
        route, reading, left = self.route, self.route.reading, box.x + 14
        length, ascent = f"{reading.distance_m / 1000:.0f} km", f"{reading.ascent_m:,.0f} m up"
        features = {"climb": reading.climbs, "sector": reading.sectors}
        counts = [counted(len(found), noun) for noun, found in features.items() if found]
        canvas.panel(box, note="  ·  ".join([reading.terrain.capitalize(), length, ascent, *counts]))
        canvas.text(route.course.name.upper(), left, box.y + 22, 24, WHITE, "head", max_width=box.width - 350)
        exposed = route.crosswind_spans()
        exposed_km = sum(span.to_m - span.from_m for span in exposed) / 1000
        x = left + canvas.text(weather_words(route.weather), left, box.y + 48, 16)
        for colour, label, spans in (
            (CYAN, f"{exposed_km:.0f} km of echelons", exposed),
            (VIOLET, "Sectors", reading.sectors),
            (RED, "Attack zones", self.plan.zones),
            (JERSEYS["points"].colour, "Sprint", [line for line in route.lines if line.kind == "sprint"]),
            (
                JERSEYS["mountains"].colour,
                "Summits",
                [line for line in route.all_lines if line.mountain_points],
            ),
        ):
            if spans and x + 52 + canvas.measure(label, 14) < box.right:
                canvas.rect(colour, x + 20, box.y + 46, 14, 5)
                x += 40 + canvas.text(label, x + 40, box.y + 48, 14, MIST)
        inner = FRect(box.x + 20, box.y + 80, box.width - 40, box.height - 122)
        self.profile.draw(canvas, inner)
        self.profile.draw_zones(canvas, inner, exposed, CYAN)
        self.profile.draw_zones(canvas, inner.move(0, 7 if exposed else 0), self.plan.zones)
        self.profile.draw_scale(canvas, inner, box.bottom - 14)
        return inner

    def draw_plan(self, canvas: Canvas, box: FRect) -> None:
        start_list, plan, goal = self.start_list, self.plan, self.goal
        team = self.setup.teams[self.setup.player_team or 0]
        author = "your plan" if self.setup.player_plan else "the staff’s plan"
        canvas.panel(box, f"{start_list.team_of(goal.rider)}: {plan.doctrine}".upper(), author)
        doctrine = DOCTRINES[plan.doctrine]
        canvas.text(doctrine, box.x + 14, box.y + 39, 14, MIST, max_width=box.width - 28)
        skills = [*_SKILLS]
        if (terrain := self.route.reading.terrain) in ("cobbles", "gravel"):
            skills[2] = (terrain[:3].upper(), terrain)
        skills_x = box.right - 30 - 36 * (len(skills) - 1)
        role_x = min(skills_x - 144, box.x + 0.44 * box.width)
        canvas.label("SEEDED", skills_x - 46, box.y + 62, 0.5)
        for column, (heading, _) in enumerate(skills):
            canvas.label(heading, skills_x + 36 * column, box.y + 62, 0.5)
        height = (box.height - 150) / len(plan.roles)
        for (rider, y), role in zip(rows(start_list.own, box.y + 72, height), plan.roles, strict=True):
            colour, ink = (RED, WHITE) if rider == goal.rider else (SLATE, MIST)
            canvas.slab(box.x + 10, y - height / 2 + 1, box.width - 20, height - 3, colour, shadow=False)
            start_list.draw_name(canvas, rider, box.x + 56, y, 16, role_x - box.x - 62)
            canvas.text(role.capitalize(), role_x, y, 15, ink, max_width=skills_x - 68 - role_x)
            canvas.text(ordinal(start_list.seedings[rider]), skills_x - 46, y, 15, WHITE, align=0.5)
            for column, (_, skill) in enumerate(skills):
                score = getattr(team.riders[rider - start_list.own[0]].believed, skill)
                style: tuple[Colour, Face] = (WHITE, "bold") if score >= _STRONG else (ink, "med")
                canvas.text(str(score), skills_x + 36 * column, y, 15, *style, 0.5)
        own = rows(start_list.own, box.y + 72, height)
        draw_portraits(canvas, (start_list.portrait(rider, box.x + 16, y, height) for rider, y in own))
        y = box.bottom - 59
        canvas.chip("GOAL", box.x + 12, y, 64, AMBER, INK, 26, 18)
        canvas.text(self._goal_words, box.x + 88, y, 20, WHITE, "head", max_width=box.width - 104)
        canvas.paragraph(self.advice, box.x + 16, y + 25, box.width - 32, 14, AMBER)

    def _draw_favourites(self, canvas: Canvas, box: FRect) -> None:
        canvas.panel(box, "FAVOURITES", "by reputation")
        start_list, height = self.start_list, (box.height - 44) / _FAVOURITES
        favourites = start_list.seedings.argsort()[:_FAVOURITES].tolist()
        for place, (rider, y) in enumerate(rows(favourites, box.y + 34, height), 1):
            name, team = start_list.names[rider], start_list.team_of(rider)
            canvas.text(str(place), box.x + 22, y, 16, MIST, "head", 0.5)
            start_list.draw_number(canvas, rider, box.x + 38, y)
            canvas.text(name, box.x + 118, y - 7, 16, WHITE, "bold", max_width=box.width - 130)
            manner = road_manner(self.setup.racers[rider]).capitalize()
            canvas.label(f"{manner}  ·  {team}", box.x + 118, y + 9, room=box.width - 130)
        faces = rows(favourites, box.y + 34, height)
        draw_portraits(canvas, (start_list.portrait(rider, box.x + 76, y, height) for rider, y in faces))
