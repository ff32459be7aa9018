"""The braking descent: a mountain road, one lever and a traction circle."""
