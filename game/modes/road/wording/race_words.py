"""A road race's seats, teams, distances, gaps and weather in words."""

from collections.abc import Sequence

from game.modes.road.reading.start_list import StartList
from game.race.wind import speed_and_source
from game.ui.words import counted, minutes
from sim.bunch.conditions import Weather

SEATS = {"saddle": "In the saddle", "car": "In the team car"}
_TWO_NAMES = 24  # letters, that fit the feed


def team_words(teams: Sequence[int], start_list: StartList) -> str:
    """The first team or two by name, and how many more there are."""
    first, *others = (start_list.team_names[team] for team in teams)
    if not others:
        return first
    names_both = len(others) == 1 and len(first + others[0]) <= _TWO_NAMES
    return f"{first} and {others[0] if names_both else counted(len(others), 'other')}"


def reckoning_words(closable_s: float) -> str:
    return f"Your staff reckons that a full chase gains about {minutes(round(closable_s, -1))} by the line"


def km_words(distance_m: float) -> str:
    return f"{distance_m / 1000:.{1 if distance_m < 10_000 else 0}f} km"


def weather_words(weather: Weather) -> str:
    wind = speed_and_source(weather) if weather.wind_mps >= 1 else "no wind"
    return f"{'Rain' if weather.rain else 'Dry'}, {wind}"


def behind_words(gap_s: float) -> str:
    return f"+{gap_s:.2f} s" if gap_s < 2 else f"+{minutes(gap_s)}"
