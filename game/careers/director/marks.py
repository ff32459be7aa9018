"""The marks in a programme's cells, and the explanation of each."""

from typing import NamedTuple

from game.ui.words import counted, ordinal
from sim.director_career import tuning
from sim.director_career.planner.draft import Draft
from sim.director_career.programme import Role
from sprites.canvas import Canvas
from sprites.palette import AMBER, AZURE, GOLD, GREEN, INK, NAVY, STEEL, VIOLET, Colour, ink_on, mix


class CellMark(NamedTuple):
    letter: str
    name: str
    colour: Colour


LEADER = CellMark("L", "Leader", GOLD)
STARTER = CellMark("S", "Starter", mix(AZURE, NAVY, 0.4))
FILLED = CellMark("≈", "Filled in", mix(AZURE, NAVY, 0.62))
YOUNG = CellMark("Y", "Youth start", GREEN)
PREPARING = CellMark("prep", "Preparation", mix(VIOLET, NAVY, 0.6))
CAMP = CellMark("camp", "Camp", mix(GREEN, NAVY, 0.65))
HURT = CellMark("hurt", "Injured", AMBER)
ABSENT = CellMark("out", "Left out", STEEL)
LEGEND = (LEADER, STARTER, FILLED, YOUNG, PREPARING)

TERRAINS = {
    "flat": "Sprints",
    "hilly": "Hills",
    "cobbles": "Cobbles",
    "mountain": "Mountains",
    "gc": "Stage races",
}
SHORT_TIERS = {
    "grand-tour-leader": "GT leader",
    "leader": "Leader",
    "lieutenant": "Lieutenant",
    "domestique": "Domestique",
    "young": "Young",
}
_CAUSES = {
    "unavailable": "Replaces a rider who is injured.",
    "vacant place": "The best for a vacant place.",
    "overload": "Relieves a rider who faced an overload.",
    "level": "Better here, by the tests, than the rider who was replaced.",
    "last resort": "The staff completed the race on its eve.",
    "exposure": "A young rider must have a minimum of race days.",
    "imposed": "Your choice, which stands until you say otherwise.",
}


def role_words(role: Role) -> str:
    tier = role.tier.replace("-", " ").capitalize()
    has_terrain = role.tier != "grand-tour-leader"
    return f"{tier}, {TERRAINS[role.terrain].lower()}" if role.terrain and has_terrain else tier


def with_yours(text: str, yours: bool) -> str:
    return f"{text} (yours)" if yours else text


def mark_of(draft: Draft, rider: int, race: int) -> CellMark | None:
    why = draft.entries[race].places.get(rider)
    if why:
        plain = STARTER if why in ("imposed", "objective", "fill") else FILLED
        return LEADER if draft.leader(race) == rider else YOUNG if why == "exposure" else plain
    if rider in draft.entries[race].absent:
        return ABSENT
    abandoned = any((each.rider, each.race) == (rider, race) for each in draft.programme.abandoned)
    if abandoned or (draft.is_open(race) and not draft.is_fit(rider, race)):
        return HURT
    return CAMP if draft.is_in_camp(rider, race) else PREPARING if draft.is_preparing(rider, race) else None


def late_picks(draft: Draft, race: int) -> list[int]:
    """The starters whom the staff picked on the race's eve."""
    return [rider for rider, why in draft.entries[race].places.items() if why == "last resort"]


def is_yours(draft: Draft, rider: int, race: int) -> bool:
    """Whether the player has decided this cell."""
    return draft.is_protected(rider, race) or rider in draft.entries[race].absent


def rating_words(draft: Draft, rider: int, race: int) -> str:
    """What the staff thinks of a rider for a race, and for a stage race's overall."""

    def rated(ratings: dict[int, float], what: str) -> str:
        place = ordinal(1 + sum(other > ratings[rider] for other in ratings.values()))
        return f"{ratings[rider]:.0f} {what}, {place} of the squad"

    if draft.races[race].terrain != "gc":
        return f"The staff’s rating is {rated(draft.aptitudes[race], 'here')}."
    overall, stages = (
        rated(draft.claims(race), "for the overall"),
        rated(draft.aptitudes[race], "over all its stages"),
    )
    return f"The staff’s rating is {overall}, and {stages.removesuffix(' of the squad')}."


def explain(draft: Draft, rider: int, race: int) -> str:
    """Explains why a rider is in a race, or is not."""
    entry, objective, worth = (
        draft.entries[race],
        draft.objective(rider, race),
        rating_words(draft, rider, race),
    )
    if entry.forfeit:
        return "The team has forfeited this race."
    if cause := entry.places.get(rider):
        if objective:
            whose = "Your key race" if objective.yours else "The staff’s objective"
            peak = f" The peak is built over {len(tuning.PREPARATION)} days." if entry.priority == "A" else ""
            return f"{whose} for this rider, as {objective.duty}.{peak} {worth}"
        best_mix = "The best mix of aptitude and days to spare."
        usual = "An A race takes the strongest." if entry.priority == "A" else best_mix
        return f"{_CAUSES.get(cause, usual)} {worth}"
    if clashes := draft.clashes(rider, race):
        return f"Rides {draft.races[clashes[0]].name} then. {worth}"
    reasons = {
        ABSENT: "Left out by you, and the staff will not undo that.",
        HURT: "Out with an injury.",
        CAMP: "At a training camp.",
        PREPARING: "Preparing for an A objective, and not racing.",
    }
    if draft.vacancies(race):
        return f"The race still has {counted(draft.vacancies(race), 'place')} to fill. {worth}"
    if mark := mark_of(draft, rider, race):
        return f"{reasons[mark]} {worth}"
    if draft.days[rider] + draft.races[race].days > draft.limit(rider):
        return f"It would go too far over the target of race days. {worth}"
    return f"Others are more apt, or have more days to spare. {worth}"


def draw_mark(
    canvas: Canvas, mark: CellMark, x: float, y: float, width: float = 46, locked: bool = False
) -> None:
    ink = ink_on(mark.colour)
    canvas.slab(x, y - 11, width, 22, mark.colour, shadow=False)
    canvas.text(mark.letter, x + width / 2 - 6 * locked, y, 15, ink, "head", 0.5)
    if locked:
        draw_lock(canvas, x + width - 13, y, ink)


def draw_lock(canvas: Canvas, x: float, y: float, colour: Colour = INK) -> None:
    canvas.disc(colour, x, y - 2, 3.6, 1.3)
    canvas.rect(colour, x - 4.5, y - 1.5, 9, 7)


def by_seniority(draft: Draft) -> list[int]:
    """Lists the team's riders from the highest tier down."""
    return sorted(draft.roles, key=lambda rider: (list(SHORT_TIERS).index(draft.roles[rider].tier), rider))
