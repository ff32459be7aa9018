import math
import re
from functools import cache
from itertools import product

import numpy as np
import pygame
import pytest
from msgspec.structs import replace

from game.menus.home import HomeScene
from game.modes.road.briefing.cards import Outlook
from game.modes.road.briefing.scouting_report import ScoutingReport
from game.modes.road.controls.tips import Tips
from game.modes.road.mode import RoadMode
from game.modes.road.news.look import Look, Remark
from game.modes.road.news.stage_news import StageNews
from game.modes.road.news.story import Story
from game.modes.road.panels.radio_log import draw_radio_log
from game.modes.road.panels.stage_panel import StagePanel
from game.modes.road.panels.tick_panels import draw_team
from game.modes.road.picture.shot import Shot
from game.modes.road.reading import scouting
from game.modes.road.reading.route import Route
from game.modes.road.reading.situation import Situation
from game.modes.road.reading.start_list import StartList
from game.modes.road.reading.virtual import gaps_on_the_road, rows_of
from game.modes.road.results.stage_results import StageResults
from game.modes.road.results.stage_verdict import StageVerdict
from game.modes.road.wording.day_form import form_advice
from game.modes.road.wording.goal_words import outcome_words
from game.race.live import start
from game.race.mode import Ride
from game.race.verdict import Verdict, draw_verdict
from levels.courses import courses
from levels.courses.legs import Itinerary as Legs
from levels.courses.legs import Leg, build_course
from levels.peloton import peloton
from sim.road.orders import Order, Report
from sim.road.race import RoadRace
from sim.road.reading import read_course
from sim.road.setup import Attributes, Line, Tally, Temper
from sim.road.state import FORMS
from sim.road.view import field_in
from sim.stage_race.goal import stake_of
from sim.stage_race.grading import grade_of
from sim.stage_race.itinerary import Itinerary, Stage
from sim.stage_race.on_the_road import after, before, virtual
from sim.stage_race.race import new_stage_race
from sim.stored import deep_copy
from sprites.canvas import Canvas
from sprites.jerseys import JERSEYS
from sprites.palette import RED, WHITE
from tests.lettering import Proofreader
from tests.playing import Player
from tests.roads import even_road, road_setup
from tests.stages import TEAMS, result_of, stage

pytestmark = pytest.mark.usefixtures("no_scenery")

WEARING = {
    0: {"behind_s": 0.0, "jersey": "overall", "aim": "overall"},
    8: {"behind_s": 20.0, "jersey": "young", "aim": "overall", "tally": Tally(young=True)},
    16: {"jersey": "points", "tally": Tally(points=40)},
    24: {"jersey": "mountains", "tally": Tally(mountain_points=9)},
}


@pytest.fixture
def player():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    return player


@cache
def ridden(seed):
    """Each stage of a short race: its setup, result and riders, and the standings before and after."""
    levels = ("salt-marshes", "pic-des-aigles", "seven-ridges", "miners-road")
    stages = tuple(Stage(level, read_course(courses()[level]).terrain) for level in levels)
    race, days = new_stage_race(Itinerary("Test", stages), peloton()[:TEAMS], seed, 0), []
    while not race.is_over:
        today = race.today(courses())
        (road := RoadRace(setup := today.road_setup())).ride()
        morning, riders = deep_copy(race.standings), list(today.riders)
        today.enter_road(result := road.result())
        days.append((setup, result, riders, morning, deep_copy(race.standings)))
    return days


def as_each_hopeful(setup):
    for rider, racer in enumerate(setup.racers):
        if racer.aim != "stage" or racer.jersey:
            his = replace(
                setup, player_team=next(n for n, team in enumerate(setup.teams) if racer in team.riders)
            )
            yield rider, replace(his, player_rider=rider - his.own[0])


def seconds(words):
    return sum(int(part) * 60**power for power, part in enumerate(reversed(words.split(":"))))


def proofread(draw, size=(1280, 720)):
    draw(page := Proofreader(pygame.Surface(size), larger_text=True))
    return page.faults()


@pytest.mark.parametrize("seed", range(6))
def test_what_is_said_of_a_stage_is_what_the_races_own_standings_hold(seed):
    checked = 0
    for setup, result, numbers, morning, evening in ridden(seed):
        names = StartList(setup)
        number = dict(zip(names.surnames, numbers, strict=True))
        for rider, his in as_each_hopeful(setup):
            said = " ".join(StageVerdict(his, result, names).verdict(Verdict("", "")))
            you, order = numbers[rider], list(evening.times_s)
            if not stake_of(his) or not {you, *(numbers[each] for each in stake_of(his).rivals)} <= {*order}:
                continue
            for way, time, rival in re.findall(r"(gained|lost) ([\d:]+) (?:on|to) (\w+)", said):
                mine, theirs = (
                    evening.times_s[each] - morning.times_s[each] for each in (you, number[rival])
                )
                assert theirs - mine == seconds(time) * (1 if way == "gained" else -1), said
                checked += 1
            for place, time in re.findall(r"(\d+)\w\w overall, at ([\d:]+\d)", said):
                assert (order[int(place) - 1], evening.ranking("overall")[int(place) - 1].value) == (
                    you,
                    seconds(time),
                )
                checked += 1
            for name, colour in re.findall(r"(\w+) (?:keeps|wins) the (\w+) jersey", said):
                (jersey,) = (key for key, each in JERSEYS.items() if each.name == colour)
                assert evening.leaders[-1][jersey] == number[name], said
            for points, hills in re.findall(r"scored (\d+) (mountain )?point", said):
                field = "mountain_points" if hills else "points"
                assert getattr(evening.tally(you), field) - getattr(morning.tally(you), field) == int(points)
            assert ("missed" in outcome_words(his, result, names)) == (grade_of(his, result) in "CD")
            if setup.stage_number == setup.stage_count and you in evening.leaders[-1].values():
                assert grade_of(his, result) == "A"
    assert checked >= 5


@pytest.mark.parametrize("seed", range(3))
def test_the_news_of_each_line_names_who_took_it_and_the_players_place_there(seed):
    setup, result, *_ = ridden(seed)[2]
    you = result.lines[0].numbers[-1] - 1
    race, names = RoadRace(setup), StartList(setup)
    story, view = Story(Route(setup), names), race.view()
    story.observe(view, (), you)
    story.observe(view, sorted(event for event in race.ride() if event.kind in ("prime", "gate")), you)
    expected = [
        (names.surnames[number - 1], place, (line.mountain_points or line.points)[place - 1])
        for line, numbers in ((each.line, each.numbers) for each in result.lines[:-1])
        for place, number in enumerate(numbers, 1)
        if place == 1 or number == you + 1
    ]
    told = (re.match(r"(\w+) (?:takes|is (\d+)\w\w at) the .*: (\d+) pt", item.text) for item in story.news)
    assert sorted((each[1], int(each[2] or 1), int(each[3])) for each in told if each) == sorted(expected)


def test_the_lead_on_the_road_is_news_only_when_it_clearly_changes_hands():
    setup = stage(riders=WEARING | {30: {"behind_s": 100.0}})
    view, names, route = RoadRace(setup).view(), StartList(setup), Route(setup)
    field, news = field_in(view), StageNews(setup)

    def told(time_s, lead_m):
        field.distance_m[:], field.speed_mps[:] = 5000, 10
        field.distance_m[30] += lead_m
        return [each.text for each in news(Look(time_s, field, Situation(field, names), route, 0, (), True))]

    assert told(600, 900) == told(1200, 1050) == []
    assert told(1800, 1200) == [f"{names.surnames[30]} leads overall on the road"]
    assert told(2400, 1300) == []
    assert told(3000, 300) == [f"{names.surnames[0]} again leads overall on the road"]


def test_a_stages_briefing_and_results_fit_whoever_the_player_is(player):
    for setup, result, *_ in ridden(0):
        for rider, his in list(as_each_hopeful(setup))[::2]:
            outlook = Outlook(his)
            page = StageResults(his, result, outlook.start_list, rider)
            said = StageVerdict(his, result, outlook.start_list).verdict(Verdict("", ""))
            assert proofread(lambda canvas: outlook.draw(canvas, 472)) == []  # noqa: B023
            assert proofread(ScoutingReport(player.app, outlook).draw) == []
            assert proofread(lambda canvas: page.draw(canvas, pygame.FRect(16, 72, 1248, 556))) == []  # noqa: B023
            assert proofread(lambda canvas: draw_verdict(canvas, "", WHITE, *said)) == []  # noqa: B023


def test_a_wearer_has_his_jerseys_colour_and_only_the_players_keep_any_red():
    names = StartList(stage(riders=WEARING))
    assert [names.kit_of(rider).jersey for rider in WEARING] == [
        JERSEYS[fields["jersey"]].colour for fields in WEARING.values()
    ]
    assert [rider for rider in range(names.size) if RED in names.kit_of(rider)] == [*names.own]
    golden = [
        rider for rider in range(names.size) if math.dist(names.kit_of(rider).jersey, (255, 215, 40)) < 40
    ]
    assert golden == [0]


def test_the_standings_on_the_road_put_an_escaped_rival_ahead_once_his_lead_passes_his_deficit():
    setup = stage(riders=WEARING | {30: {"behind_s": 100.0}})
    field, names = field_in(RoadRace(setup).view()), StartList(setup)

    def rows(lead_m):
        field.distance_m[:], field.speed_mps[:] = 5000, 10
        field.distance_m[30] += lead_m
        gaps_s = gaps_on_the_road(setup, field, Situation(field, names), 500.0, ())
        found = rows_of(before(setup), virtual(setup, gaps_s.tolist()), "overall", 0, setup.own, ())
        return [(row.rider, row.value, row.is_danger) for row in found]

    assert rows(0) == [(0, 0, False), (8, 20, True), (30, 100, False)]
    assert rows(900) == [(0, 0, False), (30, 10, True), (8, 20, False)]
    assert rows(1300) == [(30, 0, True), (0, 30, False), (8, 50, False)]


def test_once_all_are_home_the_gaps_on_the_road_are_the_times_that_are_given():
    setup, _, numbers, _, evening = ridden(0)[1]
    events = (race := RoadRace(setup)).ride()
    field = field_in(race.view())
    gaps_s = gaps_on_the_road(setup, field, Situation(field, StartList(setup)), race.time_s + 5, events)
    given_s = np.array([evening.latest_s.get(number, np.nan) for number in numbers])
    assert np.nanmax(np.abs(given_s - np.nanmin(given_s) - gaps_s)) == 0


def standings_shown(setup, view, events, jersey):
    """The panel's rows, as each rider's surname in capitals and his place."""
    names = StartList(setup)
    panel = StagePanel(setup, Route(setup), names, stake_of(setup))
    panel.jersey = jersey
    panel.update(view, setup.own[0], Situation(field_in(view), names), events, 0.0)
    return {row.name: row.place for row in panel._rows}


@pytest.mark.parametrize("day", [0, 1, 2])
def test_once_all_are_home_the_panel_gives_the_places_of_the_result(day):
    setup, result, *_ = ridden(0)[day]
    events, surnames = (race := RoadRace(setup)).ride(), [each.upper() for each in StartList(setup).surnames]
    view, evening = race.view()._replace(time_s=race.time_s + 1000), after(setup, result)
    for team, jersey in product(range(TEAMS), JERSEYS):
        shown = standings_shown(replace(setup, player_team=team), view, events, jersey)
        assert shown == {name: str(evening.place_in(jersey, surnames.index(name))) for name in shown}
        assert len(shown) == min(3, len(evening.ranking(jersey)))


def test_riders_on_one_time_share_a_place_until_the_last_kilometre_parts_them():
    level = {rider: {"behind_s": 10 + rider / 1000, "tally": Tally(places=rider)} for rider in range(20)}
    setup = stage(riders=level | {0: level[0] | {"aim": "overall"}, 30: {"behind_s": 0.0}})
    field, you = field_in(view := RoadRace(setup).view()), StartList(setup).surnames[0].upper()

    def place(to_go_m):
        field.distance_m[:] = setup.course.distance_m - to_go_m - np.arange(len(setup.racers)) / 10
        field.distance_m[0], field.speed_mps[:] = field.distance_m[-1] - 0.1, 15
        return standings_shown(setup, view, (), "overall")[you]

    assert (place(5000), place(500)) == ("=2", "21")


def test_a_chase_keeps_its_row_on_the_radios_card_while_its_riders_tire_by_turns():
    setup, chase, save = stage(), Order("chase", (3, 4, 5)), Order("save", (0,))
    reports = [Report(0, 1, rider, fate, chase) for fate in ("sent", "heard") for rider in chase.to]
    reports += [Report(1, 1, 3, "held-up", chase, "tired"), Report(2, 1, 3, "under-way", chase)]
    reports += [Report(3, 2, 0, "sent", save), Report(4, 1, 4, "held-up", chase, "tired")]
    page = Proofreader(pygame.Surface((1280, 720)))
    draw_radio_log(page, pygame.FRect(16, 400, 336, 100), reports, StartList(setup), Route(setup))
    shown = [text for text, _ in page._showing]
    assert shown[1:5] == ["Sent", f"{StartList(setup).surnames[0]}: Save energy", "1 held up", "2 under way"]


def test_the_briefing_shows_the_teams_own_riders_only_by_their_dossiers(player):
    def shown(true):
        believed = {
            "dossier": Attributes(*[61] * 15),
            "attributes": Attributes(*[true] * 15),
            "hype": 70 - true,
        }
        outlook, surface = (
            Outlook(stage("seven-ridges", riders=WEARING | {3: believed})),
            pygame.Surface((1280, 720)),
        )
        for _ in range(10):  # portraits come one a frame
            surface.fill(0)
            outlook.draw(canvas := Proofreader(surface), 472)
        briefing = pygame.image.tobytes(surface, "RGB")
        report = ScoutingReport(player.app, outlook)
        for _ in range(14):
            report.draw(canvas)
        return briefing, pygame.image.tobytes(surface, "RGB")

    assert shown(55) == shown(85)


def test_scouting_gives_a_sprinter_the_sprint_and_tells_a_bluffer_from_a_chaser():
    sprinter = replace(Attributes(*[30] * 15), sprint=100, positioning=100, flat=100)
    setup = stage(
        course=build_course(Legs("Test", (Leg(60), Leg(2, 0.06), Leg(8)))),
        riders={0: {"attributes": sprinter}},
    )
    chances = {finish.kind: finish.chances[0] for finish in scouting.finishes_of(setup)}
    assert chances["sprint"] > 0.2 > 0.01 > chances["hills"]

    def favourites_team(**temper):
        setup = road_setup(
            teams=tuple(replace(team, temper=Temper(**temper)) for team in peloton()), player_team=0
        )
        rivals = scouting.rivals_of(setup, StartList(setup))
        return rivals[0].work_words, rivals[-1].work_words

    assert favourites_team(patience=10, pride=90) == ("Chases early", "Will not chase")
    assert favourites_team(patience=90) == ("Bluffs, then chases", "Will not chase")


def racing(player, riders, km=12, sprint_km=6):
    setup = stage(riders=riders, course=even_road(km))
    sprint = Line("sprint", 1000.0 * sprint_km, tuple(range(15, 0, -1)), bonuses_s=(3, 2, 1))
    player.app.push(start(Ride(player.app, RoadMode(replace(setup, lines=(sprint, setup.lines[-1]))))))
    player.wait_for("RoadScene")
    return player.scene


@pytest.mark.parametrize("aim", ["points", "stage"])
def test_the_bars_are_offered_for_a_sprint_only_to_a_rider_who_hunts_it(player, aim):
    scene, offered = racing(player, {0: {"aim": aim}, 8: {"behind_s": 0.0}}, sprint_km=2), False
    while scene.session.to_go_m > 10_000:
        player.app.update(1 / 20)
        offered |= scene.is_offering
    assert offered == (aim == "points")


def test_a_stage_is_ridden_with_its_panel_within_a_quarter_and_ends_on_its_overall(player, monkeypatch):
    scene = racing(player, WEARING, km=5, sprint_km=2)
    monkeypatch.setattr(Shot, "draw", lambda *_: None)
    for title in ("OVERALL", "POINTS", "MOUNTAINS", "YOUNG RIDER"):
        player.app.draw()
        scene.draw(page := Proofreader(pygame.Surface((1280, 720)), True, player.app.input.name_of))
        assert f"{title} ON THE ROAD" in {text for text, _ in page._showing}
        player.tap("g")
    player.tap("space")
    player.wait(4)
    covered, seen = [], set()
    while player.scene is scene:
        (surface := pygame.Surface((1280, 720))).fill("magenta")
        scene.draw(page := Proofreader(surface, True, player.app.input.name_of))
        assert page.faults() == []
        seen |= {text for text, _ in page._showing}
        covered.append(1 - pygame.mask.from_threshold(surface, "magenta", (1, 1, 1)).count() / (1280 * 720))
        for _ in range(30):
            if player.scene is scene:
                player.app.update(1 / 10)
    assert max(covered) <= 0.25
    assert seen >= {"SPRINT", "1st, 0:20 up on " + scene.broadcast.start_list.surnames[8]}
    assert any(re.fullmatch(r"\w+ \d+\w\w: \d+ pts?(, \d s)?", text) for text in seen)
    player.wait_for("RoadResults")
    player.tap("return")
    player.scene.draw(page := Proofreader(pygame.Surface((1280, 720)), True, player.app.input.name_of))
    assert page.faults() == []
    assert {"THE LEADERS", "AT STAKE"} <= {text for text, _ in page._showing}


@pytest.mark.parametrize("seat", ["saddle", "car"])
def test_panels_that_take_turns_catch_up_with_those_of_a_screenshot(player, monkeypatch, seat):
    player.app.push(start(Ride(player.app, RoadMode(replace(stage(riders=WEARING), seat=seat)))))
    player.wait_for("RoadScene")
    monkeypatch.setattr(Shot, "draw", lambda *_: None)

    def picture(is_live):
        canvas = Canvas(pygame.Surface((1280, 720)))
        canvas.is_live = is_live
        player.scene.broadcast.draw(canvas, player.scene.recorder.latest, (), live=True)
        return pygame.image.tobytes(canvas.surface, "RGB")

    for _ in range(2):
        player.scene.runner.ride(steps=100)
        in_turn = [picture(is_live=True) for _ in range(4)]
    assert in_turn[0] != in_turn[-1] == picture(is_live=False)


CONTENDERS = {
    rider: {"behind_s": behind_s, "aim": "overall"} for rider, behind_s in ((0, 30.0), (15, 0.0), (23, 50.0))
}


def test_a_contender_is_not_told_to_sprint_on_a_day_when_the_bunchs_time_will_do(player):
    def tips_for(aim):
        scene, said = racing(player, CONTENDERS | {0: {"behind_s": 30.0, "aim": aim}}, 4, 0.1), set()
        tips = Tips(player.app, scene.session, scene.broadcast, scene.saddle)
        while scene.session.to_go_m > 1500:
            player.app.update(1 / 10)
            said.add(tips.advice())
        scene.leave(saving=False)
        return " ".join(said)

    assert "need not sprint" in tips_for("overall")
    assert "need not sprint" not in tips_for("stage")


@pytest.mark.parametrize(
    ("level", "form", "advised"),
    [
        ("salt-marshes", "great", "bunch"),
        ("pic-des-aigles", "great", "take time"),
        ("pic-des-aigles", "bad", "limit"),
    ],
)
def test_the_word_on_a_contenders_legs_is_about_his_time_on_this_road(level, form, advised):
    climber = Attributes(*[99] * 15)
    setup = stage(level, riders=CONTENDERS | {0: CONTENDERS[0] | {"dossier": climber}})
    field = field_in(RoadRace(setup).view())
    field.day_form[0] = FORMS.index(form)
    assert advised in form_advice(setup, field, StartList(setup), 0)


def test_a_place_that_is_lost_on_the_last_day_is_put_down_to_those_who_passed_him():
    setup = stage(number=5, riders=CONTENDERS | {24: {"behind_s": 200.0}, 32: {"behind_s": 210.0}})
    result, names = result_of(setup, late_s={0: 300, 15: 900, 23: 900}), StartList(setup)
    reason, _ = StageVerdict(setup, result, names).verdict(Verdict("", ""))
    assert reason.endswith(f"passed today by {names.surnames[24]} and {names.surnames[32]}.")


def test_the_nearest_danger_races_for_the_overall():
    setup = stage(riders=CONTENDERS | {30: {"behind_s": 31.0}})
    _, advice = StageVerdict(setup, result_of(setup), names := StartList(setup)).verdict(Verdict("", ""))
    assert f"danger is {names.surnames[23]}, 0:20 behind" in advice


def test_a_stages_results_give_each_rider_the_time_that_counts_overall(player):
    scene = racing(player, WEARING, km=4, sprint_km=2)
    setup = scene.race.setup
    scene.finish()
    player.wait_for("RoadResults")
    result = player.scene.run.recording.result
    given_s = after(setup, result).latest_s
    for placing in result.riders[1:]:
        if placing.number - 1 in given_s:
            shown = player.scene._cells(0, placing)[5]
            gap_s = 0 if shown == "Same time" else seconds(shown.removeprefix("+"))
            assert gap_s == given_s[placing.number - 1] - given_s[result.riders[0].number - 1]


def test_the_word_on_his_legs_is_not_given_too_late_to_use_and_no_news_is_said_twice_over():
    setup = stage()
    field = field_in(view := RoadRace(setup).view())
    field.day_form[:] = FORMS.index("good")

    def told(to_go_m):
        field.distance_m[:] = setup.course.distance_m - to_go_m
        story = Story(Route(setup), StartList(setup))
        story.commentators = [lambda look: [Remark("A split")]]
        for time_s in (0.0, 5.0, 10.0, 500.0):
            story.observe(view._replace(time_s=time_s), (), 0)
        return [item.text.split()[-1] for item in story.news]

    assert told(30_000) == ["split", "today", "split"]
    assert told(2300) == ["split", "split"]


def test_the_teams_card_gives_a_dropped_helpers_gap_to_the_rider_who_is_watched():
    setup = stage()
    field, names = field_in(RoadRace(setup).view()), StartList(setup)
    field.distance_m[:], field.speed_mps[:] = 5000, 10
    field.distance_m[0], field.distance_m[1] = 5200, 4700
    page = Proofreader(pygame.Surface((1280, 720)))
    draw_team(page, pygame.FRect(16, 400, 330, 210), field, Situation(field, names), 0)
    assert [text for text, _ in page._showing if text.startswith("+")] == ["+0:50"]
