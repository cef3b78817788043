"""The loop of a game in the terminal: people type the notation, bots and chance answer."""

import sys
from collections.abc import Sequence
from pathlib import Path

from gemtable.bots import Bot
from gemtable.bots.hints import hints
from gemtable.bots.wording import aside
from gemtable.cli.saved_game import SavedGame
from gemtable.cli.terminal import (
    board,
    in_rows,
    printable,
    say,
    seat_labels,
    sentence,
    show_result,
    wrapped,
)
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

    def __init__(
        self, game: Game, bots: Sequence[Bot | None], seed: int, path: Path | None
    ) -> None:
        self.bots = bots
        self.saved = None if path is None else SavedGame(path)
        self.record = Record(game)
        self.names = seat_labels(game)
        self.state = game.start()
        self.dice = Dice(seed)
        self.held_back: list[Message] = []
        people = [seat for seat, bot in enumerate(bots) if bot is None]
        self.only_person = people[0] if len(people) == 1 else None

    def take_up(self, record: Record, saved: SavedGame | None) -> None:
        """Go on from the end of a record. The same seed's dice go on from there too."""
        self.record, self.saved = record, saved
        for state, actor, action in record.steps(self.state):
            if actor == CHANCE:
                self.dice.roll(state)
            if state.secret(actor) == PUBLIC:
                self.held_back.clear()
            elif state.secret(actor) != self.only_person:
                self.held_back += state.narrate(actor, action)

    def run(self) -> None:
        """Play until the game ends or the person leaves."""
        self._save()
        self._welcome()
        try:
            self._reveal()
            while (actor := self.state.actor()) != OVER:
                if actor == CHANCE:
                    self._play(actor, self.dice.roll(self.state))
                elif (bot := self.bots[actor]) is not None:
                    self._play(actor, bot.choose(self.state, actor))
                else:
                    self._ask(actor)
        except (EOFError, KeyboardInterrupt):
            kept = f" Its record is in {self.saved.path}." if self.saved else ""
            print(f"\nYou left the game.{kept}")
            return
        finally:
            if self.saved is not None and self.saved.is_stream:
                self.saved.save(self.record)
        show_result(self.state, self.names)

    def _welcome(self) -> None:
        """The notation knows seats by number, and all else by their labels."""
        print(self.record.game.spec.title)
        for seat, name in enumerate(self.names):
            called = "" if name == f"Seat {seat}" else f", {name}"
            if called or self.bots[seat] is None:
                who = "you" if seat == self.only_person else "a person"
                print(f"  Seat {seat}{called}: {who if self.bots[seat] is None else 'a bot'}")
        if self.saved is not None and self.record.events:
            wrapped(f"Going on with the game in {self.saved.path}.")
        elif self.saved is not None and not self.saved.is_stream:
            wrapped(
                f"Each move is saved in {self.saved.path}. The same command goes on from there."
            )
        if None in self.bots:
            wrapped("Type an action or its number. 'help' lists what else you can type.")
        print()

    def _save(self) -> None:
        if self.saved is not None and not self.saved.is_stream:
            self.saved.save(self.record)

    def _play(self, actor: int, action: int) -> None:
        """An action is saved before anybody reads of it. A bot's secret ones wait to be revealed."""
        lines, confidant = self.state.narrate(actor, action), self.state.secret(actor)
        self.record.play(self.state, actor, action)
        if confidant == PUBLIC or self.bots[confidant] is None or self._is_public():
            self._save()
        if confidant in (PUBLIC, self.only_person):
            say(lines, self.names)
        else:
            self.held_back += lines
        self._reveal()

    def _is_public(self) -> bool:
        following = self.state.actor()
        return following == OVER or self.state.secret(following) == PUBLIC

    def _reveal(self) -> None:
        if self._is_public():
            say(self.held_back, self.names)
            self.held_back.clear()

    def _ask(self, seat: int) -> None:
        """Read lines until one of them changes the game."""
        legal = self.state.legal(seat)
        texts = [self.state.text(seat, action) for action in legal]
        self._show(seat)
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
                self._show(seat)
            elif word == "list":
                self._list(seat, rest, len(texts))
            elif word == "hint":
                for hint in hints(self.state, seat):
                    reason = printable(hint.reason.render(self.names))
                    wrapped(f"{hint.text} ({hint.worth()}): {reason}", "  ")
            elif self._undo(seat) if word == "undo" else self._try(seat, line, texts):
                return

    def _show(self, seat: int) -> None:
        print(f"\n{board(self.state, seat)}\n")
        say([self.state.prompt(seat)], self.names)
        self._list(seat, "", _LISTED)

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
            wrapped(f"{sentence(reason, self.names)}. Type 'help' for help.")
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
                self.record.events, self.state = shorter.events, before
                self._save()
                return True
        print("There is nothing that you can take back.")
        return False

    def _list(self, seat: int, words: str, most: int) -> None:
        """The legal actions that contain the words, each with what its notation does not say."""
        wanted, found = set(words.split()), []
        for number, action in enumerate(self.state.legal(seat), 1):
            entry = self.state.text(seat, action)
            if note := aside(self.state, seat, action):
                entry += f" ({printable(note.render(self.names))})"
            if wanted <= {word.strip("(),;") for word in entry.lower().split()}:
                found.append(f"[{number}] {entry}")
        if not found:
            print("No legal action contains that.")
            return
        in_rows(found[:most])
        if len(found) > most:
            wrapped(f"... and {len(found) - most} more: type 'list', or 'list' and a word.")
