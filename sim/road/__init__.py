"""The road race: a whole peloton in ticks of five seconds."""
