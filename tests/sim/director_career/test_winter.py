import pytest

from sim.director_career import honours, tuning
from sim.director_career.state import SponsorGoal
from sim.director_career.winter import Winter
from sim.stored import deep_copy
from tests.seasons import advance, small_world, whole_world


def ended(points, pleased=False):
    """The whole world, with every other team on its number of points."""
    career = whole_world()
    for number, team in enumerate(career.teams):
        career.riders[team.riders[0]].points = points if team is career.yours else number
    career.goals = [SponsorGoal("wins", 0 if pleased else 99)] * 3
    return career


def offered(winter):
    return sum(winter.reputed(*offer) for offer in winter.offers) / len(winter.offers)


def test_success_and_a_pleased_sponsor_attract_better_riders():
    champion, pleased, ninth = Winter(ended(99)), Winter(ended(99, pleased=True)), Winter(ended(5))
    assert offered(pleased) > offered(champion) > offered(ninth)
    assert (pleased.signings_left, champion.signings_left) == (2, 1)
    assert [offer.quality for offer in champion.offers[:4]] == ["sprint", "hills", "mountain", "cobbles"]
    assert [champion.career.riders[each.rider].age < 24 for each in champion.offers] == [False] * 4 + [
        True
    ] * 2


def test_a_signing_is_an_exchange_and_changes_nothing_until_the_season_begins():
    career = ended(99)
    before, winter = deep_copy(career), Winter(career)
    signed, released = winter.offers[0].rider, winter.squad[0]
    winter.sign(signed, released)
    with pytest.raises(ValueError, match="cannot be signed"):
        winter.sign(winter.offers[1].rider, winter.squad[0])
    after = winter.next_season()
    assert career == before
    assert (after.team_of(signed).id, after.team_of(released).id) == (
        career.yours.id,
        career.team_of(signed).id,
    )
    assert sorted(rider for team in after.teams for rider in team.riders) == list(range(len(career.riders)))
    for team, old in zip(after.teams, career.teams, strict=True):
        assert len(team.riders) == len(old.riders)
        assert {*team.programme.roles} == {*team.riders}
        assert all({*entry.places} <= {*team.riders} for entry in team.programme.entries.values())


def test_offers_read_no_true_rating():
    career, swapped = ended(99), ended(99)
    for rider in (*career.riders, *swapped.riders):
        rider.age = min(rider.age, tuning.RETIRING_FROM - 2)  # a newcomer is modelled on true ratings
    for rider, other in zip(swapped.riders, reversed(career.riders), strict=True):
        rider.true = other.true
    assert Winter(swapped).offers == Winter(career).offers


def test_the_review_agrees_with_the_riders_wins_and_a_signed_rider_races():
    career = small_world()
    advance(career, 365)
    won = sum(each.place == 1 for each in honours.best_finishes(career)) + honours.stages_won(career)
    assert won == sum(career.riders[rider].wins for rider in career.yours.riders) > 0
    assert [career.races[race].name for race in honours.great_podiums(career, 1)] == ["Classic"]
    winter = Winter(career)
    winter.sign(signed := winter.offers[0].rider, winter.squad[0])
    advance(career := winter.next_season(), 365)
    assert any(signed in entry.places for entry in career.yours.programme.entries.values())
    assert any(signed in standing.times_s for standing in career.classifications.values())
