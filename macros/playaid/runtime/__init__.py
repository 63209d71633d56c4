"""Everything that a built site runs in the browser: modules, styles, fonts and Python."""
