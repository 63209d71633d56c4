"""What always holds of a search, in any language and in a book of any size."""

import re
import shutil
from random import Random

import pytest
import snowballstemmer
from playwright.sync_api import expect

from benchmarks import large_book
from playaid.search.words import STEMMERS, fold, words_of
from tests.support import chance
from tests.support.searching import find
from tests.support.sites import CONFIG, build_site, write_site

FORMS = {
    "ar": ("السيف", "كيف سيف"),
    "ca": ("espases", "com les espasa"),
    "cs": ("zbraněmi", "jak zbraně"),
    "da": ("våbnene", "hvordan våbnet"),
    "de": ("Heilkräuter", "wo sind die kraeuter"),
    "el": ("ασπίδες", "τι είναι ασπίδα"),
    "en": ("moving", "how do I move"),
    "eo": ("glavojn", "kio estas glavo"),
    "es": ("heridas", "qué es una herida"),
    "et": ("kilbiga", "mis on kilbid"),
    "eu": ("ezpatak", "zer da ezpataren"),
    "fa": ("کیمیا", "كيمياها"),
    "fi": ("taistelussa", "mikä on taistelut"),
    "fr": ("blessures", "c'est quoi une blessure"),
    "ga": ("draíochta", "cad é draíocht"),
    "hi": ("तलवारों", "क्या है तलवारें"),
    "hu": ("kardok", "mi a kardot"),
    "hy": ("վահաններ", "և վահանը"),
    "id": ("serangan", "bagaimana diserang"),
    "it": ("ferite", "come una ferita"),
    "lt": ("kardais", "kas kardas"),
    "nb": ("sverdene", "hva er sverdet"),
    "ne": ("तरवारहरू", "के हो तरवारले"),
    "nl": ("zwaarden", "wat is een zwaard"),
    "pl": ("mieczami", "co to mieczem"),
    "pt": ("ferimentos", "o que é um ferimento"),
    "ro": ("scuturile", "ce este scuturi"),
    "ru": ("ранами", "что такое раны"),
    "sr": ("oklopima", "šta je oklopa"),
    "st": ("dipula", "le dipulang"),
    "sv": ("sköldarna", "vad är skölden"),
    "ta": ("கேடயங்கள்", "என்ன கேடயம்"),
    "tr": ("kalkanlar", "nasıl kalkanda"),
    "uk": ("ранами", "що рани"),
    "yi": ("שװערדן", "װאָס איז שװערד"),
}
"""A word as a book has it, and a question with another form of it."""


def site_of(tmp_path, pages, config=CONFIG):
    files = {f"docs/{name}.md": text for name, text in pages.items()}
    return build_site(write_site(tmp_path, {"mkdocs.yml": config, **files}))


def said(results):
    return [it["name"] or it["preview"] for it in results]


def test_every_stemmer_has_a_case():
    assert {STEMMERS[it] for it in FORMS} == set(STEMMERS.values())
    assert set(snowballstemmer.algorithms()) - {"porter", "dutch_porter"} <= {*STEMMERS.values()}


def test_a_question_finds_another_form_of_its_word_in_every_language(page, serve, tmp_path):
    files = {"mkdocs.yml": CONFIG, "docs/index.md": "# Home"}
    for code, (written, _) in FORMS.items():
        files[f"site_data/g{code}/game.yml"] = f"name: Game {code}\nlanguage: {code}\n"
        files[f"docs/g{code}/index.md"] = f"# X\n\n1 {written} 2\n\n3 4"
    url, missed = serve(build_site(write_site(tmp_path, files))).url, {}
    for code, (written, question) in FORMS.items():
        page.goto(f"{url}g{code}/")
        [found] = find(page, [question], f"g{code}", 1)
        if said(found) != [f"1 {written} 2"]:
            missed[code] = said(found)
    assert missed == {}


EVERYDAY = {
    "en": {"how do I heal": "Recovery", "I am hurt": "Damage", "level up": "Experience"},
    "de": {"wie heile ich": "Erholung", "ich bin verletzt": "Schaden", "XP": "Erfahrung"},
    "fr": {"comment se soigner": "Repos", "je suis blessé": "Dégâts", "XP": "Expérience"},
    "es": {"cómo me curo": "Descanso", "estoy herido": "Daño", "subir de nivel": "Experiencia"},
}


@pytest.mark.parametrize("language", EVERYDAY)
def test_everyday_words_find_their_family_in_each_shipped_language(page, serve, tmp_path, language):
    asked = EVERYDAY[language]
    config = CONFIG.replace("material", f"{{name: material, language: {language}}}")
    headings = "".join(f"\n\n## {it}" for it in asked.values())
    page.goto(serve(site_of(tmp_path, {"index": f"# 1{headings}"}, config)).url)
    assert [said(it) for it in find(page, asked)] == [[it] for it in asked.values()]


def test_the_build_and_the_browser_cut_and_fold_words_alike(page, small_site):
    page.goto(small_site(chance.FILES))
    letters = [*"aZß é-’_½²ﬁİıØæŁ.ёЙςΣאָكيىةـأ竜はドーกำก่क्षि한1٣", "e\u0301", "\u200c", "𠮷", " "]
    random = Random(0)
    texts = ["".join(random.choices(letters, k=8)) for _ in range(2000)]
    cut = "async (texts) => texts.map((await import('playaid/words/matching.js')).wordsOf)"
    built = [[it for it in map(fold, words_of(text)) if it] for text in texts]
    differ = [
        it for it in zip(texts, page.evaluate(cut, texts), built, strict=True) if it[1] != it[2]
    ]
    assert differ == []


def test_a_large_book_finds_what_reading_it_finds_and_fetches_little(page, serve, tmp_path):
    pages = {f"p{number}": large_book.page(number).split("\n", 1)[1] for number in range(60)}
    pages = {name: re.sub(r"The way from .*|[#*|-]", "", text) for name, text in pages.items()}
    site = site_of(tmp_path, {"index": "# Home", **pages})
    stem = snowballstemmer.stemmer("english").stemWord
    blocks = [it for text in pages.values() for it in text.split("\n\n") if it.strip()]
    stems = [({stem(word) for word in re.findall("[a-z]+", it.lower())}, it) for it in blocks]
    page.goto(serve(site).url)
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    find(page, [large_book.vocabulary()[50] + " "], most=1)
    assert 0 < sum("/search/" in it for it in fetched) <= 3 < len([*site.glob("**/search/*/*")]) / 5
    random = Random(0)
    for _ in range(30):
        words = random.sample(large_book.vocabulary()[:60], 2)
        asked = [word + random.choice(["", "s", "ing"]) for word in words]
        [found] = find(page, [f"what is the {asked[0]} of {asked[1]}?  "])
        having = {
            " ".join(text.split()): count
            for own, text in stems
            if (count := len(own & {*map(stem, asked)}))
        }
        assert sorted(said(found)) == sorted(having), asked
        counts = [having[it] for it in said(found)]
        assert counts == sorted(counts, reverse=True), asked


RULES = {
    "index": "# Home\n\nWelcome.",
    "a-loot": "# Loot\n\n| d2 | Find | Note |\n|-|-|-|\n"
    "| 1 | Rope | Stops a grapple |\n| 2 | Key | Brass |",
    "b-more": '# More\n\n!!! option "Rough play"\n    A parry costs a turn.\n\n'
    "## Feints (optional)\n\nA riposte is free.",
    "c-rules": "# Rules\n\nTo grapple, roll Might.\n\nA parry stops one blow.\n\n"
    "A riposte costs a point.\n\n## Recovery\n\nSleep.\n\n"
    "## Wounded pride\n\n## Wounds\n\n## Wounded",
}


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("grapple", ["To grapple, roll Might.", "Rope"]),
        ("parry", ["A parry stops one blow.", "A parry costs a turn."]),
        ("riposte", ["A riposte costs a point.", "A riposte is free."]),
        ("how do I heal", ["Recovery"]),
        ("wounded", ["Wounded", "Wounds"]),
        ("wounds", ["Wounds", "Wounded"]),
    ],
)
def test_the_order_of_results(page, small_site, query, first):
    files = {"mkdocs.yml": CONFIG} | {f"docs/{name}.md": text for name, text in RULES.items()}
    page.goto(small_site(files))
    assert said(find(page, [query], most=len(first))[0]) == first


def test_a_slip_is_offered_as_a_guess(page, serve, tmp_path):
    page.goto(serve(site_of(tmp_path, RULES)).url)
    expect(chance.search(page, "grappel")).to_contain_text("To grapple")
    status = page.get_by_role("dialog").get_by_role("status")
    expect(status).to_have_text("Did you mean “grapple”?")
    page.get_by_role("searchbox").fill("ripsote cost")
    status.get_by_role("button", name="Did you mean “riposte cost”?").click()
    expect(page.get_by_role("searchbox")).to_have_value("riposte cost")
    expect(page.locator(".pa-result").first).to_contain_text("A riposte costs a point")
    expect(status.get_by_role("button")).to_have_count(0)


def test_a_search_goes_on_when_the_site_is_published_anew(page, faults, serve, tmp_path):
    site = site_of(tmp_path / "old", RULES)
    page.goto(serve(site).url)
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("dialog")).to_contain_text("Ask in your own words")
    page.wait_for_load_state("networkidle")
    newer = site_of(tmp_path / "new", RULES | {"a-loot": "# Loot\n\nA walrus.\n\nA narwhal."})
    shutil.rmtree(site)
    shutil.copytree(newer, site)
    page.get_by_role("searchbox").fill("narwhal")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/a-loot/"))
    assert any("/search/" in it for it in faults)
    faults[:] = [it for it in faults if "404" not in it]
