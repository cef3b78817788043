"""A club night: who has come, who sits where in each round, and what that adds up to.

Nothing here knows HTTP, storage or live tables.
"""
