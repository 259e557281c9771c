// The conversation with Python, which runs on a server or, on the static site, in a worker.
//
// Each request carries the page's state and every unanswered event. So only the reply to the latest request
// matters, and no tap is lost, however fast the taps or bad the link.
import { listen } from "./controls.js";
import "./meanings.js";
import * as page from "./page.js";
import * as places from "./places.js";
import "./pages/homework.js";
import "./pages/marks.js";
import "./pages/score.js";
import * as storage from "./storage.js";

const MAX_EVENTS_PER_REQUEST = 30;
const appRoot = new URL("./", document.baseURI);

const randomInteger = () => Math.floor(Math.random() * 2 ** 48);
const newEvent = (name, values = {}) => ({ name, values, seed: randomInteger() });

// On the static site, a page is also at the name of its file.
function pageInAddress() {
  const name = location.pathname.slice(appRoot.pathname.length).replace(/\.html$/, "");
  return ["", "index"].includes(name) ? "home" : name;
}

let connection; // connection.js, or site/connection.js
let isStopped = false; // nothing will be answered until the user tries again
let pageOnScreen = pageInAddress();
let lastRequest;
let unansweredEvents = [];
let memory = {};
let recordsUsed; // the names of the stored records that this page reads; undefined means all of them
let arrival; // set from reaching an entry in the history until the first reply there
let waitingLink; // a link that was tapped while events were unanswered
// After an upgrade, or below the app's root, the next page is loaded whole.
let needsFullLoad = Boolean(document.querySelector("base"));

// The unanswered events that the user caused, as opposed to those that arriving sends.
const userEvents = () => unansweredEvents.filter((event) => !arrival?.events.includes(event));
// A choice of language goes with the user to the next page, so no link need wait for it.
const isLanguageChoice = (event) => event.name === "language";
const pageEvents = () => userEvents().filter((event) => !isLanguageChoice(event));

function sendRequest() {
  const canKeepParts = pageOnScreen === pageInAddress() && !needsFullLoad;
  lastRequest = {
    id: String(randomInteger()),
    page: pageInAddress(),
    query: places.currentQuery(),
    origin: appRoot.href,
    locales: [...navigator.languages],
    memory,
    showing: canKeepParts ? page.reusableParts() : [],
    saved: storage.read(recordsUsed),
    can_save: storage.canSave(),
    events: unansweredEvents.slice(0, MAX_EVENTS_PER_REQUEST),
  };
  connection.deliver(lastRequest);
  page.setBusy(true);
}

function sendEvent(name, values) {
  if (pageOnScreen !== pageInAddress()) return; // a tap on the page being left
  unansweredEvents.push(newEvent(name, values));
  sendRequest();
}

function onReply(reply) {
  // Another tab has stored something meanwhile, which this reply would overwrite. The same events go again.
  if (storage.haveChanged(reply.uses, lastRequest.saved)) {
    recordsUsed = reply.uses;
    sendRequest();
    return;
  }
  const cause = { isNewPage: pageOnScreen !== pageInAddress(), byUser: userEvents().length > 0, arrival };
  unansweredEvents = unansweredEvents.slice(lastRequest.events.length);
  pageOnScreen = pageInAddress();
  memory = reply.memory;
  recordsUsed = reply.uses;
  arrival = undefined;
  isStopped = false;

  places.saveSettings(reply.chosen);
  places.updateEntry(memory, reply.query);
  if (reply.resumes) places.saveResumeQuery(pageOnScreen, reply.query);
  storage.write(reply.save);
  if (page.updateStylesIfUpgraded(reply.assets)) needsFullLoad = true;
  page.paint(reply, cause);
  if (reply.download) storage.download(reply.download);

  if (unansweredEvents.length || lastRequest.can_save !== storage.canSave()) {
    sendRequest();
    return;
  }
  page.setBusy(false);
  followWaitingLink();
}

function onRefusal() {
  unansweredEvents = [];
  stopWaiting();
  page.setBusy(false);
  page.showRefusal();
}

// Shows a page made in advance, as if it had been served, while its request waits.
function onStandIn(standIn) {
  const isNewPage = pageOnScreen !== pageInAddress();
  pageOnScreen = pageInAddress();
  page.paint(standIn, { isNewPage, arrival });
  if (arrival) arrival.isPageLoad = true;
  sendRequest(); // the last one named other parts as being on the screen
}

function onStopped(value) {
  isStopped = value;
  if (isStopped) followWaitingLink();
  else sendRequest();
}

// A link waits for any reply that may change where it leads, unless it has data-at-once.
// Returns whether this one is waiting.
function deferLink(link) {
  const mayChange = page.isHeldBack() || (pageEvents().length > 0 && !isStopped);
  if (!mayChange || "atOnce" in link.dataset) return false;
  stopWaiting();
  waitingLink = link;
  link.ariaBusy = "true";
  return true;
}

function stopWaiting() {
  waitingLink?.removeAttribute("aria-busy");
  waitingLink = undefined;
}

function followWaitingLink() {
  const link = waitingLink;
  stopWaiting();
  // The reply may have removed the link, as when a number was refused.
  if (link?.isConnected) link.click();
}

function navigate(url) {
  if (needsFullLoad) {
    location.assign(url);
    return;
  }
  // The second half of a double tap adds nothing to the history.
  if (arrival && !arrival.isPageLoad && url === location.href) return;
  leave(pageEvents());
  places.push(url);
  arrive({ isPageLoad: false });
}

// Starts the conversation at the history's current entry.
function arrive({ isPageLoad }) {
  const entry = places.enter();
  const events = [];
  if (Object.keys(entry.newSettings).length) events.push(newEvent("catch_up", entry.newSettings));
  if (entry.isNew) events.push(...openingEvents(isPageLoad));
  events.push(newEvent("arrive"));

  const carried = isPageLoad ? [] : userEvents().filter(isLanguageChoice);
  arrival = { isPageLoad, left: entry.left, events };
  unansweredEvents = [...events, ...carried, ...(entry.left?.events ?? [])];
  memory = entry.memory;
  recordsUsed = undefined;
  stopWaiting();
  if (isPageLoad && entry.left) page.restoreView(entry.left);
  sendRequest();
}

// A new entry in the history is reached from outside, by loading the page, or by one of the
// tutor's own links.
function openingEvents(isPageLoad) {
  if (isPageLoad) return [newEvent("land")];
  const query = places.resumeQuery(pageInAddress());
  return query ? [newEvent("resume", { query })] : [];
}

// The entry keeps these events, and sends them when the user comes back to it.
function leave(events) {
  const isStillArriving = arrival && !arrival.isPageLoad;
  const view = isStillArriving ? arrival.left : page.currentView();
  places.leave({ ...view, events });
}

export function start(chosenConnection) {
  addEventListener("popstate", () => {
    leave(pageEvents());
    arrive({ isPageLoad: false });
  });
  addEventListener("pagehide", () => leave(userEvents()));
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) arrive({ isPageLoad: true });
  });
  storage.onChangeInAnotherTab((name) => {
    if (recordsUsed?.includes(name)) sendRequest();
  });

  connection = chosenConnection;
  connection.connect({ onReply, onRefusal, onReachable: page.setReachable, onStandIn, onStopped });
  arrive({ isPageLoad: true });
  listen({ sendEvent, deferLink, navigate });
}
