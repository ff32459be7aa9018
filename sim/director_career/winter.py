"""Between two seasons: who retires, who is new, and whom the player can sign."""

from collections.abc import Iterator
from typing import NamedTuple

from sim.director_career import events, tuning, world
from sim.director_career.ageing import a_year_older, newcomer, retires
from sim.director_career.dossier import stream_of
from sim.director_career.reputation import reputation
from sim.director_career.state import CareerRider, DirectorCareer, InboxMessage
from sim.stored import deep_copy


class Retirement(NamedTuple):
    retired: CareerRider  # as he ended the season
    newcomer: int  # who takes over his place and his index


class Offer(NamedTuple):
    rider: int
    quality: str  # that he is known for


class Winter:
    """The winter after a season, worked out on a copy. The career that has `ended` never changes."""

    def __init__(self, ended: DirectorCareer) -> None:
        self.ended, self.verdict = ended, world.review(ended)
        self.career = deep_copy(ended)  # a year on, before any transfer or plan
        self.retirements = self._turn_the_year()
        self.offers = list(self._offers())
        self.transfers: list[events.Transfer] = []

    @property
    def signings_left(self) -> int:
        return tuning.SIGNINGS[world.is_pleased(self.verdict)] - len(self.transfers)

    @property
    def squad(self) -> list[int]:
        """The riders who are still free to be let go."""
        released = {each.released for each in self.transfers}
        return [rider for rider in self.career.yours.riders if rider not in released]

    def transfer_of(self, rider: int) -> events.Transfer | None:
        return next((each for each in self.transfers if each.signed == rider), None)

    def sign(self, rider: int, released: int) -> None:
        on_offer = any(offer.rider == rider for offer in self.offers) and not self.transfer_of(rider)
        if not (on_offer and self.signings_left and released in self.squad):
            raise ValueError(f"rider {rider} cannot be signed in place of rider {released}")
        self.transfers.append(events.Transfer(rider, released))

    def next_season(self) -> DirectorCareer:
        """The career on the first morning of the next season, with the transfers made."""
        career = deep_copy(self.career)
        replaced = [
            (each.retired.name, each.newcomer)
            for each in self.retirements
            if each.newcomer in career.yours.riders
        ]
        for transfer in self.transfers:
            moves = (transfer.signed, transfer.released), (transfer.released, transfer.signed)
            for team, (leaving, joining) in zip(
                [career.team_of(each) for each, _ in moves], moves, strict=True
            ):
                team.riders[team.riders.index(leaving)] = joining
                team.programme.roles.pop(leaving, None)
        news: list[events.Report] = [events.Retirements(replaced), *self.transfers, events.PastSeasons()]
        career.inbox = [InboxMessage(0, report, read=True) for report in news]
        world.open_season(career)
        career.revision += 1
        return career

    def reputed(self, rider: int, quality: str) -> int:
        return int(getattr(reputation(self.career.seed, self.career.riders[rider]), quality))

    def known_for(self, rider: int) -> str:
        return max(tuning.SOUGHT, key=lambda quality: self.reputed(rider, quality))

    def _turn_the_year(self) -> list[Retirement]:
        """Moves teams between divisions, ages the riders, and replaces those who retire."""
        career, divisions, retirements = self.career, world.next_divisions(self.ended), []
        career.reviews.append(self.verdict)
        career.journal, career.classifications = [], {}
        career.season, career.day = career.season + 1, 0
        for team in career.teams:
            team.division = divisions[team.id]
        for team in career.teams:
            swing = self._swing if team is career.yours else 0.0
            for number in team.riders:
                rider = career.riders[number] = a_year_older(career, career.riders[number])
                if retires(career, rider):
                    career.riders[number] = newcomer(career, team, number, swing)
                    career.retired.append(rider.name)
                    del team.programme.roles[number]
                    retirements.append(Retirement(self.ended.riders[number], number))
        return retirements

    @property
    def _swing(self) -> float:
        """What the sponsor's mood adds to the ratings of whoever joins."""
        return tuning.SPONSOR_SWING * (1 if world.is_pleased(self.verdict) else -1)

    def _offers(self) -> Iterator[Offer]:
        """The best-known riders who would come: a specialist in each quality, and the young prospects."""
        career = self.career
        ceilings = {quality: self._ceiling(quality) for quality in tuning.SOUGHT}
        willing = [
            Offer(number, quality)
            for number, rider in enumerate(career.riders)
            if number not in career.yours.riders
            and rider.age < tuning.RETIRING_FROM - 1
            and stream_of(career.seed, "contract", rider, career.season).uniform() < tuning.CONTRACTS_ENDING
            and self.reputed(number, quality := self.known_for(number)) <= ceilings[quality]
        ]
        willing.sort(key=lambda offer: -self.reputed(*offer))
        young = [offer for offer in willing if career.riders[offer.rider].age < tuning.YOUNG_UNDER]
        for quality in tuning.SOUGHT:
            yield from [offer for offer in willing if offer.quality == quality and offer not in young][:1]
        yield from young[: tuning.PROSPECTS]

    def _ceiling(self, quality: str) -> float:
        """The best reputation that the team can attract. Promoted, it counts as last; relegated, first."""
        career, verdict = self.career, self.verdict
        teams = (team for team in career.teams if team.division == verdict.next_division)
        leaders = sorted(
            (max(self.reputed(each, quality) for each in team.riders) for team in teams), reverse=True
        )
        fall = tuning.DIVISIONS.index(verdict.next_division) - tuning.DIVISIONS.index(verdict.division)
        place = 1 if fall > 0 else len(leaders) if fall < 0 else verdict.place
        return leaders[min(len(leaders), place + tuning.PLACES_DOWN) - 1] + self._swing
