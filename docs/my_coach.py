"""A coach for the lane race. Try it: derny tournament my_coach.py solo paceline"""


class Coach:
    def __init__(self):
        self.medals = 0  # anything on self lasts from race to race

    def orders(self, race):
        """Called every second: an (acceleration, lane change) pair for each of race.own."""
        return [self.order(race, rider) for rider in race.own]

    def order(self, race, rider):
        to_go_m = max(1.0, race.rules.distance_m - rider.distance_m)
        speed = (0.999 * rider.energy / to_go_m) ** (2 / 3)  # what he can hold in the wind
        wheels = [w for w in race.riders if w.racing and 2 <= w.distance_m - rider.distance_m < 20]
        wheel = min(wheels, key=lambda w: abs(w.lane - rider.lane), default=None)
        if wheel is None or not speed < wheel.speed_mps < 1.26 * speed:
            return speed - rider.speed_mps, 0
        return wheel.speed_mps + 0.3 - rider.speed_mps, max(-1, min(1, wheel.lane - rider.lane))

    def finish(self, race):
        self.medals += sum(1 <= rider.place <= 3 for rider in race.own)
