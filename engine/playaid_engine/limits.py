"""Every limit on input. The manual prints each, with its docstring, in this order."""

DICE = 1_000
"""Dice in one roll, re-rolls and explosions included."""
SIDES = 10_000
"""Sides of a die."""
EXPRESSION_LENGTH = 500
"""Characters in a dice expression or a formula."""
NESTING = 30
"""Depth of brackets in an expression, or of lists and mappings in a file."""
NUMBER = 10**9
"""Size of a number or a total."""
ODDS_STEPS = 12_000_000
"""Steps of work for the odds of an expression, which is about a second outside the browser."""
HANDS = 50_000
"""Hands that a check tells apart, for its odds: 19d6 if every face matters, and far more if they
are counted. A bigger pool still rolls."""
EXPLOSION_ODDS = 10_000
"""Odds against an explosion that a check's odds still follow. The odds command says if the rest
could matter."""
STORED_HANDS = 500
"""Hands stored for a roller, a table or dice in the text. Other rolls wait for the engine."""
TABLE_DEPTH = 20
"""Depth of tables that call each other."""
TABLE_CALLS = 1_000
"""Calls of other tables in one roll."""
DRAWS = 100
"""Different rows or cards drawn at once."""
DECKS = 20
"""Decks in a game."""
DECK_CARDS = 1_000
"""Cards in a deck."""
TEXT_LENGTH = 20_000
"""Characters in a field, or in a table's result."""
LIST_LENGTH = 200
"""Entries in a list on a sheet."""
JOURNAL_PAGES = 10_000
"""Pages in a journal."""
ENTRIES = 5_000
"""Entries of one kind."""
MOVES = 1_000
"""Moves in a game's data, with those that entries bring."""
EFFECTS = 50
"""Effects in one list."""
FURTHER_MOVES = 1_000
"""Moves that one move leads to."""
WAITING_CHOICES = 20
"""Choices that wait for one sheet. A further one passes over the oldest."""
SCRIPT_STEPS = 1_000
"""Steps written in one script."""
SCRIPT_ROUNDS = 1_000
"""Rounds of one `repeat`."""
STEPS_TAKEN = 10_000
"""Steps taken in one run of a script, counting each round's and each maker's."""
RUNS = 1_000_000
"""Runs in one playtest."""
RUNS_AT_A_TABLE = 2_000
"""Runs when the GM tries a fight."""
RESULT_WORDS = 60
"""Different values of a playtest's result that is in words."""
THINGS = 200
"""Characters at one table, and as many of each other kind of thing."""
EMBED_DEPTH = 20
"""Depth of embeds in a vault."""
EMBEDDED_LINES = 50_000
"""Lines that one page of a vault embeds, at any depth."""
QUERY_STEPS = 2_000_000
"""Steps in working out one of Dataview's queries."""
DATA_FILE_BYTES = 5_000_000
"""Bytes in a data file."""
YAML_VALUES = 500_000
"""Values in a data file, once YAML aliases are expanded."""
LINK_BYTES = 1_000_000
"""Bytes in a link, after decompression."""
QR_BYTES = 1_600
"""Bytes in a link that is printed as a QR code, which is then about 60 mm wide."""
BATCH_SHEETS = 200
"""Random characters in one PDF."""
MARKDOWN_POST = 2_000
"""Characters in one post in Markdown."""
BBCODE_POST = 10_000
"""Characters in one post in BBCode."""
LINKS = 50
"""Links pasted at once."""
STATUS_MOVES = 60
"""Moves that one status tells. It counts the earlier ones."""
REASON_LENGTH = 200
"""Characters in the GM's reason for declining a move."""
PLAYER_NAME = 24
"""Characters in a player's name."""
SHOWN_TITLE = 120
"""Characters in the title of what the GM shows. A longer one is cut."""
CALLS = 10
"""Rolls that one sheet has been called on to make, and has not."""
NAVIGATION_ENTRIES = 40
"""Entries in one list of the navigation that every page shows whole."""
NAVIGATION_NEIGHBOURS = 14
"""Entries of a longer list that a page shows beside its own."""
IMPORT_BYTES = 60_000_000
"""Bytes in an imported file."""
IMPORT_VALUES = 2_000_000
"""Values in an imported file, counted by its brackets and commas, which decide its memory."""
LIVE_SEATS = 12
"""Seats at a live table, besides the GM's."""
LIVE_TABS = 4
"""Open tabs of one seat. A further one replaces the oldest."""
LIVE_RATE = 20
"""Messages in a second from one seat. The rest are dropped, and sent again."""
LIVE_WAITING = 50
"""Moves of one seat that wait for the GM, and as many late ones."""
LIVE_BYTES = 250_000
"""Bytes in a live message."""
LIVE_UNPACKED_BYTES = 4_000_000
"""Bytes in a live message, after decompression."""
