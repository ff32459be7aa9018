"""Keeping Python's garbage collector out of a race's frames, and freeing memory between races."""

import ctypes
import gc
import sys

_USUAL = gc.get_threshold()
_NEVER = 1 << 30


def hold_full_collections(held: bool) -> None:
    """A full collection takes longer than a frame. Young garbage, which is nearly all of it, still goes."""
    gc.set_threshold(*_USUAL[:2], _NEVER if held else _USUAL[2])


def give_back_memory() -> None:
    """Linux's allocator holds on to what each thread has freed, which after a long road is 100 MB."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def clear_out() -> None:
    """Frees the races that are over. The collector goes by the number of objects, and a trace is only two."""
    gc.collect()
    give_back_memory()
