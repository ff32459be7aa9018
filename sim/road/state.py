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
FORMS = ("unknown", "bad", "poor", "normal", "good", "great")  # a rider's word for his legs today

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
    on_the_flat: float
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
    winded_until_s: float  # until then, everybody remembers his last attack or answer to one
    has_worked: bool
    sat_up: bool
    waits: bool  # for his leader, after a puncture or a fall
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
    saw_an_attack: bool  # from his group, in the last tick
    on_the_keys: bool  # they ride him, and his mode is only what the others make of it
    own_w: float  # a power of his own, or 0
    shadowing: int  # the rider whose wheel he keeps, or NOBODY


class Rider(Physique, Intent, Legs):
    index: int
    team: int
    rank: int  # by public reputation on this course; 1 is the favourite
    favour: float  # his chance of winning, likewise
    kick: float  # his sprint, likewise, from 0 to 1
    paper_hope: float  # his chance by his own staff's dossier...
    hope: float  # ...and by what he has told it of his legs
    felt_form: float  # as much of his form, against the field's, as he has felt so far
    behind_s: float  # in a stage race's classification
    races_on_time: bool  # for that classification
    hunts_points: bool  # for another
    is_a_rouleur: bool  # by his dossier
    status: int
    distance_m: float
    before_m: float
    speed_mps: float
    rolling: float
    glycogen: float  # share left
    cracked: bool  # he is `dropped`, by an effort that the player forced on him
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
    # What a staff reads in it, and in the road from it to the line
    selective: float  # from 0 to 1: how little a wheel helps here
    hard_left_m: float  # of this climb or sector
    closable_s: float  # the time that a full chase could take back from a weak rider
    exposed_m: float  # the road on which a group is faster than a lone rider


class GroupFacts:
    """Who is in a group, as anybody could tell from the start list."""

    front_m: float
    speed_mps: float
    riders: int
    best_rank: int
    favour: float  # the sum of its riders'
    best_favour: float
    best_kick: float
    least_behind_s: float
    # Known only of a group that is in sight
    best_chaser_favour: float  # of those with no team-mate ahead, who have reason to chase
    working: int  # riders on the front
    best_passenger_favour: float  # of those who are not; in a `Sighting`, of other teams
    best_winded_favour: float  # of those who have just attacked, or followed an attack
    effort: float  # the intensity of the keenest
    attackers: int
    attack_favour: float  # the best among them
    attack_behind_s: float


class Group(GroupFacts):
    """Riders who are together on the road, or a bulletin's report of them."""

    first: int  # the index of its first rider in the `members` table
    stretch: int
    best_passenger_team: int
    next_passenger_favour: float  # the best of any other team
    seen_by: int  # a bit for each team
    on_wheels: bool
    counted: int  # of a reported group: how many of its riders are in the group being counted...
    remnant: int  # ...and the most that are in any one group now


class Sighting(GroupFacts):
    """A group as one team knows it."""

    seen: bool  # or else projected from the last bulletin
    group: int  # in the race if seen, or else in the bulletin; decisions never read it
    # The team's own riders in it
    own: int
    own_attackers: int
    own_favour: float
    hope: float  # their sum
    own_kick: float
    has_a_rouleur: bool
    has_captain: bool  # a rider with a race of his own...
    has_helper: bool  # ...and one who is fit to work for him
    own_behind_s: float  # how far behind overall its best rider is who races on time, or NO_THREAT_S
    # The road there, as in `Stretch`
    climbing: bool
    rough: bool
    selective: float
    hard_left_m: float
    closable_s: float
    exposed_m: float

    in_touch: bool  # with the main group, or ahead of it
    racing: bool  # for the win, and not only to finish
    pullers: int  # what the team asks of its riders here
    intensity: float
    everyone: bool  # leaders pull too
    all_in: bool  # each at the hardest pace that will last


class Squad:
    """A team's plan and memory."""

    first: int  # the index of its first rider
    riders: int
    doctrine: int
    leader: int  # among its own riders
    contends: bool  # it races for its leader's win
    daring: float  # its `Temper`, from 0 to 1
    patience: float
    pride: float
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
    toil: float  # as in `CourseFeatures`
    break_size: int  # that a bunch can afford to let go on this road
    best_favour: float
    staged: bool  # there is a stage tomorrow
    rain: bool


class Contest(Public):
    """The state of the race as a whole."""

    usual_form: float  # of the field, before the day's own: late in a stage race, everyone is tired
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
