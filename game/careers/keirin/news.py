"""The circuit's news: its words, its card and its screen."""

from collections.abc import Sequence

from pygame import FRect

from game.careers.keirin.people import portrait
from game.careers.keirin.session import KeirinSession
from game.careers.keirin.words import OCCASIONS, city_of, date_of
from game.shell.app import App
from game.ui.layout import rows
from game.ui.table import Column, Table
from game.ui.table_scene import TableScene
from game.ui.words import clock, ordinal
from sim.keirin_career.state import News, NewsKind
from sim.track.setup import CLASSES
from sprites.canvas import Canvas
from sprites.palette import MIST, WHITE
from sprites.portraits.figure import draw_portraits
from sprites.portraits.looks import Mood

_ROW = 54
# Each kind's headline, and the face of the rider whom it is about. {s} ends a verb, unless that is you.
_HEADLINES: dict[NewsKind, tuple[str, Mood]] = {
    "won": ("{who} win{s} at {city}, by {figure:.2f} s", "grin"),
    "photo": ("{who} win{s} at {city} in a photo finish, by {figure:.3f} s", "joy"),
    "upset": ("Upset at {city}: {whom}, seeded {place}, take{s} the final", "joy"),
    "won-invitation": ("{who} win{s} the {occasion}", "joy"),
    "won-elsewhere": ("Your nemesis {who} wins another city’s {rank} meeting", "smirk"),
    "first-final": ("Your first final: {place} at {city}", "grin"),
    "first-win": ("Your first win, at {city}!", "joy"),
    "leads": ("{who} lead{s} the rank, with {figure:.0f} points", "smile"),
    "record": ("You take the {trial} record at {city}, in {time}", "joy"),
    "fell": ("{who} fall{s} at {city}{culprit}", "glum"),
    "pact-kept": ("You and {who} keep your pact at {city}", "smile"),
    "pact-void": ("Your pact with {who} comes to nothing at {city}", "grim"),
    "you-broke-pact": ("You break your word to {who} at {city}", "grim"),
    "they-broke-pact": ("{who} breaks your pact at {city}", "smirk"),
    "warned": ("{other} warns you: refuse once more, and you are out", "grim"),
    "dropped": ("{other} drops you for refusing its requests", "glum"),
    "nemesis": ("After {figure:.0f} races, it is personal: {who} is your nemesis", "smirk"),
    "nemesis-retired": ("Your nemesis {other} retires", "smile"),
    "nemesis-parted": ("With {who} in {rank}, your rivalry is over", "grim"),
    "promoted": ("{who} move{s} up to {rank}", "joy"),
    "relegated": ("{who} drop{s} to {rank}", "glum"),
    "champion": ("{who} end{s} the year as champion of the Grand Prix", "joy"),
}
_NO_NEWS = "Nothing has made the news yet."


def headline(item: News, your_name: str = "") -> str:
    culprit = "you" if item.other == your_name else item.other
    return _HEADLINES[item.kind][0].format(
        who=item.rider or "You",
        whom=item.rider or "you",
        s="s" if item.rider else "",
        other=item.other,
        culprit=f", brought down by {culprit}" if item.other else "",
        occasion=OCCASIONS.get(item.other, ""),
        trial=item.other.replace("200m", "200 m"),
        city=city_of(item.level),
        figure=item.figure,
        place=ordinal(round(item.figure)),
        rank=CLASSES[round(item.figure) % len(CLASSES)],
        time=clock(item.figure),
    )


def draw_news(canvas: Canvas, box: FRect, app: App, title: str, news: Sequence[News], you: str) -> None:
    """Draws as many of the latest items as fit, each beside its rider's face. `you` is the player's name."""
    canvas.panel(box, title)
    faces, room = [], box.width - 88
    if not news:
        canvas.text(_NO_NEWS, *box.center, 17, MIST, align=0.5)
    for item, y in rows(news[::-1][: int((box.height - 38) // _ROW)], box.y + 32, _ROW):
        name = item.other if item.kind == "nemesis-retired" else item.rider
        faces.append(portrait(app, name, FRect(box.x + 14, y - 24, 48, 48), _HEADLINES[item.kind][1]))
        canvas.text(headline(item, you), box.x + 74, y - 8, 17, WHITE, "head", max_width=room)
        canvas.label(date_of(item), box.x + 74, y + 13)
    draw_portraits(canvas, faces)


class NewsScene(TableScene[News]):
    when_empty = _NO_NEWS

    def __init__(self, session: KeirinSession) -> None:
        super().__init__(session.app)
        career, columns = session.career, (Column("WHEN", 20), Column("WHAT HAPPENED", 80, bold=True))
        self.table = Table(
            columns, career.news[::-1], lambda _, item: [date_of(item), headline(item, career.you.name)]
        )

    def draw(self, canvas: Canvas) -> None:
        self.draw_table(canvas, "NEWS", "The latest first", [])
