// The conversation with the server. Each request carries the page's state and every unanswered event,
// so only the reply to the latest one matters, and no tap is lost however fast or however bad the link.
import { connect, deliver } from "./carrier/switch.js";
import { listen } from "./controls.js";
import "./meanings.js";
import * as page from "./page.js";
import * as places from "./places.js";
import "./private.js";
import "./score.js";
import * as storage from "./storage.js";

const MOST_EVENTS = 30; // in one request
const root = new URL("./", document.baseURI);
const random = () => Math.floor(Math.random() * 2 ** 48);
const newEvent = (name, values = {}) => ({ name, values, seed: random() });
const currentPage = () => location.pathname.slice(root.pathname.length) || "home";

let shownPage = currentPage();
let sent, heldLink;
let events = [];
let memory = {};
let uses; // the stored records that this page reads; all of them until it says
let arrival; // until the first reply at this place in the history
// After an upgrade, or below the app's root, the next page is loaded whole.
let mustLoad = Boolean(document.querySelector("base"));

const usersEvents = () => events.filter((event) => !arrival?.events.includes(event));

function request() {
  sent = {
    id: String(random()),
    page: currentPage(),
    query: places.currentQuery(),
    origin: root.href,
    locales: [...navigator.languages],
    memory,
    showing: shownPage === currentPage() && !mustLoad ? page.showing() : [],
    saved: storage.read(uses),
    can_save: storage.works(),
    events: events.slice(0, MOST_EVENTS),
  };
  deliver(sent);
  page.setBusy(true);
}

function send(name, values) {
  if (shownPage !== currentPage()) return; // a tap on the page being left
  events = [...events, newEvent(name, values)];
  request();
}

// A new place in the history is reached from outside, or by one of the tutor's own links.
function opening(isFromOutside) {
  if (isFromOutside) return [newEvent("land")];
  const query = places.heldOn(currentPage());
  return query ? [newEvent("resume", { query })] : [];
}

function arrive(isFirst = false) {
  const entry = places.enter();
  const catchUp = Object.keys(entry.chosen).length ? [newEvent("catch_up", entry.chosen)] : [];
  arrival = { isFirst, left: entry.left, events: [...catchUp, ...(entry.isNew ? opening(isFirst) : []), newEvent("arrive")] };
  events = [...arrival.events, ...(entry.left?.events ?? [])];
  [memory, uses, heldLink] = [entry.memory, undefined, undefined];
  if (isFirst && entry.left) page.returnTo(entry.left);
  request();
}

function leave() {
  const stillArriving = arrival && !arrival.isFirst;
  places.leave({ ...(stillArriving ? arrival.left : page.place()), events: usersEvents() });
}

function onReply(reply) {
  // Another tab has stored something meanwhile, which this reply would overwrite. The same events go again.
  if (storage.haveChanged(reply.uses, sent.saved)) {
    uses = reply.uses;
    return request();
  }
  const how = { isNewPage: shownPage !== currentPage(), byUser: usersEvents().length > 0, arrival };
  events = events.slice(sent.events.length);
  [shownPage, memory, uses, arrival] = [currentPage(), reply.memory, reply.uses, undefined];
  places.choose(reply.chosen);
  places.remember(memory, reply.query);
  if (reply.resumes) places.holdOn(shownPage, reply.query);
  storage.write(reply.save);
  if (page.adoptStyles(reply.assets)) mustLoad = true;
  page.paint(reply, how);
  if (reply.download) storage.download(reply.download);
  if (events.length || sent.can_save !== storage.works()) return request();
  page.setBusy(false);
  const link = heldLink;
  heldLink = undefined;
  // The reply may have withdrawn the link, as when a number was refused.
  if (link?.isConnected) link.click();
}

function onRefusal() {
  [events, heldLink] = [[], undefined];
  page.setBusy(false);
  page.showRefusal();
}

// A link waits for unanswered events, which may change where it leads.
function hold(link) {
  if (usersEvents().length) heldLink = link;
  return heldLink === link;
}

function navigate(url) {
  if (mustLoad) return location.assign(url);
  // The second half of a double tap adds nothing to the history.
  if (arrival && !arrival.isFirst && url === location.href) return;
  leave();
  places.push(url);
  arrive();
}

addEventListener("popstate", () => {
  leave();
  arrive();
});
addEventListener("pagehide", leave);
addEventListener("pageshow", ({ persisted }) => persisted && arrive(true));
storage.onChangeElsewhere((name) => uses?.includes(name) && request());
connect({ onReply, onRefusal, onCarrier: page.setCarrier, onReachable: page.setReachable });
arrive(true);
listen({ send, hold, navigate });
