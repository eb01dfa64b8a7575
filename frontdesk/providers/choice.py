"""Which recogniser, model and voice a call gets. Each is chosen by a setting of its own."""

import importlib
import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from livekit.agents import llm, stt, tts

from frontdesk import settings
from frontdesk.errors import UserError
from frontdesk.office.business import Business
from frontdesk.providers.downloads import require_local_extra
from frontdesk.providers.piper import VOICE_NAME, PiperTTS
from frontdesk.providers.whisper import WhisperSTT
from frontdesk.session.call import Call
from frontdesk.session.voice_gate import VoiceDetector
from frontdesk.team import Team

_LOCAL: dict[str, Callable[..., Any]] = {"STT": WhisperSTT, "TTS": PiperTTS}


@dataclass(frozen=True)
class Plugin:
    """A class of a LiveKit plugin, with its options. Make it on the main thread, as plugins demand of imports."""

    setting: str
    name: str
    build: Callable[..., Any]
    options: Mapping[str, Any]

    @classmethod
    def named(cls, setting: str, name: str, kind: str) -> "Plugin":
        """`name` is a plugin (`deepgram`), one of its classes (`openai.responses.LLM`), or `module:Class`."""
        module, _, path = name.partition(":")
        if not path:
            plugin, _, path = name.partition(".")
            module = f"livekit.plugins.{plugin}"
        try:
            build: Any = importlib.import_module(module)
            for part in (path or kind).split("."):
                build = getattr(build, part)
        except ImportError:
            package = module.replace(".", "-").replace("_", "-")
            raise UserError(f"{setting} is '{name}', which is not installed. Try: pip install {package}") from None
        except AttributeError:
            raise UserError(f"{setting} is '{name}', but {module} has no {path or kind}.") from None
        return cls(setting, name, build, settings.options(f"{setting}_OPTIONS"))

    def make(self, **if_accepted: Any) -> Any:
        accepted = inspect.signature(self.build).parameters
        defaults = {key: value for key, value in if_accepted.items() if value and key in accepted}
        try:
            return self.build(**{**defaults, **self.options})
        except (TypeError, ValueError) as error:
            raise UserError(f"{self.setting}={self.name}: {error}. Check {self.setting}_OPTIONS and its key.") from None


def _chosen(kind: str) -> Plugin | None:
    setting = f"FRONTDESK_{kind}"
    name = settings.text(setting, "openai" if settings.text("OPENAI_API_KEY") else "local")
    if name not in ("local", "builtin"):
        return Plugin.named(setting, name, kind)
    if kind == "LLM":
        return None
    require_local_extra()
    return Plugin(setting, "local", _LOCAL[kind], settings.options(f"{setting}_OPTIONS"))


def _keyless(plugin: Plugin) -> str | None:
    """A compatible server of one's own often takes no key, but the client insists on one."""
    own_server = plugin.name == "openai" and settings.text("OPENAI_BASE_URL") and not settings.text("OPENAI_API_KEY")
    return "none" if own_server else None


class ModelChoice:
    def __init__(self, team: Team) -> None:
        self._team, self.plugin = team, _chosen("LLM")

    def model(self, call: Call) -> llm.LLM[str]:
        if self.plugin is None:
            return self._team.dialogue(call)
        model = self.plugin.make(api_key=_keyless(self.plugin))
        if not isinstance(model, llm.LLM):
            raise UserError(f"FRONTDESK_LLM={self.plugin.name} is not a text model. Realtime models are not supported.")
        return model


class SpeechChoice:
    def __init__(self) -> None:
        recogniser, voice = _chosen("STT"), _chosen("TTS")
        assert recogniser and voice
        self.stt, self.tts = recogniser, voice
        noise = settings.text("FRONTDESK_NOISE_FILTER")
        self.noise_filter = Plugin.named("FRONTDESK_NOISE_FILTER", noise, "BVC") if noise else None

    def recogniser(self, business: Business) -> stt.STT[str]:
        words = list(business.listen_for)
        hints = {"prompt": ", ".join(words)} if self.stt.name == "openai" else {"keyterms": words}
        if self.stt.name == "local":
            hints = {"keywords": words}
        made: stt.STT[str] = self.stt.make(language=business.language, api_key=_keyless(self.stt), **hints)
        return made

    def voice(self, business: Business) -> tts.TTS[str]:
        # A business file may name a voice of another provider than the one in use.
        suits = bool(VOICE_NAME.fullmatch(business.voice or "")) == (self.tts.name == "local")
        raw = "pcm" if self.tts.name == "openai" else None  # saves decoding MP3
        made: tts.TTS[str] = self.tts.make(
            voice=suits and business.voice, api_key=_keyless(self.tts), response_format=raw
        )
        return made


def silero() -> VoiceDetector:
    """The SDK's own build of Silero, called directly: a window takes less time than a hop to a thread."""
    from livekit.local_inference import VAD

    return VAD().predict
