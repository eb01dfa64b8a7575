"""Which of the business's services or people a caller named."""

import re
from itertools import pairwise
from operator import itemgetter

import jellyfish
from rapidfuzz import fuzz

from frontdesk.language.en.faq import terms
from frontdesk.language.en.identity import name_matches
from frontdesk.language.en.text import with_digits
from frontdesk.language.name_matching import best_named
from frontdesk.office.business import Business, Service
from frontdesk.office.identity import name_parts
from frontdesk.office.text import plain

_HAD = re.compile(r"\b(had|bought) (an?|my)\b")


def _without_refusals(text: str) -> str:
    return re.sub(
        r"\b(not|instead of|rather than|(forget|skip|scrap|never mind)(?= (about )?the )( about)?|said(?= .* meant)) "
        r"(an? |the |with |dr |doctor )*\w+",
        " ",
        plain(text),
    )


def service_in(text: str, business: Business) -> Service | None:
    """The service whose name or alias is most fully said, allowing for endings and small slips."""
    text = _without_refusals(with_digits(text))
    said = text.replace("-", " ").split()
    heard = terms(text) | {a + b for a, b in pairwise(said)} | set(said)

    def score(service: Service) -> tuple[float, int, bool]:
        """A service's own name outweighs another's alias: "install the dishwasher" is no repair."""
        scores = []
        for name in map(with_digits, (service.name, *service.aliases)):
            wanted = terms(name) or {plain(name)}
            hits = sum(any(fuzz.ratio(term, word) >= 88 for word in heard) for term in wanted)
            scores.append((1.0, len(wanted)) if re.sub(r"\W", "", plain(name)) in heard else (hits / len(wanted), hits))
        return *max(scores), scores[0][0] == 1

    ranked = sorted(((score(service), service) for service in business.services), key=itemgetter(0), reverse=True)
    if not ranked or ranked[0][0][0] < 1 or (len(ranked) > 1 and ranked[0][0] == ranked[1][0]):
        return None
    return ranked[0][1]


def services_in(text: str, business: Business) -> list[Service]:
    """Both of "a cut and blow-dry", unless the business has one service of that name."""
    whole = service_in(text, business)
    if whole and any(
        re.search(r"\band\b|[&+]", name) for name in (whole.name, *whole.aliases) if terms(name) <= terms(text)
    ):
        return [whole]
    wanted = [part for part in re.split(r"\b(?:and|plus)\b|&", text) if not _HAD.search(part)]
    parts = (service_in(part, business) for part in wanted)
    several = list({service.name: service for service in parts if service}.values())
    # In "we bought a dishwasher and need someone to install it", the first half only says what "it" is.
    if whole and len(several) > 1 and re.search(r"\b\w+ (it|them)\b|\bit \w+ed\b", wanted[-1]):
        return [whole]
    return several or ([whole] if whole else [])


def staff_in(text: str, business: Business) -> str | None:
    text = _without_refusals(text)
    # A sentence with several short words passes for a spelling, in which a name as short as Ana is lost.
    cued = re.findall(r"\b(?:with|see|dr|doctor) (?=(\w+))", text)
    named = best_named(business.staff, lambda part: part in cued or name_matches(part, [text]))
    if not named and (titled := re.search(r"\b(?:dr|doctor) (.+)", text)):
        named = [p.name for p in business.staff if p.name and _sounds_near(titled[1].split(), name_parts(p.name)[-1])]
    return named[0] if len(named) == 1 else None


def _sounds_near(said: list[str], surname: str) -> bool:
    """A recogniser writes a rare name as common words: "oak a for" for Okafor."""
    sound = jellyfish.metaphone(surname)
    return any(fuzz.ratio(jellyfish.metaphone("".join(said[:count])), sound) >= 80 for count in (1, 2, 3))
