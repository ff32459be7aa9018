import csv

from saves.export import riders_csv
from sim.core.recording import Recorder
from sim.track.keirin.race import Keirin
from tests.races import keirin_setup


def test_a_name_never_becomes_a_formula():
    trace = Recorder(Keirin(keirin_setup(riders=3))).recording().trace
    rows = csv.DictReader(riders_csv(trace, ["=1+1", 'A, "B"', "山田"]).decode().splitlines())
    assert [row["rider"] for row in rows] == ["'=1+1", 'A, "B"', "山田"]
