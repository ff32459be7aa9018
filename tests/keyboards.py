"""Keyboards, as SDL 2.32.10 reported them in an X11 window while `setxkbmap` chose each layout."""
# ruff: noqa: RUF001  (the look-alike letters are meant)

import pygame

from game.shell import input as shell_input

# Each character key's scancode, row by row, and the keycode that it gave on each layout. ◌ is a dead key.
PLACES = (*range(30, 40), 45, 46, 20, 26, 8, 21, 23, 28, 24, 12, 18, 19, 47, 48)
PLACES += (4, 22, 7, 9, 10, 11, 13, 14, 15, 51, 52, 49, 53, 29, 27, 6, 25, 5, 17, 16, 54, 55, 56)
RECORDED = {
    "us": "1234567890-=qwertyuiop[]asdfghjkl;'\\`zxcvbnm,./",
    "ru": "1234567890-=йцукенгшщзхъфывапролджэ\\ёячсмитьбю.",
    "gr": "1234567890-=;ςερτυθιοπ[]ασδφγηξκλ◌'\\`ζχψωβνμ,./",
    "fr": "1234567890)=azertyuiop◌$qsdfghjklmù*²wxcvbn,;:!",
    "de": "1234567890ß◌qwertzuiopü+asdfghjklöä#◌yxcvbnm,.-",
    "jp": "1234567890-^qwertyuiop@[asdfghjkl;:]◌zxcvbnm,./",
    "us dvorak": "1234567890[]',.pyfgcrl/=aoeuidhtns-\\`;qjkxbmwvz",
    "cz": "1234567890=◌qwertzuiopú)asdfghjklů§◌;yxcvbnm,.-",
    "tr": '1234567890*-qwertyuıopğüasdfghjklşi,"zxcvbnmöç.',
    "il": "1234567890-=/'קראטוןםפ][שדגכעיחלךף,\\;זסבהנמצתץ.",
    "fr bepo": "1234567890=%bépoè◌vdljzwauie,ctsrnmç$àyx.k'qghf",
    "us colemak": "1234567890-=qwfpgjluy;[]arstdhneio'\\`zxcvbkm,./",
}
DEAD = 0x40000000


class Keyboard:
    """Sends a player's app the events of a real layout."""

    def __init__(self, player, monkeypatch):
        self._player, self._monkeypatch = player, monkeypatch
        self.switch_to("us")

    def switch_to(self, layout):
        self.chars = RECORDED[layout]
        keys = {place: ord(char) for place, char in zip(PLACES, self.chars, strict=True) if char != "◌"}
        self._monkeypatch.setattr(shell_input, "system_layout", lambda: keys)
        self._player.send(pygame.KEYMAPCHANGED)

    def event(self, char):
        return {"key": DEAD if char == "◌" else ord(char), "scancode": PLACES[self.chars.index(char)]}

    def tap(self, chars):
        for char in chars:
            self._player.send(pygame.KEYDOWN, **self.event(char))
            self._player.send(pygame.KEYUP, **self.event(char))
