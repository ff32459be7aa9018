import numpy as np
import pytest
from msgspec.structs import replace

from sim.core.race import Columns, View
from sim.core.trace import Trace
from sim.keirin_career import duties, gearing, meetings, pacts, progress, steps, teams, training
from sim.keirin_career.offers import offers
from sim.keirin_career.state import TOP_RANK, YOU, Deal
from sim.lab.trial_person import by_eye
from sim.stored import deep_copy
from sim.track.athletes import TRIAL_GEARS
from sim.track.keirin.race import Keirin
from sim.track.names import TEAMS
from sim.track.setup import Gear
from sim.track.trial.race import TimeTrial
from sim.track.trial.state import TrialControls
from tests.careers import CIRCUIT, finish, fresh, ride_meeting


def entered(career=None):
    career = career or fresh()
    steps.enter(
        career, next(each for each in offers(career, CIRCUIT) if training.offers_trials(each.velodrome))
    )
    return career


def next_month(career):
    while career.stage != "choosing":
        steps.go_on(career, CIRCUIT)


def gain(career):
    before = career.you.rating
    training.finish_training(career, CIRCUIT)
    return career.you.rating - before


def test_trials_pay_nothing_for_no_input_and_a_little_over_the_coach_for_a_good_ride():
    def hands_off(setup):
        trial = TimeTrial(setup)
        trial.ride([TrialControls(up=setup.mode == "kilo")], 120 * 200)  # a kilo does not start without ↑
        return trial.result().player.time_s

    gains = []
    for ride in (hands_off, None, lambda setup: by_eye(setup, 1)):
        career = entered()
        career.focus = "taper"
        for trial in TRIAL_GEARS if ride else ():
            training.enter_your_ride(
                career, CIRCUIT, trial, ride(training.trial_setup(career, CIRCUIT, trial))
            )
        gains.append(gain(career))
        assert gain(career) == 0
    idle, coached, good = gains
    assert idle == 0 < coached < good < 1.25 * coached


def test_a_focus_trades_this_meetings_legs_against_lasting_gain():
    gains, forces = [], []
    for focus in ("taper", "steady", "cadence"):
        training.choose_focus(career := entered(), focus)
        forces.append(progress.entrant(career, YOU).athlete.force_n)
        gains.append(gain(career))
        training.choose_focus(career, "force")
        assert career.focus == focus
    assert (gains, forces) == (sorted(set(gains)), sorted(set(forces), reverse=True))
    assert career.you.levels[1] == max(career.you.levels)


def test_no_gear_is_best_for_every_sprint_and_each_round_can_have_its_own():
    career = entered()
    legs, track = progress.your_legs(career), meetings.venue(career, CIRCUIT)
    small, big = (gearing.metres_lost(legs, track, gear) for gear in (Gear(52, 14), Gear(51, 12)))
    assert small["jump"] < big["jump"]
    assert small["wheel"] > big["wheel"] + 0.3
    steps.choose_gear(career, Gear(52, 14))
    steps.begin_racing(career, CIRCUIT)
    steps.choose_gear(career, Gear(50, 10))
    assert career.gear == Gear(52, 14)
    finish(career)
    steps.choose_gear(career, Gear(51, 12))
    assert progress.entrant(career, YOU).gear == Gear(51, 12)


def test_a_team_pays_for_what_it_asks_and_drops_a_rider_who_keeps_refusing():
    career = fresh()
    teams.ask_to_join(career, "Velomar")
    asked = next(each for each in offers(career, CIRCUIT) if each.level == each.request.level)
    alone = deep_copy(career)
    teams.leave(alone)
    for each, offer in ((career, asked), (alone, asked._replace(request=None))):
        steps.enter(each, offer)
        ride_meeting(each, heat=6)
    assert career.you.rating > alone.you.rating + 0.03
    for _ in range(3):
        assert career.you.team == "Velomar"
        next_month(career)
        steps.enter(
            career, next(each for each in offers(career, CIRCUIT) if each.level != each.request.level)
        )
        ride_meeting(career, heat=6)
    assert [item.kind for item in career.news if item.other == "Velomar"] == ["warned", "dropped"]
    with pytest.raises(teams.TeamRefusedError, match="dropped"):
        teams.ask_to_join(career, "Velomar")


def test_refusals_are_not_held_against_you_by_the_next_team_nor_wiped_by_joining_again():
    career = fresh()
    teams.ask_to_join(career, "Velomar")
    for _ in range(2):
        duties.settle(career, met=False)
    teams.ask_to_join(career, "Velomar")
    assert career.refusals == 2
    career.you.rank = TOP_RANK
    teams.ask_to_join(career, other := next(each for each in TEAMS if each != "Velomar"))
    duties.settle(career, met=False)
    assert (career.you.team, career.refusals) == (other, 1)
    with pytest.raises(teams.TeamRefusedError, match="dropped"):
        teams.ask_to_join(career, "Velomar")


def test_a_founder_is_asked_to_lead_out_a_team_mate_who_is_drawn_in_the_heat():
    career = fresh()
    teams.found(career, "Ours")
    for number in [n for n in career.ranked(0) if not career.racers[n].team][:3]:
        teams.take_on(career, number)
    for offer in offers(career, CIRCUIT):
        steps.enter(each := deep_copy(career), offer)
        assert (each.racers[each.deal.rival].team, each.deal.you_lead) == ("Ours", True)
        assert each.deal.rival in each.current_meeting.your_next.riders
        assert len({number for race in each.current_meeting.races for number in race.riders}) == 24


def test_the_bell_is_led_by_whoever_gets_there_first_and_never_by_the_pacer():
    places_m = ([90, 80, 120], [99, 101, 130], [120, 110, 140])
    views = [
        View(at, Columns(("distance_m",), 1), np.array([row], float).T) for at, row in enumerate(places_m)
    ]
    assert duties.leader_at_the_bell(Trace.of(views), 2, 100) == 1


def ride_a_pact(career, kick_m):
    """The player has agreed to lead out, and holds ↑ from `kick_m`."""
    race = career.current_meeting.your_next
    partner = next(number for number in race.riders if number != YOU)
    career.deal = Deal(partner, you_lead=True, loyalty=1.0)
    assert meetings.setup_of(career, CIRCUIT, race).pact is None
    pacts.answer(career, agreed=True)
    steps.begin_racing(career, CIRCUIT)
    pacts.answer(career, agreed=False)  # too late
    ridden = Keirin(setup := meetings.setup_of(career, CIRCUIT, race))
    views, you = [ridden.view()], ridden.riders[race.riders.index(YOU)]
    while not ridden.done:
        ridden.ride([(int(ridden.contest.distance_m - you.distance_m < kick_m), 0, False)], 60)
        views.append(ridden.view())
    steps.enter_your_race(career, setup, ridden.result(), Trace.of(views))
    return partner


def test_a_rival_who_is_led_out_comes_back_to_repay_it():
    partner = ride_a_pact(career := entered(), kick_m=360)
    ride_meeting(career)
    next_month(career)
    entered(career)
    assert (career.deal.rival, career.deal.you_lead, career.racers[partner].trust) == (partner, False, 1)


def test_a_broken_word_is_remembered_and_makes_offers_rarer():
    partner = ride_a_pact(career := entered(), kick_m=100)
    rival = career.racers[partner]
    assert (rival.record.last.incident, rival.trust, rival.owes_you) == ("you-broke-pact", -3, False)
    assert (career.news[-1].kind, career.news[-1].rider) == ("you-broke-pact", rival.name)

    def offered(good_name):
        count, career = 0, entered()
        for career.year in range(1, 200):
            career.deal, career.good_name = None, good_name
            pacts.offer_a_deal(career)
            count += career.deal is not None
        return count

    assert offered(-6) < 40 < offered(0) < 100


def test_a_nemesis_comes_of_results_trains_hard_and_is_parted_from_by_two_ranks():
    career = fresh()
    while career.nemesis is None:
        assert career.month < 12
        ride_meeting(career, heat=3, repechage=2)
        next_month(career)
    number = career.nemesis
    rival = career.racers[number]
    assert (rival.record.races >= 3, rival.record.losses > 0, rival.age <= 24) == (True, True, True)
    assert [item.rider for item in career.news if item.kind == "nemesis"] == [rival.name]
    steps.enter(met := deep_copy(career), offers(career, CIRCUIT)[0])
    assert number in met.current_meeting.your_next.riders
    unnamed = replace(deep_copy(career), nemesis=None)
    for each in (career, unnamed):
        each.you.points = 0  # so that no invitation delays the month's end
        steps.rest(each, CIRCUIT)
    assert rival.rating > unnamed.racers[number].rating
    career.month, career.stage, career.meeting, career.you.points, rival.points = 12, "choosing", None, 0, 400
    steps.rest(career, CIRCUIT)
    assert (rival.rank, career.nemesis, career.news[-1].kind) == (2, None, "nemesis-parted")


def test_a_rider_whom_nobody_beats_has_no_nemesis():
    career = fresh()
    for _ in range(6):
        ride_meeting(career)
        next_month(career)
    assert career.nemesis is None
    assert [item.kind for item in career.news if item.kind.startswith("first")] == ["first-win"]


def test_the_news_names_the_real_winner():
    career = fresh()
    ride_meeting(career, final=4)
    winner = career.racers[career.current_meeting.races[-1].order[0]].name
    assert [(item.rider, item.level) for item in career.news] == [
        (name, career.current_meeting.level) for name in (winner, "")
    ]
    assert (career.news[-1].kind, career.news[-1].figure) == ("first-final", 4)
