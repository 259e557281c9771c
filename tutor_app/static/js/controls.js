// Turns taps, keys and entries into events. An element names its event in data-event.
import { isShortcut, leaveField } from "./clicker.js";
import { markSent } from "./drafts.js";
import { cardEvent, isRepeat, markTapped, moveInPicker } from "./picker.js";
import { copyField, sendMessage, sendPicture } from "./send.js";

const PAUSE_MS = 200;
const FOLLOW_MS = 40;
const DOUBLE_PRESS_MS = 500;

// Unlike file.text(), a FileReader heeds a byte-order mark, so a file saved again as UTF-16 reads the same.
function readFile(file, method) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result ?? "");
    reader[method](file);
  });
}

// What a file field sends. A file past the field's limit is not read, so the server can refuse it at once.
async function fileValues(file, { limit, binary }) {
  const { name, size } = file;
  const fits = size <= Number(limit);
  if (binary === undefined) {
    // Text has no NUL. A picture chosen by mistake does, and would be too big to send once escaped.
    return { size, text: fits ? (await readFile(file, "readAsText")).replace(/\0.*/s, "\0") : "" };
  }
  return { name, size, content: fits ? ((await readFile(file, "readAsDataURL")).split(";base64,")[1] ?? "") : "" };
}

export function listen({ send, hold, navigate }) {
  function emit(element, more = {}) {
    const [name, values] = JSON.parse(element.dataset.event);
    send(name, { ...values, ...more });
  }

  function tapCard(card) {
    send(...cardEvent(card));
    // Straight after the request has left, so that drawing doesn't hold it up.
    if (card.matches(".key")) setTimeout(markTapped, 0, card);
  }

  // Whether this tap only puts away a list of choices. It must not reach what takes the list's place.
  let justChose = false;
  function closesList({ target, detail }) {
    const [list] = openLists();
    const isSecondHalf = justChose && detail > 1;
    const choseInList = Boolean(list?.contains(target) && target.closest("button[data-event]"));
    justChose = choseInList || Boolean(target.closest("[data-chooses] button"));
    const isOutside = list && !list.contains(target);
    if (choseInList || isOutside) close(list);
    return isOutside || isSecondHalf;
  }

  let hasFollowedLink = false; // so the page before this one is ours

  function onClick(click) {
    const near = (selector) => click.target.closest(selector);
    const menu = document.getElementById("menu");
    if (menu?.open && !near("#menu summary")) menu.open = false;
    if (closesList(click)) return click.preventDefault();

    const card = near(".key, [data-takes-back] [data-card]:not(.shared)");
    const link = near(".tutor a[href]");
    const button = near("button[data-event]");
    if (isRepeat(click) && card) return;
    if (card) tapCard(card);
    else if (hasFollowedLink && near("[data-back]") && click.detail < 2) history.back();
    // The second half of a double tap may land on whatever replaced the first button.
    else if ((click.detail > 1 || isSecondPress) && near("[data-once] button, button[data-once]")) click.preventDefault();
    else if (button) emit(button);
    else if (link && hold(link)) click.preventDefault();
    else if (link && !(link.matches("[download], [target]") || click.ctrlKey || click.metaKey || click.shiftKey)) {
      click.preventDefault();
      hasFollowedLink = true;
      navigate(link.href);
    } else if (near("[data-copy]")) copy(near("[data-copy]"));
    else if (near("[data-message]")) sendMessage(near("[data-message]"));
    else if (near("[data-poster]") && click.detail < 2) sendPicture(near("[data-poster]"));
    else if (near("[data-print]")) print();
    else if (near("[data-closes]")) close(near("details"));
    else if (near("[data-skip]")) document.getElementById("main").focus();
  }

  async function onChange({ target }) {
    if (!target.dataset.event) return;
    if (target.matches("[data-live]")) return sendLive(target);
    markSent([target]);
    if (target.type !== "file") return emit(target, { [target.name]: limited(target) });
    const [file] = target.files;
    if (!file) return;
    const values = await fileValues(file, target.dataset);
    target.value = "";
    emit(target, values);
  }

  // A data-live field sends its text once typing pauses, or sooner if the visitor moves on.
  const pauses = new Map();

  function onInput({ target }) {
    if (!target.matches("[data-live]")) return;
    if (target.type === "range") return pauses.has(target) || follow(target);
    clearTimeout(pauses.get(target));
    pauses.set(target, setTimeout(sendLive, PAUSE_MS, target));
  }

  // A slider sends as it moves, but waits for each reply, which a newer request would discard.
  function follow(slider) {
    const sendIfFree = () => (slider.closest("[data-busy]") ? follow(slider) : sendLive(slider));
    pauses.set(slider, setTimeout(sendIfFree, FOLLOW_MS));
  }

  function sendLive(field) {
    clearTimeout(pauses.get(field));
    if (!pauses.delete(field) || !field.isConnected) return;
    markSent([field]);
    emit(field, { [field.name]: limited(field) });
  }

  function onSubmit(submit) {
    submit.preventDefault();
    const fields = [...submit.target.elements].filter((field) => field.name);
    markSent(fields);
    emit(submit.target, Object.fromEntries(fields.map((field) => [field.name, limited(field)])));
  }

  const handlers = { click: onClick, input: onInput, change: onChange, submit: onSubmit };
  for (const [type, handler] of Object.entries(handlers)) document.addEventListener(type, handler);
  // What the visitor did before this script came, as early.js kept it.
  for (const event of window.earlyInput ?? []) handlers[event.type](event);
  delete window.earlyInput;

  for (const type of ["chart-pick", "frame-choices"]) document.addEventListener(type, ({ detail }) => send("set", detail));

  // Several cells pasted into one field are sent whole, in the event that data-paste names.
  document.addEventListener("paste", (paste) => {
    const name = paste.target.closest("[data-paste]")?.dataset.paste;
    const text = paste.clipboardData.getData("text");
    if (!name || !/[\t\n]|(\d[,; ]+){3}/.test(text.trim())) return;
    paste.preventDefault();
    send(name, { text: limited({ value: text }) });
  });

  document.addEventListener(
    "keydown",
    (key) => {
      if (key.target.matches(".key")) moveInPicker(key);
      if (key.key === "Escape") document.getElementById("menu").open = false;
      if (key.key === "Escape") openLists().forEach(close);
      const shortcut = isShortcut(key) && document.querySelector(`[data-keys~="${CSS.escape(key.key)}"]`);
      if (shortcut && !key.altKey) {
        key.preventDefault();
        leaveField(key.target);
        shortcut.click();
      }
    },
    true,
  );
}

// Enter or Space, held down or pressed again at once, is the keyboard's double tap.
let isSecondPress = false;
let pressedAt = -Infinity;

function notePress({ key, repeat, timeStamp }) {
  if (key === " " && repeat) return; // Space clicks once, as it comes up
  const isPress = key === "Enter" || key === " ";
  isSecondPress = isPress && (repeat || timeStamp - pressedAt < DOUBLE_PRESS_MS);
  pressedAt = isPress ? timeStamp : -Infinity;
}

addEventListener("keydown", notePress, true);
for (const type of ["input", "pointerdown"]) addEventListener(type, notePress, true);
addEventListener("keyup", () => setTimeout(() => (isSecondPress = false)));

// Past every limit that the server states, and small enough to send at once.
const limited = (field) => field.value.slice(0, 300000);

const openLists = () => document.querySelectorAll("details[data-drops][open]");

function close(fold) {
  fold.open = false;
  fold.querySelector("summary").focus();
}

async function copy(button) {
  if (await copyField(document.getElementById(button.dataset.copy))) button.textContent = button.dataset.done;
}
