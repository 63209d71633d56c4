"""The Storyteller's own characters, who are secret, as is all that they roll."""

from typing import Any

from playaid_engine import Field, Play, Rules, _
from playaid_engine.systems.you.checks import attributes

rules = Rules()


@rules.move(
    _("Add a Storyteller's character"),
    on="fight",
    asks=lambda play: {
        "name": Field(label=_("Name"), required=_("Give the character a name.")),
        **{key: play.sheet[key] for key in attributes(play)},
    },
)
def add_extra(play: Play, /, **values: Any) -> None:
    play.say(_("{name} enters", name=play.add_character(values, secret=True).name), secret=True)
