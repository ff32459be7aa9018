"""Commands, hints, own keys and names on the keyboards of many countries."""
# ruff: noqa: RUF001  (the look-alike letters are meant)

import pygame
import pytest

from game.menus.home import HomeScene
from game.shell.actions import Action
from game.shell.hints import SECOND_ARROWS, SLOWER_FASTER
from game.shell.key_script import read_key_script
from game.shell.keyboard_layout import system_layout
from game.shell.scene import Scene
from game.ui.help import HelpPage, HelpScene, Topic
from game.ui.name import NameScene
from game.ui.rebinding import Rebinding
from game.ui.settings import SettingsScene
from saves.settings import load_settings
from sprites.canvas import Canvas
from sprites.palette import RED
from tests.keyboards import PLACES, RECORDED, Keyboard
from tests.playing import Player

pytestmark = pytest.mark.usefixtures("no_scenery")

COMMANDS = [Action[name] for name in ("LOCK", "CAMERA", "DASHBOARD", "RETRY", "REPLAY", "EXPORT")]
COMMANDS += [*SLOWER_FASTER, Action.ZERO, Action.ONE, Action.TWO, Action.THREE]


class Listener(Scene):
    def __init__(self):
        self.heard = []

    def press(self, action):
        self.heard.append(action)

    def draw(self, canvas):
        pass


@pytest.fixture
def player():
    player = Player((320, 180))
    player.app.push(Listener())
    return player


@pytest.fixture
def keyboard(player, monkeypatch):
    return Keyboard(player, monkeypatch)


def caps(player, actions):
    return "".join(map(player.app.canvas.key_name, actions))


def words_drawn(player, monkeypatch):
    words = []
    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "text", lambda canvas, text, *more, **named: words.append(text) or 0)
        player.app.draw()
    return words


def bind(player, press):
    """Gives the first action, ↑, the key that `press` presses."""
    player.app.push(Rebinding(player.app))
    player.tap("return")
    press()
    player.app.pop()


def test_the_systems_layout_is_read_place_by_place(player):
    read = system_layout()  # with no display, SDL has a US keyboard
    assert "".join(chr(read[place]) for place in PLACES) == RECORDED["us"]


@pytest.mark.parametrize(
    ("layout", "keys", "printed"),
    [
        ("us", "scgrve-=0123", "SCGRVE−=0123HF"),
        ("ru", "ыспкму-=0123", "ЫСПКМУ−=0123РА"),
        ("gr", "σψγρωε-=0123", "ΣΨΓΡΩΕ−=0123ΗΦ"),
        ("fr", "scgrve6=0123", "SCGRVE−=0123HF"),  # the minus is printed on the 6
        ("de", "scgrve-+0123", "SCGRVE−+0123HF"),
        ("jp", "scgrve-^0123", "SCGRVE−^0123HF"),
        ("us dvorak", "scgrve-=0123", "SCGRVE−=0123HF"),
        ("tr", "scgrve-*0123", "SCGRVE−*0123HF"),
        ("il", "דבערהק-=0123", "SCGRVE−=0123HF"),  # the typeface has no Hebrew, and the keys have both
    ],
)
def test_every_command_works_and_is_named_as_it_is_printed(player, keyboard, layout, keys, printed):
    keyboard.switch_to(layout)
    keyboard.tap(keys)
    assert player.scene.heard == COMMANDS
    assert caps(player, [*COMMANDS, Action.HELP, Action.FULLSCREEN]) == printed


@pytest.mark.parametrize("layout", RECORDED)
def test_two_players_have_a_cluster_and_every_command_still_has_a_key(player, keyboard, layout):
    keyboard.switch_to(layout)
    player.scene.two_players = True
    keyboard.tap(RECORDED[layout][RECORDED["us"].index(char)] for char in "wsad")
    assert player.scene.heard == list(SECOND_ARROWS)
    commands = [*COMMANDS[1:], Action.HELP, Action.FULLSCREEN]
    named = caps(player, [*commands, *SECOND_ARROWS])
    assert "?" not in named
    assert len(set(named)) == len(named)
    reached = {player.app.input.bindings.action_of(ord(char), True) for char in RECORDED[layout]}
    assert reached >= set(commands)


@pytest.mark.parametrize(
    ("layout", "named"), [("fr", "Z S Q D"), ("gr", "ς Σ Α Δ"), ("us dvorak", ", O A E"), ("ru", "Ц Ы Ф В")]
)
def test_the_cluster_is_named_as_it_is_printed(player, keyboard, layout, named):
    keyboard.switch_to(layout)
    assert player.app.canvas.key_name(SECOND_ARROWS) == named


def test_a_press_tells_of_a_layout_that_was_never_announced(player):
    player.send(pygame.KEYDOWN, key=ord("к"), scancode=21)
    assert (player.scene.heard, caps(player, [Action.RETRY])) == ([Action.RETRY], "К")


def test_the_top_row_opens_tiles_even_where_it_gives_letters(player):
    player.app.push(home := HomeScene(player.app))
    player.send(pygame.KEYDOWN, key=ord("č"), scancode=31)  # a Lithuanian keyboard's 2
    assert (home.menu.focus, player.scene is home) == (1, False)


def test_a_key_that_is_held_through_a_change_of_layout_comes_up(player, keyboard):
    player.send(pygame.KEYDOWN, **keyboard.event("w"))
    keyboard.switch_to("ru")
    assert player.app.keys.held(Action.SECOND_UP)
    player.send(pygame.KEYUP, **keyboard.event("ц"))
    assert not player.app.keys.held(Action.SECOND_UP)


def test_open_help_and_notes_follow_a_change_of_layout(player, keyboard, monkeypatch):
    page = HelpPage("", "", (), (Topic("", RED, "$retry retries"),), ())
    settings = SettingsScene(player.app)
    settings.menu.focus = [item.label for item in settings.menu.items].index("Fullscreen")
    player.app.push(HelpScene(player.app, page))
    keyboard.switch_to("ru")
    assert "К retries" in words_drawn(player, monkeypatch)
    assert settings.menu.note.startswith("А ")


@pytest.mark.parametrize(
    ("layout", "char", "named"), [("ru", "й", "Й"), ("ru", "ю", "Ю"), ("fr", "ù", "Ù"), ("de", "ß", "ß")]
)
def test_any_letter_can_be_bound_and_is_remembered(player, keyboard, monkeypatch, layout, char, named):
    keyboard.switch_to(layout)
    bind(player, lambda: keyboard.tap(char))
    later = Player((320, 180))
    later.app.push(Listener())
    keyboard = Keyboard(later, monkeypatch)
    keyboard.switch_to(layout)
    keyboard.tap(char)
    assert (later.scene.heard, caps(later, [Action.UP])) == ([Action.UP], named)


def test_a_key_of_your_own_works_in_either_alphabet(player, keyboard):
    player.app.change_settings(keys={"retry": "t", "camera": "[5]", "skip": "left shift"})  # as 0.3.0 wrote
    keyboard.switch_to("ru")
    bind(player, lambda: keyboard.tap("й"))
    keyboard.tap("ей")
    keyboard.switch_to("us")
    keyboard.tap("tq")
    player.tap("[5]", "left shift")
    assert player.scene.heard == [Action.RETRY, Action.UP] * 2 + [Action.CAMERA, Action.SKIP]


def test_a_stored_key_goes_by_its_letter_and_never_displaces_a_command(player, keyboard):
    player.app.change_settings(keys={"retry": "y", "camera": "/"})  # a German keyboard has its minus there
    keyboard.switch_to("de")
    keyboard.tap("zy-")
    assert (player.scene.heard, caps(player, [Action.CAMERA])) == ([Action.RETRY, Action.SLOWER], "C")


def test_a_key_that_cannot_be_bound_is_refused_with_the_reason(player, keyboard):
    keyboard.switch_to("de")
    bind(player, lambda: keyboard.tap("◌"))
    assert "no name" in player.app.notices.text
    bind(player, lambda: player.tap("left"))
    assert "keep their meaning" in player.app.notices.text
    assert load_settings().keys == {}


@pytest.mark.parametrize("layout", ["ru", "fr", "us dvorak"])
def test_a_key_script_means_the_same_on_any_layout(player, keyboard, tmp_path, layout):
    (tmp_path / "keys").write_text("0 tap w\n1 tap e\n2 tap -\n", "utf-8")
    keyboard.switch_to(layout)
    player.app.script = read_key_script(tmp_path / "keys")
    player.wait(0.2)
    assert player.scene.heard == [Action.SECOND_UP, Action.EXPORT, Action.SLOWER]


@pytest.fixture
def names(player):
    names = []
    player.app.push(NameScene(player.app, "NAME", "A", names.append))
    return names


def compose(player, text, start=0):
    player.send(pygame.TEXTEDITING, text=text, start=start, length=len(text))


def test_text_input_is_on_only_for_a_name_with_its_box_on_the_field(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    player = Player((640, 360))
    player.app.push(Listener())
    player.tap("c")
    assert calls == ["off"]
    player.send(pygame.WINDOWFOCUSGAINED)  # Windows ignores the call until then
    assert calls == ["off", "off"]
    player.app.push(NameScene(player.app, "NAME", "", print))
    player.wait(0.1)
    assert calls[-2:] == ["on", pygame.Rect(320, 92, 170, 36)]
    player.tap("escape")
    assert calls[-1] == "off"


@pytest.mark.parametrize("key", ["return", "escape", "backspace"])
def test_editing_keys_go_to_the_composition_first(player, names, monkeypatch, key):
    compose(player, "やま")
    assert "やま" in words_drawn(player, monkeypatch)
    player.hold(key)  # macOS sends the key, and then what the input method made of it
    compose(player, "")
    player.send(pygame.TEXTINPUT, text="山" * (key == "return"))
    player.hold(key)  # its repeat
    player.release(key)
    assert (player.screen, names) == ("NameScene", [])
    player.tap("return")
    assert names == ["A山" if key == "return" else "A"]


def test_a_korean_name_as_fcitx_sent_it(player, names):
    for syllable, steps in (("김", "ㄱ기김"), ("민", "ㅁ미민미민")):
        for text in steps:
            compose(player, text)
        if syllable == "민":
            player.tap("escape")  # which ends the composition, and must not leave the screen
        player.send(pygame.TEXTINPUT, text=syllable)
    compose(player, "")
    player.tap("return")
    assert names == ["A김민"]


def test_a_long_composition_comes_in_pieces_and_a_pad_keeps_it(player, names):
    compose(player, "あ")
    compose(player, "あいうえおかきくけこ")
    compose(player, "さし", start=10)
    player.pad("a")
    assert names == ["Aあいうえおかきくけこさし"]
