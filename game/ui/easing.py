"""How a thing enters the screen, as a share of its way from 0 to 1."""

_GLIDE_S, _OVERSHOOT = 0.3, 1.7


def glide(age_s: float, from_s: float) -> float:
    """It starts quickly at `from_s`, and slows to a stop."""
    return 1 - _left(age_s, from_s, _GLIDE_S) ** 3


def spring(age_s: float, from_s: float, lasts_s: float = 0.4) -> float:
    """As `glide`, but it goes a tenth too far and comes back."""
    left = _left(age_s, from_s, lasts_s)
    return 1 - (_OVERSHOOT + 1) * left**3 + _OVERSHOOT * left**2


def _left(age_s: float, from_s: float, lasts_s: float) -> float:
    return 1 - min(1.0, max(0.0, (age_s - from_s) / lasts_s))
