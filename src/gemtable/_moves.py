"""Keeps what a release offered importable at its old path.

`MOVED` has the modules that now hold an old module's names, and `RENAMED` the names that changed
as well. Paths start below `gemtable`.
"""

import importlib
import sys
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED: dict[str, tuple[str, ...]] = {
    "games.galactic.actions": ("games.galactic.rules.actions",),
    "games.galactic.asteroid": ("games.galactic.rules.tables",),
    "games.galactic.diagram": ("games.galactic.show.diagram",),
    "games.galactic.effects": ("games.galactic.show.effects",),
    "games.galactic.elements": ("games.galactic.rules.constants",),
    "games.galactic.fitting": ("games.galactic.rules.fitting",),
    "games.galactic.generate": ("games.galactic.box.generate",),
    "games.galactic.marks": ("games.galactic.show.marks",),
    "games.galactic.mine": ("games.galactic.rules.state", "games.galactic.rules.constants"),
    "games.galactic.narration": ("games.galactic.show.narration",),
    "games.galactic.notation": ("games.galactic.rules.notation",),
    "games.galactic.paper": ("games.galactic.box.paper",),
    "games.galactic.paper_art": ("games.galactic.box.paper_art",),
    "games.galactic.paper_form": ("games.galactic.box.form",),
    "games.galactic.paper_tracks": ("games.galactic.box.paper_tracks",),
    "games.galactic.phrases": ("games.galactic.show.phrases",),
    "games.galactic.picture": ("games.galactic.show.picture",),
    "games.galactic.refusals": ("games.galactic.rules.refusals",),
    "games.galactic.rules": ("games.galactic.rules.legal",),
    "games.galactic.saving": ("games.galactic.rules.saving",),
    "games.galactic.scoring": ("games.galactic.rules.scoring",),
    "games.galactic.shapes": ("games.galactic.rules.shapes",),
    "games.galactic.sheets": ("games.galactic.rules.sheets",),
    "games.galactic.squareset": ("games.galactic.rules.squareset",),
    "games.galactic.strategy": ("games.galactic.bot.strategy",),
    "games.galactic.tally": ("games.galactic.box.tally",),
    "games.galactic.tensor": ("games.galactic.show.tensor",),
    "games.galactic.view": ("games.galactic.show.view",),
    "games.gemlok.board": ("games.gemlok.rules.board",),
    "games.gemlok.choices": ("games.gemlok.rules.legal",),
    "games.gemlok.diagram": ("games.gemlok.show.diagram",),
    "games.gemlok.layout": ("games.gemlok.rules.tables",),
    "games.gemlok.narration": ("games.gemlok.show.narration",),
    "games.gemlok.notation": ("games.gemlok.rules.notation",),
    "games.gemlok.paper": ("games.gemlok.box.paper",),
    "games.gemlok.paper_form": ("games.gemlok.box.form",),
    "games.gemlok.phrases": ("games.gemlok.show.phrases",),
    "games.gemlok.picture": ("games.gemlok.show.picture",),
    "games.gemlok.refusals": ("games.gemlok.rules.refusals",),
    "games.gemlok.scoring": ("games.gemlok.rules.scoring",),
    "games.gemlok.state": ("games.gemlok.rules.state", "games.gemlok.game"),
    "games.gemlok.strategy": ("games.gemlok.bot.strategy",),
    "games.gemlok.tally": ("games.gemlok.box.tally",),
    "games.gemlok.tensor": ("games.gemlok.show.tensor",),
    "games.gemlok.terms": (
        "games.gemlok.rules.constants",
        "games.gemlok.rules.actions",
        "games.gemlok.rules.dice",
    ),
    "games.gemlok.view": ("games.gemlok.show.view",),
    "games.hens.actions": ("games.hens.rules.actions",),
    "games.hens.chance": ("games.hens.rules.chance",),
    "games.hens.choices": ("games.hens.rules.legal",),
    "games.hens.diagram": ("games.hens.show.diagram",),
    "games.hens.draft": ("games.hens.rules.draft",),
    "games.hens.egg": ("games.hens.rules.egg",),
    "games.hens.farm": ("games.hens.rules.state", "games.hens.rules.trail"),
    "games.hens.fights": ("games.hens.rules.fights",),
    "games.hens.flow": ("games.hens.rules.flow",),
    "games.hens.garden": ("games.hens.rules.garden",),
    "games.hens.heap": ("games.hens.rules.heap",),
    "games.hens.movement": ("games.hens.rules.movement",),
    "games.hens.names": ("games.hens.rules.constants",),
    "games.hens.narration": ("games.hens.show.narration",),
    "games.hens.notation": ("games.hens.rules.notation",),
    "games.hens.paper": ("games.hens.box.paper",),
    "games.hens.paper_form": ("games.hens.box.form",),
    "games.hens.pecking": ("games.hens.rules.pecking",),
    "games.hens.phrases": ("games.hens.show.phrases",),
    "games.hens.picture": ("games.hens.show.picture",),
    "games.hens.powers": ("games.hens.rules.powers",),
    "games.hens.previews": ("games.hens.show.previews",),
    "games.hens.rolling": ("games.hens.rules.rolling",),
    "games.hens.rules": ("games.hens.rules.tables",),
    "games.hens.scatter": ("games.hens.rules.scatter",),
    "games.hens.scoring": ("games.hens.rules.scoring",),
    "games.hens.scratching": ("games.hens.rules.scratching",),
    "games.hens.state": ("games.hens.game",),
    "games.hens.strategy": ("games.hens.bot.strategy",),
    "games.hens.tally": ("games.hens.box.tally",),
    "games.hens.tensor": ("games.hens.show.tensor",),
    "games.hens.turns": ("games.hens.rules.turns",),
    "games.hens.view": ("games.hens.show.view",),
    "games.hens.wording": ("games.hens.show.wording", "games.hens.rules.terms"),
    "games.pyramid.board": ("games.pyramid.rules.board",),
    "games.pyramid.cards": ("games.pyramid.rules.cards",),
    "games.pyramid.cubes": ("games.pyramid.rules.cubes",),
    "games.pyramid.diagram": ("games.pyramid.show.diagram",),
    "games.pyramid.layout": ("games.pyramid.rules.layout",),
    "games.pyramid.moves": ("games.pyramid.rules.legal", "games.pyramid.rules.chance"),
    "games.pyramid.narration": ("games.pyramid.show.narration",),
    "games.pyramid.notation": ("games.pyramid.rules.notation",),
    "games.pyramid.paper": ("games.pyramid.box.paper",),
    "games.pyramid.paper_form": ("games.pyramid.box.form",),
    "games.pyramid.phrases": ("games.pyramid.show.phrases",),
    "games.pyramid.picture": ("games.pyramid.show.picture",),
    "games.pyramid.position": ("games.pyramid.rules.state", "games.pyramid.rules.setup"),
    "games.pyramid.refusals": ("games.pyramid.rules.refusals",),
    "games.pyramid.rules": (
        "games.pyramid.rules.tables",
        "games.pyramid.rules.actions",
        "games.pyramid.rules.constants",
    ),
    "games.pyramid.scoring": ("games.pyramid.rules.scoring",),
    "games.pyramid.strategy": ("games.pyramid.bot.strategy",),
    "games.pyramid.tally": ("games.pyramid.box.tally",),
    "games.pyramid.tensor": ("games.pyramid.show.tensor",),
    "games.pyramid.view": ("games.pyramid.show.view",),
    "games.pyramid.wording": ("games.pyramid.show.wording",),
    "table.charter": ("table.setup",),
    "table.checks": ("server.jobs.checks",),
    "table.hall": ("table.live.hall",),
    "table.journal": ("table.live.journal",),
    "table.replay": ("server.jobs.replay",),
    "table.room": ("table.live.room",),
    "table.steward": ("table.live.scheduler",),
    "table.thinking": ("table.live.thinking",),
    "table.visit": ("table.live.pending",),
    "table.worker": ("table.live.worker",),
    "table.workers": ("table.live.workers",),
}

RENAMED: dict[str, str] = {
    "games.galactic.notation.read_roll": "games.galactic.rules.notation.read_outcome",
    "games.galactic.refusals.explain": "games.galactic.rules.refusals.of_action",
    "games.gemlok.choices.choices": "games.gemlok.rules.legal.moves",
    "games.gemlok.choices.random_choice": "games.gemlok.rules.legal.sample",
    "games.gemlok.notation.read_roll": "games.gemlok.rules.notation.read_outcome",
    "games.gemlok.notation.write_roll": "games.gemlok.rules.notation.write_outcome",
    "games.gemlok.refusals.refuse_action": "games.gemlok.rules.refusals.of_action",
    "games.gemlok.refusals.refuse_roll": "games.gemlok.rules.refusals.of_outcome",
    "games.gemlok.terms.CLOSING": "games.gemlok.rules.constants.DECLARING",
    "games.gemlok.terms.PHASE_NAMES": "games.gemlok.rules.constants.PHASES",
    "games.gemlok.terms.PLAYING": "games.gemlok.rules.constants.MOVING",
    "games.hens.choices.legal": "games.hens.rules.legal.moves",
    "games.hens.movement.await_brace": "games.hens.rules.movement.await_heavy_weight",
    "games.hens.names.ARRIVE": "games.hens.rules.constants.EATING",
    "games.hens.names.BRACE": "games.hens.rules.constants.HEAVY_WEIGHT_CHOICE",
    "games.hens.names.BRAWL": "games.hens.rules.constants.FIGHT_ROLL",
    "games.hens.names.DIG": "games.hens.rules.constants.SCRATCHING",
    "games.hens.names.FARMER": "games.hens.rules.constants.FARMER_DICE",
    "games.hens.names.PECK": "games.hens.rules.constants.PECKING_ORDER",
    "games.hens.names.RETHINK": "games.hens.rules.constants.CLEVER_ROLL",
    "games.hens.names.SNATCH": "games.hens.rules.constants.EAT_AND_RUN_CHOICE",
    "games.hens.names.THROW": "games.hens.rules.constants.HEN_DICE",
    "games.hens.names.TIDY": "games.hens.rules.constants.WASTE_NOT_CHOICE",
    "games.hens.notation.outcome_text": "games.hens.rules.notation.write_outcome",
    "games.hens.powers.await_snatch": "games.hens.rules.powers.await_eat_and_run",
    "games.hens.strategy.Schooling": "games.hens.bot.strategy.Model",
    "games.hens.turns.await_tidying": "games.hens.rules.turns.await_waste_not",
    "games.hens.wording.chance_refusal": "games.hens.rules.refusals.of_outcome",
    "games.hens.wording.refusal": "games.hens.rules.refusals.of_action",
    "games.pyramid.moves.legal": "games.pyramid.rules.legal.moves",
    "games.pyramid.moves.outcomes": "games.pyramid.rules.chance.odds",
    "games.pyramid.moves.play": "games.pyramid.rules.flow.play_seat",
    "games.pyramid.moves.play_outcome": "games.pyramid.rules.flow.play_chance",
    "games.pyramid.moves.random_action": "games.pyramid.rules.legal.sample",
    "games.pyramid.moves.random_outcome": "games.pyramid.rules.chance.sample",
    "games.pyramid.refusals.action": "games.pyramid.rules.refusals.of_action",
    "games.pyramid.refusals.outcome": "games.pyramid.rules.refusals.of_outcome",
    "games.pyramid.rules.PULLING": "games.pyramid.rules.constants.DRAWING",
    "games.pyramid.rules.TAKING": "games.pyramid.rules.constants.CHOOSING",
    "server.founding.charter_for": "server.founding.setup_for",
    "table.charter.Charter": "table.setup.TableSetup",
    "table.steward.Steward": "table.live.scheduler.Scheduler",
    "table.visit.Visit": "table.live.pending.Pending",
}


def _former_names(old: str) -> dict[str, object]:
    names: dict[str, object] = {}
    for home in reversed(MOVED.get(old, ())):
        names |= vars(importlib.import_module(f"gemtable.{home}"))
    for path, new_path in RENAMED.items():
        module, _, name = path.rpartition(".")
        if module == old:
            home, _, new_name = new_path.rpartition(".")
            names[name] = getattr(importlib.import_module(f"gemtable.{home}"), new_name)
    return {name: value for name, value in names.items() if not name.startswith("_")}


def keep_names(module: str) -> None:
    """Called by a module or package that stands at an old path, and lacks some of its names."""
    old = module.removeprefix("gemtable.")
    vars(sys.modules[module])["__getattr__"] = _lookup(old)


def _lookup(old: str) -> Callable[[str], object]:
    def former(name: str) -> object:
        # `from package import module` asks here first, and must not set off other imports.
        submodule = name.startswith("_") or _is_module(f"gemtable.{old}.{name}")
        if submodule or name not in (names := _former_names(old)):
            raise AttributeError(f"module 'gemtable.{old}' has no attribute {name!r}")
        return names[name]

    return former


def _is_module(path: str) -> bool:
    from importlib.util import find_spec

    return "__path__" in vars(sys.modules[path.rpartition(".")[0]]) and bool(find_spec(path))


class _Finder:
    """Asked last, so it only ever stands in for a module that is gone."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        package, _, old = name.partition(".")
        return ModuleSpec(name, self) if package == "gemtable" and old in MOVED else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(_former_names(module.__name__.partition(".")[2]))


def activate() -> None:
    sys.meta_path.append(_Finder())
