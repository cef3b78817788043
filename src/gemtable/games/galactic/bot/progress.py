"""What a player's progress in Galactic is told by. `gemtable.progress.terms` has the contract."""

RATINGS = {"random": 250, "easy": 950, "normal": 1500, "strong": 1790, "expert": 2570}

DECISIONS = {
    "uranium": ("fly", "buy"),
    "patterns": ("choose", "pass"),
    "bonuses": ("bonus", "explode"),
    "rewards": ("number", "pearls"),
    "digging": ("dig",),
}
