"""Running any race on screen: loading, playback, pausing and the finish."""
