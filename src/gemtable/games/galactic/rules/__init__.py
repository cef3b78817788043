"""The rules alone: what may be done, what it does, and what it scores."""
