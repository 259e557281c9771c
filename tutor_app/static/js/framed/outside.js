// Shows a Streamlit script in the page's data-frame.
// A frame that starts again finds its choices in the address.

// Streamlit's scripts need a newer browser than ours do.
const canRun = "toArray" in [].keys() && "unicodeSets" in RegExp.prototype;

const CONNECT_TIMEOUT_MS = 8000; // from when Streamlit's scripts have come
const framesOnceConnected = new WeakSet();

const container = () => document.querySelector("[data-frame]");
const currentFrame = () => container()?.querySelector("iframe");

// Starts the frame, if the page has a place for one. A frame that is there already is kept unless `restart`.
export function showFrame(restart) {
  if (!container() || (currentFrame() && !restart)) return;
  currentFrame()?.remove();
  const { dataset } = container();
  dataset.state = canRun ? "starting" : "unable";
  if (!canRun) return;
  const frame = document.createElement("iframe");
  frame.src = dataset.frame;
  frame.title = dataset.title;
  frame.onload = () => setTimeout(giveUpIfStillStarting, CONNECT_TIMEOUT_MS, frame);
  container().append(frame);
}

function giveUpIfStillStarting(frame) {
  if (frame === currentFrame() && container().dataset.state === "starting") {
    container().dataset.state = "unconnected";
  }
}

function onConnected(frame) {
  if (framesOnceConnected.has(frame)) {
    showFrame(true); // the server has forgotten its session
    return;
  }
  framesOnceConnected.add(frame);
  container().dataset.state = "running";
}

addEventListener("message", ({ source, data }) => {
  const frame = currentFrame();
  if (!frame || source !== frame.contentWindow) return;
  if (data.type === "WEBSOCKET_DISCONNECTED") container().dataset.state = "unconnected";
  if (data.type === "WEBSOCKET_CONNECTED") onConnected(frame);
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => showFrame(true));
