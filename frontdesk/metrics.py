"""Prometheus metrics, served at /metrics on the health port."""

from prometheus_client import Counter, Gauge, Histogram

OUTCOMES = Counter("frontdesk_call_outcomes", "What calls achieved; a call can count under several", ["outcome"])
ENDINGS = Counter("frontdesk_calls_ended", "Calls, by how they ended", ["reason"])
REPLY_GAPS = Histogram(
    "frontdesk_reply_gap_seconds", "From the caller's last sound to the reply", buckets=(0.5, 0.75, 1, 1.5, 2, 3, 5, 10)
)
HANDOFFS = Counter("frontdesk_handoffs", "Changes of agent", ["to"])
TAKEOVERS = Counter("frontdesk_calls_resumed", "Calls that this worker went on with for another", ["cause"])
RESCUED_TURNS = Counter("frontdesk_rescued_turns", "Turns that were held across a change of agent")
OVERLAPS = Counter("frontdesk_overlaps", "Sounds over the agent's voice", ["verdict"])
FALLBACKS = Counter("frontdesk_fallbacks", "Requests that a provider failed", ["provider"])
HELD_BACK = Counter("frontdesk_held_back", "Replies of a model that were kept from the caller", ["reason"])
ASKED_AHEAD = Counter("frontdesk_asked_ahead", "Requests to the model made before a turn had ended", ["reply"])
USAGE = Counter("frontdesk_usage", "Tokens, characters and seconds of audio", ["unit"])
OUTBOX = Gauge("frontdesk_outbox_depth", "Items that have not been sent", ["status"])
SPOOL = Gauge("frontdesk_spool_depth", "Files in the spool", ["status"])
ACTIVE_CALLS = Gauge("frontdesk_active_calls", "Calls on this worker")
LOAD = Gauge("frontdesk_load", "What the worker reports to LiveKit, from 0 to 1")
