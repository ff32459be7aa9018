"""A stage race's time trial: a segment that is ridden once, against a field, and in about four minutes."""
