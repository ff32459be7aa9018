import numpy as np

from sim.bunch.body import Controls
from sim.core.recording import Recorder
from sim.track.keirin.race import Keirin
from tests.races import keirin_setup


def test_unseen_steps_are_recorded_as_seen_ones_are():
    seen, unseen = (Recorder(Keirin(keirin_setup())) for _ in range(2))
    for step in range(503):  # which ends between two samples
        seen.step([Controls(step // 300)])
        unseen.step([Controls(step // 300)], seen=False)
    one, other = seen.recording(), unseen.recording()
    assert (one.result, one.commands, one.events) == (other.result, other.commands, other.events)
    assert np.array_equal(one.trace.times_s, other.trace.times_s)
    assert np.array_equal(one.trace.values, other.trace.values)
    for recorder in seen, unseen:
        recorder.step([Controls()])
    assert np.array_equal(seen.view_between_steps(0.5).values, unseen.view_between_steps(0.5).values)
