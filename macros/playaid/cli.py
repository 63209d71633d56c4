"""The `playaid` command. Each subcommand is imported when it is asked for, so rolls start fast."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from playaid_engine.errors import Refusal

_MODULES = {
    "new": "playaid.commands.new",
    "serve": "playaid.commands.building",
    "build": "playaid.commands.building",
    "check": "playaid.commands.building",
    "roll": "playaid.commands.roll",
    "odds": "playaid.commands.odds",
    "play": "playaid.commands.play",
    "character": "playaid.commands.character",
    "tables": "playaid.commands.tables",
    "schema": "playaid.commands.schema",
    "words": "playaid.commands.words",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        module = _MODULES.get(cmd_name)
        return getattr(import_module(module), cmd_name) if module else None

    def main(self, *args: Any, **kwargs: Any) -> Any:
        gc.set_threshold(20_000)  # A command keeps most of what it makes, so searches find little.
        atexit.register(gc.freeze)  # Nor is there need for a last one.
        # Output is UTF-8 whatever the locale says, so that names and charts come through whole.
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="replace")
        return super().main(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            pointer = getattr(refusal, "pointer", None)
            raise click.ClickException(
                f"{refusal}\n{pointer()}" if pointer else f"{refusal}"
            ) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="playaid")
def main() -> None:
    """Turn Markdown and a few data files into a rulebook that can be played."""
