"""How figures are written, the same in every mode."""

from datetime import datetime


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def clock(time_s: float, decimals: int = 3) -> str:
    """As 43.238, 1:01.050 or 4:09:30.200."""
    minutes, seconds = divmod(round(time_s, decimals), 60)
    if minutes >= 60:
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:0{decimals + 3}.{decimals}f}"
    return f"{minutes:.0f}:{seconds:0{decimals + 3}.{decimals}f}" if minutes else f"{seconds:.{decimals}f}"


def minutes(time_s: float) -> str:
    """Whole seconds, rounded down as road times are: 0:07, 12:30 or 4:09:30."""
    whole, seconds = divmod(int(time_s), 60)
    return f"{whole // 60}:{whole % 60:02}:{seconds:02}" if whole >= 60 else f"{whole}:{seconds:02}"


def distance_words(distance_m: float) -> str:
    """As 1,500 m or 12.5 km."""
    return f"{distance_m:,.0f} m" if distance_m < 10_000 else f"{distance_m / 1000:.1f} km"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def running_clock(time_s: float) -> str:
    """As 0:43.23: always as wide, and never ahead of the time."""
    minutes, hundredths = divmod(int(max(0.0, time_s) * 100 + 1e-6), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def signed(value: float, decimals: int = 0) -> str:
    """With a true minus sign, which is as wide as the plus."""
    return f"{round(value, decimals) + 0.0:+.{decimals}f}".replace("-", "−")


def spelt_out(key: str) -> str:
    """`storm-coming` as `Storm coming`."""
    return key.replace("-", " ").capitalize()


def capitalised(name: str) -> str:
    """With a capital first letter, and the rest as its owner wrote it."""
    return name[:1].upper() + name[1:]


def surname_in_capitals(name: str) -> str:
    given, _, family = name.rpartition(" ")
    return f"{given} {family.upper()}".strip()


def day_and_time(date: datetime) -> str:
    return f"{date.astimezone():%Y-%m-%d %H:%M}"


def heading_case(name: str) -> str:
    """In capitals, but for a unit of length: FLYING 200 m."""
    return " ".join(word if word == "m" else word.upper() for word in name.split(" "))


def listed(things: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def moved_words(places: int) -> str:
    """Places won, as ↑3, or lost, as ↓2."""
    return f"{'↑' if places > 0 else '↓'}{abs(places)}"
