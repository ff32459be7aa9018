"""Staying upright after a knock."""

from sim.bunch import tuning
from sim.core.kernel import kernel
from sim.core.streams import draw


class Balance:
    wobble: float  # he falls at 1
    luck_key: int  # of his random stream...
    luck_draws: int  # ...and how many numbers he has drawn from it
    blame: int  # who caused his fall


@kernel
def loses_balance(rider: Balance, wobble: float) -> bool:
    """Adds wobble, scaled by luck, and returns whether he falls."""
    rider.luck_draws += 1
    luck = draw(rider.luck_key, rider.luck_draws)
    awkwardness = luck * luck * luck * luck
    rider.wobble += wobble * (1.0 + awkwardness * (tuning.WORST_LUCK - 1.0))
    return rider.wobble >= 1.0
