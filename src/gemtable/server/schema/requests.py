"""What a device sends on a socket: commands, which change the table, and questions."""

from typing import Annotated, Literal

from pydantic import Field

from gemtable.server.schema.base import Id, Model, Name, SeatNumber, Word
from gemtable.server.schema.tables import Settings


class Asking(Model):
    id: Id


class Move(Asking):
    """A seat's command, refused if the seat's view has changed since it was made."""

    seat: SeatNumber
    version: int
    after: Id | None = None
    """For quick taps: the seat's previous command, not yet answered, whose outcome replaces `version`."""


class Act(Move):
    """Take all of these actions, or none."""

    type: Literal["act"]
    texts: Annotated[list[Word], Field(min_length=1, max_length=64)]
    confirm: bool = False
    """Confirm too, if they finish the turn."""


class Undo(Move):
    type: Literal["undo"]
    count: Annotated[int, Field(ge=1)] = 1
    """More than were drafted takes back all."""


class Confirm(Move):
    type: Literal["confirm"]


class Ready(Asking):
    """This device's seat in the heat is ready."""

    type: Literal["ready"]


class Sit(Asking):
    """Take an open seat, the first unless one is named; or rename one's own."""

    type: Literal["sit"]
    seat: SeatNumber | None = None
    name: Name


class Vacate(Asking):
    """Open a seat: one's own, or as the host a bot's or a guest's. That removes the guest."""

    type: Literal["vacate"]
    seat: SeatNumber


class SetBot(Asking):
    """The host or the seat's holder hands it to a bot, or with null back to its person."""

    type: Literal["bot"]
    seat: SeatNumber
    bot: Word | None


class Resume(Asking):
    """Take one's seat back from a stand-in, or from the turn clock's bot for a short overtime."""

    type: Literal["resume"]
    seat: SeatNumber


class Readmit(Asking):
    """The host lets one of `Live.removed` back, into their seat if it is still open."""

    type: Literal["readmit"]
    guest: Id


class Start(Asking):
    """The host begins: this bot fills the open seats, or with null they are taken away."""

    type: Literal["start"]
    bot: Word | None = "normal"


class Configure(Asking):
    type: Literal["settings"]
    settings: Settings


class Rematch(Asking):
    """Once the game is over, make the series' next game or a new series. It sets `Live.next`."""

    type: Literal["rematch"]


class Transfer(Asking):
    """Answers with a `key` that moves a seat, or with null all that this visitor holds here."""

    type: Literal["transfer"]
    seat: SeatNumber | None = None


class Claim(Asking):
    """Use a transfer's key, which works once. The client's link for it is `/t/{id}#key={key}`."""

    type: Literal["claim"]
    key: Word


class Look(Asking):
    """Pass a shared device to another of its seats, where several of them may act."""

    type: Literal["look"]
    seat: SeatNumber


class Hold(Asking):
    """The person of `Live.cover` has the device. Acting for a seat says the same."""

    type: Literal["hold"]
    seat: SeatNumber


class WhyNot(Asking):
    """Answers with the `reason` that `act` would refuse these actions."""

    type: Literal["why"]
    seat: SeatNumber
    texts: Annotated[list[Word], Field(min_length=1, max_length=64)]


class AskHints(Asking):
    """Answers with `hints` for the seat's next action, best first."""

    type: Literal["hint"]
    seat: SeatNumber


class Explain(Asking):
    """Answers with the `parts` of any seat's score, as this socket sees it."""

    type: Literal["explain"]
    seat: SeatNumber


class Ping(Asking):
    """Answers at once with `now`, to set the client's clock and show that the line is alive."""

    type: Literal["ping"]


Command = (
    Act
    | Undo
    | Confirm
    | Ready
    | Sit
    | Vacate
    | SetBot
    | Start
    | Configure
    | Rematch
    | Claim
    | Resume
    | Readmit
    | Hold
)
Question = Transfer | Look | WhyNot | AskHints | Explain | Ping
Request = Annotated[Command | Question, Field(discriminator="type")]
