"""One spelling for what recognisers and keyboards write in many."""

import re
import unicodedata

_QUOTES = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "−": "-"})


def fold(text: str) -> str:
    """Lower case, without accents, typographic quotes or doubled spaces."""
    if not text.isascii():
        decomposed = unicodedata.normalize("NFKD", text.translate(_QUOTES))
        text = "".join(c for c in decomposed if not unicodedata.combining(c))
    return " ".join(text.casefold().split())


def one_line(text: str) -> str:
    """Without control characters or doubled spaces."""
    return " ".join("".join(c if c.isprintable() else " " for c in text).split())


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:['-][^\W_]+)*", fold(text))


def plain(text: str) -> str:
    """The words alone, so that two texts compare whatever their punctuation."""
    return " ".join(words(text))


def has_phrase(text: str, phrase: str) -> bool:
    return f" {plain(phrase)} " in f" {plain(text)} "


def slug(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", fold(text)))


def tidy(text: str, limit: int = 80) -> str:
    return " ".join(text.split())[:limit].strip(" .,")
