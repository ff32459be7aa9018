"""The ways into the Tour. Each imports its screens only when it is taken, to keep the launch quick."""

from pathlib import Path

from game.shell.app import App
from game.shell.scene import Scene
from levels.tour import read_event
from levels.tour.event import TourEvent


def open_tour(app: App, event: TourEvent | None = None) -> Scene:
    """The Tour's route, at this event or else at the next one to ride."""
    from game.careers.tour.screens.route import TourRoute

    return TourRoute(app, event)


def go_to_event(app: App, event: TourEvent) -> None:
    """Pushes the route and then the event's card, from which one press starts the race."""
    from game.careers.tour.screens.route import TourRoute

    app.push(route := TourRoute(app, event))
    route.open_card()


def open_dropped_event(app: App, path: Path) -> Scene:
    """Raises BadInputError if the file is not an event."""
    from game.careers.tour.screens.route import TourRoute

    return TourRoute(app, read_event(path), opens_card=True)
