"""A road rider as a member of a peloton. His row of the road race has the same index."""

from sim.bunch.peloton.state import Member


class Wheeler(Member):
    """A rider who is wheel by wheel. Meanwhile his reserve is kept here, and copied to his other row."""

    # What the last tick asked of him
    working: bool  # he is one of those who set his group's pace...
    sharing: int  # ...of so many
    effort_w: float  # averaged over a turn on the front and the wheels
    turn_draft: float  # the share of the drag that is left, likewise
    behind_main: int  # groups; negative ahead of the main one
    # What he can see of his string, leaving out anyone who is attacking or drifting back
    pacer: int  # its first rider
    rank: int  # 0 for that rider
    attacker: int  # the nearest ahead of him, or NOBODY
    # What he has in mind
    turn_s: float  # on the front so far
    resting_until_s: float  # he drifts back after a turn
    sprinting: bool
    moving_up: bool  # at the head of a train
    pushy: bool  # he takes any line that he has the right to
    launch_s: float  # he kicks this long before the line
    # The figures of his finish, for the result
    contested: bool  # he was wheel by wheel in the last kilometre
    kick_to_go_m: float
    kicking_s: float
    boxed_s: float
    wind_s: float
    led_out_to_m: float
    fell: bool
