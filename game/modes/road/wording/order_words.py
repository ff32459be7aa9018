"""A road race's plans and orders in words."""

from game.modes.road.reading.route import Route
from game.modes.road.reading.start_list import StartList
from sim.road.orders import Fate, Order, Reason, Report
from sprites.palette import AMBER, GREEN, MIST, WHITE, Colour

INTENTS = {
    "chase": ("Chase", "Pull at the front of the group, hard."),
    "save": ("Save energy", "Do no work, and follow only a marked rival."),
    "protect": ("Protect the leader", "Stay close, wait after a mishap, and give a tow back."),
    "attack": ("Attack", "Go at the first chance in the zone, legs allowing."),
    "mark": ("Mark a rival", "Follow that one rider’s attacks."),
    "lead": ("Be the leader", "The team’s work is for this rider from now on."),
    "doctrine": ("Change doctrine", "The team’s way of racing: attack, sprint or wait for the finale."),
    "resume": ("Resume the plan", "Forget the orders so far."),
}
DOCTRINES = {
    "offensive": "Send riders up the road, and leave the chase to others.",
    "sprint": "Chase the break if it is worth it, and lead the leader out.",
    "finale": "Ride hard on the last climbs and sectors, for the leader to attack.",
}
ROLES = {
    "leader": "Has the whole team’s help.",
    "alternate": "Protected too, and free to attack in the zones.",
    "free": "Tries to get into the break.",
    "lead-out": "Saved for the last 3.5 km.",
    "domestique": "Does the chasing.",
}
FATES: dict[Fate, tuple[str, Colour]] = {
    "sent": ("Sent", WHITE),
    "heard": ("Heard", GREEN),
    "under-way": ("Under way", GREEN),
    "held-up": ("Held up", AMBER),
    "refused": ("Refused", AMBER),
    "too-late": ("Too late", AMBER),
    "impossible": ("Impossible", AMBER),
    "duplicate": ("Already told", MIST),
    "ended": ("Ended", MIST),
}
_REASONS: dict[Reason, str] = {
    "ambition": "ambition comes first",
    "overtaken": "a later order came first",
    "replaced": "a new order replaced it",
    "point-reached": "the point is reached",
    "gap-reached": "the gap is as you asked",
    "zone-passed": "the zone has gone by",
    "out": "out of the race",
    "finished": "already finished",
    "stopped": "stopped at the roadside",
    "saddled": "you are in that saddle",
    "empty": "nothing left",
    "tired": "too tired",
    "resting": "recovering from an attack",
    "alone": "riding alone",
    "at-the-front": "nobody is ahead",
    "attacking": "busy attacking",
    "following": "following a move",
    "waiting": "the leader needs help",
    "returning": "chasing back",
    "in-the-train": "busy in the lead-out",
    "rival-ahead": "{rival} is ahead",
    "rival-gone": "{rival} is in another group",
    "is-the-leader": "that is the leader",
    "leader-ahead": "the leader is ahead",
    "leader-out": "the leader’s race is over",
    "mate-ahead": "a team-mate is ahead",
    "left-to-others": "the staff leaves it to others",
    "no-helpers": "no fit helper is with the leader",
    "no-lead-out": "the team has no lead-out riders",
}
_VERBS = {"save": "rest", "protect": "help", "doctrine": "act", "resume": "act"}  # the others name themselves


def order_words(order: Order, start_list: StartList, route: Route) -> str:
    if order.rival is not None:
        return f"Mark {start_list.surnames[order.rival]}"
    if order.zone:
        return f"Attack from {route.to_go_words(order.zone.from_m)}"
    return f"{order.doctrine.capitalize()} doctrine" if order.doctrine else INTENTS[order.intent][0]


def reason_words(report: Report, start_list: StartList) -> str:
    """Why an order had its fate, as a clause. It is empty if the report has no reason."""
    rival = "" if report.order.rival is None else start_list.surnames[report.order.rival]
    return _REASONS[report.reason].format(rival=rival) if report.reason else ""


def setback_words(report: Report, start_list: StartList) -> str:
    """An order that is not acted on and why, short enough for the feed."""
    name, order = start_list.surnames[start_list.own[report.rider]], report.order
    if report.fate == "too-late":
        what = f"Too late for {name}"
    elif report.fate == "refused":
        what = f"{name} refuses"
    elif order.doctrine and report.fate == "held-up":
        what = "No train" if report.reason == "no-lead-out" else "No chase"
    else:
        verb = _VERBS.get(order.intent, order.intent)
        what = f"{name} cannot {verb}"
    return f"{what}: {why}" if (why := reason_words(report, start_list)) else what
