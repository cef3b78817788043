"""What a player's progress in Hens is told by. `gemtable.progress.terms` has the contract."""

RATINGS = {"random": 290, "easy": 990, "normal": 1500, "strong": 1720, "expert": 1830}

DECISIONS = {
    "powers": ("power", "draft"),
    "fights": ("fight", "give", "take"),
    "rolling": ("lock", "reroll", "stop"),
    "egg": ("place", "replace", "aside", "eat"),
    "pushing": ("push",),
    "scratching": ("scratch",),
    "moving": ("enter", "move", "discard", "pass"),
}
