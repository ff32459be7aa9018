"""The career's riders as people: their faces, their kits and what they say."""

from msgspec.structs import replace
from pygame import FRect

from game.careers.keirin.words import city_of, reputation
from game.race.rivalry import Said, said_after, said_before
from game.shell.app import App
from levels.rivals.lines import score
from sim.keirin_career.state import YOU, CircuitRider, Deal, KeirinCareer, MeetingRace
from sim.rivals.manners import track_manner
from sprites.palette import PLAYER_KIT, RIVAL_KITS, Kit, kit_by_name
from sprites.portraits.figure import Portrait
from sprites.portraits.looks import Mood

_OFFERS = {  # by habit: the two that would rather lead offer to, and the others ask
    "lead-out": "I am going long anyway. Take my wheel, and keep the others off it.",
    "sweep": "Sit on me and I will take you to the front. Just do not jump early.",
    "wheel": "You lead, I guard your back, and we settle it in the straight. Yes?",
    "mark": "Lead me out, and nobody gets round us. I will owe you one.",
}


def kits_in(race: MeetingRace) -> dict[int, Kit]:
    """Each rider's kit in a race, as the broadcast will show it."""
    rivals = [number for number in race.riders if number != YOU]
    return {YOU: PLAYER_KIT, **dict(zip(rivals, RIVAL_KITS, strict=False))}


def portrait(app: App, name: str, box: FRect, mood: Mood | None = None, kit: Kit | None = None) -> Portrait:
    """A rival's portrait or, with no name, the player's."""
    if not name:
        return Portrait(app.settings.rider.looks, PLAYER_KIT, box, mood)
    return Portrait(name, kit or kit_by_name(name), box, mood)


def said_by(app: App, rival: CircuitRider, after: bool = False) -> Said:
    """A rival's line about the record between you, before your next race or after your last."""
    record, manner = rival.record, track_manner(rival.balance, rival.habit)
    if record.last:
        record = replace(record, last=replace(record.last, where=city_of(record.last.where or "") or None))
    elif record.races:  # an older career kept only the counts
        return Said(rival.name, "You again. I have not forgotten any of it.", score(record), "smirk")
    return (said_after if after and record.last else said_before)(app, rival.name, manner, record)


def offer_of(career: KeirinCareer, deal: Deal) -> Said:
    """A rival's offer of a pact."""
    rival = career.racers[deal.rival]
    if deal.agreed:
        line = "Agreed. I will be on your wheel." if deal.you_lead else "Agreed. Stay on my wheel."
    elif career.request and career.request.mate == deal.rival and deal.you_lead:
        line = "Team orders: you lead me out today. Are you in?"
    elif rival.owes_you:
        line = "You led me out, and I pay my debts. Take my wheel today."
    elif rival.trust < 0:
        line = "No hard feelings about last time. " + ("Lead me out?" if deal.you_lead else "Take my wheel.")
    else:
        line = _OFFERS[rival.habit]
    return Said(rival.name, line, reputation(rival, deal.loyalty), "smirk" if rival.trust < 0 else "smile")
