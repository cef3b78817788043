"""A player's own progress: results, a rating, what their decisions cost, and puzzles.

Nothing here knows HTTP or storage.
"""
