"""What every discipline shares: kernels, tables, random streams, portable maths and the race protocol."""
