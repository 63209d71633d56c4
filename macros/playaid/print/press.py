"""Runs Typst. A PDF is kept under a digest of all that went into it, and so is made only once."""

import json
import shutil
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import version
from pathlib import Path

import typst

from playaid.print import forms
from playaid.print.fonts import Fonts
from playaid.print.nodes import Data
from playaid.runtime.cache import cache_folder, digest, store
from playaid_engine.errors import Refusal

_TEMPLATES = Path(__file__).with_name("templates")
_UNUSED_SECONDS = 30 * 24 * 60 * 60


@dataclass(frozen=True)
class Job:
    """One PDF. `document` is what templates/main.typ reads."""

    path: str
    document: Data
    paper: str
    fonts: Fonts
    pictures: frozenset[Path] = frozenset()

    @cached_property
    def source(self) -> str:
        return json.dumps(self.document, ensure_ascii=False, separators=(",", ":"))

    @cached_property
    def kept(self) -> Path:
        name = digest(_machinery(), self.fonts.version, self.paper, self.source)
        return cache_folder() / "pdfs" / f"{name}.pdf"

    def pdf(self) -> bytes:
        if not self.kept.is_file():
            store(self.kept, self._typeset())
        self.kept.touch()
        return self.kept.read_bytes()

    def _typeset(self) -> bytes:
        # Typst reads nothing outside its root, which holds only the templates and these pictures.
        with tempfile.TemporaryDirectory() as scratch:
            root = Path(scratch)
            for file in [*_TEMPLATES.glob("*.typ"), *self.pictures]:
                shutil.copyfile(file, root / file.name)
            try:
                pdf = typst.compile(
                    root / "main.typ",
                    font_paths=self.fonts.loaded,
                    sys_inputs={"document": self.source, "paper": self.paper},
                )
            except typst.TypstError as error:
                raise Refusal(
                    f"{self.path} could not be typeset: {error.message}. "
                    "To build without PDFs, give the plugin the option `print: false`."
                ) from error
        fillable = any(part.get("blank") for part in self.document["parts"])
        return forms.with_fields(pdf) if fillable else pdf


def forget_unused() -> None:
    """Every edit leaves an old book in the cache."""
    for file in (cache_folder() / "pdfs").glob("*.pdf"):
        with suppress(OSError):  # Another build may be doing the same.
            if time.time() - file.stat().st_mtime > _UNUSED_SECONDS:
                file.unlink()


@cache
def _machinery() -> str:
    files = [*sorted(_TEMPLATES.glob("*.typ")), Path(forms.__file__)]
    return digest(version("typst"), version("pypdf"), *(file.read_bytes() for file in files))
