"""The rules of a stage race, which a career, the lab and a race played by itself all share."""
