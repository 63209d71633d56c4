"""Values at the edge of what an effect, a roll or an amendment expects."""

import json

import pytest

from tests.support.small_games import SmallTable, text_with
from tests.support.table import every_offer
from tests.support.written import problems

SIDES = ("die: {type: dice}", "die: {type: dice, default: d8}")
ROLLED_ROPE = ("rope: {}", "rope: {worth: d6}")


@pytest.mark.parametrize(
    ("effect", "key", "value"),
    [
        ("{set: motto, to: party}", "motto", "Ann, Bo"),
        ('{set: motto, roll: "{pack} and more"}', "motto", "Axe, Chill and more"),
        ("{set: mood, to: 'pick(1, creature).mood'}", "mood", "Calm"),
        ("{set: brave, to: name}", "brave", True),
        ("{set: gold, to: count(party.name > calling.name)}", "gold", 2),
        ("{set: die, to: luck == 3}", "die", "1"),
        ("{set: spells, to: '[brave, luck]'}", "spells", ["0", "3"]),
    ],
)
def test_a_field_takes_any_value_that_the_build_lets_through(effect, key, value):
    table = SmallTable(f"do: {{effects: [{effect}]}}")
    table.edit("Ann", mood="Wild")
    table.act("do", "Ann")
    assert table.read("Ann", key) == value


@pytest.mark.parametrize("dice", ["d{die}", "d{max(4, die)}"])
def test_a_die_gives_its_sides_where_sides_are_written(dice):
    (told,) = SmallTable(f'do: {{roll: "{dice}"}}', SIDES).act("do", "Ann", faces="8")
    assert [it["die"] for it in told["dice"]] == ["d8"]


def test_two_of_no_dice_are_none():
    assert SmallTable('do: {roll: "2{die}"}').act("do", "Ann")[0]["outcome"] == "0"


def test_no_cards_can_be_drawn():
    table = SmallTable('do: {roll: {deck: fate, count: gold}, says: "It is worth {value + 1}."}')
    assert table.act("do", "Ann")[0]["text"] == "It is worth 1."


def test_an_exploded_die_is_the_best_of_its_pool():
    exploding = ("{count: 2}", "{count: 2, explode: true}")
    table = SmallTable('do: {roll: test, says: "{best(pool)}, {worst(pool)}"}', exploding)
    assert table.act("do", "Ann", faces="6 2 3")[0]["text"] == "9, 2"


def test_a_made_up_thing_with_no_name_yet_reads_the_table():
    bounded = ("hp: {type: track}", "hp: {type: track, max: 3 + count(party), random: d6}")
    table = SmallTable("do: {effects: [{place: creature}]}", bounded)
    table.act("do", "Ann", faces="6")
    assert table.read("Creature", "hp") == 5


def test_dice_in_an_entry_are_rolled_for_what_the_table_starts_with():
    start = ("wagon: {type: list, of: item}", "wagon: {type: list, of: item, default: [rope]}")
    table = SmallTable("", start, ROLLED_ROPE)
    assert 1 <= table.read(table.things("table", "wagon")["Rope"], "worth") <= 6
    assert table.view["leftovers"] == []


def test_dice_in_an_entry_that_is_only_listed_are_not_left_over():
    gear = ("slots: {type: numbers}", "slots: {type: list, of: item, in_play: false}")
    table = SmallTable("", gear, ("[1, 2, 4]", "[rope]"), ROLLED_ROPE)
    table.act("take:character.calling", "Ann", entry="mage")
    assert table.sheet("Ann")["leftovers"] == []


def test_a_carried_things_number_follows_a_bound_that_moves():
    bounded = ("worth: {type: number}", "worth: {type: number, max: luck}")
    table = SmallTable("", bounded, ("axe: {}", "axe: {worth: 3}"))
    table.edit("Ann", luck=1)
    assert table.read(table.things("Ann", "pack")["Axe"], "worth") == 1
    assert table.sheet("Ann")["leftovers"] == []


def test_what_is_added_for_a_moves_makers_is_not_added_for_others_who_roll():
    adds = ("characters:", "adds: [{to: rally, bonus: luck, label: Luck}]\ncharacters:")
    table = SmallTable("rally: {roll: {check: test, skill: 0, each: self + creature}}", adds)
    table.place()
    (told,) = table.act("rally", "Ann", faces="3 3 3 3")
    assert {"Ann: Hit", "Rat: Miss"} <= set(told["flags"])


def test_a_thing_cannot_amend_the_move_that_made_it():
    table = SmallTable("""
        dig: {roll: d6, effects: [{add: pack, entry: rope}]}
        help: {on: item, amends: dig, with: {total: total + 1}}""")
    table.act("dig", "Ann")
    pack = table.things("Ann", "pack")
    assert [name for name in pack if "help" in table.offered(pack[name])] == ["Axe", "Chill"]


def test_an_amendment_keeps_a_page_that_has_been_written_on_and_leaves_the_past_alone():
    table = SmallTable("""
        muse: {roll: d6, effects: [{add: diary, text: "Day {total}"}]}
        retry: {amends: muse, anew: all}""")
    table.act("muse", "Ann", faces="1")
    table.act("muse", "Ann", faces="2")
    table.edit(table.things("Ann", "diary")["Day 2"], writing="Rain.")
    before = table.session
    was = json.dumps(before.state)
    table.act("retry", "Ann", faces="3")
    assert list(table.things("Ann", "diary")) == ["Day 1", "Day 2", "Day 3"]
    assert json.dumps(before.state) == was


def test_a_player_is_not_offered_a_choice_again_after_a_secret_went_into_it():
    table = SmallTable("""
        look:
          outcomes: {Seen: {choose: {Count: {effects: [{gain: gold, by: count(creature)}]}}}}""")
    table.act("reseat", character=table.id("Ann"), seat="ann")
    table.act("place:creature", entry="rat", hidden=True)

    def waiting():
        return table.session.seen_by("ann").look().holder(table.id("Ann")).state.get("choices")

    table.act("look", "Ann")
    assert waiting()
    table.act("choose:look:Seen", "Ann", option="Count")
    assert not waiting()


@pytest.mark.parametrize(
    "effect",
    [
        '{add: pack, with: {text: "Bane of {foe}"}}',
        '{add: pack, entry: rope, with: {motto: "Bane of {foe}"}}',
        '{set: pack.name, text: "Bane of {foe}"}',
    ],
)
def test_a_hidden_name_is_not_written_on_an_open_thing(effect):
    move = f"forge: {{asks: {{foe: {{type: choice, among: creature}}}}, effects: [{effect}]}}"
    table = SmallTable(move, ("worth: {type: number}", "motto: {}"))
    table.act("place:creature", entry="rat", name="Vampire", hidden=True)
    table.act("forge", "Ann", foe=table.id("Vampire"))
    seen = table.session.seen_by("player")
    assert "Bane of something hidden" in json.dumps(seen.state)
    assert "Vampire" not in json.dumps([seen.state, seen.log])


def test_a_bag_gets_no_fields_or_moves_from_what_is_in_it():
    wand = "wand: {fields: {charges: {type: counter}}, moves: {zap: {on: item, roll: d6}}}"
    table = SmallTable(
        "do: {roll: d6}",
        ("axe: {}", f"axe: {{}}, bag: {{inside: [wand]}}, {wand}"),
        ("pack: [axe, chill]", "pack: [bag]"),
    )
    bag = table.session.look().holder(table.things("Ann", "pack")["Bag"])
    (inner,) = bag.things("inside")
    assert [any("charges" in key for key in it.visible()) for it in (bag, inner)] == [False, True]
    offers = every_offer(table.view)
    assert {it["target"] for it in offers if "zap" in it["move"]} == {inner.id}


def test_a_value_given_in_place_of_an_entrys_dice_leaves_nothing_over():
    place = "do: {effects: [{place: creature/rat, with: {hp: 9}}]}"
    table = SmallTable(place, ("hp: 2,", "hp: 2d4,"))
    table.act("do", "Ann")
    (rat,) = table.session.look().holders("creature")
    assert rat["hp"]["current"] == 9
    assert table.view["leftovers"] == []


def test_a_follow_up_reads_an_amendments_value_after_a_further_amendment():
    table = SmallTable("""
        try: {roll: {check: test, skill: 0}}
        pray: {amends: try, values: {debt: 4}, with: {skill: skill + 1}}
        strain: {amends: try, with: {skill: skill + 1}}
        repay: {after: pray, effects: [{gain: gold, by: debt}]}""")
    table.act("try", "Ann", faces="1 2")
    for move in ("pray", "strain", "repay"):
        table.act(move, "Ann")
    assert table.read("Ann", "gold") == 4


def test_an_entry_beside_place_is_told_where_it_goes():
    (told,) = problems(text_with("do: {effects: [{place: creature, entry: rat}]}"))
    assert "Write `place: creature/rat`" in told


def test_an_amendments_choice_is_that_of_the_thing_which_amends():
    table = SmallTable(
        """
        try: {roll: {check: test, skill: 0}}
        brandish:
          on: item
          amends: try
          outcomes:
            Miss: {choose: {Sell: {when: worth > 0, effects: [{gain: gold, by: worth}]}}}""",
        ("axe: {}", "axe: {worth: 7}"),
    )
    table.act("try", "Ann", faces="1 2")
    table.act("brandish", table.things("Ann", "pack")["Axe"])
    table.act("choose:brandish:Miss@character", "Ann", option="Sell")
    assert table.read("Ann", "gold") == 7
