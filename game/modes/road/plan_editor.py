"""Editing the team's plan: its doctrine, each rider's role, and where its leaders may attack."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.modes.road import cards, words
from game.modes.road.profile import ElevationProfile
from game.modes.road.route import Route
from game.modes.road.start_list import StartList
from game.shell.app import App
from game.shell.hints import BACK, HELP
from game.ui.layout import bottom_of
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene
from sim.road.goal import goal_of
from sim.road.setup import DOCTRINES, MOST_ZONES, ROLES, Plan, RoadSetup, Zone
from sim.road.staff import plan_for
from sprites.canvas import Canvas
from sprites.palette import AMBER, INK, MIST

_MENU_WIDTH = 480


class PlanEditor(MenuScene):
    def __init__(self, app: App, setup: RoadSetup, keep: Callable[[Plan | None], None]) -> None:
        self._setup = setup
        self._keep = keep
        self._route, self._list = Route(setup), StartList(setup)
        self._profile = ElevationProfile(self._route.course)
        self._zones = self._route.attack_zones()
        self._zone = len(self._zones) - 1
        self._take(setup.player_plan)
        roles = [
            Item(
                self._list.surnames[rider],
                None,
                partial(self._role_of, place),
                partial(self._change_role, place),
            )
            for place, rider in enumerate(setup.own)
        ]
        zone_note = (
            "← → choose a place, and Enter makes it an attack zone or not. Leaders and "
            "alternates attack there."
        )
        items = [
            Item("Done", app.pop, note="Back to the briefing, with this plan."),
            Item("Doctrine", None, lambda: self.plan.doctrine.capitalize(), self._change_doctrine),
            *roles,
            *(
                [Item("Zones", self._toggle_zone, self._zone_words, self._next_zone, zone_note)]
                if self._zones
                else []
            ),
            Item("The staff’s plan", lambda: self._take(None), note="Undo your changes."),
        ]
        super().__init__(app, items)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(INK)
        canvas.heading("THE PLAN", "The staff runs it, until you say otherwise on the radio")
        bottom = bottom_of(canvas)
        self.menu.draw(canvas, 16, 76, _MENU_WIDTH, min(46, (bottom - 140) / len(self.menu.items)))
        canvas.paragraph(self._note(), 30, self.menu.boxes[-1].bottom + 22, _MENU_WIDTH - 28, 17, MIST)
        left = _MENU_WIDTH + 32
        course = FRect(left, 76, canvas.width - left - 16, 232)
        inner = cards.draw_course(canvas, course, self._route, self._profile, self.plan.zones)
        if self.menu.focused.label == "Zones":
            zone = self._zones[self._zone][1]
            x, y = self._profile.place(inner, (zone.from_m + zone.to_m) / 2)
            canvas.arrow(AMBER, (x, y - 44), (x, y - 18), 4)
        cards.draw_plan(
            canvas,
            FRect(left, 316, course.width, bottom - 316),
            self._setup,
            self._list,
            self.plan,
            self._goal,
        )
        canvas.hints([*self.menu.hints, HELP, BACK])

    def _note(self) -> str:
        place = self.menu.focus - 2
        if place == -1:
            return words.DOCTRINES[self.plan.doctrine]
        if 0 <= place < len(self.plan.roles):
            role = self.plan.roles[place]
            return words.ROLES[role] + " To change leader, give the role to another rider." * (
                role == "leader"
            )
        return self.menu.focused.note

    def _take(self, plan: Plan | None) -> None:
        self._setup = replace(self._setup, player_plan=plan)
        self.plan, self._goal = plan_for(self._setup, self._setup.player_team or 0), goal_of(self._setup)
        self._keep(plan)

    def _role_of(self, place: int) -> str:
        return self.plan.roles[place].capitalize()

    def _change_doctrine(self, step: int) -> None:
        self._take(replace(self.plan, doctrine=cycled(DOCTRINES, self.plan.doctrine, step)))

    def _change_role(self, place: int, step: int) -> None:
        """There is always one leader. Stepping past that role gives it back to whoever had it."""
        roles = list(self.plan.roles)
        role = cycled(ROLES, roles[place], step)
        if role == "leader":
            roles[roles.index("leader")] = "alternate"
        elif roles[place] == "leader":
            others = [other for other in range(len(roles)) if other != place]
            if not others:
                return
            heir = min(
                others,
                key=lambda other: (ROLES.index(roles[other]), self._list.seedings[self._list.own[other]]),
            )
            roles[heir] = "leader"
        roles[place] = role
        self._take(replace(self.plan, roles=tuple(roles)))

    def _zone_words(self) -> str:
        name, zone = self._zones[self._zone]
        at = words.to_go_words(zone.from_m, self._route.distance_m)
        return f"{name}, {at}: {'on' if zone in self.plan.zones else 'off'}"

    def _next_zone(self, step: int) -> None:
        self._zone = (self._zone + step) % len(self._zones)

    def _toggle_zone(self) -> None:
        zones: set[Zone] = {*self.plan.zones} ^ {self._zones[self._zone][1]}
        if len(zones) > MOST_ZONES:
            self.app.notices.tell(f"A plan has at most {MOST_ZONES} attack zones. Turn one off first.")
        else:
            self._take(replace(self.plan, zones=tuple(sorted(zones, key=lambda zone: zone.from_m))))
