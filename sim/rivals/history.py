"""What has passed between the player and one rival. Everything is told from the player's side."""

from msgspec.structs import replace

from sim.core.checks import Checked, require_between, require_name, require_one_of

INCIDENTS = ("", "you-fell", "they-fell", "pact-kept", "you-broke-pact", "they-broke-pact")
_MOST = 1_000_000_000


class Encounter(Checked, frozen=True, omit_defaults=True):
    """One race that both were in."""

    won: bool  # the player finished ahead
    margin_s: float | None = None  # between the two, if both have a time
    where: str | None = None  # the track's or the road's name
    incident: str = ""

    def __post_init__(self) -> None:
        require_between("margin_s", self.margin_s or 0, 0, _MOST)
        require_one_of("incident", self.incident, INCIDENTS)
        if self.where is not None:
            require_name("where", self.where, longest=200)


class HeadToHead(Checked, frozen=True, omit_defaults=True):
    wins: int = 0
    losses: int = 0
    streak: int = 0  # wins in a row; below 0, losses
    ended_streak: int = 0  # the streak that the last race ended, if it ended one
    widest_win_s: float = 0.0
    widest_loss_s: float = 0.0
    last: Encounter | None = None

    def __post_init__(self) -> None:
        for field in ("wins", "losses", "widest_win_s", "widest_loss_s"):
            require_between(field, getattr(self, field), 0, _MOST)
        for field in ("streak", "ended_streak"):
            require_between(field, getattr(self, field), -self.losses, self.wins)

    @property
    def races(self) -> int:
        return self.wins + self.losses

    def after(self, race: Encounter) -> "HeadToHead":
        step, margin_s = 1 if race.won else -1, race.margin_s or 0.0
        goes_on = self.streak * step > 0
        return replace(
            self,
            wins=self.wins + race.won,
            losses=self.losses + (not race.won),
            streak=self.streak * goes_on + step,
            ended_streak=0 if goes_on else self.streak,
            widest_win_s=max(self.widest_win_s, margin_s * race.won),
            widest_loss_s=max(self.widest_loss_s, margin_s * (not race.won)),
            last=race,
        )
