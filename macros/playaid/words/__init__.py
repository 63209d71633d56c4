"""The one catalogue of all that readers see: gathering its English, and reading a translation."""
