// The conversation with the server. Each request carries the page's state and every unanswered event,
// so only the reply to the latest one matters, and no tap is lost however fast or however bad the link.
import { listen } from "./controls.js";
import { paint, setBusy } from "./page.js";
import * as storage from "./storage.js";

const RETRY_MS = 4000;
const random = () => Math.floor(Math.random() * 2 ** 48);
const currentPage = () => location.pathname.split("/").pop() || "home";

let transmit, retry, awaited;
let shownPage; // the page that Streamlit last ran
let events = [];
let memory = {};
let uses; // the stored records that this page reads; all of them until it says
let arriving = true;

export function connect(transmitter) {
  transmit = transmitter;
  if (awaited) request();
}

function request() {
  awaited = String(random());
  transmit?.({
    id: awaited,
    page: shownPage,
    query: location.search.slice(1),
    origin: new URL("./", location.href).href,
    locales: [...navigator.languages],
    memory,
    saved: storage.read(uses),
    can_save: storage.works(),
    events,
  });
  setBusy(true);
  clearTimeout(retry);
  retry = setTimeout(request, RETRY_MS);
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

export function receive(reply, root) {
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
    history.replaceState(null, "", location.pathname + (reply.query && `?${reply.query}`));
    storage.remember(memory);
    storage.write(reply.save);
    paint(root, reply, { byUser, arriving });
    arriving = false;
    if (reply.download) storage.download(reply.download);
  }
}

function navigate(url) {
  history.pushState(null, "", url);
  storage.remember({});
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
listen({ send, navigate });
