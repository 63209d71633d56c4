"""The data of one value, on a sheet or in a form."""

from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal

FieldType = Literal[
    "text",
    "note",
    "number",
    "counter",
    "track",
    "dice",
    "switch",
    "choice",
    "choices",
    "list",
    "tags",
    "marks",
    "numbers",
    "journal",
]
Seats = Literal["owner", "anyone", "gm"]


def written_key(attribute: str) -> str:
    """Python keeps the word `with` for itself."""
    return attribute.removesuffix("_")


class Data:
    # Read by the site builder's validator. The engine itself never imports pydantic.
    __pydantic_config__: ClassVar[Any] = {
        "extra": "forbid",
        "use_attribute_docstrings": True,
        "alias_generator": written_key,
    }


@dataclass(frozen=True, kw_only=True)
class Field(Data):
    """One value: a part of a character, an input of a check or a move, or a table setting."""

    type: FieldType = "text"
    """`text` is a line and `note` a paragraph. A `counter` is a number that changes in play,
    and a `track` one with a maximum of its own. `dice` are written like `d8` or `2d6+1`.
    `choices` takes several options, `tags` are boxes to tick with room for one's own, and a
    `list` holds lines and `numbers` a row of whole numbers. In a move, `marks` let each option
    help (1) or hinder (-1). A `journal` collects prompts, with room to write under each."""
    like: str = ""
    """On an input: a field that it takes after, such as `vow.rank` or the sheet's `luck`."""
    label: str = ""
    """What players see. Without it, the key with a capital letter."""
    help: str = ""
    """A hint shown beside it."""
    default: Any = None
    """Its first value."""
    min: int | str | None = None
    """The lowest number, or a formula for it. A counter or a track stops at 0 without it. On an
    input that picks several things, the fewest."""
    max: int | str | None = None
    """The highest number, or a formula for it. Without it, each track has its own."""
    start: str = ""
    """A formula for a track's first value. Without it, a track starts full."""
    look: Literal["number", "boxes", "dots", "clock"] = "number"
    """How a track is drawn."""
    per_box: int = 1
    """How many steps of a track fill one of its boxes."""
    overflow: str = ""
    """A move that makes itself when a gain would pass the maximum. No such gain is refused."""
    formula: str = ""
    """Works the value out from the other fields. It is never stored."""
    options: list[str] | dict[str, str] = field(default_factory=list)
    """What there is to choose from: a list, or a mapping from stored key to label."""
    of: str = ""
    """The kind whose entries a `choice` offers, or of whose entries a `list` holds copies."""
    where: str = ""
    """With `of`, `among` or `sheet`: a formula that says which are offered, each as `it`."""
    among: str = ""
    """On a move's `choice` or `choices`: a kind on the table, or a formula for things in play."""
    shows: str = ""
    """With `of` or `among`: words beside each one's name, such as `"{it.price} pence"`."""
    in_play: bool = True
    """Without it, a list only names its entries, which have no moves or controls there."""
    room: str = ""
    """A formula for how much a list of things holds."""
    size: str = ""
    """A formula for the room that each of them takes. Without it, its `slots`, or else 1."""
    strict: bool = False
    """Refuse what there is no room for, where a warning is not enough."""
    by: Seats = "owner"
    """Who may change it by hand besides the GM: its sheet's `owner`, `anyone`, or nobody (`gm`)."""
    fleeting: bool = False
    """It returns to its default once a roll has used it."""
    group: str = ""
    """The heading that it stands under. A check's inputs with a group are folded away."""
    trait: bool = False
    """On a sheet: what is written here may help or hinder a roll."""
    suggest: str = ""
    """On a sheet: the table whose entries are offered, and drawn for a random character."""
    random: str = ""
    """What a random character, a new thing or a new table gets. Dice for a number; otherwise text,
    which may call tables. Each part between semicolons is one line of a list."""
    when: str = ""
    """A formula over the settings, the sheet or the other inputs. It shows while that holds."""
    needs: str = ""
    """An entry, as `kind/id`, without which a sheet does not have the field."""
    sheet: list[str] | str = ""
    """On an input: the sheet's field or group of fields that supplies it, or several."""
    required: str = ""
    """On a move's input: what the player is told if they leave it empty."""
    was: dict[str, str] | list[str] | str = ""
    """The key that it had before, or several, so that saves follow. For options, a mapping from
    today's option, or the field's own key, to what that was."""

    def but(self, **changes: Any) -> "Field":
        """Like `dataclasses.replace`, which is too slow for each input of each move."""
        copy = object.__new__(Field)
        copy.__dict__.update(self.__dict__, **changes)
        return copy
