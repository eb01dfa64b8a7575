"use strict";

const ANSWER_PATIENCE_MS = 15000;
const AGENT_PATIENCE_MS = 45000;
const RETURN_PATIENCE_MS = 60000;
const UNHEARD_AFTER_MS = 4000;
const REQUEST_PATIENCE_MS = 5000;
const RETRY_EVERY_MS = 2000;
const TYPING_EVERY_MS = 2000;
const KEPT = `frontdesk.call${location.search}`;
const words = JSON.parse(document.body.dataset.words);
const MICROPHONE_PROBLEMS = {
  NotAllowedError: words.microphone_blocked,
  NotFoundError: words.microphone_missing,
  NotReadableError: words.microphone_busy,
};
const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map((element) => [element.id, element]));
const bubbles = new Map();
// A call lasts from Call to its end. It gets a new room object each time that it joins.
let call = null;
let room = null;
let typingShownAt = 0;

const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

function explain(problem) {
  ui.problem.textContent = problem;
  ui.problem.hidden = !problem;
}

function caption(id, who, text) {
  if (!bubbles.has(id)) {
    const bubble = document.createElement("p");
    bubble.className = who === words.you ? "said caller" : "said";
    bubble.append(Object.assign(document.createElement("b"), { textContent: who }), "");
    bubbles.set(id, bubble);
    ui.captions.append(bubble);
  }
  bubbles.get(id).lastChild.textContent = text;
  bubbles.get(id).hidden = !text.trim();
  ui.captions.scrollTop = ui.captions.scrollHeight;
}

function clearCaptions() {
  bubbles.clear();
  ui.captions.replaceChildren();
}

// While one worker takes the call over from another, both may be listed.
function agent() {
  const agents = [...(room?.remoteParticipants.values() ?? [])].filter((participant) => participant.isAgent);
  return agents.sort((one, other) => one.joinedAt - other.joinedAt).at(-1);
}

const voiceOf = (participant) => participant?.getTrackPublication("microphone")?.track?.attachedElements[0];

function agentName() {
  const name = agent()?.attributes["frontdesk.agent"] ?? "receptionist";
  return words[`agent_${name}`] ?? name;
}

function agentState() {
  const state = agent()?.attributes["lk.agent.state"];
  const reachable = room?.state === "connected" && call.reached === agent() && call.unheard < UNHEARD_AFTER_MS;
  return reachable && state !== "initializing" ? state : undefined;
}

function status() {
  const state = agentState();
  if (!state) return call.waiting || words.agent_lost;
  if (voiceOf(agent())?.paused) return words.sound_blocked;
  if (state === "listening" && !room.localParticipant.isMicrophoneEnabled) return words.muted;
  return words.status.replace("{state}", words[`state_${state}`] ?? state).replace("{agent}", agentName);
}

function showState() {
  if (agentState()) Object.assign(call, { answered: true, waiting: "" });
  ui.call.textContent = call ? words.hang_up : words.call;
  ui.call.className = call ? "danger" : "primary";
  ui.listen.hidden = !voiceOf(agent())?.paused;
  ui.mute.hidden = room?.state !== "connected" || !ui.listen.hidden;
  ui.mute.textContent = room?.localParticipant.isMicrophoneEnabled ? words.mute : words.unmute;
  ui.text.disabled = ui.send.disabled = !call?.answered;
  for (const participant of room?.remoteParticipants.values() ?? []) {
    if (participant.isAgent) participant.setVolume(participant === agent() ? 1 : 0);
  }
  // A screen reader announces every assignment.
  if (call && ui.status.textContent !== status()) ui.status.textContent = status();
}

async function readCaptions(reader, sender) {
  // The caller's words come several times under one segment id, each time whole.
  const id = reader.info.attributes["lk.segment_id"] ?? reader.info.id;
  const who = sender.identity === room?.localParticipant.identity ? words.you : agentName();
  let text = "";
  for await (const piece of reader) caption(id, who, (text += piece));
}

async function setMicrophone(on, options) {
  const thisRoom = room;
  call.muted = !on;
  try {
    const publication = await thisRoom.localParticipant.setMicrophoneEnabled(on, undefined, options);
    if (room !== thisRoom) publication?.track?.stop();
    else if (ui.problem.textContent.endsWith(words.can_still_type)) explain("");
  } catch (error) {
    const cause = window.isSecureContext ? MICROPHONE_PROBLEMS[error.name] : words.microphone_insecure;
    if (room === thisRoom) explain(`${cause ?? words.microphone_failed} ${words.can_still_type}`);
  }
  showState();
}

function post(route, body) {
  const headers = { "Accept-Language": document.documentElement.lang };
  const query = new URLSearchParams(location.search);
  if (route === "token") query.set("may_return", "1");
  const signal = AbortSignal.timeout(route === "token" ? ANSWER_PATIENCE_MS : REQUEST_PATIENCE_MS);
  return fetch(`/api/${route}?${query}`, { method: "POST", headers, body, signal, keepalive: route === "hang-up" });
}

function leaveRoom() {
  const left = room;
  room = null;
  left?.disconnect();
  document.querySelectorAll("audio").forEach((element) => element.remove());
}

function end(problem) {
  call = null;
  leaveRoom();
  ui.status.textContent = words.ended;
  explain(problem ?? "");
  showState();
}

// The worker holds the call of a page that merely leaves.
async function hangUp(problem) {
  const { secret } = call;
  end(problem);
  for (const until = Date.now() + RETURN_PATIENCE_MS; secret && Date.now() < until; await sleep(RETRY_EVERY_MS)) {
    const reply = await post("hang-up", secret).catch(() => null);
    if (reply?.ok || reply?.status === 410) return;
  }
}

function newRoom() {
  const { DisconnectReason, Room, RoomEvent } = LivekitClient;
  // The library's own reconnection would open a new room, and so a new call, if this one had ended.
  const reconnectPolicy = { nextRetryDelayInMs: () => null };
  const thisRoom = (room = new Room({ reconnectPolicy, disconnectOnPageLeave: false }));
  const onPurpose = [DisconnectReason.ROOM_DELETED, DisconnectReason.PARTICIPANT_REMOVED, DisconnectReason.ROOM_CLOSED];
  room.registerTextStreamHandler("lk.transcription", (reader, sender) => readCaptions(reader, sender).catch(() => {}));
  room.on(RoomEvent.TrackSubscribed, (track) => {
    document.body.append(track.attach());
    reportIn();
  });
  room.on(RoomEvent.ParticipantAttributesChanged, showState).on(RoomEvent.ParticipantConnected, showState);
  room.on(RoomEvent.Disconnected, (why) => {
    if (room !== thisRoom || call.joining) return;
    if (why === DisconnectReason.DUPLICATE_IDENTITY) end(words.in_another_tab);
    else if (onPurpose.includes(why)) end(call.unheard < UNHEARD_AFTER_MS ? "" : words.connection_lost);
    else rejoin(words.reconnecting);
  });
  return room;
}

async function start() {
  if (!window.LivekitClient) return explain(words.no_library);
  const thisCall = (call = { waiting: words.calling, joining: true, unheard: 0 });
  explain("");
  clearCaptions();
  newRoom();
  showState();
  try {
    const reply = await post("token");
    const ticket = await reply.json();
    if (call !== thisCall) return;
    if (!reply.ok) return end(ticket.error);
    call.secret = ticket.secret;
    // Opened now, so that what is said while connecting is kept and sent on.
    setMicrophone(true, { preConnectBuffer: true });
    await room.connect(ticket.server_url, ticket.participant_token);
  } catch {
    return call === thisCall && hangUp(words.not_connected);
  }
  thisCall.joining = false;
  showState();
}

async function rejoin(waiting) {
  const thisCall = Object.assign(call, { waiting, joining: true });
  // Once more after the minute: a device that slept through it has not tried at all.
  for (let late = false, until = Date.now() + RETURN_PATIENCE_MS; !late; ) {
    late = Date.now() > until;
    leaveRoom();
    showState();
    try {
      const reply = await post("return", thisCall.secret);
      const ticket = reply.status === 410 ? null : await reply.json();
      if (call !== thisCall) return;
      if (!ticket) return end(words.already_ended);
      const thisRoom = newRoom();
      await thisRoom.connect(ticket.server_url, ticket.participant_token, { websocketTimeout: REQUEST_PATIENCE_MS });
      const sid = await thisRoom.getSid();
      if (call !== thisCall) return;
      if (sid !== ticket.room_sid) return hangUp(words.already_ended);
      if (thisRoom.state !== "connected") throw new Error("dropped again");
      Object.assign(call, { joining: false, unheard: 0 });
      if (!call.muted) setMicrophone(true);
      return reportIn();
    } catch {
      thisCall.waiting = words.reconnecting;
      await sleep(RETRY_EVERY_MS);
      if (call !== thisCall) return;
    }
  }
  hangUp(words.connection_lost);
}

// Tells the agent that we are here. Its reply shows that it is too, and has all that was sent before.
async function reportIn() {
  const [thisRoom, destination] = [room, agent()];
  if (room?.state !== "connected" || !destination) return false;
  const payload = voiceOf(destination)?.paused === false ? "hearing" : "";
  try {
    const request = { destinationIdentity: destination.identity, method: "frontdesk.here", payload };
    await room.localParticipant.performRpc(request);
  } catch (error) {
    if (error.code !== LivekitClient.RpcError.ErrorCode.UNSUPPORTED_METHOD) return false;
  }
  if (room === thisRoom && destination === agent()) {
    Object.assign(call, { reached: destination, unheard: 0 });
    showState();
  }
  return true;
}

function everySecond() {
  if (!call || call.joining) return;
  call.unheard += 1000;
  if (!call.answered && !agent() && call.unheard > ANSWER_PATIENCE_MS) return hangUp(words.no_answer);
  if (call.unheard > AGENT_PATIENCE_MS) return hangUp(words.connection_lost);
  reportIn();
  showState();
}

// The secret is stored only while no page holds it, so a duplicated tab has none to copy.
function keep() {
  if (!call) return;
  // A browser may write this to disk, so nothing as long as a card number goes in.
  const masked = (text) => text.replace(/\d(?:[ .-]?\d){12,}/g, "…");
  const captions = [...bubbles.values()].map((one) => [one.firstChild.textContent, masked(one.lastChild.textContent)]);
  const { secret, muted, answered } = call;
  const kept = { secret, muted, answered, captions, draft: masked(ui.text.value) };
  end();
  if (secret) sessionStorage.setItem(KEPT, JSON.stringify(kept));
}

function takeUp() {
  const kept = window.LivekitClient && JSON.parse(sessionStorage.getItem(KEPT));
  if (!kept) return;
  sessionStorage.removeItem(KEPT);
  clearCaptions();
  kept.captions.forEach(([who, text], index) => caption(index, who, text));
  ui.text.value = kept.draft;
  call = { secret: kept.secret, muted: kept.muted, answered: kept.answered, unheard: 0 };
  rejoin(words.returning);
}

async function listen() {
  await room?.startAudio().catch(() => {});
  await reportIn();
}

async function send(text) {
  if (room?.state !== "connected" || !agent() || call.reached !== agent()) return explain(words.not_sent);
  if (!ui.listen.hidden) listen();
  if ([words.not_sent, words.maybe_not_sent].includes(ui.problem.textContent)) explain("");
  const id = Symbol();
  ui.text.value = "";
  caption(id, words.you, text);
  const sending = room.localParticipant.sendText(text, { topic: "lk.chat" }).then(reportIn, () => false);
  if (await Promise.race([sending, sleep(2 * UNHEARD_AFTER_MS)])) return;
  // It is not sent again by itself: a second "yes" could answer another question.
  ui.text.value ||= text;
  explain(words.maybe_not_sent);
}

// The second half of a double click would land on whatever the button has become.
const onPress = (button, act) => button.addEventListener("click", (event) => event.detail > 1 || act());

onPress(ui.call, () => (call ? hangUp() : start()));
onPress(ui.listen, listen);
onPress(ui.mute, () => setMicrophone(!room.localParticipant.isMicrophoneEnabled));
ui.text.addEventListener("input", () => {
  if (Date.now() - typingShownAt < TYPING_EVERY_MS || !agentState()) return;
  typingShownAt = Date.now();
  room.localParticipant.publishData(new Uint8Array(1), { reliable: true, topic: "frontdesk.typing" }).catch(() => {});
});
ui.typing.addEventListener("submit", (event) => {
  event.preventDefault();
  if (call && ui.text.value.trim()) send(ui.text.value.trim());
});
addEventListener("offline", () => call && !call.joining && rejoin(words.reconnecting));
addEventListener("pagehide", keep);
addEventListener("pageshow", takeUp);
setInterval(everySecond, 1000);
