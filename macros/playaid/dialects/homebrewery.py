"""A brew from the Homebrewery, in its V3 or its legacy markup."""

from playaid.dialects.markdown_folder import MarkdownFolder


class Brew(MarkdownFolder):
    DRAWN_FENCES = ("metadata", "css")
