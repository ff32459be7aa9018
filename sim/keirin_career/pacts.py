"""Pacts: who offers one, how far a rival's word is good, and what is remembered afterwards."""

from sim.core.maths import clamp
from sim.core.trace import Trace
from sim.keirin_career import tuning
from sim.keirin_career.news import report
from sim.keirin_career.pact_verdict import judge_pact
from sim.keirin_career.state import YOU, Deal, KeirinCareer, MeetingRace, NewsKind
from sim.track.setup import Pact

_WOULD_RATHER_LEAD = ("lead-out", "sweep")


def offer_a_deal(career: KeirinCareer) -> None:
    """Lets a rival in the player's next keirin offer a pact. Asking again for one race changes nothing."""
    meeting = career.current_meeting
    race = meeting.your_next
    if race and meeting.is_a_keirin and not career.deal and (offer := _who_offers(career, race)):
        career.deal = Deal(*offer, _loyalty(career, offer[0], race))


def _who_offers(career: KeirinCareer, race: MeetingRace) -> tuple[int, bool] | None:
    """Returns the rival, if any, and whether the player would lead."""
    meeting, request = career.current_meeting, career.request
    if request and request.kind == "lead-out" and race.round == "heat":
        return request.mate, True
    rivals = [number for number in race.riders if number not in (YOU, career.nemesis)]
    if debtors := [number for number in rivals if career.racers[number].owes_you]:
        return debtors[0], False
    stream = career.stream(f"pact {meeting.occasion}", meeting.races.index(race))
    trusts = [career.racers[number].trust for number in rivals]
    if stream.uniform() >= tuning.PACT_CHANCE + tuning.PACT_CHANCE_PER_TRUST * (
        career.good_name + max(trusts)
    ):
        return None
    weights = [1 + tuning.FRIENDS_OFFER * trust if trust >= 0 else tuning.ENEMIES_OFFER for trust in trusts]
    number = rivals[stream.weighted(weights)]
    return number, career.racers[number].habit not in _WOULD_RATHER_LEAD


def debtor(career: KeirinCareer) -> int | None:
    """A rider of the player's rank who owes him a lead-out, and so asks to be drawn in his heat."""
    owing = (number for number, rival in enumerate(career.racers) if rival.owes_you)
    return next((number for number in owing if career.racers[number].rank == career.you.rank), None)


def close_the_deal(career: KeirinCareer) -> None:
    """Forgets the offer for the race just ridden. A debt that was offered and turned down is paid."""
    if career.deal and not career.deal.you_lead:
        career.racers[career.deal.rival].owes_you = False
    career.deal = None


def answer(career: KeirinCareer, agreed: bool) -> None:
    """Agrees to the pact on offer, or calls it off. Neither is possible once the race has begun."""
    if career.deal and not career.current_meeting.under_way:
        career.deal.agreed = agreed


def _loyalty(career: KeirinCareer, number: int, race: MeetingRace) -> float:
    """The temptation that a rival can withstand in this race: by character, by the past and by the prize."""
    rival = career.racers[number]
    character = tuning.LOYALTY - tuning.LOYALTY_LOST_TO_NERVES * rival.nerves
    character -= tuning.LOYALTY_LOST_BY_A_POACHER * (rival.habit == "wheel")
    team_mate = bool(rival.team) and rival.team == career.you.team
    ties = tuning.LOYALTY_PER_TRUST * rival.trust + tuning.LOYALTY_OF_A_TEAM_MATE * team_mate
    return clamp(character + ties - tuning.LOYALTY_LOST_IN_A_FINAL * (race.round == "final"), 0.0, 1.0)


def pact_in(career: KeirinCareer, race: MeetingRace) -> Pact | None:
    """The pact that the player has agreed to for this race, as the track rides it."""
    deal = career.deal
    if not (deal and deal.agreed and race is career.current_meeting.your_next):
        return None
    you, rival = race.riders.index(YOU), race.riders.index(deal.rival)
    if deal.you_lead:
        return Pact(you, rival, followers_loyalty=deal.loyalty)
    return Pact(rival, you, leaders_loyalty=deal.loyalty)


def settle(career: KeirinCareer, pact: Pact, trace: Trace, distance_m: float) -> str:
    """Judges the pact of the race just ridden. Returns the incident that the partner remembers, if any."""
    deal, verdict = career.deal, judge_pact(pact, trace, distance_m)
    assert deal is not None
    rival = career.racers[deal.rival]
    if verdict == "void":
        report(career, "pact-void", deal.rival)
        return ""
    yours = "leader-broke" if deal.you_lead else "follower-broke"
    incident: NewsKind = (
        "pact-kept" if verdict == "kept" else "you-broke-pact" if verdict == yours else "they-broke-pact"
    )
    change = {"pact-kept": tuning.TRUST_KEPT, "you-broke-pact": tuning.TRUST_BROKEN}.get(incident, 0)
    rival.trust = int(clamp(rival.trust + change, *tuning.TRUST))
    career.good_name = int(clamp(career.good_name + change, *tuning.TRUST))
    on_orders = career.request is not None and career.request.mate == deal.rival
    rival.owes_you = deal.you_lead and incident == "pact-kept" and not on_orders
    rival.betrayals += incident == "they-broke-pact"
    report(career, incident, deal.rival)
    return incident
