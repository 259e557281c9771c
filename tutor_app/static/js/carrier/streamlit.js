// Carries requests over Streamlit's websocket.
// Streamlit's page runs in a frame that nobody sees, so that its dialogs and landmarks never reach a user.

// Streamlit's scripts need a newer browser than ours do.
export const canRun = "toArray" in [].keys() && "unicodeSets" in RegExp.prototype;

let currentFrame;
let sendToComponent; // set once the component (mount.js) has come up
let connected;

// Starts Streamlit's page, or starts it again if it never came up.
export function load({ onReply, onConnectionChange }) {
  if (!canRun || sendToComponent) return;
  currentFrame?.remove();
  const frame = document.createElement("iframe");
  Object.assign(frame, {
    src: "./carrier",
    className: "carrier",
    inert: true,
    tabIndex: -1,
    ariaHidden: "true",
  });
  currentFrame = frame;

  function setConnected(value) {
    if (connected === value) return;
    connected = value;
    onConnectionChange();
  }

  frame.addEventListener("carried", ({ detail }) => {
    sendToComponent = detail.send;
    if (detail.reply) onReply(detail.reply);
    setConnected(true);
  });
  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow || !sendToComponent) return;
    if (data.type === "WEBSOCKET_CONNECTED") setConnected(true);
    if (data.type === "WEBSOCKET_DISCONNECTED") setConnected(false);
  });
  document.body.append(frame);
}

export const isConnected = () => Boolean(connected);
export const send = (request) => sendToComponent(request);

// A socket can die without closing. It counts as connected again when something next comes over it.
export function markDisconnected() {
  connected = false;
}
