"""Home: five tiles, and a card that goes on with whatever the player was doing."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.menus import places
from game.menus.lobby import Lobby
from game.menus.tile_screen import CARD, TileScreen, on_canvas
from game.shell.actions import Action
from game.shell.app import App
from game.shell.collector import clear_out
from game.shell.hints import FOUR_ARROWS, HELP, Hint
from game.shell.scene import Scene
from game.ui.menu import Item
from game.ui.name import own_name
from sim.memory import forget_all
from sprites.canvas import Canvas
from sprites.palette import AZURE, MIST, NAVY, PLAYER_KIT, RED, SLATE, STEEL, WHITE, mix
from sprites.plates import SLANT
from sprites.portraits.figure import draw_bust
from sprites.title import draw_wordmark

_CARD = len(places.HOME)  # its place in the menu, after the tiles and before the buttons
_BUTTON_WIDTH, _BUTTON_GAP = 134, 6
_PORTRAIT_WIDTH, _CARD_PICTURE_WIDTH = 196, 164


class HomeScene(TileScreen):
    def __init__(self, app: App) -> None:
        others = [
            Item("Continue", self._go_on),
            Item("Your rider", partial(self.visit, places.YOUR_RIDER)),
            Item("Replays", partial(self.open, places.REPLAYS)),
            Item("Settings", partial(self.open, places.SETTINGS)),
            Item("Quit", app.quit),
        ]
        super().__init__(app, Lobby(app), places.HOME, others)
        self.menu.focus = _CARD
        self._tile = 0  # where ↓ goes back to

    def press(self, action: Action) -> None:
        """One Esc too many must not close the game, so the first only points at Quit."""
        last = len(self.menu.items) - 1
        if action.horizontal or action.vertical:
            self._tile = self.menu.focus if self.menu.focus < _CARD else self._tile
            self.menu.focus = self._neighbour(action)
            self.app.speaker.play("tick")
        elif action is Action.BACK and self.menu.focus != last:
            self.menu.focus = last
        elif action is Action.LOCK:
            self.open(places.SETTINGS)
        else:
            super().press(action)

    def drop(self, path: Path) -> Scene:
        from game.menus.dropped import open_dropped

        return open_dropped(self.app, path)

    def uncover(self) -> None:
        super().uncover()
        forget_all()
        clear_out()

    def close(self) -> None:
        self.lobby.pictures.stop()

    def draw(self, canvas: Canvas) -> None:
        self.draw_tiles(canvas)
        x, y = on_canvas(canvas, FRect(36, 26, 0, 0)).topleft
        draw_wordmark(canvas, x, y)
        canvas.text("Hold the wheel. Pick your moment.", x, y + 142, 20, MIST)
        card = on_canvas(canvas, CARD)
        self._draw_card(canvas, card)
        self._draw_buttons(canvas, card)
        standing, focus = self.lobby.standing, self.menu.focus
        enter = standing.last.verb if standing and focus == _CARD else "Open" if focus < _CARD else "Select"
        hints = [
            Hint(Action.CONFIRM, enter),
            Hint(FOUR_ARROWS, "Choose"),
            Hint(Action.LOCK, "Settings"),
            HELP,
        ]
        if self.app.input.reaches(Action.FULLSCREEN):
            hints.append(Hint(Action.FULLSCREEN, "Fullscreen"))
        canvas.hints([*hints, Hint(Action.BACK, "Quit")], own_name(self.app))

    def _go_on(self) -> None:
        last = self.lobby.standing_now().last
        if last.go_on:
            self.open(last.go_on)
        else:
            self.visit(last.place)

    def _neighbour(self, action: Action) -> int:
        """The tiles are a row. Above them are a column of buttons and, on its right, the card."""
        focus, count = self.menu.focus, len(self.menu.items)
        if focus < _CARD:
            return (focus + action.horizontal) % _CARD if action.horizontal else _CARD
        if focus == _CARD:
            return _CARD + 1 if action is Action.LEFT else self._tile
        if action.horizontal:
            return _CARD
        return self._tile if focus + action.vertical == count else max(_CARD + 1, focus + action.vertical)

    def _draw_card(self, canvas: Canvas, card: FRect) -> None:
        chosen = self.menu.focus == _CARD
        self.menu.boxes.append(card)
        canvas.slab_in((card.inflate(7, 6) if chosen else card.inflate(2.4, 2)), WHITE if chosen else STEEL)
        canvas.slab_in(card, RED if chosen else NAVY, shadow=False)
        canvas.slab(card.x, card.y, _PORTRAIT_WIDTH, card.height, mix(SLATE, AZURE, 0.2), shadow=False)
        draw_bust(canvas, self.app.settings.rider.looks, PLAYER_KIT, (card.x + 92, card.bottom), 0.98, low=88)
        if not self.lobby.standing:
            return
        last = self.lobby.standing.last
        picture = FRect(card.right - _CARD_PICTURE_WIDTH, card.y, _CARD_PICTURE_WIDTH, card.height)
        self.lobby.pictures.draw(canvas, picture, last.place.poster, last.place.colour)
        x = card.x + _PORTRAIT_WIDTH + 6
        room = picture.x - x
        canvas.text(last.verb.upper(), x + 4, card.y + 42, 48, WHITE, "head", max_width=room)
        canvas.text(last.title, x, card.y + 83, 20, WHITE, "head", max_width=room)
        x += (canvas.key(Action.CONFIRM, x - 10, card.y + 117) + 7 if chosen else 3) - 10
        canvas.text(last.line, x, card.y + 117, 15, WHITE, max_width=picture.x - 4 - x)

    def _draw_buttons(self, canvas: Canvas, card: FRect) -> None:
        buttons = self.menu.items[_CARD + 1 :]
        pitch = (card.height + _BUTTON_GAP) / len(buttons)
        for row, item in enumerate(buttons):
            box = FRect(0, card.y + row * pitch, _BUTTON_WIDTH, pitch - _BUTTON_GAP)
            box.right = card.x + (card.bottom - box.top) * SLANT - 13
            self.menu.boxes.append(box)
            chosen = item is self.menu.focused
            canvas.slab_in(box, RED if chosen else NAVY)
            canvas.text(item.label.upper(), box.x + 18, box.centery, 17, WHITE if chosen else MIST, "head")
