"""The settings screen. Every change is saved at once."""

from game.shell.app import App
from game.shell.pacing import frame_caps
from game.ui.advice import naming_keys
from game.ui.menu import Item, Note, cycled
from game.ui.menu_scene import MenuScene
from game.ui.own_rider import RiderScene
from game.ui.rebinding import Rebinding
from game.ui.words import spelt_out
from saves.settings import CAMERAS, SLOWEST_PERCENT
from sprites.canvas import Canvas


class SettingsScene(MenuScene):
    def __init__(self, app: App) -> None:
        def percent(label: str, field: str, note: str, least: int = 0) -> Item:
            def change(step: int) -> None:
                app.change_settings(**{field: max(least, min(100, getattr(app.settings, field) + 10 * step))})
                app.speaker.play("beep")

            return Item(label, value=lambda: f"{getattr(app.settings, field)}%", change=change, note=note)

        def switch(label: str, field: str, note: Note) -> Item:
            def flip(step: int) -> None:
                app.change_settings(**{field: not getattr(app.settings, field)})

            return Item(label, None, lambda: "On" if getattr(app.settings, field) else "Off", flip, note)

        def change_cap(step: int) -> None:
            most = app.settings.most_fps
            caps = sorted({0, most, *frame_caps(app.window.refresh_hz)})
            app.change_settings(most_fps=cycled(caps, most, step))

        def cap() -> str:
            most = app.settings.most_fps
            return f"Up to {most}" if most else f"Display ({app.window.refresh_hz})"

        cap_note = "Frames a second. Fewer spare a battery, and no race changes."
        rider_note = "Your name, your face and the pattern on your jersey."
        speed_note = "Races run slower, and give the same times."
        turning_note = "Off, the picture never turns: north is up, and a road race’s road is straight."
        shake_note = "A bump jolts the picture, and a stripe sweeps between shots."
        tap_note = "A tap of ↑ starts a sprint or an attack, and another ends it. A tap of ↓ loads the kilo."
        items = [
            Item("Your rider", lambda: app.push(RiderScene(app)), lambda: app.settings.name, note=rider_note),
            percent("Volume", "volume_percent", "Everything that you hear is also shown on screen."),
            percent("Music", "music_percent", "The theme, and the music that builds with a race."),
            percent("Effects", "effects_percent", "The bell, the gun, bumps and clicks."),
            percent("Crowd and wind", "background_percent", "And the derny, and the tyres."),
            percent("Game speed", "speed_percent", speed_note, SLOWEST_PERCENT),
            switch("Fullscreen", "fullscreen", naming_keys(app, "$fullscreen does the same on any screen.")),
            Item("Frame rate", None, cap, change_cap, cap_note),
            Item(
                "Camera",
                value=lambda: spelt_out(app.settings.allowed_camera),
                change=lambda step: app.change_camera(CAMERAS[::step]),
                note=naming_keys(
                    app, "Only heading up turns with the track. $camera changes camera in a race."
                ),
            ),
            switch("Camera turns", "turning", turning_note),
            switch("Shake and wipes", "shake", shake_note),
            switch("Larger text", "larger_text", "The small print grows by up to a quarter."),
            switch("Race tips", "tips", "A line of advice while you ride."),
            switch("Tap, not hold", "toggles", tap_note),
            Item("Keys", lambda: app.push(Rebinding(app)), note="Give any action a key of your own."),
            Item("Done", choose=app.pop),
        ]
        super().__init__(app, items)

    def draw(self, canvas: Canvas) -> None:
        self.draw_centred(canvas, "SETTINGS")
