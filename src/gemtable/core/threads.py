"""Compiled code keeps Python's global lock until it calls code that is not compiled, as this is."""


def let_others_run() -> None:
    """Call it now and then in a long compiled loop, so that a server's other threads go on."""
