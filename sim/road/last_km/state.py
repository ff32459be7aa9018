"""A road rider as a solid body. His legs stay in his row of the road race, which has the same index."""

from sim.bunch.body import Body


class Finisher(Body):
    """A rider in the bunch model."""

    kick: float  # share left of the few seconds of full sprint that legs hold
    # What he can see of the string of riders that he is in
    place: int  # 0 at its head
    head: int  # its first rider
    clear_ahead_s: float  # from its head to the last rider of the next string up the road
    clear_behind_s: float
    # What those behind can see of him
    expected_mps: float  # his speed in a moment, unless he brakes for somebody
    approach_mps2: float  # the braking to plan on when closing on him
    heeded: int  # the wheel ahead that holds him back most
    # What a computer rider has in mind
    sprinting: bool
    peeled_off: bool
    launch_s: float  # he kicks this long before the line
    pace_mps: float  # 0 to follow a wheel
    willing_w: float  # the most power that he will use for that pace
    line_m: float
    # The figures of his finish, for the result
    kite_place: int
    kite_reserve: float
    kick_to_go_m: float
    kicking_s: float
    boxed_s: float
    wind_s: float
    fell: bool
