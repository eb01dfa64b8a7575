"""What the built-in dialogue does next. The first rule that applies wins."""

import re

from agents.dialogue import tasks
from agents.dialogue.heard import Heard, hear
from agents.dialogue.moves import Move, Reply
from agents.dialogue.names import introduced_name
from agents.dialogue.view import View
from frontdesk.office import facts
from frontdesk.office.consent import agrees, refuses
from frontdesk.office.routing import route
from frontdesk.office.text import has_phrase, plain
from frontdesk.session.call import Call
from frontdesk.session.ledger import RUNNING
from frontdesk.session.lines import Line, spoken
from tools.handoff import PREFIX

_POLITE = (
    r"(?:(?:oh|ok|okay|um|uh|well|no|nope|yes|yeah|sorry|please|thanks|thank you|great|perfect|so|just|actually) )*"
)
_REPEAT = re.compile(
    rf"^{_POLITE}(sorry|what|huh|pardon( me)?|excuse me|come again|what was that|what did you say|i missed that)$"
    r"|\b(repeat|say (that|it) again|didn't (catch|hear|get) (that|you|it)|one more time)\b"
)
_HOLD = re.compile(
    rf"^{_POLITE}((wait|stop|hold on|hang on|(give me )?(one|a) (moment|second|sec|minute)|let me (check"
    rf"|think|see)) ?)+"
    r"(please)?$"
)
_GOODBYE = re.compile(
    r"\b(bye|goodbye|good night|have a (good|nice|great) \w+|hang up)( now| then)?( thanks| thank you)?$"
)
_NOTHING_MORE = re.compile(
    rf"^{_POLITE}(no|nope|nah|nothing( else| more)?|(i think )?that('s| is|'ll be| will be) (all|it"
    rf"|everything)( i needed)?"
    r"|i'm (good|fine|all set|done|okay)|all (good|set))( for (now|today))?( thanks| thank you( (very|so) much)?)?$"
)
_GIVE_UP = re.compile(
    r"\b(never ?mind|forget (it|that|about it)|(don't|do not) (book|bother|want)|leave it|changed my mind)\b"
)
_DID_IT_WORK = re.compile(
    r"\b(did (that|it) (go through|work)|(is|was) (that|it) (booked|confirmed|done)|am i booked)\b"
)
_SMALL_TALK = re.compile(
    r"^((hi|hello|hey|there|good|morning|afternoon|evening|ok|okay|yes|yeah|sure|right|alright|great|perfect|thanks"
    r"|thank you|very much|so much|oh|um|uh|hmm|mm-hm+|uh-huh|how are you|are you there|please|cool) ?)+$"
)
_QUESTION = re.compile(
    r"\?|\b(what|what's|where|where's|when|which|who|how|why|wonder\w*|know if|tell me)\b"
    r"|(^|, |and |also )(do|does|is|are|can|could|will|should) "
)
_REQUEST = re.compile(
    r"\b(book|appointment|(can|could) (i|we|you) (get|have|come|do|make|move|cancel)|i'd like an?|i (need|want) an?"
    r"|my (\w+ )?(bills?|invoices?|balance|account)|i owe|(how|what) about|available|anything)\b"
)
_OWN_TASKS = {
    "scheduling": ("book_appointment", tasks.scheduling_task),
    "billing": ("read_balance", tasks.billing_task),
}


def decide(view: View, call: Call) -> Reply:
    if view.results:
        return _put_into_words(view)
    if not view.unanswered:
        late = view.lines[-1] if view.lines and view.lines[-1].question else None
        return late.question if late else "How can I help?"
    text = " ".join(turn if turn.rstrip()[-1:] in ".?!," else f"{turn}." for turn in view.unanswered)
    text = text if len(view.unanswered) > 1 else view.unanswered[0]
    return _about_the_call(view, call, text) or _about_a_task(view, call, text)


def _put_into_words(view: View) -> str:
    if lines := [line for result in view.results if not result.is_error and (line := Line.parse(result.output))]:
        return spoken(lines)
    last = view.results[-1]
    if last.is_error:
        return (
            "I'm sorry, something went wrong there, and I can't tell if it worked. Would you like to leave a message?"
        )
    return "One moment, please." if RUNNING in last.output else last.output or "Done."


def _about_the_call(view: View, call: Call, text: str) -> Reply | None:
    """Remarks on the conversation itself, which leave any task where it is."""
    said, asks, question = plain(text), view.asks, view.question
    if _REPEAT.search(said) and view.last_said:
        last = view.lines[-1] if view.lines else None
        cut_short = last and view.last_said.interrupted
        return spoken([last]) if last and cut_short else view.last_said.text_content
    if _HOLD.match(said):
        return "Of course. Take your time."
    if _DID_IT_WORK.search(said):
        if call.proposal and not call.proposal.outcome:
            return f"Not yet. {spoken([call.proposal.read_back])}"
        if any(line.outcome for line in view.lines):
            return "Yes, that's done. Is there anything else I can help with?"
    if asks == "message" and not _GIVE_UP.search(said):
        return None
    open_task = bool(view.task)
    if _NOTHING_MORE.match(said) and not open_task:
        finished = asks == "more" or not re.fullmatch(r"(no ?|nope|nah)+( thanks| thank you)?", said)
        return [Move("end_call")] if finished else [Move("abandon")] if asks else "All right. How can I help?"
    if _GOODBYE.search(said) and len(said.split()) <= 8 and not (asks == "confirm" and agrees(text)):
        return [Move("end_call")]
    if _GIVE_UP.search(said) and not hear(text, call, asks).about_booking and route(text) in ("none", "scheduling"):
        return [Move("abandon")]
    if _SMALL_TALK.match(said) and asks not in ("confirm", "slot", "leave_message"):
        if open_task:
            return question.question
        return "You're welcome. Is there anything else I can help with?" if "thank" in said else "How can I help?"
    return None


def _about_a_task(view: View, call: Call, text: str) -> Reply:
    asks, business = view.asks, call.business
    if asks in ("message", "detail") and view.task:
        return [tasks.answer(view, Heard(text), call) or Move("did_not_understand")]
    questions, rest = _split_questions(text, call)
    heard = hear(rest, call, asks)
    desk = route(rest, services=business.service_words)
    if asks == "confirm" and call.proposal and agrees(text, today=call.now().date(), proposed=call.proposal.when):
        changes = heard.name or heard.phone or heard.for_name or heard.staff
        if not changes and not (heard.service and heard.service != call.proposal.arguments.get("service")):
            return [Move("confirm"), *questions, *([] if desk != "billing" else _hand_over(view, desk, heard))]
    if asks == "leave_message" and desk in ("none", "support") and not questions:
        if refuses(text) and len(text.split()) < 6:
            return [Move("abandon")]
        only_yes = agrees(text) and len(text.split()) < 7
        return [tasks.message_task(heard) if only_yes or desk == "support" else Move("take_message", text=text)]
    if not plain(rest) or (questions and _SMALL_TALK.match(plain(rest))):
        return questions or [Move("did_not_understand")]
    if view.task and not _changes_subject(view, desk, heard):
        if move := tasks.answer(view, heard, call):
            return [*questions, move]
        if asks == "confirm" and not questions and not _QUESTION.search(text.lower()):
            keeps_it = view.task in ("cancel_appointment", "send_payment_link") and refuses(text)
            return [Move("abandon" if keeps_it else "confirm")]
    elif moves := _start(view, desk, heard):
        # An answer given beside a handoff would end in a question of its own, so the next desk gives it.
        return moves if moves[0].tool.startswith(PREFIX) else [*questions, *moves]
    if questions:
        return questions
    if _QUESTION.search(text.lower()) and len(text.split()) > 2:
        return [Move("answer_question", question=text)]
    if heard.name and not view.task:
        return f"Hello, {heard.name.split()[0]}. How can I help?"
    if re.search(r"\b(a|some|another) (\w+ )?questions?\b", plain(text)):
        return "Of course. What would you like to know?"
    return [Move("did_not_understand")]


def _split_questions(text: str, call: Call) -> tuple[list[Move], str]:
    """The questions that the business file can answer, and the words that are left."""
    pattern = (
        r"(?<=[.?!])(?<!\b[ap]\.m\.)(?<!\b[Dd]r\.) |,? and (?=(?:also )?(?:what|where|how|do you|are you"
        r"|is there|can i)\b)"
    )
    questions, rest = [], []
    for sentence in re.split(pattern, text):
        said = plain(sentence)
        asking = _QUESTION.search(sentence.lower()) or (
            len(said.split()) <= 3 and re.search(r"hours|address|parking", said)
        )
        is_request = _REQUEST.search(said) and "policy" not in said
        if asking and not is_request and facts.answer(sentence, call.business, call.now()):
            questions.append(Move("answer_question", question=sentence))
        else:
            rest.append(sentence)
    return questions, " ".join(rest)


def _changes_subject(view: View, desk: str, heard: Heard) -> bool:
    said = plain(heard.text)
    if view.task == "verify_caller" and (heard.born or heard.name or view.asks == "spelling"):
        return False
    if desk == "scheduling" and view.task.endswith("_appointment"):
        task = tasks.scheduling_task(heard).tool
        # "Change it to Friday" corrects the draft; "cancel my appointment" is another task.
        return task not in (view.task, "book_appointment") and bool(re.search(r"\b(my|existing|other)\b", said))
    if desk == "scheduling":
        return bool(re.search(r"\b(book|appointment)", said))
    if desk == "support":
        return view.task != "take_message" and "message" in said
    return desk == "billing" and (view.asks != "name" or len(said.split()) > 3)


def _start(view: View, desk: str, heard: Heard) -> list[Move]:
    if desk == "none":
        named = (tool.removeprefix(PREFIX) for tool in view.tools if tool.startswith(PREFIX))
        desk = next((name for name in named if has_phrase(heard.text, name)), desk)
    if desk == "none" and "book_appointment" in view.tools and (heard.when or view.just_arrived):
        desk = "scheduling"
    if desk == "none" and "read_balance" in view.tools and (view.just_arrived or "link" in plain(heard.text)):
        desk = "billing"
    if desk == "none":
        return []
    tool, task = _OWN_TASKS.get(desk, ("", tasks.message_task))
    if tool in view.tools:
        heard.name = heard.name or _name_so_far(view)
        move = task(heard)
        proof = heard.born or (heard.phone if move.tool != "book_appointment" else None)
        # What was said towards verification goes in first, so that the task need not ask for it again.
        knows_them = heard.name and proof and move.tool != "book_appointment"
        return [move, Move("verify_caller", name=heard.name, proof=proof)] if knows_them else [move]
    if moves := _hand_over(view, desk, heard):
        return moves
    heard.name = heard.name or _name_so_far(view)
    return [tasks.message_task(heard)]


def _hand_over(view: View, desk: str, heard: Heard) -> list[Move]:
    move = Move(PREFIX + desk, caller_name=heard.name or _name_so_far(view))
    return [move] if move.tool in view.tools else []


def _name_so_far(view: View) -> str | None:
    """From an introduction that no tool has taken up, as in a first turn of "Hello, this is Ann"."""
    if view.lines and any(line.asks not in ("more", "leave_message", "") for line in view.lines):
        return None
    return next((name for turn in reversed(view.callers_turns) if (name := introduced_name(turn)[0])), None)
