"""The weights that self-play found. `make rivals` writes this file."""

LEGEND = """
              tempo    hurry   switch     line     kick  move_up give_way    block    fight
always        -1.29    -0.33    -0.21    -0.16    -0.06    -2.12    -0.81    -1.74     0.64
to_go         -3.02    -0.38     0.54     0.44    -2.33    -2.76    -0.07    -2.20     0.91
place             .        .     1.15        .    -0.01     0.28    -0.37        .        .
behind            .    -1.05        .        .     1.74        .        .        .        .
leading           .        .        .    -0.32    -0.08        .     0.30    -0.09        .
losing            .        .        .        .    -0.38        .        .        .        .
sheltered         .        .     0.79        .     0.32    -0.29        .        .        .
towing            .        .        .     0.21        .        .        .        .        .
boxed             .        .        .        .     1.58        .        .        .        .
passed            .        .        .        .    -0.46    -1.37     0.15        .        .
attacked       0.48        .        .        .     0.54        .        .        .        .
launched          .        .    -0.57    -0.56    -0.51        .        .        .        .
fast          -0.93        .        .        .     0.93    -0.59        .        .        .
tired          2.42        .        .        .    -0.93    -1.02        .        .        .
trained       -0.14        .        .        .     0.13     0.24        .        .        .
bold              .        .        .        .     0.18        .     0.37    -0.82     0.37
short_lap      0.62        .        .    -0.34    -0.04    -0.87        .        .        .
lead_out       2.36        .    -1.05        .     1.18     4.50    -4.79        .        .
sweep             .        .        .        .     0.80     0.80        .        .        .
wheel             .        .    -0.01        .    -2.29     0.90        .        .        .
mark              .        .     0.10        .    -1.77        .        .     0.66        .
"""

# A simulated person's, for the lab
PERSON = """
              tempo    hurry   switch     line     kick  move_up give_way    block    fight
always        -1.90    -0.60    -0.33    -0.03    -0.30    -2.30    -1.36    -1.27     0.70
to_go         -2.30     0.20     1.10     1.53    -3.13    -2.42    -0.30    -1.84     1.03
place             .        .     0.98        .     0.20    -0.06    -1.24        .        .
behind            .    -1.63        .        .     2.31        .        .        .        .
leading           .        .        .    -1.37    -0.17        .     0.28    -0.07        .
losing            .        .        .        .     0.93        .        .        .        .
sheltered         .        .     0.59        .     0.35    -1.46        .        .        .
towing            .        .        .    -0.62        .        .        .        .        .
boxed             .        .        .        .     2.64        .        .        .        .
passed            .        .        .        .     2.01    -1.50     0.48        .        .
attacked       0.23        .        .        .    -0.20        .        .        .        .
launched          .        .    -0.20    -1.08    -0.52        .        .        .        .
fast          -1.31        .        .        .     0.02    -0.26        .        .        .
tired          2.14        .        .        .    -1.15    -1.51        .        .        .
trained        0.07        .        .        .     0.54     0.83        .        .        .
bold              .        .        .        .     0.28        .     0.30    -0.83     0.84
short_lap      0.70        .        .    -0.35     0.24    -1.12        .        .        .
lead_out       2.28        .    -0.76        .     1.54     4.85    -4.43        .        .
sweep             .        .        .        .     0.36     0.64        .        .        .
wheel             .        .    -1.00        .    -2.39    -0.12        .        .        .
mark              .        .    -0.30        .    -1.85        .        .     0.65        .
"""
