"""The gauges of a descent: its brake lever and its traction circle."""
