"""Players' questions about our six games find their rules."""

from pathlib import Path

import pytest

from tests.support.questions import read_questions
from tests.support.searching import find

QUESTIONS = Path(__file__).with_name("questions")


@pytest.mark.parametrize("file", sorted(QUESTIONS.iterdir()), ids=lambda it: it.stem)
def test_nine_questions_in_ten_find_their_rule_in_the_first_three(page, site_url, built_site, file):
    page.goto(site_url)
    questions, missed = read_questions(file, built_site), []
    for game, question, answers in questions:
        [results] = find(page, [question], game, 3)
        if not answers & {f"{it['url']}#{it['anchor']}" for it in results}:
            missed.append(question)
    assert len(missed) <= len(questions) / 10, missed


FIRST = {
    ("dungeon", "healing"): ["Take a breather", "Bandages"],
    ("fu", "healing"): ["Recovery"],
    ("dungeon", "wounded"): ["Getting hurt"],
    ("dungeon", "hitpoints"): ["Getting hurt"],
    ("you", "wounded"): ["Wounds"],
    ("dungeon", "how do I help"): ["Saves"],
    ("playbook", "how do I help"): ["Lend a hand"],
    ("dungeon", "level up"): ["Gain a level"],
    ("fu", "can I reroll"): ["Spending points"],
    ("dungeon", "resting"): ["Take a breather"],
    ("fu", "how do I get points"): ["Earning points"],
    ("fu", "reroll"): ["Spending points"],
}


def test_a_rule_comes_first_for_a_player_who_does_not_know_its_name(page, site_url):
    page.goto(site_url)
    first = {
        (game, query): [it["name"] for it in find(page, [query], game, len(names))[0]]
        for (game, query), names in FIRST.items()
    }
    assert first == FIRST
    cards = find(page, ["ace of diamonds", "queen of hearts", "7 of clubs"], "journal", 1)
    assert [it["preview"] for [it] in cards] == ["Card: A♦", "Card: Q♥", "Card: 7♣"]
    [anywhere] = find(page, ["wounded"], most=3)
    assert {"Getting hurt", "Wounds"} <= {it["name"] for it in anywhere}
