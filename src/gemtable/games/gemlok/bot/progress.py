"""What a player's progress in Gemlok is told by. `gemtable.progress.terms` has the contract."""

RATINGS = {"random": 525, "easy": 1225, "normal": 1500, "strong": 1570, "expert": 1665}

DECISIONS = {
    "declaring": ("declare",),
    "locking": ("lock",),
    "bumping": ("bump",),
    "rerolling": ("reroll",),
    "placing": ("place",),
    "moving": ("move", "pass"),
}
