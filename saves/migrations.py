"""Every stored format, with the migrations that bring an older file up to date.

A released migration is never changed or removed, and a new one goes at the end of its list. Each works on
plain fields and spells out its own values, so that no later change to the game can alter what it does.
"""

from collections.abc import Iterable
from copy import deepcopy
from typing import Any

from levels.formats import Fields, Format


def store_the_place_as_a_number(header: Fields) -> None:
    """Replaces the words "2 of 6" in a run's summary with a status, a place and a count of riders."""
    summary, riders = header["summary"], header["result"]["riders"]
    status = min(riders, key=lambda rider: not rider["player"])["status"]
    place, of, _ = summary.pop("outcome").partition(" of ")
    summary.update(status=status, place=int(place) if of else None, riders=len(riders))


def write_out_a_keirin_careers_defaults(career: Fields) -> None:
    _fill(career["racers"], team="", points=0, work=0.0, beat_you=0, lost_to_you=0)
    _fill(career["history"], round="heat", place=0, points=0, goal_met=False)
    if meeting := career.get("meeting"):
        _fill([meeting], begun=False, trials=0, records=0, caused_crash=False)
        _fill(meeting["races"], order=[], times_s=[])


def add_rivalries_pacts_and_news(career: Fields) -> None:
    """Turns each rival's two counts into a record, and ends the count of a month's personal bests.

    A meeting that has begun keeps its gear for the player's next race, which may have been left midway.
    """
    _fill([career], focus="steady", good_name=0, refusals=0, dropped_by="", news=[])
    _fill(career["racers"], trust=0, owes_you=False, betrayals=0)
    for racer in career["racers"]:
        counts = {"wins": racer.pop("lost_to_you"), "losses": racer.pop("beat_you")}
        racer.update(record={name: n for name, n in counts.items() if n}, needle=min(counts.values()))
    if meeting := career.get("meeting"):
        del meeting["records"]
        to_come = [race for race in meeting["races"] if not race["order"]]
        under_way = meeting["begun"] and any(0 in race["riders"] for race in to_come[:1])
        meeting.update(under_way=under_way, trial_pay={})


def count_the_trials_already_paid(career: Fields) -> None:
    """Up to format 2, a month's first two trials were paid as they were ridden, and left no `trial_pay`."""
    if meeting := career.get("meeting"):
        meeting["trials_paid"] = 0 if meeting["trial_pay"] else min(2, meeting["trials"])


def name_a_rides_models(ride: Fields) -> None:
    ride.update(models={"keirin": 1, "unpaced": 1}, fingerprint="")


def write_out_a_directors_defaults(career: Fields) -> None:
    _fill([career], season=1, day=0, revision=0, way="staff", classifications={})
    _fill([career], goals=[], inbox=[], journal=[], reviews=[])
    _fill(career["riders"], tested={}, body=[0.9, 0.9, 0.0, 0.0], form=1.0)
    _fill(career["riders"], overloaded_days=0, out_until=0, points=0, wins=0)
    _fill(career["classifications"].values(), stages=[], crashed=[], out={})
    _fill(career["goals"], race=0)
    _fill(career["inbox"], lines=[], important=False, read=False)
    for programme in (team["programme"] for team in career["teams"]):
        _fill([programme], roles={}, objectives=[], camps=[], proposals=[], refused=[], warned=[], seen={})
        entries, roles = programme["entries"].values(), programme["roles"].values()
        _fill(entries, priority="C", own_priority=False, places={}, absent=[], forfeit=False)
        _fill(roles, terrain=None, yours=False, intention="performance", own_intention=False, target=0)
        _fill(programme["objectives"], yours=False, form=0.0)


def tell_a_key_race_from_an_own_priority(career: Fields) -> None:
    """Clears `own_priority` on key races: naming one used to mark its priority as the player's too."""
    programme = career["teams"][career["team"]]["programme"]
    for objective in programme["objectives"]:
        if objective["yours"]:
            programme["entries"][str(objective["race"])]["own_priority"] = False


def keep_a_directors_sentences_as_text(career: Fields) -> None:
    """Turns the inbox's sentences into `PlainText` reports, and the time cut's words into a code.

    The journal's and the reviews' sentences stay as they are.
    """
    for message in career["inbox"]:
        title, lines = message.pop("title"), message.pop("lines")
        message["report"] = {"type": "PlainText", "title": title, "lines": lines}
        message["routine"] = title.startswith("Result: ")
    for out in (classification["out"] for classification in career["classifications"].values()):
        out.update({rider: "time-cut" for rider, why in out.items() if why == "outside the time cut"})


def add_reputations_anchors_and_grades(career: Fields) -> None:
    """Starts each reputation from the rider's change so far, which was public, and makes injuries moderate.

    Dossiers stay as they are: the next power test anchors them.
    """
    _fill([career], retired=[])
    _fill(career["teams"], temper=None)
    _fill((team["programme"] for team in career["teams"]), abandoned=[])
    _fill(career["riders"], severely_injured=False, sore_until=0, anchors={}, renown={}, character=None)
    for rider in career["riders"]:
        change = sum(rider["true"].values()) - sum(rider["paper"].values())
        _fill([rider], matured=float(round(change / len(rider["true"]))))
    entries = [entry for _, entry in career["journal"] if isinstance(entry, dict)]
    _fill((entry for entry in entries if entry["type"] == "Injury"), grade="moderate")
    reports = (message["report"] for message in career["inbox"])
    _fill((report["injury"] for report in reports if report["type"] == "InjuryReport"), grade="moderate")
    _add_the_other_classifications(career)


def _add_the_other_classifications(career: Fields) -> None:
    """Gives a stage race's riders the points that its kept results prove. Their legs start fresh."""
    points = {
        "flat": (50, 30, 20, 18, 16, 14, 12, 10, 8, 7),
        "mountain": (20, 17, 15, 13, 11, 10, 9, 8, 7, 6),
    }
    _fill(career["races"], time_trials=[], rest_after=[])
    _fill(
        career["classifications"].values(), left_on={}, latest_s={}, leaders=[], tallies={}, legs={}, aims={}
    )
    for race, standings in career["classifications"].items():
        terrains, tallies = career["races"][int(race)]["terrains"], standings["tallies"]
        if len(terrains) == 1:
            continue
        standings["leaders"] = [{} for _ in standings["stages"]]
        for rider in standings["times_s"]:
            tallies[rider] = {"young": career["riders"][int(rider)]["age"] < 26}
        _fill(tallies.values(), points=0, mountain_points=0, firsts=[], hundredths=0, places=0)
        for terrain, order in zip(terrains, standings["stages"], strict=False):
            prizes = points.get(terrain, (30, 25, 22, 19, 17, 15, 13, 11, 9, 7))
            for rider, prize in zip(map(str, order), prizes, strict=False):
                if rider in tallies:
                    tallies[rider]["points"] += prize
                    tallies[rider]["firsts"] += ["finish"] * (prize == prizes[0])


def _fill(records: Iterable[Fields], /, **defaults: Any) -> None:
    """Gives each record the fields that it lacks."""
    for record in records:
        record.update({name: deepcopy(value) for name, value in defaults.items() if name not in record})


RUN = Format("run", (store_the_place_as_a_number,))
SETTINGS = Format("settings")
ROUTE_ENTRY, ROUTE = Format("route's entry"), Format("route")
RIVALRIES = Format("rivalries")
STAGE_RACE = Format("stage race")
TOUR = Format("Tour's stars")
CUP = Format("unfinished cup")
KEIRIN_CAREER = Format(
    "keirin career",
    (write_out_a_keirin_careers_defaults, add_rivalries_pacts_and_news, count_the_trials_already_paid),
)
RIDE = Format("keirin career's race", (name_a_rides_models,))
DIRECTOR_CAREER = Format(
    "director's career",
    (
        write_out_a_directors_defaults,
        tell_a_key_race_from_an_own_priority,
        keep_a_directors_sentences_as_text,
        add_reputations_anchors_and_grades,
    ),
)
