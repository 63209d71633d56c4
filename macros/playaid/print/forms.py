"""Makes a blank sheet fillable.

Typst has no form fields. The template draws a link where each belongs, which gives its place and
its tag, and those links become fields here.
"""

import json
from io import BytesIO
from typing import Any

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    PdfObject,
    TextStringObject,
)

_SCHEME = "playaid-field:"
_PRINTED, _MULTILINE = 1 << 2, 1 << 12
_FONT = {"/Type": "/Font", "/Subtype": "/Type1"}
_FONTS = {
    "/Helv": _FONT | {"/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"},
    "/ZaDb": _FONT | {"/BaseFont": "/ZapfDingbats"},
}
_CROSS = b"1.4 w 1 J 2.5 2.5 m 7.5 7.5 l 2.5 7.5 m 7.5 2.5 l S"


def with_fields(pdf: bytes) -> bytes:
    writer = PdfWriter(clone_from=BytesIO(pdf))
    marks = {"/Yes": _drawing(writer, _CROSS), "/Off": _drawing(writer, b"")}
    found = []
    for page in writer.pages:
        for reference in page.annotations or ():
            annotation = reference.get_object()
            if (address := annotation.get("/A", {}).get("/URI", "")).startswith(_SCHEME):
                _make_field(annotation, json.loads(address.removeprefix(_SCHEME)), marks)
                found.append(reference)
    _retag(writer.root_object["/StructTreeRoot"])
    writer.root_object.update(_pdf({"/AcroForm": {"/Fields": found, "/DR": {"/Font": _FONTS}}}))
    result = BytesIO()
    writer.write(result)
    return result.getvalue()


def _make_field(link: DictionaryObject, field: dict[str, str], marks: dict[str, Any]) -> None:
    for key in ("/A", "/Border", "/Contents", "/QuadPoints"):
        link.pop(key, None)
    entries: dict[str, Any] = {
        "/Subtype": "/Widget",
        "/F": _PRINTED,
        # A full stop would make the name a path.
        "/T": TextStringObject(field["name"].replace(".", "·")),
        "/TU": TextStringObject(field["label"]),
    }
    if field["kind"] == "tick":
        entries |= {"/FT": "/Btn", "/V": "/Off", "/AS": "/Off", "/AP": {"/N": marks}}
        # Readers that draw their own marks take this one, a cross in Zapf Dingbats.
        entries["/DA"] = TextStringObject("/ZaDb 0 Tf 0 g")
        entries["/MK"] = {"/CA": TextStringObject("8")}
    else:
        is_note = field["kind"] == "note"
        entries |= {
            "/FT": "/Tx",
            # At size 0, a reader shrinks the text until it fits.
            "/DA": TextStringObject("/Helv 0 Tf 0 g"),
            "/Ff": _MULTILINE if is_note else 0,
            "/Q": int(field["kind"] == "number"),
        }
    link.update(_pdf(entries))


def _retag(root: Any) -> None:
    """Tell screen readers that what was a link is now a field."""
    waiting = [root]
    while waiting:
        element = waiting.pop().get_object()
        if isinstance(element, ArrayObject):
            waiting += element
        elif isinstance(element, DictionaryObject) and "/K" in element:
            kids = element["/K"]
            kids = kids if isinstance(kids, ArrayObject) else ArrayObject([kids])
            if any(_is_field(kid.get_object()) for kid in kids):
                element[NameObject("/S")] = NameObject("/Form")
            waiting += kids


def _is_field(kid: Any) -> bool:
    return isinstance(kid, DictionaryObject) and "/Obj" in kid and "/FT" in kid["/Obj"]  # type: ignore[operator]


def _drawing(writer: PdfWriter, operators: bytes) -> PdfObject:
    stream = DecodedStreamObject()
    stream.set_data(operators)
    stream.update(_pdf({"/Type": "/XObject", "/Subtype": "/Form", "/BBox": [0, 0, 10, 10]}))
    return writer._add_object(stream)


def _pdf(value: Any) -> Any:
    """Plain strings stand for names."""
    match value:
        case PdfObject():
            return value
        case dict():
            return DictionaryObject({NameObject(key): _pdf(each) for key, each in value.items()})
        case list():
            return ArrayObject(map(_pdf, value))
        case str():
            return NameObject(value)
    return NumberObject(value)
