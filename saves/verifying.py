"""Riding a run's commands again, to see whether they give what its file says."""

import numpy as np

from saves.run_file import Run
from saves.schemas import model_change
from sim.core.recording import replay_commands


def why_unverified(run: Run) -> str | None:
    """Why the run cannot be confirmed, or None if it is."""
    board = run.header.summary.board
    if change := model_change(dict(board.models), board.mode):
        return f"cannot be verified: it was ridden with {change}"
    if "carried over" in run.header.marks:
        return "cannot be verified: it was begun with one version of its model, and resumed with another"
    if "practice" in run.header.marks:
        return "cannot be verified: it is practice, which began at a split"
    if lack := run.schema.lacks(run.setup):
        return f"cannot be verified: {lack}"
    if not run.schema.is_fair(run.setup):
        return "failed verification: its rider is not the class's own"
    stored = run.recording
    try:
        again = replay_commands(run.schema.race(run.setup), stored.commands)
    except (ValueError, OverflowError):
        return "failed verification: its commands do not fit its riders"
    if again.result != stored.result:
        return "failed verification: its commands give another result"
    samples = [each.trace.values.astype(np.float32) for each in (again, stored)]
    same_shape = (again.trace.columns, again.trace.times_s.tolist()) == (
        stored.trace.columns,
        stored.trace.times_s.tolist(),
    )
    if again.events != stored.events or not same_shape or not np.array_equal(samples[0], samples[1]):
        return "failed verification: its commands give another trace"
    return None
