// Gets the latest request answered: by Streamlit's component while that is connected, or else by a
// plain POST.
import * as streamlit from "./streamlit.js";

const STREAMLIT_TIMEOUT_MS = 1500;
const POST_TIMEOUT_MS = 2500;
const PROBE_INTERVAL_MS = 1250;
const PROBE_TIMEOUT_MS = 5000; // so four at most hang at once, of the six connections that a browser allows
const REFUSAL_STATUSES = [400, 413];

let listener;
let pendingRequest; // the id and the text of the request that awaits its reply
let timer;
let isReachable = true;
let hasLoadedStreamlit = false;
let postsInFlight = []; // an AbortController for each

// The callbacks are onReply, onRefusal, onCarrier and onReachable.
export function connect(callbacks) {
  listener = callbacks;
  addEventListener("online", sendPending);
  addEventListener("offline", sendPending);
}

// A retry sends the very same text, so that the server can share the work.
export function deliver(request) {
  pendingRequest = { id: request.id, text: JSON.stringify(request) };
  sendPending();
}

// With no request pending, this only checks that the server can be reached.
function sendPending() {
  listener.onCarrier(streamlit.isConnected() ? "streamlit" : "plain");
  if (!pendingRequest) probe();
  else if (streamlit.isConnected()) sendByStreamlit(pendingRequest);
  else sendByPost(pendingRequest);
}

function sendByStreamlit(request) {
  streamlit.send(request.text);
  restartTimer(STREAMLIT_TIMEOUT_MS, () => {
    streamlit.markDisconnected();
    sendPending();
  });
}

async function sendByPost(request) {
  const controller = new AbortController();
  postsInFlight.push(controller);
  restartTimer(POST_TIMEOUT_MS, probe);
  const response = await fetch("./respond", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: request.text,
    signal: controller.signal,
  }).catch(() => undefined);
  // A Wi-Fi sign-in page may answer in the server's place, and not in JSON.
  const reply = response?.ok && (await response.json().catch(() => undefined));
  postsInFlight = postsInFlight.filter((other) => other !== controller);
  if (reply) {
    receive(reply);
    return;
  }
  if (pendingRequest !== request || controller.signal.aborted) return;
  if (REFUSAL_STATUSES.includes(response?.status)) {
    onServerAnswered(listener.onRefusal);
    return;
  }
  setReachable(false);
  restartTimer(PROBE_INTERVAL_MS, probe);
}

// Asks for a small file until it comes. Only then is a request worth repeating.
async function probe() {
  for (const olderPost of postsInFlight.slice(0, -1)) olderPost.abort();
  restartTimer(PROBE_INTERVAL_MS, () => {
    setReachable(false);
    probe();
  });
  const ownTimer = timer;
  const controller = new AbortController();
  setTimeout(() => controller.abort(), PROBE_TIMEOUT_MS);
  const options = { cache: "no-store", signal: controller.signal };
  const response = await fetch("./manifest.webmanifest", options).catch(() => undefined);
  const isOutdated = isReachable && timer !== ownTimer;
  if (!response?.ok || isOutdated) return;
  if (pendingRequest) sendPending();
  else onServerAnswered();
}

function receive(reply) {
  if (pendingRequest && reply.id === pendingRequest.id) onServerAnswered(() => listener.onReply(reply));
}

// Stops waiting and retrying, and then calls `notify`, which may deliver the next request.
function onServerAnswered(notify) {
  const wasCutOff = !isReachable;
  pendingRequest = undefined;
  clearTimeout(timer);
  timer = undefined;
  setReachable(true);
  notify?.();
  // Streamlit's scripts are large, so they wait until the page has had an answer.
  if (!hasLoadedStreamlit || wasCutOff) streamlit.load({ onReply: receive, onConnectionChange });
  hasLoadedStreamlit = true;
}

function onConnectionChange() {
  if (streamlit.isConnected() && isReachable) listener.onCarrier("streamlit");
  else sendPending();
}

function setReachable(value) {
  isReachable = value;
  listener.onReachable(value);
}

// There is one timer, so each wait cancels the one before.
function restartTimer(milliseconds, action) {
  clearTimeout(timer);
  timer = setTimeout(action, milliseconds);
}
