"""Print and play, and score pads: what a game on a real table needs."""
