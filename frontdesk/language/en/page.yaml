# The call page. Each line is a Jinja template; the page's script fills in what is in single braces.
title: Call {{ business.name }}
who_answers: An AI assistant answers.
captions: Captions
hint: Press Call and speak as you would on the phone.
answers_in: The assistant speaks {{ language }}.
try: Try
example: Can I book {{ 'an' if service[:1].lower() in 'aeiou' else 'a' }} {{ service }} on Thursday morning?
type_label: Type instead of speaking
type_here: Or type here

call: Call
hang_up: Hang up
mute: Mute
unmute: Unmute
send: Send
listen: Continue

you: You
agent_receptionist: receptionist
agent_scheduling: scheduling
agent_billing: billing
agent_support: support
status: "{agent} is {state}"
state_idle: idle
state_listening: listening
state_thinking: thinking
state_speaking: speaking
calling: Calling…
reconnecting: The connection dropped. Trying again for a minute…
returning: Returning to your call…
agent_lost: Reconnecting to the assistant. Please stay on the line…
sound_blocked: Your call is waiting. Press Continue to hear it.
muted: Your microphone is off, so the assistant cannot hear you.
ended: Call ended.

microphone_blocked: The microphone is blocked for this page. Allow it in the address bar, then press Unmute.
microphone_missing: No microphone was found. Plug one in, then press Unmute.
microphone_busy: Another program is using the microphone. Close it, then press Unmute.
microphone_insecure: Browsers allow the microphone only on https or localhost pages.
microphone_failed: The microphone could not be started.
can_still_type: You can still type below.
no_library: The calling library did not load. Check your connection and reload.
not_connected: The call could not be connected. Please try again.
connection_lost: The connection was lost. Please call again.
already_ended: That call has ended. Press Call to start a new one.
in_another_tab: The call has moved to another tab.
no_answer: Nobody answered. Please try again.
not_sent: That was not sent. Please send it again once the call is back.
maybe_not_sent: That may not have arrived. Send it again if the assistant does not answer it.
too_many_calls: Too many calls just now. Please try again in a minute.
no_such_business: There is no such business here.
