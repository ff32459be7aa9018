"""The levels of computer riders, easiest first. They differ in judgement, and never in legs."""

RIVALS = ("club", "pro", "legend")
