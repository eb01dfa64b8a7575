"""Lets a model that speaks for itself supply the audio for its words, in place of the TTS."""

from collections.abc import AsyncIterable
from typing import Any
from weakref import WeakKeyDictionary

from livekit import rtc
from livekit.agents import Agent, ModelSettings
from livekit.agents.voice import SpeechHandle

from frontdesk.session import sdk

_offered: WeakKeyDictionary[SpeechHandle, AsyncIterable[rtc.AudioFrame]] = WeakKeyDictionary()


def offer(audio: AsyncIterable[rtc.AudioFrame]) -> None:
    """Call it before giving the first of the words."""
    if speech := sdk.this_speech():
        _offered[speech] = audio


def attach(agent: Agent) -> None:
    own_node = agent.tts_node

    def node(text: AsyncIterable[str], settings: ModelSettings) -> Any:
        speech = sdk.this_speech()
        return (_offered.pop(speech, None) if speech else None) or own_node(text, settings)

    vars(agent)["tts_node"] = node
