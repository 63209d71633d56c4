"""`new --book`: copies a book that was written for another tool, and tells how it fared."""
