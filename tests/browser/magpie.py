"""The example game, whose plain board lets the page around it be tested by itself."""

from tests.browser.pages import button, confirm, open_table, wait_turn


def open_magpie(page, seats=("Ann", "easy"), turns=1, **fields):
    return open_table(page, "magpie", seats, options={"turns": turns}, **fields)


def gather(page):
    """Roll once. The first roll of the tests' seed gathers gems, so the turn goes on."""
    button(page, "roll").click()
    button(page, "home").wait_for()


def step(page):
    """Roll once and fly home, one tap at a time; gives False once the game is over."""
    table = wait_turn(page)
    if table["status"] == "over":
        return False
    if table["confirm"]:
        confirm(page)
    else:
        button(page, table["offers"][-1]["text"]).click()
    return True


def finish(page):
    while step(page):
        pass
