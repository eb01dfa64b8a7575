"""People's names in a caller's words."""

import re

from rapidfuzz import fuzz

from frontdesk.office.identity import spelled
from frontdesk.office.text import fold
from frontdesk.office.when import MONTHS, WEEKDAYS

# Words that end a name, or show that what follows "I'm" is not one.
_NOT_NAMES = {*WEEKDAYS, *(month for month in MONTHS if month not in ("april", "may", "june", "august"))} | set(
    "a about actually after afraid again all already also am an and any anyone appointment are around as at available"
    " away back be because been before book born busy but by call can can't could date do does doctor don't dr due"
    " else even fine first for free from get give glad going good got great had happy has have having he hello her here"
    " hey hi him his hmm how i i'd i'll i'm i've if in incorrect interested is it it's just know last late later like"
    " looking me mm-hm more much my name need needs new next no nope not nothing now number of off oh ok okay on one"
    " only or our out over pain patient phone please possible pretty quite ready really right running same say see she"
    " should sick so something sorry speaking spelled spelt still sure than thank thanks that that's the"
    " then there they"
    " this time to today tomorrow too trying uh um under urgent very wait want wanted wants was we well what when where"
    " which who why with wondering would wrong yeah yep yes you your calling hoping morning afternoon evening".split()
)
_WORD = r"[^\W\d_]+(?:['’-][^\W\d_]+)*"
_CLEAR = (
    r"\b(?:my (?:full )?name is|my name['’]s|(?:the )?name(?: is|['’]s|:| should be)|under the name(?: of)?|call me)"
)
_LOOSE = r"\b(?:this is|i['’]m|i am|it['’]s|it is|under)"
_RELATIVE = (
    r"\bmy (?:\d+.year.old |little |young )?(?:son|daughter|child|kid|boy|girl|wife|husband|mother|father|mom|dad)\b"
)


def _leading_name(text: str) -> list[str]:
    name: list[str] = []
    text = re.sub(r"^[\s,]*(?:(?:actually|um|uh|mr|mrs|ms|miss)\b[.,]? )*", "", text, flags=re.I)
    for match in re.finditer(rf"({_WORD})([^\w\s]*)\s*|\S", text):
        word = match[1]
        capitals_stop = bool(word and name) and name[0][0].isupper() and word.islower() and len(word) > 3
        if not word or fold(word) in _NOT_NAMES or capitals_stop or len(name) == 4:
            break
        name.append(word)
        if match[2] and len(word) > 1:
            break
    return name


def _written(name: list[str]) -> str:
    return " ".join(word.title() if word.islower() else word for word in name)


def introduced_name(text: str) -> tuple[str | None, str]:
    """The name in "my name is ..." and the like, and the words without it."""
    for cue, clear in ((_CLEAR, True), (_LOOSE, False)):
        for match in re.finditer(cue + r"[ ,]+", text, re.I):
            if re.search(r"\b(his|her|their|\w+['’]s) $", text[: match.start()], re.I):
                continue
            name = _leading_name(text[match.end() :])
            capitalised = bool(name) and name[0][0].isupper()
            two_plain_words = (
                len(name) == 2 and not re.search(r"(ing|ed|ly)$", name[0]) and "it" not in match[0].lower()
            )
            if name and (clear or capitalised or two_plain_words):
                end = text.index(name[-1], match.end()) + len(name[-1])
                return _written(name), f"{text[: match.start()]} {text[end:]}"
    capitals = r"([A-Z][\w'’-]+ [A-Z][\w'’-]+)"
    for match in re.finditer(rf"{capitals} (?:here|speaking|calling)\b|\bfor {capitals}", text):
        if len(name := _leading_name(match[1] or match[2])) == 2:
            return _written(name), text.replace(match[0], " ")
    return None, text


def answered_name(text: str) -> str | None:
    """The name in an answer to "what's your name?"."""
    text = re.sub(r"^(?:(?:yes|yeah|sure|ok|okay|oh|um|uh|no|hi|of course)\b[\s,.!]*)*", "", text.strip(), flags=re.I)
    text = re.sub(rf"^(?:(?:his|her|their) name is|{_CLEAR}|{_LOOSE})[ ,]+", "", text, flags=re.I)
    return _written(_leading_name(text)) or None


def respelled(name: str | None, text: str) -> str | None:
    """The name with the part that the caller has just spelled out put right."""
    runs = re.findall(r"(?<![\w'’])(?:[a-zA-Z][\s,.-]+){2,}[a-zA-Z](?![\w'’])", text)
    parts = (name or "").split()
    for run in runs:
        letters = spelled(run.replace("-", " ")).title()
        if parts and fuzz.ratio(letters.lower(), "".join(parts).lower()) < 90:
            parts[max(range(len(parts)), key=lambda i: fuzz.ratio(parts[i], letters))] = letters
        elif not name:
            parts.append(letters)
    return " ".join(parts) if runs else None


def relative(text: str) -> str | None:
    """Who an appointment is for if not the caller: a name, or "unknown" for "my son"."""
    match = re.search(_RELATIVE + r"(?:['’]s name is|,? (?:named|called)|[,.]? (?:his|her) name is|,)?", text, re.I)
    if not match or (not re.search(r"\b(for|book|bring)\b $", text[: match.start()], re.I) and match.start() > 40):
        return None
    return _written(_leading_name(text[match.end() :])) or "unknown"
