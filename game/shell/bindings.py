"""What each key means on this keyboard, and which key a hint names for each action."""

from collections.abc import Container, Iterable, Mapping
from contextlib import suppress

import pygame

from game.shell.actions import BINDINGS, FIXED, SECOND_PLAYERS, Action
from game.shell.keyboard_layout import Layout, is_character

_SECOND_KEYS = dict(zip(map(ord, "wsad"), SECOND_PLAYERS.values(), strict=True))
_COMMANDS = {key: action for key, action in BINDINGS.items() if action not in _SECOND_KEYS.values()}
_SPARE_PLACES = tuple(map(ord, "-=[]/.,;'"))  # for a command whose own place is taken


class Bindings:
    """The usual keys plus the player's `own`, from action names to key names. Unknown names are ignored.

    A command goes by its letter, or by its place on a US keyboard if the layout lacks that letter. The
    second player's keys go by place alone, so on Dvorak or Colemak they cover a command's letter. That
    command moves only while there are two players.
    """

    def __init__(self, layout: Layout, own: Mapping[str, str]) -> None:
        self.layout = layout
        second = {layout.in_place_of(key) or key: action for key, action in _SECOND_KEYS.items()}
        alone = _commands(layout, {})
        self._usual = {
            False: alone | {key: action for key, action in second.items() if key not in alone},
            True: _commands(layout, second),
        }
        named = {}
        for action, name in own.items():
            with suppress(KeyError, ValueError):
                if (key := pygame.key.key_code(name)) not in FIXED:
                    named[key] = Action[action.upper()]
        self.own = {self._found(key): action for key, action in named.items()} | named
        self._actions = {two_players: usual | self.own for two_players, usual in self._usual.items()}

    def action_of(self, key: int, two_players: bool) -> Action | None:
        return self._actions[two_players].get(key)

    def keys_of(self, action: Action, two_players: bool) -> list[int]:
        """The keys of this layout that do it, the player's own first."""
        two_players = action in _SECOND_KEYS.values() or (two_players and action is not Action.LOCK)
        keys = [key for key, meant in self._actions[two_players].items() if meant is action]
        keys.sort(key=lambda key: (key not in self.own, not is_character(key) and key not in FIXED))
        if action is Action.BARS:
            keys += self.keys_of(Action.PLAY, two_players)
        return list(filter(self.layout.has, keys))

    def names(self, two_players: bool) -> dict[Action, str]:
        """Each action's first key as it is printed, or "?" if all of its keys now mean something else."""
        names = dict.fromkeys(Action, "?") | {Action.ERASE: "BACKSPACE"}  # in a name, it always erases
        for action in Action:
            for key in self.keys_of(action, two_players)[:1]:
                names[action] = self.layout.printed_on(key)
        return names

    def stored_name(self, key: int) -> str:
        """A key's name for the settings, or nothing if it has none.

        й is stored as the q that shares its key, so that the key goes on working in either alphabet.
        """
        us_key = self.layout.us_key(key)
        if us_key and not chr(key).isascii() and self._found(us_key) == key:
            key = us_key
        name = pygame.key.name(key) or pygame.key.name(key, use_compat=False)
        return name if self.stored_key(name) is not None else ""

    def stored_key(self, name: str) -> int | None:
        """The key that a name in the settings stands for on this layout."""
        try:
            return self._found(pygame.key.key_code(name))
        except ValueError:
            return None

    def _found(self, key: int) -> int:
        """The key, or a stand-in if this layout lacks it. That never takes the key of another command."""
        harmless = (None, BINDINGS.get(key))
        stand_ins = (each for each in self.layout.stand_ins(key) if self._usual[False].get(each) in harmless)
        return next(stand_ins, key)


def _commands(layout: Layout, taken: Mapping[int, Action]) -> dict[int, Action]:
    """The `taken` keys, and at least one other for every command."""
    keys = _COMMANDS | dict(taken)
    for key, action in _COMMANDS.items():
        has_a_key = any(
            meant is action and is_character(each) and layout.has(each) for each, meant in keys.items()
        )
        unused = bool(taken) and action is Action.LOCK  # two players have no speed lock
        if is_character(key) and not has_a_key and not unused:
            likely = _free(layout.stand_ins(key) or [layout.in_place_of(key)], keys)
            spare = _free(map(layout.in_place_of, _SPARE_PLACES), keys)
            keys |= dict.fromkeys(likely or spare[:1], action)
    return keys


def _free(keys: Iterable[int | None], taken: Container[int]) -> list[int]:
    return [key for key in keys if key and key not in taken]
