"""Text files in whatever encoding an editor or a spreadsheet saved them."""

import codecs
import unicodedata
from pathlib import Path

from frontdesk.errors import UserError

MEGABYTE = 1_000_000


def read_text(path: Path, *, limit: int = MEGABYTE) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise UserError(f"{path} is over the limit of {limit // MEGABYTE} MB.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif b"\0" in data[:2]:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    else:
        encodings = ["utf-8", "cp1252"]
    for encoding in encodings:
        try:
            text = data.decode(encoding).lstrip("\ufeff")
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not data.startswith(b"PK\x03\x04"):
            return unicodedata.normalize("NFC", text)
    raise UserError(f"{path} is not a text file. Save it as plain UTF-8 text (from a spreadsheet, as CSV).")
