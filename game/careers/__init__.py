"""Whatever hands out races and takes back their results: the two careers, and the lessons."""
