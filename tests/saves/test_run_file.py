import hashlib
import re
import zlib
from dataclasses import replace as changed
from functools import cache
from pathlib import Path

import msgspec
import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from levels.files import BadInputError
from saves import run_body
from saves.library import Library
from saves.run_file import new_run, pack_run, read_header, read_run
from saves.settings import load_settings
from saves.verifying import why_unverified
from sim.core.recording import Recorder, replay_commands
from sim.core.trace import Trace
from sim.track import tuning as track_tuning
from sim.track.athletes import middle_rider
from sim.track.trial import race as trial
from sim.track.trial.state import TrialControls
from tests.races import trial_run

SAMPLES = Path(__file__).parent / "samples"
kilo = cache(trial_run)


def reread(tmp_path, content):
    (tmp_path / "run.derny").write_bytes(content)
    return read_run(tmp_path / "run.derny")


def with_body(run, body):
    return pack_run(
        replace(run.header, body_bytes=len(body), body_sha256=hashlib.sha256(body).hexdigest()), body
    )


def test_a_run_comes_back_whole_and_verifies(tmp_path):
    run, back = kilo(), reread(tmp_path, kilo().content)
    assert (back.setup, back.header) == (run.setup, run.header)
    for part in ("result", "commands", "events"):
        assert getattr(back.recording, part) == getattr(run.recording, part)
    assert back.recording.trace.column("distance_m") == pytest.approx(
        run.recording.trace.column("distance_m"), abs=1e-4
    )
    assert why_unverified(back) is None
    assert len(run.content) < 100_000


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda content: content[:-1], "is cut short"),
        (lambda content: content[:300], "is cut short"),
        (lambda content: b"", "is not a Derny run"),
        (lambda content: content + b"x", "has been edited"),
        (lambda content: content.replace(b'"You"', b'"Eve"'), "has been edited"),
        (lambda content: content[:-9] + b"123456789", "has been edited"),
        (lambda content: re.sub(rb"RUN \d+", b"RUN 99", content, count=1), "is from a newer Derny"),
        (
            lambda content: with_body(kilo(), zlib.compress(bytes(257_000_000), 1)),
            "unpacks to more than the limit",
        ),
    ],
)
def test_a_damaged_file_is_named_with_the_cause(tmp_path, damage, cause):
    with pytest.raises(BadInputError, match=f"run.derny: .*{cause}"):
        reread(tmp_path, damage(kilo().content))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=40)
@given(st.integers(0, 900) | st.integers(0, 100_000), st.integers(1, 255))
def test_a_changed_body_with_good_checksums_is_refused_fails_verification_or_is_the_same_ride(
    tmp_path, index, flip
):
    body = bytearray(zlib.decompress(kilo().content[-kilo().header.body_bytes :]))
    body[index] ^= flip
    try:
        run = reread(tmp_path, with_body(kilo(), zlib.compress(body, 1)))
    except BadInputError:
        return
    if why_unverified(run) is None:
        assert run_body.pack(changed(run.recording, commands=[])) == run_body.pack(
            changed(kilo().recording, commands=[])
        )


@pytest.mark.parametrize("command", [TrialControls(steer=50), TrialControls(position=7)])
def test_a_command_that_no_key_gives_is_refused(tmp_path, command):
    with pytest.raises(BadInputError, match="is not a valid run"):
        reread(
            tmp_path, with_body(kilo(), run_body.pack(changed(kilo().recording, commands=[(9, (command,))])))
        )


def test_a_stronger_rider_than_the_class_allows_fails_verification():
    setup = replace(kilo().setup, entrant=replace(kilo().setup.entrant, athlete=middle_rider("SS")))
    run = new_run(setup, replay_commands(trial.TimeTrial(setup), kilo().recording.commands))
    assert "its rider is not" in why_unverified(run)


def test_a_run_opens_after_the_banking_formula_has_changed(tmp_path, monkeypatch):
    content = trial_run(level="boards-166").content
    monkeypatch.setattr(track_tuning, "BANKING_SHORT_DEG", 17.0)
    assert reread(tmp_path, content).header.ranked


@pytest.mark.parametrize(
    ("value", "cause"), [(np.nan, "not a number"), (1e4, "speed_mps in its trace is out of range")]
)
def test_a_trace_must_hold_finite_numbers_in_range(tmp_path, value, cause):
    views = [view._replace(values=view.values.copy()) for view in kilo().recording.trace.views]
    views[9].values[0, views[0].columns.names.index("speed_mps")] = value
    with pytest.raises(BadInputError, match=cause):
        reread(tmp_path, with_body(kilo(), run_body.pack(changed(kilo().recording, trace=Trace.of(views)))))


def test_a_file_past_the_size_limit_is_refused_unread(tmp_path):
    with (tmp_path / "run.derny").open("wb") as file:
        file.write(kilo().content)
        file.truncate(256_000_001)
    with pytest.raises(BadInputError, match="larger than the limit of 256 MB"):
        read_run(tmp_path / "run.derny")


def _halved(splits_s):
    return [split_s / 2 for split_s in splits_s]


def _shorten_the_time(header):
    header["summary"]["timing"]["time_s"] = 30.0


def _shorten_the_time_and_splits(header):
    timing = header["summary"]["timing"]
    timing.update(time_s=timing["time_s"] / 2, splits_s=_halved(timing["splits_s"]))


def _shorten_the_time_in_the_result_too(header):
    header["summary"]["timing"]["time_s"] = header["result"]["riders"][0]["time_s"] = 30.0


@pytest.mark.parametrize(
    "edit",
    [
        _shorten_the_time,
        _shorten_the_time_and_splits,
        _shorten_the_time_in_the_result_too,
        lambda header: header["summary"]["board"].update(rank="SS"),
        lambda header: header["summary"]["board"].update(course="0" * 16),
        lambda header: header["summary"].update(rider="Eve"),
        lambda header: header["result"].update(riders=[]),
    ],
)
def test_a_summary_that_disagrees_with_its_own_result_does_not_rank(edit):
    _, line, body = kilo().content.split(b"\n", 2)
    edit(header := msgspec.json.decode(line))
    path = Library().keep(kilo())
    path.write_bytes(pack_run(header, body))
    listing = Library().listing()
    assert (listing.boards(), len(listing.problems)) == ({}, 1)
    with pytest.raises(BadInputError, match="is not a valid run"):
        read_header(path)


def test_a_trace_too_long_for_a_file_is_thinned_and_still_verifies(tmp_path, monkeypatch):
    whole = kilo().recording.trace
    monkeypatch.setattr("sim.core.recording.MOST_VALUES", 300 * whole.views[0].values.size)
    run = reread(tmp_path, trial_run().content)
    times_s = run.recording.trace.times_s
    assert 150 <= len(times_s) <= 300 < len(whole.views)
    assert (times_s[0], times_s[-1]) == (whole.times_s[0], whole.times_s[-1])
    assert why_unverified(run) is None


def test_other_commands_fail_verification():
    forged = changed(kilo().recording, commands=[(10**6, (TrialControls(up=True, position=3),))])
    assert "another result" in why_unverified(new_run(kilo().setup, forged))


def test_verifying_declines_another_model_and_names_both_versions(tmp_path, monkeypatch):
    content, ridden_with = kilo().content, trial.MODEL_VERSION
    monkeypatch.setattr(trial, "MODEL_VERSION", 99)
    objection = why_unverified(reread(tmp_path, content))
    assert f"version {ridden_with} of the 'trial' model, and this Derny has version 99" in objection


def test_a_saved_segment_always_opens():
    recording = read_run(SAMPLES / "segment-2.derny").recording
    assert recording.result.player.time_s == pytest.approx(17.377, abs=0.001)
    assert recording.trace.column("distance_m").max() > 199


def test_a_saved_criterium_always_opens():
    run = read_run(SAMPLES / "criterium-2.derny")
    result, summary = run.recording.result, run.header.summary
    assert (result.player.place, result.player.time_s) == (4, pytest.approx(52.650, abs=0.001))
    assert (summary.place, summary.riders, summary.rivals) == (4, 12, "club")
    assert (run.setup.lap.name, len(run.setup.entrants)) == ("The Boulevard", 12)
    assert run.recording.trace.column("distance_m").max() > run.setup.finish_m
    assert run.csv().count(b"\n") > 12 * 500


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.derny")), ids=lambda path: path.stem)
def test_every_mode_has_the_same_trace_whether_or_not_its_steps_are_seen(sample):
    """Verifying and skipping take unseen steps, so nothing that is recorded may depend on a view."""
    run = read_run(sample)
    seen = Recorder(run.schema.race(run.setup))
    for steps, held in run.recording.commands:
        for _ in range(steps):
            if not seen.race.done:
                seen.step(held)
    one, other = seen.recording(), replay_commands(run.schema.race(run.setup), run.recording.commands)
    assert (one.result, one.events) == (other.result, other.events)
    assert np.array_equal(one.trace.times_s, other.trace.times_s)
    assert np.array_equal(one.trace.values, other.trace.values, equal_nan=True)


@pytest.mark.parametrize("mode", sorted(path.name.split("-")[0] for path in SAMPLES.glob("*-1.derny")))
def test_a_saved_sample_of_the_first_format_always_opens(mode):
    sample = SAMPLES / f"{mode}-1.derny"
    run = read_run(sample)
    you = run.recording.result.player
    stored = msgspec.json.decode(sample.read_bytes().split(b"\n")[1])
    assert you.time_s == next(rider["time_s"] for rider in stored["result"]["riders"] if rider["player"])
    assert run.recording.trace.column("distance_m").max() > run.recording.result.distance_m - 1
    summary = run.header.summary
    outcome = f"{summary.place} of {summary.riders}" if summary.place else summary.status
    assert outcome == stored["summary"]["outcome"]
    assert run.csv().count(b"\n") > 100


def test_the_saved_sample_of_the_settings_always_opens(home):
    home.mkdir()
    (home / "settings.toml").write_bytes((SAMPLES / "settings-1.toml").read_bytes())
    loaded = load_settings()
    assert (loaded.name, loaded.volume_percent, loaded.keirin.rank, str(loaded.trial.gear)) == (
        "Zoë",
        40,
        "S1",
        "54/12",
    )
