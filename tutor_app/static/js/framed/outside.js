// Shows a Streamlit script in the page's data-frame, and passes on the changes to its address.
const CONNECT_TIMEOUT_MS = 3000;
const START_TIMEOUT_MS = 8000; // from when the frame has loaded, or failed to
const RETRY_MS = 2000;
const DRAWING_MS = 150; // the page waits this long to follow the script, so as not to slow its drawing

// Streamlit's scripts need a newer browser than ours do.
const canRun = "WebSocket" in window && "toArray" in [].keys() && "unicodeSets" in RegExp.prototype;

const container = () => document.querySelector("[data-frame]");
const currentFrame = () => container()?.querySelector("iframe");
let lastQuery;
let isLive = false; // whether the frame has its connection

// Starts the frame, if the page has a place for one. A frame that is there already is kept unless `restart`.
export async function showFrame(restart) {
  const place = container();
  if (!place || (currentFrame() && !restart)) return;
  currentFrame()?.remove();
  place.dataset.state = canRun ? "starting" : "unable";
  if (!canRun) return;
  const frame = document.createElement("iframe");
  frame.title = place.dataset.title;
  place.append(frame);
  // Streamlit's scripts are large, so they are fetched only once it is known that they can connect.
  while (frame.isConnected && !(await canConnect(frame))) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  if (!frame.isConnected) return;
  place.dataset.state = "starting";
  lastQuery = normalised(new URL(place.dataset.frame, location.href).search);
  isLive = false;
  frame.onload = () => setTimeout(restartIfStuck, START_TIMEOUT_MS, frame);
  frame.contentWindow.location.replace(new URL(place.dataset.frame, location.href));
}

// The link may drop while Streamlit's scripts are on their way.
function restartIfStuck(frame) {
  if (frame.isConnected && !isLive && container().dataset.state === "starting") showFrame(true);
}

// Resolves to whether a websocket opens. The page says so as soon as one fails, or is slow.
function canConnect(frame) {
  const showUnconnected = () => {
    if (frame.isConnected) container().dataset.state = "unconnected";
  };
  const timer = setTimeout(showUnconnected, CONNECT_TIMEOUT_MS);
  const socket = new WebSocket(new URL("./_stcore/stream", location.href).href.replace(/^http/, "ws"));
  return new Promise((resolve) => {
    socket.onopen = () => {
      clearTimeout(timer);
      socket.onclose = null;
      socket.close();
      resolve(true);
    };
    socket.onclose = () => {
      clearTimeout(timer);
      showUnconnected();
      resolve(false);
    };
  });
}

function normalised(query) {
  const parameters = new URLSearchParams(query);
  parameters.sort();
  return parameters.toString();
}

function passOn(frame, rawQuery) {
  const query = normalised(rawQuery);
  if (!frame.isConnected || query === lastQuery) return;
  lastQuery = query;
  document.dispatchEvent(new CustomEvent("frame-address", { detail: { query } }));
}

addEventListener("message", ({ source, data }) => {
  if (!currentFrame() || source !== currentFrame().contentWindow) return;
  const { dataset } = container();
  if (data.type === "WEBSOCKET_DISCONNECTED") dataset.state = "unconnected";
  if (data.type === "WEBSOCKET_CONNECTED" && dataset.state === "unconnected") dataset.state = "running";
  if (data.type?.startsWith("WEBSOCKET_")) isLive = data.type === "WEBSOCKET_CONNECTED";
  if (data.type === "DRAWN") dataset.state = "running"; // from inside.js, so that the frame isn't shown blank
  if (data.type === "SET_QUERY_PARAM") setTimeout(passOn, DRAWING_MS, currentFrame(), data.queryParams);
});
