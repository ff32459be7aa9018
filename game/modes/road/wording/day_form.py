"""How good the team's legs are today: in words, and what the player can do about it."""

from game.modes.road.reading.stage_goal import races_on_time
from game.modes.road.reading.start_list import StartList
from sim.road import state
from sim.road.setup import RoadSetup
from sim.road.state import FORMS
from sim.road.view import RoadColumns
from sim.stage_race.goal import is_hard

NORMAL = FORMS.index("normal")
_CONTENDS_UNTIL = 40  # seeded lower than this, good legs are not enough to ride for him
_ON_TIME = {  # by whether his legs are good, and the road hard
    (True, True): "A day to take time on your rivals. Attack where the road is hardest.",
    (True, False): "This road will hardly test them. Keep to the bunch, and near its front in a crosswind.",
    (False, True): "A day to limit the loss. Stay sheltered, and let an attack go rather than crack.",
    (False, False): "The right day for them. Stay sheltered, and finish in the bunch.",
}


def form_words(field: RoadColumns, start_list: StartList, rider: int) -> str:
    """A sentence about one of the team's riders, or nothing until he knows his legs."""
    if not (grade := int(field.day_form[rider])):
        return ""
    who = "You have" if field.saddled[rider] else f"{start_list.surnames[rider]} has"
    return f"{who} {FORMS[grade]} legs today"


def condition_words(field: RoadColumns, rider: int) -> str:
    """How one of the team's riders feels now, and his legs today if he knows them."""
    feeling, grade = state.FEELINGS[int(field.feeling[rider])], int(field.day_form[rider])
    return f"{feeling}, with {FORMS[grade]} legs today" if grade else feeling


def form_advice(setup: RoadSetup, field: RoadColumns, start_list: StartList, rider: int) -> str:
    """What the player could change, now that he knows his rider's legs and his team-mates'."""
    grade, leads = int(field.day_form[rider]), field.role[rider] <= state.ALTERNATE
    if grade == NORMAL:
        return "No reason to change the plan. The team’s card shows everyone’s legs."
    if races_on_time(setup, rider):
        return _ON_TIME[grade > NORMAL, is_hard(setup)]
    if grade > NORMAL and leads:
        return "A day to race for the win. $confirm opens the radio, to chase or to change the doctrine."
    if grade > NORMAL:
        return "A day to try something. $confirm opens the radio, where you can change the leader."
    if not leads:
        return "Keep your legs for your job: they will not last as long as usual."
    fitter = [
        mate
        for mate in start_list.own
        if field.status[mate] <= state.STOPPED
        and field.day_form[mate] >= NORMAL
        and start_list.seedings[mate] <= _CONTENDS_UNTIL
    ]
    if not fitter:
        return "Better not to wait for the finish. $confirm opens the radio, to change the doctrine."
    mate = min(fitter, key=start_list.seedings.__getitem__)
    his = f"{start_list.surnames[mate]} has {FORMS[int(field.day_form[mate])]} legs"
    return f"{his}. $confirm opens the radio, to change the leader or the doctrine."
