"""Every limit on input, in one place. The manual's table of limits is tested against these."""

DICE = 1_000
"""Dice thrown in one roll, re-rolls and explosions included."""
SIDES = 10_000
EXPRESSION_LENGTH = 500
"""Characters in a dice expression or a formula."""
NESTING = 30
"""Depth of brackets in an expression, and of lists and mappings in a file."""
NUMBER = 10**9
HANDS = 50_000
"""Hands that a check tells apart, and that its odds may go through."""
EXPLOSION_ODDS = 10_000
"""A check's odds follow an exploding die until fewer than one throw in this many goes on."""
STORED_HANDS = 500
TABLE_DEPTH = 20
TABLE_CALLS = 1_000
"""Calls of other tables in one roll."""
DRAWS = 100
"""Different rows or cards that are drawn at once."""
DECKS = 20
DECK_CARDS = 1_000
TEXT_LENGTH = 20_000
"""Characters in one field of a character."""
LIST_LENGTH = 200
JOURNAL_PAGES = 10_000
DATA_FILE_BYTES = 5_000_000
YAML_VALUES = 500_000
"""Values in a data file once its aliases are expanded."""
LINK_BYTES = 1_000_000
"""What a link may hold after decompression."""
LINKS = 50
"""Posts with links that are pasted at once."""
IMPORT_BYTES = 60_000_000
ODDS_STEPS = 12_000_000
"""Work that the odds of one dice expression may take, in turns of a simple loop."""
IMPORT_VALUES = 2_000_000
"""Brackets and commas in an imported file, which decide the memory that reading it takes."""
THINGS = 200
"""Characters at one table, and as many of each other kind of thing."""
ENTRIES = 5_000
"""Of one kind."""
MOVES = 1_000
"""In one game's data, with those that entries bring."""
EFFECTS = 50
"""In one list of effects."""
EMBED_DEPTH = 20
EMBEDDED_LINES = 50_000
"""In one page of a vault, with all that its embeds embed."""
LIVE_SEATS = 12
LIVE_TABS = 4
"""Of one seat."""
LIVE_RATE = 20
"""Messages in a second from one seat."""
LIVE_WAITING = 50
"""A player's moves that the GM's device has not yet answered."""
LIVE_BYTES = 250_000
LIVE_UNPACKED_BYTES = 4_000_000
