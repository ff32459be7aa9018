import re
from itertools import product
from typing import get_args

import pygame
import pytest

from game.careers.keirin.home import CareerHome
from game.careers.keirin.meeting import goal_standing
from game.careers.keirin.news import headline
from game.careers.keirin.session import KeirinSession
from game.menus.home import HomeScene
from saves.keirin_careers import KEIRIN_CAREERS
from sim.keirin_career import steps
from sim.keirin_career.offers import offers
from sim.keirin_career.state import Deal, News, NewsKind
from sprites import fonts
from tests.careers import CIRCUIT, finish, fresh, in_rank, only_career, ride_meeting
from tests.playing import Player


def launched():
    player = Player((640, 360))
    player.app.push(HomeScene(player.app))
    player.choose("Keirin career")
    return player


def at_home(career):
    player = Player((640, 360))
    player.app.push(CareerHome(KeirinSession(player.app, player.app.careers.begin(KEIRIN_CAREERS, career))))
    return player


@pytest.fixture
def racing(monkeypatch):
    monkeypatch.setattr("game.careers.keirin.opening.fresh_seed", lambda: 1)
    player = launched()
    player.send(pygame.TEXTINPUT, text="../山田")
    player.tap("return", "return", "return", "return")
    player.wait_for("MeetingScene")
    player.tap("return")
    player.to_the_gun("CareerRace")
    return player


def test_enter_alone_leads_through_a_month_which_is_saved(racing):
    seen = []
    while racing.screen != "CareerHome":
        seen.append(racing.screen)
        racing.wait(5) if racing.screen in ("CareerRace", "LoadingScene") else racing.tap("return")
    career = only_career(KEIRIN_CAREERS)
    assert {"BunchResults", "MeetingScene", "Debrief"} <= set(seen)
    assert (career.you.name, career.month, career.you.rating > fresh().you.rating) == ("../山田", 2, True)


def test_there_is_no_retry_and_a_race_that_is_left_resumes(racing):
    racing.hold("up")
    racing.wait(12)
    racing.tap("r", "escape", "r")
    assert "Retry" not in [item.label for item in racing.scene.menu.items]
    left = racing.app.scenes[-2].race
    racing.app.quit()
    player = launched()
    player.tap("return", "return")
    player.wait_for("MeetingScene")
    assert not {"Gear", "Focus", "Trials", "Pact"} & {item.label for item in player.scene.menu.items}
    player.tap("return")
    player.wait_for("PauseScene")
    assert left.time_s > 12
    assert player.app.scenes[-2].race.fingerprint() == left.fingerprint()


def test_a_watched_heat_ends_as_it_does_when_skipped():
    orders = []
    for choice, screen in (("Watch", "WatchedRace"), ("Ride", "CareerRace")):
        player = at_home(fresh())
        player.tap("return", "return")
        player.wait_for("MeetingScene")
        player.choose(choice)
        player.wait_for(screen)
        player.wait(3)
        player.tap("down", "return")
        orders.append(player.app.scenes[0].career.current_meeting.races[0])
    assert orders[0] == orders[1]
    assert len(orders[0].order) == 6


def test_a_pact_is_agreed_ridden_judged_and_remembered():
    career = fresh()
    steps.enter(career, offers(career, CIRCUIT)[0])
    partner = next(number for number in career.current_meeting.your_next.riders if number)
    career.deal = Deal(partner, you_lead=True, loyalty=1.0)
    player = at_home(career)
    player.tap("return")
    player.wait_for("MeetingScene")
    player.choose("Pact")
    player.choose("Ride")
    player.to_the_gun("CareerRace")
    assert player.scene.ride.rules.stakes.heading(2) == "QUALIFIED"
    player.scene.finish()  # touching nothing, so leading nobody out
    stored = only_career(KEIRIN_CAREERS)
    assert (stored.racers[partner].record.last.incident, stored.good_name) == ("you-broke-pact", -3)


def test_every_kind_of_news_has_words_for_you_and_for_a_rival():
    for kind, rider in product(get_args(NewsKind), ("", "Ren {0} Oka")):
        words = headline(News(1, 1, kind, rider, "sprint", "indoor-250", 2.0))
        assert "  " not in words
        assert not re.search(r"^You (wins|leads|falls|moves|drops|ends)", words)
    fall = News(1, 1, "fell", "Ren Oka", "Aki", "indoor-250", 0)
    assert headline(fall, "Aki") == "Ren Oka falls at Izu, brought down by you"


def test_a_damaged_career_opens_with_a_message(racing):
    racing.app.quit()
    KEIRIN_CAREERS.files()[0].write_text("", "utf-8")
    player = launched()
    player.tap("return")
    assert (player.screen, "restored" in player.app.notices.text) == ("CareerHome", True)


def test_the_summit_the_years_end_every_side_screen_and_retiring():
    career = in_rank(5)
    career.month, career.you.points = 12, 900
    steps.rest(career, CIRCUIT)
    steps.accept(career)
    ride_meeting(career)
    player = at_home(career)
    player.tap("return", "return")
    assert (player.screen, player.scene.career.current_meeting.occasion) == ("Invitation", "summit")
    player.choose("Decline")
    player.choose("Trade for endurance")
    for label, screen in (
        ("News", "NewsScene"),
        ("Rivals", "Rankings"),
        ("Team", "TeamScene"),
        ("Charts", "ChartsScene"),
        ("Trophies", "TrophyShelf"),
    ):
        player.choose(label)
        player.tap("right", "down")
        assert player.screen == screen
        player.tap("escape")
    player.choose("Retire")
    player.choose("Retire")
    assert (player.screen, only_career(KEIRIN_CAREERS).stage) == ("Farewell", "retired")


def test_a_name_in_another_script_is_not_drawn_as_boxes():
    if not any(map(pygame.font.match_font, ("droidsansfallback", "notosanscjkjp"))):
        pytest.skip("this system has no Japanese font")
    pictures = {
        pygame.image.tobytes(fonts.render(f"A {name}", "head", 20, (255,) * 3), "RGBA") for name in "山田"
    }
    assert len(pictures) == 2


@pytest.mark.parametrize(
    ("goal", "place", "standing"),
    [("heat-5", 5, True), ("heat-5", 6, False), ("win", 1, None), ("final", 6, False)],
)
def test_a_goal_is_shown_as_failed_once_it_cannot_be_met(goal, place, standing):
    steps.enter(career := fresh(), offers(career, CIRCUIT)[0])
    career.current_meeting.goal = goal
    assert goal_standing(career.current_meeting) is None
    while any(race.round == "heat" and not race.order for race in career.current_meeting.races):
        finish(career, place)
    assert goal_standing(career.current_meeting) is standing
