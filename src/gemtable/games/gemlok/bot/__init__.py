"""The parts of Gemlok's strategy: what to measure, how to judge it, and how to search."""
