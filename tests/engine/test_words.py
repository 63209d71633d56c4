import gettext

import pytest

from playaid_engine.words import _, ngettext, speaking, spoken

RUSSIAN_RULE = gettext.c2py(
    "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
)
CATALOGUE = {
    "messages": {
        "{name} joins": ["{name} в игре"],
        "{count} die": ["a{count}", "b{count}", "c{count}"],
    },
    "plurals": [RUSSIAN_RULE(count) for count in range(200)],
}


@pytest.mark.parametrize("count", [0, 1, 2, 11, 21, 111, 199, 200, 201, 1012, 1022])
def test_a_count_takes_the_form_that_gettext_gives_it(count):
    with speaking(CATALOGUE):
        assert (
            ngettext("{count} die", "{count} dice", count) == f"{'abc'[RUSSIAN_RULE(count)]}{count}"
        )


def test_a_label_made_earlier_is_spoken_anew_but_a_players_words_are_not():
    label = _("{name} joins", name="{Ada}")
    with speaking(CATALOGUE):
        assert (spoken(label), spoken("{name} joins")) == ("{Ada} в игре", "{name} joins")
    assert spoken(label) == "{Ada} joins"
