"""Who rides: teams of a sprinter, an attacker and a helper, with legs drawn around their role's."""

from collections.abc import Sequence
from typing import NamedTuple

from sim.core.streams import Stream
from sim.criterium import tuning
from sim.criterium.setup import ROLES, Entrant


class Club(NamedTuple):
    name: str
    kit: tuple[str, str, str]
    riders: Sequence[str]


def draw_field(clubs: Sequence[Club], riders: int, seed: int, players: Sequence[str]) -> tuple[Entrant, ...]:
    """The players lead the first teams, with a good sprinter's legs."""
    teams = -(-riders // len(ROLES))
    drawn = Stream(seed, "teams").shuffled(clubs)[:teams]
    names = [Stream(seed, "names", team).shuffled(club.riders) for team, club in enumerate(drawn)]
    field = []
    for number in range(riders):
        role, team = divmod(number, teams)
        stream, is_player = Stream(seed, "legs", number), number < len(players)
        build, cp, reserve, sprint = (stream.bell(1.0, spread) for spread in tuning.SPREAD)
        if is_player:
            build, (_, cp, reserve, sprint) = (
                1.0,
                (1 + tuning.PLAYERS_EDGE * spread for spread in tuning.SPREAD),
            )
        field.append(
            Entrant(
                name=players[number] if is_player else names[team][role],
                team=drawn[team].name,
                kit=drawn[team].kit,
                role=ROLES[role],
                mass_kg=round(tuning.MASS_KG[role] * build, 1),
                drag_area_m2=round(tuning.DRAG_AREA_M2[role] * (1 + build) / 2, 4),
                cp_w=round(tuning.CP_W[role] * cp, 0),
                reserve_j=round(tuning.RESERVE_J[role] * reserve, -1),
                sprint_w=round(tuning.SPRINT_W[role] * sprint, 0),
                aggression=round(stream.uniform(), 2),
            )
        )
    return tuple(field)
