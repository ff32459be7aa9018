"""The groups on the road and the gaps between them, along the top of the screen."""

from game.modes.road.reading.situation import Situation
from game.ui.words import counted
from sprites.canvas import Canvas
from sprites.jerseys import draw_jersey
from sprites.palette import AMBER, MIST, NAVY, RED, WHITE

_GAP_WIDTH = 168
_GAPS_FROM, _RIGHT_WIDTH = 204, 366


def draw_gaps(canvas: Canvas, situation: Situation, watched: int, caption: str) -> None:
    """The front of the race is on the right."""
    if not situation.groups:
        return
    here = situation.group_of(watched)
    from_group = situation.group_or_main(watched)
    room = int((canvas.width - _GAPS_FROM - _RIGHT_WIDTH + 8) // _GAP_WIDTH)
    wanted = (from_group, 0, situation.main, from_group - 1, from_group + 1, *range(len(situation.groups)))
    chosen = [number for number in dict.fromkeys(wanted) if 0 <= number < len(situation.groups)][:room]
    for slot, number in enumerate(sorted(chosen, reverse=True)):
        group, x = situation.groups[number], _GAPS_FROM + slot * _GAP_WIDTH
        canvas.slab(x, 16, _GAP_WIDTH + 8, 56, RED if number == here else NAVY)
        title = f"{situation.name_of(number).upper()}  ·  {counted(group.size, 'rider').upper()}"
        canvas.label(title, x + 22, 31, colour=WHITE if number == here else MIST)
        for order, jersey in enumerate(situation.start_list.jerseys_in(situation.numbers, number)[::-1]):
            draw_jersey(canvas, jersey, x + _GAP_WIDTH - 12 - 19 * order, 14, 19)
        old_s = 0 if group.seen else 5 * int(group.age_s / 5)
        source = "seen" if group.seen else f"radio, {old_s} s old" if old_s else "radio, just now"
        if number == here:
            words = caption if group.seen else source
            canvas.text(words, x + 18, 54, 20, WHITE, "head", max_width=_GAP_WIDTH - 24)
            continue
        width = canvas.digits(situation.gap_words(number, from_group), x + 16, 54, 22)
        own = sum(rider in situation.start_list.own for rider in group.riders.tolist()) if group.seen else 0
        words, colour = (f"{own} of yours", WHITE) if own else (source, MIST if group.seen else AMBER)
        canvas.text(words, x + 22 + width, 56, 13, colour, max_width=_GAP_WIDTH - 26 - width)
