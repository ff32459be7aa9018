"""A novice's judgement, set by hand: he keeps to his plan, and goes early. Self-play starts from here."""

WEIGHTS = """
              tempo    hurry   switch     line     kick  move_up give_way    block    fight
always         -0.5        0        0        0        0     -2.5     -0.6     -1.2     -0.8
to_go            -1        0        0        0       -2       -2        2       -1        0
place             .        .        0        .        0        0        0        .        .
behind            .        0        .        .      0.4        .        .        .        .
leading           .        .        .        0        0        .        0        0        .
losing            .        .        .        .        0        .        .        .        .
sheltered         .        .        0        .        0        0        .        .        .
towing            .        .        .        0        .        .        .        .        .
boxed             .        .        .        .        0        .        .        .        .
passed            .        .        .        .      0.2        0        0        .        .
attacked          1        .        .        .      0.6        .        .        .        .
launched          .        .        0        0        0        .        .        .        .
fast              0        .        .        .        0        0        .        .        .
tired             0        .        .        .        0        0        .        .        .
trained           0        .        .        .        0        0        .        .        .
bold              .        .        .        .      0.2        .     -0.8        0      0.4
short_lap         0        .        .        0        0        0        .        .        .
lead_out        1.8        .     -1.2        .     -0.2      5.5       -3        .        .
sweep             .        .        .        .      0.6        0        .        .        .
wheel             .        .      0.7        .     -2.2        0        .        .        .
mark              .        .      0.2        .     -2.2        .        .      1.6        .
"""
