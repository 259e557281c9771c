// Turns taps, keys and entries into events for the server. An element names its event in data-event.
// Tapping a data-card sends `card` in the picker or inside data-takes-back, or `assumed` with a data-seat.
// Some buttons act here alone: data-copy copies a field and shows data-done, data-print prints, data-closes
// closes its fold, and data-skip skips to the page. data-back goes Back if one of our links led here.
import { markSent } from "./drafts.js";
import { cardEvent, isRepeatedTap, markTapped, moveInPicker } from "./picker.js";
import { copyField, sendMessage, sendPicture } from "./send.js";
import { pressShortcut } from "./shortcuts.js";

const TYPING_PAUSE_MS = 200;
const SLIDER_INTERVAL_MS = 40;
const DOUBLE_PRESS_MS = 500;
const MAX_TEXT_LENGTH = 300000; // past every limit that the server states, and small enough to send at once
const SEVERAL_CELLS = /[\t\n]|(\d[,; ]+){3}/;

let app; // sendEvent, deferLink and navigate, from main.js

export function listen(callbacks) {
  app = callbacks;
  const handlers = { click: onClick, input: onInput, change: onChange, submit: onSubmit };
  for (const [type, handler] of Object.entries(handlers)) document.addEventListener(type, handler);
  // early.js has kept what the user did before this script came.
  for (const event of window.earlyInput ?? []) handlers[event.type](event);
  delete window.earlyInput;

  document.addEventListener("chart-pick", ({ detail }) => app.sendEvent("set", detail));
  document.addEventListener("frame-address", ({ detail }) => app.sendEvent("frame", detail));
  document.addEventListener("slips-found", ({ detail }) => app.sendEvent("read_chat", detail));
  document.addEventListener("paste", onPaste);
  document.addEventListener("keydown", onKeyDown, true);
}

function sendEventOf(element, extraValues = {}) {
  const [name, values] = JSON.parse(element.dataset.event);
  app.sendEvent(name, { ...values, ...extraValues });
}

// ---- Taps ----

let hasFollowedLink = false; // if so, the page before this one in the history is ours
let hasJustChosen = false; // whether the last tap chose from a list

function onClick(click) {
  const closest = (selector) => click.target.closest(selector);
  const menu = document.getElementById("menu");
  if (menu?.open && !closest("#menu summary")) menu.open = false;
  if (closeListOnTap(click)) {
    click.preventDefault();
    return;
  }

  const card = closest(".key, [data-takes-back] [data-card]:not(.shared)");
  const button = closest("button[data-event]");
  const link = closest(".tutor a[href], a[data-at-once]");
  const sender = closest("[data-copy], [data-message], [data-poster]"); // what it sends comes with each reply
  const isDoubleTap = click.detail > 1 || isSecondPress;
  if (isRepeatedTap(click) && card) return;

  if (card) {
    tapCard(card);
  } else if (hasFollowedLink && closest("[data-back]") && click.detail < 2) {
    history.back();
  } else if (isDoubleTap && closest("[data-once] button, button[data-once]")) {
    // The second half of a double tap may land on whatever replaced the first button.
    click.preventDefault();
  } else if (button) {
    sendEventOf(button);
  } else if ((link || sender) && app.deferLink(link ?? sender)) {
    click.preventDefault();
  } else if (link && !opensElsewhere(link, click)) {
    click.preventDefault();
    hasFollowedLink = true;
    app.navigate(link.href);
  } else {
    actInBrowser(click);
  }
}

function opensElsewhere(link, click) {
  return link.matches("[download], [target]") || click.ctrlKey || click.metaKey || click.shiftKey;
}

function tapCard(card) {
  app.sendEvent(...cardEvent(card));
  // The key is marked straight after the request has left, so that drawing doesn't hold the request up.
  if (card.matches(".key")) setTimeout(markTapped, 0, card);
}

// Works the buttons that need no server.
function actInBrowser(click) {
  const closest = (selector) => click.target.closest(selector);
  if (closest("[data-copy]")) copyFromButton(closest("[data-copy]"));
  else if (closest("[data-message]")) sendMessage(closest("[data-message]"));
  else if (closest("[data-poster]") && click.detail < 2) sendPicture(closest("[data-poster]"));
  else if (closest("[data-print]")) print();
  else if (closest("[data-closes]")) closeFold(closest("details"));
  else if (closest("[data-skip]")) document.getElementById("main").focus();
}

async function copyFromButton(button) {
  const isCopied = await copyField(document.getElementById(button.dataset.copy));
  if (isCopied) button.textContent = button.dataset.done;
}

const openLists = () => document.querySelectorAll("details[data-drops][open]");

// Closes the open list of choices, if this tap chose from it or fell outside it.
// Returns whether the tap must do nothing more, so that it can't reach what takes the list's place.
function closeListOnTap({ target, detail }) {
  const [list] = openLists();
  const isSecondHalf = hasJustChosen && detail > 1;
  const choseInList = Boolean(list?.contains(target) && target.closest("button[data-event]"));
  const isOutside = list && !list.contains(target);
  hasJustChosen = choseInList || Boolean(target.closest("[data-chooses] :is(button, a)"));
  if (choseInList || isOutside) closeFold(list);
  return isOutside || isSecondHalf;
}

function closeFold(fold) {
  fold.open = false;
  fold.querySelector("summary").focus();
}

// ---- Fields ----

const liveTimers = new Map(); // for each data-live field that has a change to send

const truncated = (text) => text.slice(0, MAX_TEXT_LENGTH);

function sendField(field) {
  markSent([field]);
  sendEventOf(field, { [field.name]: truncated(field.value) });
}

function onChange({ target: field }) {
  if (!field.dataset.event) return;
  if (field.matches("[data-live]")) sendLiveField(field);
  else if (field.type === "file") sendFile(field);
  else sendField(field);
}

// A data-live field sends its text once typing pauses, or sooner if the user moves on.
function onInput({ target: field }) {
  if (!field.matches("[data-live]")) return;
  if (field.type === "range") {
    if (!liveTimers.has(field)) scheduleSlider(field);
    return;
  }
  clearTimeout(liveTimers.get(field));
  liveTimers.set(field, setTimeout(sendLiveField, TYPING_PAUSE_MS, field));
}

// A slider sends as it moves, but waits for each reply, which a newer request would discard.
function scheduleSlider(slider) {
  const timer = setTimeout(() => {
    if (slider.closest("[data-busy]")) scheduleSlider(slider);
    else sendLiveField(slider);
  }, SLIDER_INTERVAL_MS);
  liveTimers.set(slider, timer);
}

function sendLiveField(field) {
  clearTimeout(liveTimers.get(field));
  const hasChange = liveTimers.delete(field);
  if (hasChange && field.isConnected) sendField(field);
}

function onSubmit(event) {
  event.preventDefault();
  const form = event.target;
  const fields = [...form.elements].filter((field) => field.name);
  markSent(fields);
  sendEventOf(form, Object.fromEntries(fields.map((field) => [field.name, truncated(field.value)])));
}

// Several cells pasted into one field are sent whole, in the event that data-paste names.
function onPaste(event) {
  const eventName = event.target.closest("[data-paste]")?.dataset.paste;
  const text = event.clipboardData.getData("text");
  if (!eventName || !SEVERAL_CELLS.test(text.trim())) return;
  event.preventDefault();
  app.sendEvent(eventName, { text: truncated(text) });
}

// ---- Files ----

async function sendFile(field) {
  markSent([field]);
  const [file] = field.files;
  if (!file) return;
  const values = await fileValues(file, field.dataset);
  field.value = "";
  sendEventOf(field, values);
}

// Returns what a file field sends. A file past the field's limit is not read, so it can be refused at once.
async function fileValues(file, { limit, binary }) {
  const { name, size } = file;
  const fits = size <= Number(limit);
  if (binary === undefined) return { size, text: fits ? await readText(file) : "" };
  return { name, size, content: fits ? await readBase64(file) : "" };
}

export async function readText(file) {
  const text = await readFile(file, "readAsText");
  // Text has no NUL. A picture chosen by mistake does, and would be too big to send once escaped.
  return text.replace(/\0.*/s, "\0");
}

async function readBase64(file) {
  const dataUrl = await readFile(file, "readAsDataURL");
  return dataUrl.split(";base64,")[1] ?? "";
}

// Unlike file.text(), a FileReader heeds a byte-order mark, so a file saved again as UTF-16 reads the same.
function readFile(file, method) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result ?? "");
    reader[method](file);
  });
}

// ---- Keys ----

function onKeyDown(event) {
  if (event.target.matches(".key")) moveInPicker(event);
  if (event.key === "Escape") {
    document.getElementById("menu").open = false;
    for (const list of openLists()) closeFold(list);
  }
  pressShortcut(event);
}

// Enter or Space, held down or pressed again at once, is the keyboard's double tap.
let isSecondPress = false;
let lastPressTime = -Infinity;

function trackPresses({ key, repeat, timeStamp }) {
  if (key === " " && repeat) return; // Space clicks once, as it comes up
  const isPress = key === "Enter" || key === " ";
  isSecondPress = isPress && (repeat || timeStamp - lastPressTime < DOUBLE_PRESS_MS);
  lastPressTime = isPress ? timeStamp : -Infinity;
}

function endPress() {
  isSecondPress = false;
}

for (const type of ["keydown", "input", "pointerdown"]) addEventListener(type, trackPresses, true);
addEventListener("keyup", () => setTimeout(endPress));
