import random
from contextlib import suppress

import pytest

from playaid_engine import Refusal, limits
from playaid_engine.play.state.history import History
from tests.support.table import Table

PLAIN = {
    "id": "plain",
    "name": "Plain",
    "sheet": {
        "name": {},
        "grit": {"type": "number", "group": "Stats", "default": 2},
        "wits": {"type": "number", "group": "Stats"},
    },
    "checks": {
        "try": {
            "inputs": {"stat": {"type": "number", "sheet": "stats"}},
            "dice": {"die": {}},
            "outcomes": [{"name": "Hit", "when": "sum(die) + stat >= 6"}, {"name": "Miss"}],
        }
    },
}


def with_move(body):
    source = "from playaid_engine import Rules\nrules = Rules()\n"
    return Table(PLAIN, rules=f"{source}@rules.move('Go')\ndef go(play):\n    {body}\n")


def test_a_game_of_data_alone_rolls_its_checks_from_the_sheet():
    table = Table(PLAIN)
    table.create("Ada")
    rolls = [table.act("roll_try", "Ada", faces="4", stat=stat)[0] for stat in ("grit", "wits")]
    told = [(telling["detail"], telling["outcome"]) for telling in rolls]
    assert told == [("Grit 2", "Hit"), ("Wits 0", "Miss")]


def test_typed_dice_are_marked_in_the_log():
    table = Table("you", "owen")
    assert table.act("check", "Owen", faces="4")[0]["typed"]
    assert "typed" not in table.act("check", "Owen")[0]


def test_typing_in_one_field_is_undone_as_one_step():
    table = Table("fu", "jimmy-sweet")
    table.edit("Jimmy", want="Pie")
    for text in ("O", "Ow", "Owes Harvey"):
        table.type("Jimmy", "notes", text, saw="", burst="one")
    table.undo()
    assert (table.value("Jimmy", "notes"), table.value("Jimmy", "want")) == ("", "Pie")


def test_typing_that_ends_where_it_began_leaves_nothing_to_undo():
    table = Table("fu", "jimmy-sweet")
    before = dict(table.stored)
    for text in ("x", ""):
        table.type("Jimmy", "notes", text, saw="", burst="one")
    assert table.stored.keys() == before.keys()


@pytest.mark.parametrize("move", ["delete", "clear_table"])
def test_deleting_can_be_undone_even_after_a_reload(move):
    table = Table("fu", "jimmy-sweet")
    before = table.view
    table.act(move, "Jimmy", **{"keep_party": False} if move == "clear_table" else {})
    table = table.reopened()
    assert table.view["cast"] == []
    table.undo()
    assert table.view | {"redo": ""} == before


def test_a_table_has_room_for_only_so_many_characters():
    play = Table(PLAIN).session.look()
    for _ in range(limits.THINGS):
        play.add_character({})
    with pytest.raises(Refusal, match="room for 200"):
        play.add_character({})


def test_rules_may_keep_any_json_and_it_reopens():
    table = with_move("play.table['tide'] = {'height': 0.5, 'marks': (1, None)}")
    table.act("go")
    assert table.reopened().session.state["table"] == {"tide": {"height": 0.5, "marks": [1, None]}}


@pytest.mark.parametrize(
    "body",
    [
        "play.table['tide'] = float('inf')",
        "play.table['deep'] = " + "[" * limits.NESTING + "]" * limits.NESTING,
        "play.say(7)",
        "play.add('clock', id=7)",
    ],
)
def test_a_move_that_could_not_be_read_back_is_never_stored(body):
    table = with_move(body)
    with pytest.raises(Refusal, match="be saved"):
        table.act("go")
    assert table.stored == {}


def test_a_history_made_from_the_one_before_is_the_history_of_the_whole_log():
    def read(history, session):
        rolls = [history.last_roll(hero.id) for hero in session.look().party]
        return history.entries, history.told(), history.struck, rolls

    table, luck = Table("basra", "zumurrud", "idris"), random.Random(15)
    deeds = [
        lambda: table.act("stat_roll", luck.choice(["Zumurrud", "Idris"])),
        lambda: table.edit("Idris", background=str(luck.random())),
        lambda: table.act("veto", table.last, ayes=[*map(table.id, ["Zumurrud", "Idris"])]),
        lambda: table.act("clear_table"),
        table.undo,
    ]
    for deed in luck.choices(deeds, [6, 3, 2, 1, 4], k=80):
        with suppress(Refusal):
            deed() if len(table.session.log) > 2 else deeds[0]()
        session = table.session
        assert read(session.history, session) == read(History(session.log), session)
        assert table.reopened().session.log == session.log
