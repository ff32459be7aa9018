"""The month's three meetings, and the invitations that follow some of them."""

from typing import NamedTuple

from msgspec.structs import replace

from sim.core.maths import clamp
from sim.core.streams import Stream
from sim.keirin_career import tuning
from sim.keirin_career.duties import request_among
from sim.keirin_career.meetings import by_rating, new_race
from sim.keirin_career.pacts import debtor
from sim.keirin_career.rivalry import chief_rival
from sim.keirin_career.state import SUMMIT, TOP_RANK, YOU, Circuit, KeirinCareer, Meeting, Occasion, Request
from sim.track.setup import WEATHERS, Air, Velodrome

_FINALISTS = len(tuning.FINAL_POINTS)
_BOARDS_UP_TO_M = 290.0  # sprints and eliminations are held on short tracks


class Offer(NamedTuple):
    level: str
    velodrome: Velodrome  # in this month's weather
    rivals: list[int]
    request: Request | None  # the team's, which is the same for all three


def offers(career: KeirinCareer, circuit: Circuit) -> list[Offer]:
    stream, size = career.stream("offers"), tuning.MEETING_SIZE - 1
    levels = stream.shuffled(sorted(circuit.tracks))[: tuning.OFFERS]
    rivals = stream.shuffled(sorted({*career.ranked(career.you.rank)} - {YOU}))
    rivals.sort(key=lambda number: number != career.nemesis)  # the first city bills a grudge match
    request = request_among(career, levels)
    fields = [rivals[index * size :][:size] for index in range(len(levels))]
    partners = companions(career, request)
    fields = [[*partners, *(number for number in field if number not in partners)][:size] for field in fields]
    return [
        Offer(level, _in_weather(circuit.tracks[level], career.month, stream), field, request)
        for level, field in zip(levels, fields, strict=True)
    ]


def companions(career: KeirinCareer, request: Request | None) -> list[int]:
    """The riders who go wherever the player does this month, and are drawn in his heat.

    They are a team-mate to lead out, or else a debtor; and the chief rival, until he is a nemesis.
    """
    partner = request.mate if request and request.kind == "lead-out" else debtor(career)
    brewing = chief_rival(career) if career.nemesis is None else None
    return sorted({number for number in (partner, brewing) if number is not None})


def is_disgraced(career: KeirinCareer) -> bool:
    """Whether the player is barred from private events for having caused a crash."""
    return career.months < career.disgraced_until


def grand_prix_field(career: KeirinCareer) -> list[int]:
    return career.ranked(TOP_RANK)[:_FINALISTS]


def invitation(career: KeirinCareer, circuit: Circuit) -> Meeting | None:
    """Returns the invitation, if any, that follows the meeting just ended or the month's rest."""
    ended = career.meeting.occasion if career.meeting else "open"
    if ended == "open" and career.month in tuning.PRIVATE_EVENTS:
        occasion, points = tuning.PRIVATE_EVENTS[career.month]
        if career.you.points >= points and not is_disgraced(career):
            best = [number for number in career.ranked(career.you.rank) if number != YOU]
            if career.nemesis is not None:  # from whatever rank
                best = [career.nemesis, *(number for number in best if number != career.nemesis)]
            return _meeting(career, circuit, occasion, [YOU, *best[: tuning.PRIVATE_FIELD[occasion] - 1]])
    if ended == "open" and career.month == 12 and YOU in grand_prix_field(career):
        return _meeting(career, circuit, "grand-prix", grand_prix_field(career))
    if ended == "grand-prix" and career.current_meeting.races[0].order[:1] == [YOU]:
        strongest = by_rating(career, range(1, len(career.racers)))
        return _meeting(career, circuit, "summit", [YOU, *strongest[: _FINALISTS - 1]])
    return None


def _meeting(career: KeirinCareer, circuit: Circuit, occasion: Occasion, field: list[int]) -> Meeting:
    stream, unpaced = career.stream(occasion), occasion in ("sprint", "elimination")
    if occasion == "summit":
        level, air = SUMMIT, circuit.summit.air
    else:
        fitting = [
            name for name, track in circuit.tracks.items() if (track.lap_m <= _BOARDS_UP_TO_M) == unpaced
        ]
        level = sorted(fitting)[stream.below(len(fitting))]
        air = _in_weather(circuit.tracks[level], career.month, stream).air
    race = new_race(career, "final", field)
    return Meeting(occasion, level, air, [race], "win" if len(field) == 2 else "podium", career.you.levels)


def _in_weather(track: Velodrome, month: int, stream: Stream) -> Velodrome:
    """Returns the track with its weather drawn for the month."""
    air = track.air
    warmer_c = stream.bell(0, 1) if track.indoor else stream.bell(tuning.SEASON_C[month - 1], 2.5)
    today = Air(
        air.altitude_m,
        float(round(clamp(air.temperature_c + warmer_c, 0, 38))),
        float(round(clamp(stream.bell(air.humidity_percent, 8), 15, 95))),
        WEATHERS[stream.weighted(tuning.WEATHER_WEIGHTS)],
    )
    return replace(track, air=today)
