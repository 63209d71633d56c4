"""The GM's side of a live table: players' moves in, and each seat's view out."""
