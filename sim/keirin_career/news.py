"""The circuit's news. Each item is a fact, noted when it happens, and worded only when it is shown."""

from sim.keirin_career import tuning
from sim.keirin_career.state import YOU, KeirinCareer, MeetingRace, News, NewsKind


def report(
    career: KeirinCareer, kind: NewsKind, rider: int = YOU, other: str = "", figure: float = 0.0
) -> None:
    """Notes an item about a rider, at the meeting under way if there is one. The oldest items make room."""
    name = "" if rider == YOU else career.racers[rider].name
    level = career.meeting.level if career.meeting else ""
    career.news.append(News(career.year, career.month, kind, name, other, level, float(figure)))
    del career.news[: -tuning.NEWS_KEPT]


def report_the_final(career: KeirinCareer, final: MeetingRace, winners_seed: int) -> None:
    """Reports a meeting's winner by what was most remarkable. Call it before the history has its line."""
    winner, margin_s = final.order[0], final.times_s[1] - final.times_s[0]
    earlier = [line for line in career.history if line.round == "final"]
    if career.current_meeting.occasion != "open":
        report(career, "won-invitation", winner, career.current_meeting.occasion)
    elif winner == YOU and not any(line.place == 1 for line in earlier):
        report(career, "first-win")
    elif 0 < margin_s < tuning.PHOTO_S:
        report(career, "photo", winner, figure=margin_s)
    elif winners_seed >= tuning.UPSET_SEED:
        report(career, "upset", winner, figure=winners_seed)
    else:
        report(career, "won", winner, figure=max(0.0, margin_s))
    if YOU in final.order[1:] and not earlier:
        report(career, "first-final", figure=final.order.index(YOU) + 1)


def report_the_standings(career: KeirinCareer) -> None:
    """Reports a new leader of the player's rank, once the year has taken shape."""
    leader = career.ranked(career.you.rank)[0]
    name = "" if leader == YOU else career.racers[leader].name
    leaders = [item.rider for item in career.news if (item.kind, item.year) == ("leads", career.year)]
    if career.month >= tuning.STANDINGS_FROM_MONTH and leaders[-1:] != [name]:
        report(career, "leads", leader, figure=career.racers[leader].points)
