"""A bunch race's replay, in which the dashboard opens and folds as it does in the race."""

from game.race.replay import ReplayScene
from game.shell.actions import Action
from game.shell.hints import Hint

DASHBOARD = Hint(Action.DASHBOARD, "Dashboard")


class BunchReplay(ReplayScene):
    extra_hints = (DASHBOARD,)
