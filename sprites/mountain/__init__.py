"""The gauges of a descent: its brake lever, its traction circle and the map of its road."""
