"""What a player's progress in Pyramid is told by. `gemtable.progress.terms` has the contract."""

RATINGS = {"random": 470, "easy": 1170, "normal": 1500, "strong": 1570, "expert": 1645}

DECISIONS = {
    "mistakes": ("return", "reset"),
    "drawing": ("draw", "stop"),
    "cards": ("take",),
    "clear": ("name",),
    "building": ("build",),
}
