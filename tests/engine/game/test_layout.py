"""The arrangement of a sheet."""

from playaid_engine.game import fields
from playaid_engine.game.layout import arrange
from playaid_engine.game.model import Field, Layout

SHEET = fields.typed_all(
    {
        "name": Field(),
        "calling": Field(),
        "luck": Field(type="counter"),
        "motto": Field(),
        "might": Field(type="number", group="Stats"),
        "wits": Field(type="number", group="Stats"),
        "pack": Field(type="list", group="Gear"),
        "coins": Field(type="counter", group="Gear"),
    }
)


def drawn(rows):
    return [[[(it["heading"], *it["keys"]) for it in column] for column in row] for row in rows]


def test_without_a_layout_the_sheet_keeps_its_order():
    arranged = arrange(Layout(), SHEET)
    assert (arranged["head"], arranged["first"]) == (["name", "calling"], [])
    assert drawn(arranged["then"]) == [
        [[("", "luck", "motto")]],
        [[("Stats", "might", "wits")]],
        [[("Gear", "pack", "coins")]],
    ]


def test_a_field_that_is_named_leaves_its_group_and_the_rest_follow():
    layout = Layout(first=[["Stats", ["coins", "luck"]]], then=["calling", ["Gear", "absent"]])
    arranged = arrange(layout, SHEET)
    assert arranged["head"] == ["name", "motto"]
    assert drawn(arranged["first"]) == [
        [[("Stats", "might", "wits")], [("", "coins"), ("", "luck")]]
    ]
    assert drawn(arranged["then"]) == [[[("", "calling")]], [[("Gear", "pack")]]]
