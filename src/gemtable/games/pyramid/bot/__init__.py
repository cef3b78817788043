"""The parts of the bots: judging a position, and planning a draw and a build."""
