"""Playing Galactic's sheet as a person does, with a mouse or with a finger."""

import time

from playwright.sync_api import expect

from tests.browser.pages import button, live, settle

HELD = ".galactic-ghost-fits, .galactic-ghost-refused"


def has_touch(page):
    return page.viewport_size["width"] < 1000


def press(page, locator):
    locator.tap() if has_touch(page) else locator.click()


def cell(page, name):
    return page.locator(f"[data-cell={name}]")


def middle(page, name):
    box = cell(page, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def held(page):
    """The squares under the piece in hand."""
    return page.locator(HELD).get_attribute("data-squares").split()


def shape(names):
    squares = [(int(name[1:]), ord(name[0])) for name in names]
    top, left = min(row for row, _ in squares), min(column for _, column in squares)
    return [(row - top, column - left) for row, column in squares]


def slide(page, start, end):
    """Drag a real finger between two points. It rests before it lifts: a fling eats the next tap."""
    device, now = page.context.new_cdp_session(page), time.time()
    for kind, points, ago in (("Start", [start], 0.4), ("Move", [end], 0.2), ("End", [], 0)):
        touches = [{"x": x, "y": y} for x, y in points]
        event = {"type": f"touch{kind}", "touchPoints": touches, "timestamp": now - ago}
        device.send("Input.dispatchTouchEvent", event)
    device.detach()


def orient(page, names):
    """Turn and flip the piece in hand until it looks like those squares, if it can."""
    if len(held(page)) != len(names):
        return False
    for attempt in range(8):
        if shape(held(page)) == shape(names):
            return True
        press(page, button(page, "Flip" if attempt == 3 else "Turn"))
    return False


def pick_up(page, verb, names):
    cards = page.locator(f".galactic-piece-{verb}").all()
    for card in cards or [None]:
        if card is not None:
            press(page, card)
        if orient(page, names):
            return
    raise AssertionError(f"no piece in the tray looks like {names}")


def hover(page, text):
    """Bring the right piece over the squares of a placement, without digging."""
    verb, *names = text.split()
    pick_up(page, verb, names)
    # The piece is held by the square nearest its middle; a thumb carries it 72 pixels higher up.
    spots = shape(names)
    mean = [sum(axis) / len(spots) for axis in zip(*spots, strict=True)]
    away = [round(abs(complex(row - mean[0], column - mean[1])), 6) for row, column in spots]
    x, y = middle(page, names[away.index(min(away))])
    if has_touch(page):
        slide(page, (x + (40 if x < 180 else -40), y), (x, y + 72))
    else:
        page.mouse.move(x, y)
    expect(page.locator(HELD)).to_have_attribute("data-squares", " ".join(names))
    return x, y


def take(page, text):
    """Take any action through the controls, and check that it is the one that the table got."""
    verb, _, rest = text.partition(" ")
    if verb in ("dig", "bonus", "explode"):
        point = hover(page, text)
        page.locator(".galactic-go").tap() if has_touch(page) else page.mouse.click(*point)
        expect(page.locator(f"[data-dig$=' {rest}']")).to_be_attached()
    elif verb == "choose":
        if not page.locator(f"[data-pattern='{rest}']").count():
            press(page, button(page, "Any pattern"))
        press(page, page.locator(f"[data-pattern='{rest}']"))
        expect(page.locator(f"[data-pattern='{rest}']")).to_have_attribute("aria-pressed", "true")
    else:
        press(page, page.locator(f"[data-action='{text}']"))
    settle(page)


def offers(page):
    return [offer["text"] for offer in live(page)["offers"]]
