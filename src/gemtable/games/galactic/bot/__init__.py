"""The parts of Galactic's strategy: how to judge a mine, and how to search for a better one."""
