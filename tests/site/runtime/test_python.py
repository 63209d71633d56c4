from playaid.runtime.bare_source import bare
from playaid.runtime.pyodide_internals import trim
from playaid.runtime.python import engine_archive, engine_sources, names_imported
from playaid.runtime.python314 import unpack

LIBRARY = {
    "boot.py": b"import eager\ndef later(): import idle",
    "eager.py": b"try:\n import pkg.part\nexcept ImportError: pass",
    "pkg/__init__.py": b"",
    "pkg/part.py": b"from . import sibling\nif __name__ == '__main__': import idle",
    "pkg/sibling.py": b"from boot import later",
    "pkg/unused.py": b"",
    "tool.py": b"class Tool:\n def use(self): import lazy, pdb",
    "lazy.py": b"",
    "pdb.py": b"",
    "idle.py": b"",
}


def test_starting_needs_only_what_is_imported_at_the_top():
    kept = {"boot.py", "eager.py", "pkg/__init__.py", "pkg/part.py", "pkg/sibling.py"}
    assert trim(LIBRARY, ["boot"], []).keys() == kept


def test_a_module_in_use_brings_what_its_functions_import():
    assert trim(LIBRARY, [], ["tool"]).keys() == {"tool.py", "lazy.py"}


def test_imports_are_found_in_functions_and_in_the_names_of_codecs():
    source = "def f(text):\n from xml import dom\n return text.encode('Windows-1252')"
    assert names_imported([source, "not python ("]) == {"xml", "xml.dom", "encodings.cp1252"}


def test_the_browser_gets_what_the_door_and_the_systems_import_even_late():
    shipped = unpack(engine_archive())
    expected = ["__init__", "api", "checks/__init__", "checks/lab", "systems/basra/votes"]
    assert {f"playaid_engine/{name}.py" for name in expected} <= shipped.keys()


def test_what_only_the_build_runs_is_not_shipped():
    build_only = "playaid_engine/roll_tables/odds.py"
    assert build_only in engine_sources().keys() - unpack(engine_archive()).keys()


def test_a_bare_module_does_the_same_without_its_docstrings_and_annotations():
    source = b"""
from dataclasses import dataclass
@dataclass
class Pair:
    "Two."
    left: int = 1
    def doubled(self, by: Unknown = 2) -> Unknown:
        "Twice."
        return self.left * by
"""
    exec(bare(source), names := {"__name__": "builtins"})
    assert names["Pair"](left=4).doubled() == 8
    assert b"Tw" not in bare(source)
