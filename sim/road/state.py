"""The rows that a road race's kernels work on."""

from sim.bunch.body import Ribbon
from sim.bunch.legs import Legs
from sim.road.setup import DOCTRINES, ROLES

LEADER, ALTERNATE, FREE, LEAD_OUT, DOMESTIQUE = range(len(ROLES))
OFFENSIVE, SPRINT_DOCTRINE, FINALE = range(len(DOCTRINES))
RIDING, STOPPED, FINISHED, CRASHED_OUT = range(4)
SIT, PULL, ATTACK, FOLLOW, SPRINT, DROP_BACK = range(6)
NO_ORDER, CHASE, SAVE, PROTECT = range(4)
FEELINGS = ("empty", "on the limit", "tiring", "comfortable", "flying")

NO_THREAT_S = 1e6


class Physique:
    """A rider's abilities on the day. Skills run from 0 to 1."""

    mass_kg: float  # with the bicycle
    drag_area_m2: float
    flat_cp_w: float  # critical power (CP); all three include the day's form
    hills_cp_w: float
    mountain_cp_w: float
    full_reserve_j: float
    sprint_w: float
    full_glycogen_j: float
    recovery: float
    form: float
    cobbles: float
    gravel: float
    descending: float
    positioning: float
    handling: float
    acclimatised: float
    tactics: float
    aggression: float


class Intent:
    """What a team has decided for a rider, and what he remembers."""

    role: int
    pecking: int  # in the team's nth row: which of its riders is the nth to be put to work
    mode: int
    intensity: float
    protected: bool
    launch_m: float  # where he will start his sprint, to the line
    attack_until_s: float
    rest_until_s: float
    has_worked: bool
    sat_up: bool
    tactics_key: int

    # Set by radio orders
    effort_order: int
    zone_from_m: float  # where he is to attack
    zone_to_m: float
    marked: int  # the rival whose attacks he follows
    # Set by the player in the saddle
    rung: int  # of the effort ladder; 0 leaves him to the staff
    place_wish: int  # positive moves him up the group; the staff may set it too


class Rider(Physique, Intent, Legs):
    index: int
    team: int
    rank: int  # by public reputation on this course; 1 is the favourite
    behind_s: float  # in a stage race's classification
    status: int
    distance_m: float
    before_m: float
    speed_mps: float
    rolling: float
    glycogen: float  # share left
    draft: float  # share of the drag that is left
    offered_mps: float  # the pace that he would set
    group: int
    place: int  # in his group
    place_luck: float
    luck_key: int
    incident_key: int
    falls: int
    stricken: bool  # he fell or punctured in this tick
    stopped_until_s: float
    convoy_until_s: float  # he may shelter among the team cars until then
    handed: bool  # he is in the bunch model, which rides the last kilometre
    kite_s: float  # when he was handed over to it
    finish_s: float
    finish_mps: float
    finish_offset_m: float
    photographed: bool  # he finished in the bunch model
    breakaway: bool

    bulletin_group: int  # his group in the last bulletin, or NOBODY
    sighting: int  # his group, in his team's view
    sees_marked_attack: bool
    feeling: int
    felt_s: float


class Stretch:
    """About 100 m of the course, in the day's weather."""

    grade: float
    slope_sin: float
    slope_cos: float
    air_kg_m3: float
    altitude_km: float
    headwind_mps: float
    echelon: float  # strength, from 0 to 1
    twistiness: float
    bend_per_m: float  # positive to the left
    surface: int
    long_climb: bool


class Group:
    """Riders who are together on the road, or a bulletin's report of them."""

    first: int  # the index of its first rider in the `members` table
    riders: int
    front_m: float
    speed_mps: float
    stretch: int
    best_rank: int
    least_behind_s: float
    attackers: int
    attack_rank: int  # the best among them
    seen_by: int  # a bit for each team
    counted: int  # of a reported group: how many of its riders are in the group being counted...
    remnant: int  # ...and the most that are in any one group now


class Sighting:
    """A group as one team knows it."""

    front_m: float
    speed_mps: float
    riders: int
    best_rank: int
    least_behind_s: float
    attackers: int
    attack_rank: int
    seen: bool  # or else projected from the last bulletin
    group: int  # in the race if seen, or else in the bulletin; decisions never read it
    own: int  # riders of the team in it

    climbing: bool
    in_touch: bool  # with the main group, or ahead of it
    pullers: int  # what the team's collective rules ask of its riders here
    intensity: float
    everyone: bool  # leaders pull too


class Squad:
    """A team's plan and memory."""

    first: int  # the index of its first rider
    riders: int
    doctrine: int
    leader: int  # among its own riders
    contends: bool  # it races for its leader's win
    controls: bool  # it takes on the chase of the break
    holds_jersey: bool
    catch_m: float  # from the line, where it plans to catch the break
    trusted_s_per_km: float  # the gap that it believes it can still close
    zones: int


class Span:
    """One of a team's attack zones."""

    from_m: float
    to_m: float


class IndexRow:
    """One entry in a list of riders or teams."""

    index: int


class Public:
    """The facts of the race that every team knows."""

    time_s: float
    steps: int
    distance_m: float
    stretch_m: float
    finale_m: float
    break_size: int
    commit_until_m: float
    rain: bool


class Contest(Ribbon, Public):
    """The state of the race as a whole."""

    tactics: bool
    incidents: bool
    racing: int  # riders still on the road, who come first in the `order` table
    groups: int
    bulletin_groups: int
    bulletin_s: float
    break_formed: bool
    break_over: bool
    outsider_home: bool  # someone who was not in the break has finished
    won_s: float
    saddled: int  # the player's rider, or NOBODY
    kite_passed: bool
    handed: int  # riders in the bunch model
    fine_steps: int  # taken in this tick
    end_s: float
