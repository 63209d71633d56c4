"""The alphabetical order of each language, for the site's index and the printed one."""

import re
import unicodedata
from functools import cache

from playaid.search.words import base_language, fold
from playaid_engine.words import pgettext

_ALPHABETS = """
    cs=cč,rř,sš,zž da=zæøå es=nñ et=sšzž,wõäöü fi=zåäö hr=cčć,dđ,sš,zž hu=oö,uü lt=cč,sš,zž
    is=aá,dð,eé,ií,oó,uú,yý,zþæö lv=cč,gģ,kķ,lļ,nņ,sš,zž nb=zæøå nn=zæøå no=zæøå ro=aăâ,iî,sș,tț
    pl=aą,cć,eę,lł,nń,oó,sś,zźż ru=ий sk=aä,cč,oô,rř,sš,zž sl=cč,sš,zž sv=zåäö bg=ий
    tr=cç,gğ,hı,oö,sş,uü uk=гґ,еє,иіїй vi=aăâ,dđ,eê,oôơ,uư fa=بپ,جچ,زژ
"""
"""Runs of letters that follow one another. Any other letter counts without its accents."""
_NUMBERING = re.compile(r"^[\d.]+[.):]\s+")
_LATE_LETTER = 0x9FA0
_KANA = {katakana: katakana - 0x60 for katakana in range(0x30A1, 0x30F7)}


@cache
def own_letters(language: str) -> dict[str, str]:
    """Those that do not stand where Unicode has them, each with what it is sorted as."""
    runs = dict(it.split("=") for it in _ALPHABETS.split()).get(base_language(language), "")
    return {
        letter: run[0] + chr(_LATE_LETTER + place)
        for run in runs.split(",")
        for place, letter in enumerate(run[1:])
    }


def articles() -> str:
    return pgettext("first words that an index sorts without", "the a an")


def unnumbered(name: str) -> str:
    return _NUMBERING.sub("", " ".join(name.split()))


def without_article(name: str) -> str:
    first, _, rest = name.partition(" ")
    return rest if rest and first.lower() in articles().lower().split() else name


def filed(name: str, language: str) -> tuple[str, str]:
    """What a name is sorted as, and the initial that it stands under."""
    own, plain = own_letters(language), unicodedata.normalize("NFC", name).lower()
    words = re.sub(r"[^\w\s]|_", "", re.sub("[-/]", " ", plain)).translate(_KANA).split()
    plain = without_article(" ".join(words))
    key = fold("".join(own.get(it, it) for it in plain) if own else plain)
    key = re.sub(r"\d+", lambda it: it[0].zfill(9), key)
    if not key[:1].isalpha():
        return key, "#"
    if unicodedata.name(key[0], "").startswith("CJK"):  # There are too many to head a part each.
        return key, "字"
    return key, plain[0].upper() if plain[0] in own else key[0]
