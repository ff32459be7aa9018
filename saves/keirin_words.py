"""The words for what a keirin career refuses."""

from sim.keirin_career import tuning
from sim.keirin_career.state import KeirinCareer
from sim.keirin_career.teams import TeamRefusedError, wanted_rank
from sim.track.setup import CLASSES


def refusal_words(career: KeirinCareer, refusal: TeamRefusedError) -> str:
    rider, team = career.racers[refusal.rider].name, refusal.team
    match refusal.reason:
        case "rank-too-low":
            return f"{rider} says no: {team} takes riders from {CLASSES[wanted_rank(team)]} up."
        case "name-taken":
            return f"The name {team} is taken."
        case "not-founder":
            return "Only a team’s founder takes riders on."
        case "has-team":
            return f"{rider} rides for {team}."
        case "outranks-you":
            return f"{rider} will not ride for a leader of a lower rank."
        case "dropped":
            return f"{rider} says no: {team} will not have you back this year."
        case "team-full":
            return f"A team has {tuning.TEAM_SIZE} riders at most."
