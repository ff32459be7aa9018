import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

import levels
from levels.catalogue import find_velodrome, velodromes
from levels.files import BadInputError
from levels.season import BUILT_IN, read_pack

CLEAN = (Path(levels.__file__).parent / "velodromes" / "indoor-250.toml").read_text(encoding="utf-8")


def test_the_tracks_run_from_short_boards_to_500_m_of_asphalt():
    tracks = velodromes()
    assert len(tracks) >= 12
    assert min(track.lap_m for track in tracks.values()) < 200
    assert (500, "asphalt") in [(track.lap_m, track.surface) for track in tracks.values()]
    for name, facts in {"indoor-250": (250, "wood", 0), "outdoor-400": (400, "asphalt", 0)}.items():
        assert (tracks[name].lap_m, tracks[name].surface, tracks[name].air.altitude_m) == facts


def test_a_file_saved_by_notepad_reads_like_a_clean_one(tmp_path):
    file = tmp_path / "Mon vélodrome.toml"
    file.write_bytes(b"\xef\xbb\xbf" + CLEAN.replace("\n", "\r\n").encode())
    assert find_velodrome(str(file)) == ("Mon vélodrome", velodromes()["indoor-250"])


@pytest.mark.parametrize(
    ("old", "new", "named"),
    [
        ("lap_m = 250", "lap_m = 25", "lap_m must be from 130 to 600, not 25"),
        ("lap_m = 250", "lap_m = nan", "lap_m must be from"),
        ("lap_m = 250", 'lap_m = "250"', "Expected a number, got text in quotes - at `lap_m`"),
        ("lap_m = 250", "", "missing required field `lap_m`"),
        ("width_m", "widht_m", "unknown field `widht_m`"),
        ('"wood"', '"ice"', "surface must be one of wood, concrete, asphalt, not 'ice'"),
        ("bend_radius_m = 22", "bend_radius_m = 40", "bend_radius_m must be at most 30.1"),
        ("sprint_m = 750", "sprint_m = 5000", "sprint_m must be from 600 to 1200"),
        ("Velomar Arena", "\\u0000", "name must be 1 to 40 printable"),
        ("lap_m = 250", "lap_m = 250 m", "in 'lap_m = 250 m'"),
        ("# Olympic", "#" * 1_000_001, "larger than the limit of 1 MB"),
    ],
    ids=lambda text: text[:30],
)
def test_a_wrong_file_is_named_with_its_field_and_cause(tmp_path, old, new, named):
    file = tmp_path / "wrong.toml"
    file.write_text(CLEAN.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInputError) as refusal:
        find_velodrome(str(file))
    assert str(refusal.value).startswith(str(file))
    assert named in str(refusal.value)


def test_a_misspelt_name_gets_a_suggestion():
    with pytest.raises(
        BadInputError, match="--level indoor250: no such level for this mode; did you mean indoor-250"
    ):
        find_velodrome("indoor250")


def test_pasted_spaces_and_split_accents_read_like_typed_ones(tmp_path):
    typed = CLEAN.replace(velodromes()["indoor-250"].name, "Mon vélodrome")
    file = tmp_path / "pasted.toml"
    file.write_text(typed.replace(" ", "\xa0").replace("é", "e\u0301"), encoding="utf-8")
    assert find_velodrome(str(file))[1] == replace(velodromes()["indoor-250"], name="Mon vélodrome")


def test_a_pack_takes_any_case_of_suffix_and_passes_over_hidden_files(tmp_path):
    pack = shutil.copytree(BUILT_IN, tmp_path / "pack")
    (pack / "teams" / "kesto.toml").rename(pack / "teams" / "kesto.TOML")
    (pack / "teams" / "._kesto.toml").write_bytes(b"\x00\x05\x16\x07\xff")
    assert read_pack(pack) == read_pack()
