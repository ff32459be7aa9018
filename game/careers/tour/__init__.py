"""The Tour: short events in chapters, with three stars each. Only `screens` imports pygame."""
