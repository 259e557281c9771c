// The conversation with the server. Each request carries the page's state and every unanswered event,
// so only the reply to the latest one matters, and no tap is lost however fast or however bad the link.
import { listen } from "./controls.js";
import { paint, setBusy, showing } from "./page.js";
import * as storage from "./storage.js";

const RETRY_MS = 4000;
const random = () => Math.floor(Math.random() * 2 ** 48);
const currentPage = () => location.pathname.split("/").pop() || "home";

let transmit, retry, awaited, heldLink;
let shownPage; // the page that Streamlit last ran
let events = [];
let memory = {};
let uses; // the stored records that this page reads; all of them until it says
let arriving = true;

// A retry keeps its id, so that a slow reply still counts, and waits longer each time.
function request(id = String(random()), patience = RETRY_MS) {
  awaited = id;
  transmit({
    id: awaited,
    page: shownPage,
    query: location.search.slice(1),
    origin: new URL("./", location.href).href,
    locales: [...navigator.languages],
    memory,
    showing: showing(),
    saved: storage.read(uses),
    can_save: storage.works(),
    events,
  });
  setBusy(true);
  clearTimeout(retry);
  retry = setTimeout(() => request(id, Math.min(1.5 * patience, 5 * RETRY_MS)), patience);
}

function send(name, values = {}) {
  if (shownPage !== currentPage()) return;
  events = [...events, { name, values, seed: random() }];
  request();
}

function arrive() {
  memory = storage.recall();
  events = [];
  uses = undefined;
  arriving = true;
  send("arrive");
}

export function receive(reply, root, transmitter) {
  transmit = transmitter;
  if (reply.page !== currentPage()) return;
  if (reply.page !== shownPage) {
    shownPage = reply.page;
    if (reply.id === null) paint(root, reply, { fresh: true });
    arrive();
  } else if (reply.id === awaited) {
    const byUser = events.some((event) => event.name !== "arrive");
    awaited = undefined;
    clearTimeout(retry);
    setBusy(false);
    [events, memory, uses] = [[], reply.memory, reply.uses];
    storage.remember(memory, location.pathname + (reply.query && `?${reply.query}`));
    storage.write(reply.save);
    paint(root, reply, { byUser, arriving });
    arriving = false;
    if (reply.download) storage.download(reply.download);
    heldLink?.click();
    heldLink = undefined;
  }
}

// A link waits for unanswered events, which may change where it leads.
function hold(link) {
  if (awaited && events.some((event) => event.name !== "arrive")) heldLink = link;
  return heldLink === link && Boolean(awaited);
}

function navigate(url) {
  history.pushState(null, "", url);
  // Streamlit follows the address when it hears this, without loading the page again.
  dispatchEvent(new PopStateEvent("popstate"));
}

addEventListener("popstate", () => {
  scrollTo(0, 0);
  if (currentPage() === shownPage) return arrive();
  [shownPage, awaited] = [undefined, undefined];
  clearTimeout(retry);
  setBusy(true);
});
storage.onChangeElsewhere((name) => uses?.includes(name) && request());
listen({ send, hold, navigate });
