"""The parts of the Gem Hens strategy: how to judge a position, and how to search."""
