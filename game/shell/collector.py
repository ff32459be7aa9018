"""Keeping Python's garbage collector out of a race's frames."""

import gc

_USUAL = gc.get_threshold()
_NEVER = 1 << 30


def hold_full_collections(held: bool) -> None:
    """A full collection takes longer than a frame. Young garbage, which is nearly all of it, still goes."""
    gc.set_threshold(*_USUAL[:2], _NEVER if held else _USUAL[2])
