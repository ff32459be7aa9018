from sim.lab import keirin_career, keirin_first_year
from tests.careers import CIRCUIT, fresh


def test_years_are_compared_across_careers_and_not_only_within_one():
    years = [{"lazy": 10, "novice": 20, "skilled": 100}, {"lazy": 30, "novice": 40, "skilled": 200}]
    figures = [(round(each.value), each.met) for each in keirin_first_year.measure(years)[3:]]
    assert figures == [(75, False), (100, True), (33, False), (0, True), (50, True)]


def test_the_skilled_person_outscores_the_lazy_one_over_an_autumn():
    keirin_career.load_kernels(CIRCUIT)
    points = []
    for play in ("lazy", "skilled"):
        career = fresh()
        career.month = 7
        points.append(keirin_first_year.play_a_year(career, CIRCUIT, keirin_first_year.PLAYS[play]))
        assert len(career.history) == 6
    assert points[0] < points[1]
