"""What the player on turn can ask of the table. People and bots send the same commands."""

from typing import Literal

from msgspec import Struct


class _Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    pass


class Tap(_Command, frozen=True, tag="tap"):
    """Test a block by nudging it along its length. More taps walk it out.

    `way` is the sign of the world axis that the block lies along.
    """

    block: int
    way: Literal[-1, 1] = 1


class Grip(_Command, frozen=True, tag="grip"):
    """Take hold of a block. Gripping the block already in hand changes nothing."""

    block: int


class Drag(_Command, frozen=True, tag="drag"):
    """Where the centre of the block in hand should go, in cm from the middle of the table."""

    x: float
    z: float


class Hold(_Command, frozen=True, tag="hold"):
    """Stop where the hand is, and keep the grip."""


class Release(_Command, frozen=True, tag="release"):
    """Let go: a block in the tower goes back, and one aimed at a free slot is stacked."""


class Take(_Command, frozen=True, tag="take"):
    """Take a block with steady hands."""

    block: int


class Stack(_Command, frozen=True, tag="stack"):
    """Line the taken block up with a slot of the top level and let go."""

    slot: Literal["a", "b", "c"]


class Name(_Command, frozen=True, tag="name"):
    """Name the colour after a Wild."""

    colour: Literal["R", "Y", "G", "B"]


Command = Tap | Grip | Drag | Hold | Release | Take | Stack | Name
