"""Keeping Python's garbage collector out of a race's frames, and freeing memory between races."""

import ctypes
import gc
import sys

_USUAL = gc.get_threshold()
_NEVER = 1 << 30
_MOST_RACES_KEPT = 8

_races_kept = 0


def hold_full_collections(held: bool) -> None:
    """A full collection takes longer than a frame. Young garbage, which is nearly all of it, still goes."""
    gc.set_threshold(*_USUAL[:2], _NEVER if held else _USUAL[2])


def give_back_memory() -> None:
    """Linux's allocator holds on to what each thread has freed, which after a long road is 100 MB."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def clear_out() -> None:
    """Frees the races that are over. The collector goes by the number of objects, and a trace is only two."""
    global _races_kept
    _races_kept = 0
    gc.collect()
    give_back_memory()


def make_room_for_a_race() -> None:
    """Between quick retries no full collection comes by itself, so every few of them one is made."""
    global _races_kept
    if _races_kept >= _MOST_RACES_KEPT:
        clear_out()
    _races_kept += 1
