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
"""Unordered hands that the odds of a check may go through."""
STORED_HANDS = 500
TABLE_DEPTH = 20
TABLE_CALLS = 1_000
"""Calls of other tables in one roll."""
TEXT_LENGTH = 20_000
"""Characters in one field of a character."""
LIST_LENGTH = 200
DATA_FILE_BYTES = 5_000_000
YAML_VALUES = 500_000
"""Values in a data file once its aliases are expanded."""
LINK_BYTES = 1_000_000
"""What a link may hold after decompression."""
IMPORT_BYTES = 20_000_000
ODDS_STEPS = 12_000_000
"""Work that the odds of one dice expression may take, in turns of a simple loop."""
IMPORT_VALUES = 2_000_000
"""Brackets and commas in an imported file, which decide the memory that reading it takes."""
THINGS = 200
"""Characters at one table, and as many of each other kind of thing."""
