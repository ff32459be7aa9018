"""The keirin: a paced start, then a sprint for the line."""
