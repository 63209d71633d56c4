"""Which PDFs a game has and where they lie, so that pages can link to them before they exist."""

from urllib.parse import quote

from playaid_engine.model import Game

PAPERS = {"a4": "A4", "letter": "Letter"}
RULEBOOK = "rulebook"
TABLE_PACK = "table-pack"
REFERENCE = "reference"
BLANK_SHEET = "blank-sheet"
CARDS = "cards"


def documents(game: Game) -> dict[str, str]:
    """Titles by name, not counting the pre-gens' own sheets."""
    has_cards = any(adventure.obstacles for adventure in game.adventures.values())
    candidates = [
        (RULEBOOK, "Rulebook", True),
        (TABLE_PACK, "Table pack: all that an evening needs", game.checks or game.sheet),
        (REFERENCE, "Rules reference", game.checks),
        (BLANK_SHEET, "Blank sheet, fillable", game.sheet),
        (CARDS, "Obstacle cards", has_cards),
    ]
    return {name: title for name, title, exists in candidates if exists}


def pregen(id: str) -> str:
    return f"pregen-{id}"


def path(game: Game, document: str, paper: str) -> str:
    return f"print/{game.id}/{document}-{paper}.pdf"


def pregen_fragment(id: str) -> str:
    """On the game's play page, this opens the pre-gen ready to play."""
    return f"#pregen={quote(id)}"
