"""The weights that self-play found. `make rivals` writes this file."""

LEGEND = """
              tempo    hurry   switch     line     kick  move_up give_way    block    fight
always         0.22    -0.62    -0.10    -1.17    -0.62    -3.48    -1.15    -1.92    -1.08
to_go         -1.12     0.37     0.44     1.33    -3.52    -4.13     3.99    -1.59    -1.41
place             .        .     1.62        .     0.45    -1.15     0.67        .        .
behind            .     0.31        .        .     2.17        .        .        .        .
leading           .        .        .    -0.65    -1.60        .    -0.75    -0.90        .
losing            .        .        .        .    -0.65        .        .        .        .
sheltered         .        .     1.03        .     0.69     0.36        .        .        .
towing            .        .        .    -0.53        .        .        .        .        .
boxed             .        .        .        .    -1.84        .        .        .        .
passed            .        .        .        .     0.52    -2.21    -1.26        .        .
attacked       2.01        .        .        .    -0.98        .        .        .        .
launched          .        .     1.55    -1.23    -0.45        .        .        .        .
fast          -1.20        .        .        .    -0.93    -0.12        .        .        .
tired         -1.54        .        .        .    -0.06    -1.48        .        .        .
stamina           .        .        .        .    -0.39        .        .        .        .
bold              .        .        .        .    -0.78        .    -0.25     1.07     0.02
short_lap      0.64        .        .        .     0.93     0.73        .        .        .
lead_out       0.49        .     0.29        .    -0.58     3.85    -2.07        .        .
sweep             .        .        .        .    -1.23     0.75        .        .        .
wheel             .        .     2.49        .    -2.48    -0.03        .        .        .
mark              .        .    -0.54        .    -1.22        .        .     1.12        .
"""

# A simulated person's, for the lab
PERSON = """
              tempo    hurry   switch     line     kick  move_up give_way    block    fight
always        -0.03    -0.28    -0.25    -0.47    -0.82    -3.69    -1.43    -1.58    -2.04
to_go         -1.65     0.41     0.08     1.58    -3.73    -4.35     4.36    -0.92    -1.78
place             .        .     1.22        .     0.42    -0.63     0.26        .        .
behind            .    -0.10        .        .     3.41        .        .        .        .
leading           .        .        .    -1.13    -2.54        .    -0.21    -0.55        .
losing            .        .        .        .    -0.57        .        .        .        .
sheltered         .        .     1.55        .     0.31    -0.13        .        .        .
towing            .        .        .    -0.62        .        .        .        .        .
boxed             .        .        .        .    -1.51        .        .        .        .
passed            .        .        .        .     1.81    -1.55    -1.66        .        .
attacked       1.95        .        .        .    -0.56        .        .        .        .
launched          .        .     1.19    -0.90     0.66        .        .        .        .
fast          -0.74        .        .        .    -1.07    -0.64        .        .        .
tired         -1.26        .        .        .    -0.11    -1.02        .        .        .
stamina           .        .        .        .     0.24        .        .        .        .
bold              .        .        .        .    -1.05        .    -0.95     1.29     0.03
short_lap      0.53        .        .        .     0.71        .        .        .        .
lead_out       0.30        .     0.26        .    -0.59     4.44    -2.38        .        .
sweep             .        .        .        .    -0.48     0.44        .        .        .
wheel             .        .     2.70        .    -2.78    -0.17        .        .        .
mark              .        .    -0.13        .    -1.14        .        .     0.75        .
"""
