"""Makes the plan and every model ahead of time, so that no frame has to."""

from collections.abc import Iterator
from itertools import product

from sprites.world.land import Land
from sprites.world.lettering import lettering
from sprites.world.towns import buildings, people, props
from sprites.world.towns.plan import plan_of
from sprites.world.towns.styles import CHEERS, EAVES, GABLE, HIPPED, SPONSORS
from sprites.world.towns.yards import find_yards


def prepare_towns(land: Land, lit: bool) -> Iterator[object]:
    yield plan_of(land)
    yield from find_yards(land)
    forms, flags = (EAVES, GABLE, HIPPED), (False, True)
    for form, variant, has_shop in product(forms, range(len(buildings.WIDTHS_M)), flags):
        yield buildings.house(form, variant, has_shop, lit)
    for variant in range(3):
        yield [buildings.cottage(form, variant, lit) for form in forms]
        yield buildings.farm(variant, lit), props.garden(variant)
    for form, width_m in product(forms, buildings.TENEMENTS_M):
        yield buildings.tenement(form, width_m, lit)
    yield buildings.chapel(lit), buildings.windmill(), buildings.footing()
    yield props.street_lamp(lit), props.string(lit), props.chevron_board(-1), props.chevron_board(1)
    yield props.fountain(), props.parasol(), props.stall(), props.paved_square(), props.yard(), props.car()
    yield people.umbrella(), people.flag(), [props.camper(flag) for flag in flags]
    yield [people.fan(pose, has_shadow) for pose in range(people.POSES) for has_shadow in flags]
    yield from map(props.sponsor_board, range(len(SPONSORS)))
    yield from (lettering(words, keep=True) for words in CHEERS)
