"""The player's decisions about his programme. `editor` carries them out, and the journal stores them."""

from sim.director_career.programme import Duty, Intention, PlanningMode, Priority, Proposal, Terrain, Tier
from sim.stored import Tagged


class Impose(Tagged):
    """Puts a rider in a race, where the staff must leave him."""

    rider: int
    race: int


class Remove(Tagged):
    """Keeps a rider out of a race."""

    rider: int
    race: int


class HandBack(Tagged):
    """Lets the staff decide again whether a rider rides a race."""

    rider: int
    race: int


class KeyRace(Tagged):
    """Makes a race a rider's objective, with priority A."""

    rider: int
    race: int
    duty: Duty


class SetPriority(Tagged):
    race: int
    priority: Priority | None  # None gives it back to the staff


class SetTier(Tagged):
    rider: int
    tier: Tier
    terrain: Terrain | None = None  # for a leader or a lieutenant


class SetIntention(Tagged):
    rider: int
    intention: Intention


class Camp(Tagged):
    """Books a training camp before a race, or cancels it if it is already booked."""

    rider: int
    race: int


class Answer(Tagged):
    """Accepts or refuses a proposal of the staff's."""

    proposal: Proposal
    accept: bool


class SetPlanningMode(Tagged):
    """Chooses how much of the planning the staff does."""

    way: PlanningMode


class PlanTheRest(Tagged):
    """Has the staff fill every open race, round what is already decided."""


Command = (
    Impose
    | Remove
    | HandBack
    | KeyRace
    | SetPriority
    | SetTier
    | SetIntention
    | Camp
    | Answer
    | SetPlanningMode
    | PlanTheRest
)
