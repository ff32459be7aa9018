"""Careers for tests, with results that a test dictates."""

from functools import cache

from msgspec.structs import replace

from levels.keirin_career import circuit
from saves.writing import write_atomically
from sim.keirin_career import meetings, steps
from sim.keirin_career.offers import offers
from sim.keirin_career.state import YOU
from sim.lab.keirin_career import demo_career, ride_race
from sim.stored import deep_copy

CIRCUIT = circuit()


@cache
def _first():
    return demo_career(1)


def store(folder, career, stem="stored"):
    """Puts a career of either kind on disk, as if an earlier game had left it there."""
    path = folder.new_file().with_stem(stem)
    write_atomically(path, folder.envelope.pack(career))
    return path


def only_career(folder):
    (path,) = folder.files()
    return folder.read(path)


def fresh():
    return deep_copy(_first())


def in_rank(rank):
    career = fresh()
    career.racers[career.ranked(rank)[-1]].rank, career.you.rank = 0, rank
    return career


@cache
def _any_result():
    career = fresh()
    steps.enter(career, offers(career, CIRCUIT)[0])
    return ride_race(meetings.setup_of(career, CIRCUIT, career.current_meeting.races[0]))


def finish(career, your_place=1, felled_by=None):
    """The next race ends in start number order, but for the player. `felled_by` fells its last rider."""
    race = meetings.next_race(career.current_meeting)
    order = [number for number in race.riders if number != YOU]
    if YOU in race.riders:
        order.insert(your_place - 1, YOU)
    model = replace(_any_result().riders[0], blame=None)
    placings = [
        replace(model, place=place, number=race.riders.index(number) + 1, time_s=40.0 + place)
        for place, number in enumerate(order, 1)
    ]
    if felled_by is not None:
        placings[-1] = replace(
            placings[-1], status="crashed", time_s=None, blame=race.riders.index(felled_by) + 1
        )
    steps.enter_result(career, replace(_any_result(), riders=tuple(placings)))


def ride_meeting(career, heat=1, repechage=1, final=1, consolation=1):
    if career.stage == "choosing":
        steps.enter(career, offers(career, CIRCUIT)[0])
    while race := meetings.next_race(career.current_meeting):
        places = {"heat": heat, "consolation": consolation, "repechage": repechage, "final": final}
        finish(career, places[race.round])
    return career.history[-1]
