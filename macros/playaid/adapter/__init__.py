"""The parts of `plugin.py`: what fits Playaid to MkDocs, Material and other plugins."""
