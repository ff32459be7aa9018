"""The rows that a road race's kernels work on."""

from sim.bunch.legs import Legs
from sim.core.events import Clock
from sim.road.setup import DOCTRINES, ROLES

LEADER, ALTERNATE, FREE, LEAD_OUT, DOMESTIQUE = range(len(ROLES))
OFFENSIVE, SPRINT_DOCTRINE, FINALE = range(len(DOCTRINES))
RIDING, STOPPED, FINISHED, CRASHED_OUT = range(4)
SIT, PULL, ATTACK, FOLLOW, SPRINT, DROP_BACK = range(6)
NO_ORDER, CHASE, SAVE, PROTECT = range(4)
NO_CALL, GO, WAIT = range(3)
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
    car_ahead: int  # in a lead-out train: the team-mate whose wheel he takes, or NOBODY...
    cars_behind: int  # ...and how many follow him, counting their leader
    drive: float  # how well it fights for the front
    was_a_car: bool

    # Set by radio orders
    effort_order: int
    zone_from_m: float  # where he is to attack
    zone_to_m: float
    marked: int  # the rival whose attacks he follows
    # Set by the player in the saddle
    rung: int  # of the effort ladder; 0 leaves him to the staff
    place_wish: int  # positive moves him up the group; the staff may set it too
    on_the_keys: bool  # they ride him, and his mode is only what the others make of it
    own_w: float  # a power of his own, or 0
    shadowing: int  # the rider whose wheel he keeps, or NOBODY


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
    offered_mps: float  # the pace that he would set, and then how fast he moves through his group
    group: int
    place: int  # in his group
    place_luck: float
    luck_key: int
    incident_key: int
    falls: int
    stricken: bool  # he fell or punctured in this tick
    stopped_until_s: float
    convoy_until_s: float  # he may shelter among the team cars until then
    shown_m: float  # where he stands on the road, which in ticks may be behind `distance_m`
    offset_m: float
    was_m: float  # the same, at the start of this tick
    was_offset_m: float
    placed: bool  # in this tick's formation
    handed: bool  # he is wheel by wheel
    finishing: bool  # he can still win, or is racing those who can
    past_kite_s: float  # when he passed it; 0 before
    kite_reserve: float
    finish_s: float
    finish_mps: float
    finish_offset_m: float
    photographed: bool  # he finished wheel by wheel
    breakaway: bool

    bulletin_group: int  # his group in the last bulletin, or NOBODY
    sighting: int  # his group, in his team's view
    sees_marked_attack: bool
    shadowed_mode: int  # of the rider whom he is shadowing, or NOBODY unless they are together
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
    leeward: float  # 1 if the wind blows to the riders' right, and -1 if to their left
    half_width_m: float
    lanes_aside: int  # of the middle one
    twistiness: float
    # What its corners do to a usual rider
    usual_mps: float
    braking_mps2: float  # his mean loss to the brakes...
    corners_per_m: float  # ...which also take any speed that another has over his, this often
    concertina_mps2: float  # what closing the gaps after them costs one who is deep in a group
    sheltering: float  # the share of a draft that saves any work, since none does while he brakes
    pedalling: float  # the share of the time in which he can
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
    on_wheels: bool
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
    call: int  # the player's, to its train


class Span:
    """One of a team's attack zones."""

    from_m: float
    to_m: float


class IndexRow:
    """One entry in a list of riders or teams."""

    index: int


class Public(Clock):
    """The facts of the race that every team knows."""

    distance_m: float
    stretch_m: float
    finale_m: float
    break_size: int
    commit_until_m: float
    rain: bool


class Contest(Public):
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
    bars: bool  # he holds them...
    keyed: bool  # ...and has begun to ride with these keys
    push: int
    steer: int
    lock: bool
    kite_passed: bool
    finish_called: bool  # those who can win have been handed over
    wheels_until_s: float  # once it is won, they stay wheel by wheel until then
    handed: int  # riders who are wheel by wheel
    fine_steps: int  # of FINE_STEP_S, gone in this tick
    end_s: float
