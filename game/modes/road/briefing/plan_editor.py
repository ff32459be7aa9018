"""Editing the team's plan: its doctrine, each rider's role, and where its leaders may attack."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.modes.road.briefing.cards import COURSE_HEIGHT, Outlook
from game.modes.road.wording import order_words
from game.shell.app import App
from game.shell.hints import BACK, HELP
from game.ui.layout import begin_page, split_across, split_down
from game.ui.menu import Item, cycled
from game.ui.menu_scene import MenuScene
from sim.road.setup import DOCTRINES, MOST_ZONES, ROLES, Plan, RoadSetup, Zone
from sprites.canvas import Canvas
from sprites.palette import AMBER, MIST

_MENU_WIDTH = 480
_DOCTRINE_ROW, _FIRST_ROLE_ROW = 1, 2
_ZONES_NOTE = (
    "← → choose a place, and Enter makes it an attack zone or not. Leaders and alternates attack there."
)


class PlanEditor(MenuScene):
    def __init__(self, app: App, setup: RoadSetup, keep: Callable[[Plan | None], None]) -> None:
        self._setup, self._keep = setup, keep
        self._set_plan(setup.player_plan)
        self._zones = self._outlook.route.attack_zones()
        self._zone = len(self._zones) - 1
        self._zones_item = Item("Zones", self._toggle_zone, self._zone_words, self._next_zone, _ZONES_NOTE)
        items = [
            Item("Done", app.pop, note="Back to the briefing, with this plan."),
            Item("Doctrine", None, lambda: self.plan.doctrine.capitalize(), self._change_doctrine),
            *map(self._role_item, range(len(setup.own))),
            *([self._zones_item] if self._zones else []),
            Item("The staff’s plan", lambda: self._set_plan(None), note="Undo your changes."),
        ]
        super().__init__(app, items)

    def draw(self, canvas: Canvas) -> None:
        page = begin_page(canvas, "THE PLAN", "The staff runs it, until you say otherwise on the radio")
        menu, cards = split_across(page, _MENU_WIDTH, None, gap=16)
        course, team = split_down(cards, COURSE_HEIGHT, None)
        self.menu.draw(canvas, menu.x, menu.y, menu.width, min(46, (menu.height - 64) / len(self.menu.items)))
        canvas.paragraph(self._note(), menu.x + 14, self.menu.boxes[-1].bottom + 22, menu.w - 28, 17, MIST)
        profile = self._outlook.draw_course(canvas, course)
        if self.menu.focused is self._zones_item:
            _, zone = self._zones[self._zone]
            x, y = self._outlook.profile.place(profile, (zone.from_m + zone.to_m) / 2)
            canvas.arrow(AMBER, (x, y - 44), (x, y - 18), 4)
        self._outlook.draw_plan(canvas, team)
        canvas.hints([*self.menu.hints, HELP, BACK])

    def _note(self) -> str:
        if self.menu.focus == _DOCTRINE_ROW:
            return order_words.DOCTRINES[self.plan.doctrine]
        if 0 <= (place := self.menu.focus - _FIRST_ROLE_ROW) < len(self.plan.roles):
            role = self.plan.roles[place]
            more = " To change leader, give the role to another rider." if role == "leader" else ""
            return order_words.ROLES[role] + more
        return self.menu.note

    def _set_plan(self, plan: Plan | None) -> None:
        """None goes back to the staff's plan."""
        self._outlook = Outlook(replace(self._setup, player_plan=plan))
        self.plan = self._outlook.plan
        self._keep(plan)

    def _role_item(self, place: int) -> Item:
        name = self._outlook.start_list.surnames[self._setup.own[place]]
        change = partial(self._change_role, place)
        return Item(name, None, lambda: self.plan.roles[place].capitalize(), change)

    def _change_doctrine(self, step: int) -> None:
        self._set_plan(replace(self.plan, doctrine=cycled(DOCTRINES, self.plan.doctrine, step)))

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
            seedings = self._outlook.start_list.seedings[self._setup.own]
            heir = min(others, key=lambda other: (ROLES.index(roles[other]), seedings[other]))
            roles[heir] = "leader"
        roles[place] = role
        self._set_plan(replace(self.plan, roles=tuple(roles)))

    def _zone_words(self) -> str:
        name, zone = self._zones[self._zone]
        at = self._outlook.route.to_go_words(zone.from_m)
        return f"{name}, {at}: {'on' if zone in self.plan.zones else 'off'}"

    def _next_zone(self, step: int) -> None:
        self._zone = (self._zone + step) % len(self._zones)

    def _toggle_zone(self) -> None:
        zones: set[Zone] = {*self.plan.zones} ^ {self._zones[self._zone][1]}
        if len(zones) > MOST_ZONES:
            self.app.notices.tell(f"A plan has at most {MOST_ZONES} attack zones. Turn one off first.")
        else:
            self._set_plan(replace(self.plan, zones=tuple(sorted(zones, key=lambda zone: zone.from_m))))
