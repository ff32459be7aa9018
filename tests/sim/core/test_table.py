import pytest

from sim.core.table import by_field, copy_of, table


class Rider:
    speed_mps: float
    fallen: bool
    place: int


def test_a_rows_attributes_are_its_tables_fields_and_a_copy_is_apart():
    riders = table(Rider, 2)
    riders[1].speed_mps, riders[1].fallen, riders[1].place = 9.5, True, 3
    copied = copy_of(riders)
    copied[1].place += 1
    assert by_field(riders) == {"speed_mps": [0, 9.5], "fallen": [False, True], "place": [0, 3]}
    assert (copied[1].speed_mps, copied[1].fallen, copied[1].place) == (9.5, True, 4)


def test_a_misspelt_field_is_an_error():
    with pytest.raises(AttributeError):
        table(Rider, 1)[0].sped_mps = 9.5
