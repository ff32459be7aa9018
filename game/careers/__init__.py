"""Whatever hands out races and takes back their results: the two careers, stage races and the Tour."""
