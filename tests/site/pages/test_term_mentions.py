"""Which words of a text mention a term."""

import random
import re

import pytest

from playaid.pages.term_mentions import TermFinder
from playaid.site import BookTerm


def marked(text, *terms, language="en"):
    named = tuple(BookTerm(it, (), "/") if isinstance(it, str) else it for it in terms)
    for start, end, _term in reversed([*TermFinder(named, language).mentions(text)]):
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    return text


@pytest.mark.parametrize(
    ("language", "terms", "expected"),
    [
        ("en", ["Guard"], "Lose 2 [Guard], then guard the door with a city guard."),
        ("en", ["Guard"], "Guard the door. Guard it well! [Guard] 3. Your [Guard] is gone."),
        ("en", ["Guard"], "The Vanguard, the Life-Guard, the Guardian and the [Guard]’s dog."),
        ("en", ["save"], "[Save] it: she [saves], he [saved], but not the saviour."),
        ("en", ["Wounds"], "One [Wound], two [Wounds], no wounds."),
        ("en", ["singed", "reeling"], "[Singed] while singing, and [reeling] from a reel."),
        ("en", ["blow", "heavy blow"], "Two [heavy\nblows] and a [blow], heavy, [blow]."),
        ("en", ["Yes, and", "Yes"], "It is [Yes, and] or [Yes], but."),
        ("en", ["PC", "GM's move"], "The [PCs] dread a [GM’s move] on a pc."),
        ("de", ["Wunde", "Probe"], "Zwei [Wunden] nach drei [Proben], welch Wundbrand."),
        ("fr", ["armure", "dégât"], "L’[armure] réduit les [dégâts]."),
        ("ru", ["рана"], "С двумя [ранами] и ранцем."),
        ("hi", ["कवच"], "उसका [कवच] भारी है"),
        ("ja", ["判定", "回避判定"], "敵の攻撃には[回避判定]を行い、次の[判定]へ。"),
        ("zh", ["护甲"], "伤害减去[护甲]值。"),
    ],
)
def test_mentions(language, terms, expected):
    assert marked(re.sub(r"[][]", "", expected), *terms, language=language) == expected


def test_a_word_of_the_same_stem_can_be_excepted():
    wound = BookTerm("Wunde", (), "/", unless=("Wunder",))
    assert marked("Ein Wunder: 0 Wunden.", wound, language="de") == "Ein Wunder: 0 [Wunden]."


def test_other_words_and_excepted_phrases_are_no_mentions():
    guard = BookTerm("Guard", ("health",), "/", unless=("City Guard",))
    turn = BookTerm("turn", (), "/", linked=False)
    text = "The City Guards turn to health, and lose Guard."
    assert marked(text, guard, turn) == text.replace("lose Guard", "lose [Guard]")


@pytest.mark.parametrize("seed", range(20))
def test_the_longest_whole_term_wins_as_in_a_plain_search(seed):
    chance, words = random.Random(seed), ["ox", "box", "oxbow", "red", "tar", "star"]
    names = {" ".join(chance.choices(words, k=chance.randint(1, 3))) for _ in range(6)}
    text = "".join(chance.choice(words) + chance.choice([" ", " ", ", "]) for _ in range(200))
    plain = rf"\b({'|'.join(sorted(names, key=len, reverse=True))})\b"
    assert marked(text, *sorted(names)) == re.sub(plain, r"[\1]", text)
