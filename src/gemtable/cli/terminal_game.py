"""The loop of a game in the terminal: people type the notation, bots and chance answer."""

import shutil
import sys
import textwrap
from pathlib import Path

from gemtable.bots import Bot
from gemtable.bots.hints import hints
from gemtable.cli.terminal import printable, say, seat_names, sentence, show_result
from gemtable.core.contract import CHANCE, OVER, PUBLIC, Game
from gemtable.core.dice import Dice
from gemtable.core.errors import IllegalAction
from gemtable.core.records import Record
from gemtable.core.text import Message

HELP = """\
Type an action, such as '{example}', or its number in the list. Also:
  list [WORDS]  the legal actions, or those that contain the words
  hint          the best few, with reasons
  undo          take back your last action, unless a roll or a rival came after it
  board         draw the position again
  quit          leave the game"""
_LISTED = 24


class TerminalGame:
    """One game. A seat whose bot is None belongs to a person."""

    def __init__(self, game: Game, bots: list[Bot | None], seed: int, path: Path | None) -> None:
        self.bots = bots
        self.path = path
        self.record = Record(game)
        self.names = seat_names(self.record)
        self.state = game.start()
        self.dice = Dice(seed)
        self.held_back: list[Message] = []
        people = [seat for seat, bot in enumerate(bots) if bot is None]
        self.only_person = people[0] if len(people) == 1 else None

    def run(self) -> None:
        """Play until the game ends or the person leaves. The record is kept either way."""
        self._save()
        self._welcome()
        try:
            while (actor := self.state.actor()) != OVER:
                if actor == CHANCE:
                    self._play(actor, self.dice.roll(self.state))
                elif (bot := self.bots[actor]) is not None:
                    self._play(actor, bot.choose(self.state, actor))
                else:
                    self._ask(actor)
        except (EOFError, KeyboardInterrupt):
            print("\nYou left the game." + (f" Its record is in {self.path}." if self.path else ""))
            return
        finally:
            self._save()
        show_result(self.state, self.names)

    def _welcome(self) -> None:
        """Diagrams and the notation know seats by number, and the log by name."""
        print(self.record.game.spec.title)
        for seat, name in enumerate(self.names):
            called = "" if name == f"Seat {seat}" else f", {name}"
            if called or self.bots[seat] is None:
                who = "you" if seat == self.only_person else "a person"
                print(f"  Seat {seat}{called}: {who if self.bots[seat] is None else 'a bot'}")
        if None in self.bots:
            print("Type an action or its number. 'help' lists what else you can type.")
        print()

    def _save(self) -> None:
        if self.path is not None:
            self.path.write_text(self.record.dumps(), encoding="utf-8")

    def _play(self, actor: int, action: int) -> None:
        lines = self.state.narrate(actor, action)
        if self.state.secret(actor) in (PUBLIC, self.only_person):
            say(lines, self.names)
        else:
            self.held_back += lines
        self.record.play(self.state, actor, action)
        following = self.state.actor()
        if following == OVER or self.state.secret(following) == PUBLIC:
            say(self.held_back, self.names)
            self.held_back.clear()

    def _ask(self, seat: int) -> None:
        """Read lines until one of them changes the game."""
        legal = self.state.legal(seat)
        texts = [self.state.text(seat, action) for action in legal]
        self._show(seat, texts)
        while True:
            line = input(f"{self.names[seat]}> ").strip()
            if not sys.stdin.isatty():
                print(printable(line))
            word, _, rest = line.lower().partition(" ")
            if word in ("quit", "exit", "q"):
                raise EOFError
            if word in ("help", "?", ""):
                print(HELP.format(example=texts[0]))
            elif word == "board":
                self._show(seat, texts)
            elif word == "list":
                _list(texts, rest, len(texts))
            elif word == "hint":
                for hint in hints(self.state, seat):
                    print(f"  {hint.text} ({hint.worth()}): {hint.reason.render(self.names)}")
            elif self._undo(seat) if word == "undo" else self._try(seat, line, texts):
                return

    def _show(self, seat: int, texts: list[str]) -> None:
        print(f"\n{printable(self.state.diagram(seat))}\n")
        say([self.state.prompt(seat)], self.names)
        _list(texts, "", _LISTED)

    def _try(self, seat: int, line: str, texts: list[str]) -> bool:
        numbered = {str(number): text for number, text in enumerate(texts, 1)}
        try:
            action = self.state.parse(seat, numbered.get(line, line))
            reason = self.state.why_not(seat, action)
        except IllegalAction as error:
            reason = error.message
        if reason is None:
            self._play(seat, action)
        else:
            print(f"{sentence(reason, self.names)}. Type 'help' for help.")
        return reason is None

    def _undo(self, seat: int) -> bool:
        events = self.record.events
        if events and events[-1][0] == seat:
            shorter = Record(self.record.game, events[:-1])
            before = shorter.replay()
            action = before.parse(seat, events[-1][1])
            if not before.commits(seat, action):
                if self.held_back:
                    del self.held_back[len(self.held_back) - len(before.narrate(seat, action)) :]
                self.record, self.state = shorter, before
                return True
        print("There is nothing that you can take back.")
        return False


def _list(texts: list[str], words: str, most: int) -> None:
    wanted = set(words.split())
    found = [(n, text) for n, text in enumerate(texts, 1) if wanted <= set(text.split())]
    # Lines break between entries only.
    entries = [f"[{n}] {text}".replace(" ", "\0") for n, text in found[:most]]
    for line in textwrap.wrap("  ".join(entries), shutil.get_terminal_size().columns - 1):
        print(line.replace("\0", " "))
    if len(found) > most:
        print(f"... and {len(found) - most} more: type 'list', or 'list' and a word.")
    elif not found:
        print("No legal action contains that.")
