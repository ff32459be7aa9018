"""A walk through every screen of the game, by its keys."""

import importlib
import os
import pkgutil
import time
from functools import cache

import pygame

import game
from game.careers.tour.proofs import read_proofs
from game.careers.tour.screens.opening import go_to_event
from game.careers.tour.screens.riding import EventScene
from game.race.finish_replay import ON_THE_LINE, PLAIN, FinishReplay
from game.shell.actions import Action
from game.shell.scene import Scene
from levels.challenges import descents
from levels.tour import chapters
from saves.challenges import challenge_files, save_challenge
from saves.director_careers import DIRECTOR_CAREERS
from saves.keirin_careers import KEIRIN_CAREERS
from saves.stage_races import STAGE_RACES
from saves.tour import Progress, add_progress, progress_file
from saves.writing import write_atomically
from sim.keirin_career import steps
from sim.keirin_career.offers import offers
from sim.keirin_career.training import offers_trials
from sim.stored import deep_copy
from tests.careers import CIRCUIT, fresh, in_rank, ride_meeting
from tests.finishes import about_to_finish
from tests.seasons import advance, small_world
from tests.stage_races import before_the_time_trial

WAITS = {"LoadingScene", "EventLoading", "WaitingScene", "DirectorLoading", "AdvanceDays", "Working"}


def every_screen():
    """The names of the scenes that can be shown: those that no other builds on, and a few that are both."""

    for module in pkgutil.walk_packages(game.__path__, "game."):
        importlib.import_module(module.name)

    def leaves(kind):
        heirs = [heir for heir in kind.__subclasses__() if heir.__module__.startswith("game.")]
        return {name for heir in heirs for name in leaves(heir)} if heirs else {kind.__name__}

    both = {"RaceScene", "DescentScene", "RoadScene", "ReplayScene", "BunchResults", "Dialog"}
    both |= {
        "PodiumScene",
        "SegmentScene",
        "SegmentResults",
        "EventScene",
        "CriteriumScene",
        "LaneScene",
        "LoadingScene",
    }
    return (leaves(Scene) | both) - {"NotSaved"}  # it needs a disk that fails


@cache
def careers_at_every_stage():
    """In the order of their rows."""
    invited, summit, trading, retired = in_rank(5), in_rank(5), fresh(), fresh()
    for career in (invited, summit):
        career.month, career.you.points = 12, 900
        steps.rest(career, CIRCUIT)
    steps.accept(summit)
    ride_meeting(summit)
    steps.go_on(summit, CIRCUIT)
    for _ in range(5):  # for a nemesis, and news
        ride_meeting(trading, heat=2, final=2)
        steps.go_on(trading, CIRCUIT)
        if trading.stage == "invited":
            steps.go_on(trading, CIRCUIT)
    trading.month = 12
    ride_meeting(trading)
    ride_meeting(retired)
    steps.retire(retired)
    return [fresh(), invited, summit, trading, retired]


@cache
def _stocked_careers():
    """Each one's folder, name, file and age in seconds, since a list of careers goes by time."""
    advance(race_day := small_world(), 40)
    winter = deep_copy(race_day)
    winter.riders[0].age = 40
    advance(winter, 365)
    careers = [
        *((KEIRIN_CAREERS, f"stock-{row}", each, row) for row, each in enumerate(careers_at_every_stage())),
        (DIRECTOR_CAREERS, "stock-winter", winter, 9),
        (DIRECTOR_CAREERS, "stock", race_day, 0),
        (STAGE_RACES, "stock", before_the_time_trial(), 0),
    ]
    return [(folder, stem, folder.envelope.pack(career), age_s) for folder, stem, career, age_s in careers]


def stock_the_data_folder():
    """With what a player has after some evenings, since some screens take game years to reach."""
    for folder, stem, content, age_s in _stocked_careers():
        write_atomically(path := folder.new_file().with_stem(stem), content)
        os.utime(path, (time.time() - age_s,) * 2)
    add_progress(Progress({each.id: (1,) for chapter in chapters()[:6] for each in chapter.events}))
    os.utime(progress_file(), (time.time() - 60,) * 2)
    if not challenge_files():
        save_challenge(descents()["meadow-lane"])


def tour(player):
    """From home, with a stocked data folder. It yields at each sight."""
    modes = _track, _ceremony, _two_players, _criterium, _trials, _segments, _descent, _road, _lanes
    for part in (_menus, *modes, _the_tour, _stage_race, _career, _director, _records):
        player.app.back_to(player.app.scenes[0])
        for _ in part(player):
            player.wait(0.3)
            yield


def _help(player):
    player.tap("h")
    while player.screen == "HelpScene":
        yield
        player.tap("return")
    if player.screen == "PauseScene":
        yield
        player.tap("escape")


def _visit(player, *labels):
    for label in labels:
        player.choose(label)
        yield
        player.tap("escape")


def _to_the_results(player, screen):
    player.scene.ride_out()
    if player.scene.last_moments():
        player.scene.come_to_an_end()
    else:
        player.scene.finish()
    if player.screen == "Fanfare":
        player.wait(2)  # its words slide in from beyond the screen
    yield
    player.wait_for(screen)
    yield
    yield from _help(player)


def _menus(player):
    yield
    yield from _help(player)
    for section in "234":
        player.tap(section)
        for _ in player.scene.places:
            yield
            player.tap("right")
        player.tap("escape")
    player.choose("Settings")
    yield
    yield from _visit(player, "Keys")
    player.choose("Your rider")
    yield from _visit(player, "Name")
    for _ in player.scene.menu.items:
        yield
        player.tap("down")


def _track(player):
    for label, results in (("Keirin", "BunchResults"), ("Sprint", "UnpacedResults")):
        player.choose(label)
        yield
        player.tap("return")
        player.wait_for("Introduction")
        player.wait(1.5)
        for _ in ("the field", "the count"):
            yield
            player.tap("return")
        yield
        player.tap("g")
        player.wait(9)
        yield
        yield from _help(player)
        yield from _to_the_results(player, results)
        player.tap("v")
        yield
        player.tap("g")
        yield from _help(player)
        player.app.back_to(player.app.scenes[0])


def _ceremony(player):
    about_to_finish(player.app, 1)
    player.wait(2.5)
    yield
    for screen in ("PodiumScene", "Fanfare"):
        player.wait_for(screen)
        player.wait(2)
        yield
    player.wait_for("BunchResults")
    results = player.scene
    player.app.push(FinishReplay(results.ride, results.run, PLAIN))
    player.wait(2)
    yield


def _two_players(player):
    player.choose("Keirin")
    set_up = player.scene
    set_up.choose(players=2)
    yield
    player.tap("return")
    player.to_the_gun()
    player.scene.finish()
    player.app.back_to(next(each for each in player.app.scenes if type(each).__name__ == "BunchResults"))
    yield
    set_up.choose(players=1)


def _criterium(player):
    player.choose("Criterium")
    yield
    player.tap("down", "down", "down", "down", "left", "left", "left", "left", "return")  # one lap
    player.wait_for("CriteriumScene")
    yield
    for _ in range(3):
        player.wait(7)
        yield
    yield from _help(player)
    yield from _to_the_results(player, "CriteriumResults")
    player.tap("down")
    yield
    results = player.scene
    player.app.push(FinishReplay(results.ride, results.run, ON_THE_LINE))
    yield
    player.tap("return", "v")
    yield


def _trials(player):
    player.choose("Kilo")
    yield
    player.tap("return")
    player.wait_for("RaceScene")
    yield
    yield from _help(player)
    player.hold("up")
    player.wait(40)
    yield
    yield from _to_the_results(player, "TrialResults")
    player.release("up")
    player.tap("escape", "down", "right", "return")
    player.wait_for("RaceScene")
    yield


def _segments(player):
    player.choose("Segments")
    yield
    player.choose("All segments")
    yield
    player.tap("up", "right")
    while player.screen != "Gallery":
        player.wait(0.1)
    player.tap("down")
    yield
    player.tap("return")
    yield
    player.tap("escape", "escape")
    player.choose("Ride")
    player.wait_for("SegmentScene")
    yield
    player.hold("up")
    for _ in range(3):
        player.wait(8)
        yield
    player.release("up")
    yield from _help(player)
    yield from _to_the_results(player, "SegmentResults")
    for key in ("down", "left", "v"):
        player.tap(key)
        yield


def _descent(player):
    player.choose("Descent")
    yield
    yield from _visit(player, "Load challenge")
    player.choose("Ride")
    player.wait_for("StoppedScene")
    yield
    yield from _help(player)
    player.tap("space")
    player.wait(4)
    yield
    yield from _to_the_results(player, "DescentResults")
    player.tap("right")
    yield
    player.choose("From split 4")
    player.wait_for("DescentScene")
    yield
    yield from _to_the_results(player, "DescentResults")


def _road(player):
    player.choose("Road race")
    yield
    yield from _visit(player, "Edit the plan", "Rivals and", "Bars and")
    player.choose("Ride")
    player.wait_for("RoadScene")
    player.wait(8)
    yield
    yield from _help(player)
    for key in ("return", "r", "2"):
        player.tap(key)
        yield
        player.tap("escape")
    player.tap("1")
    yield
    player.tap("space")
    for _ in ("the run-in", "the bars"):
        player.wait(3)
        yield
    yield from _help(player)
    yield from _to_the_results(player, "RoadResults")
    for key in ("right", "right", "v"):
        player.tap(key)
        yield


def _lanes(player):
    player.choose("Lane race")
    yield
    player.tap("return")
    player.wait_for("LaneScene")
    yield
    player.hold("up")
    player.wait(12)
    player.release("up")
    yield
    yield from _help(player)
    yield from _to_the_results(player, "LaneResults")


def events_of_every_kind():
    """The first that is ridden on each kind of screen, after one that is soon won."""
    events = [event for chapter in chapters() for event in chapter.events if not event.plan.cup]
    modes = ("segment", "descent", "lanes", "criterium", "road")
    return [events[1], *(next(event for event in events if event.mode == mode) for mode in modes)]


def win_an_event(app):
    """By its proof, since no random keys will. It leaves the podium on screen."""
    go_to_event(app, events_of_every_kind()[0])
    app.scenes[-1].press(Action.CONFIRM)
    while not isinstance(scene := app.scenes[-1], EventScene):
        app.update(1 / 20)
    scene.attempt.finish(lambda attempt: read_proofs(scene.stint.contest)[3][0])
    scene.finish()


def _the_tour(player):
    player.choose("Tour")
    yield from _help(player)
    route = player.scene
    for event in route.ladder.events:
        while route.event != event:
            player.tap("right")
        yield
        if route.ladder.is_open(event):
            player.tap("return")
            yield
            player.tap("escape")
    win_an_event(player.app)
    player.wait(2)
    yield
    for event in events_of_every_kind():
        player.app.back_to(player.app.scenes[0])
        go_to_event(player.app, event)
        player.tap("return")
        player.wait_while("EventLoading")
        yield
        player.scene.finish()
        player.wait(2)
        yield


def _stage_race(player):
    player.choose("Stage race")
    yield
    yield from _help(player)
    yield from _visit(player, "Saved races")
    player.tap("down", "down", "left")  # the longest race
    player.wait(1)
    yield
    player.tap("return")
    yield
    yield from _visit(player, "The route")
    player.tap("escape")
    player.choose("Saved races")
    player.tap("down", "return")
    yield
    player.choose("Ride stage")
    player.wait_for("TimeTrialBriefing")
    yield
    player.tap("return")
    player.wait_for("TimeTrialScene")
    yield
    player.wait(16)  # up into the air
    yield
    yield from _help(player)
    yield from _to_the_results(player, "TimeTrialResults")
    player.tap("return")
    for _ in range(7):
        yield
        player.tap("right")
    player.tap("return")
    yield from _visit(player, "Ride stage")
    player.choose("Leave it")
    player.wait_for("Classifications")
    for _ in ("what changed", "the podium", "the hub"):
        yield
        player.tap("return")


def _career(player):
    def open_row(row):
        player.app.back_to(player.app.scenes[0])
        player.choose("Keirin career")
        player.tap(*["down"] * row, "return")

    player.choose("Keirin career")
    yield
    for row in (1, 2, 4):
        open_row(row)
        player.tap("return")
        yield
    open_row(3)
    for _ in range(3):
        player.tap("return")
        yield
    open_row(5)
    player.send(pygame.TEXTINPUT, text="Maximilian Featherstone")
    player.tap("return")
    yield
    player.tap("return")
    yield
    yield from _help(player)
    yield from _visit(player, "News", "Rivals", "Team", "Charts", "Trophies", "Retire")
    player.choose("Choose a meeting")
    yield
    player.choose(
        next(
            each.velodrome.city
            for each in offers(player.scene.career, CIRCUIT)
            if offers_trials(each.velodrome)
        )
    )
    player.wait_for("MeetingScene")
    yield
    for _ in player.scene.menu.items:  # each choice has its card, and the last turns to the draw
        player.tap("down", "right")
        yield
    for label, screen in (("Trials", "TrainingScene"), ("Watch", "WatchedRace"), ("Ride", "CareerRace")):
        meeting = player.scene
        player.choose(label)
        player.to_the_gun(screen)
        yield
        if label == "Trials":
            player.tap("return")
            player.wait_for("_TrainingRide")
            yield
        player.app.back_to(meeting)


def _director(player):
    player.choose("Director")
    yield
    player.tap("return")
    yield
    yield from _help(player)
    yield from _visit(
        player, "Objectives", "Hierarchy", "Inbox", "Calendar", "Rankings", "Who plans", "Ride or direct"
    )
    player.app.back_to(player.app.scenes[0])
    player.choose("Director")
    player.wait_for("DirectorCareers")
    for keys in ("down", "return"), ("return",), ("return",), ("return",), ("up",), ("return",), ("return",):
        player.tap(*keys)  # through the winter, to a signing
        yield
    player.app.back_to(player.app.scenes[0])
    player.choose("Director")
    player.wait_for("DirectorCareers")
    player.tap("down", "down", "return")
    yield
    player.tap("return")
    yield
    player.choose("Season planner")
    yield
    yield from _help(player)
    for key in ("return", "tab"):
        player.tap(key)
        yield
        player.tap("escape")


def _records(player):
    yield  # home, with all that has been ridden on its tiles and its card
    player.choose("Records")
    yield
    yield from _help(player)
    grid = player.scene
    for index, cell in enumerate(grid.cells):
        if getattr(cell, "runs", True):  # every star, and the medals that have been tried for
            grid.grid.focus = index
            yield
    player.tap("return")
    yield
    player.tap("escape")
    player.click(*grid.grid.boxes[0].center)
    yield
    yield from _help(player)
    player.tap("return")
    yield
    player.tap("escape", "escape", "escape")
    yield from _visit(player, "Replays")
