// The records that the browser stores. It owns them; the server only asks for changes to them.
const PREFIX = "teen-patti.";
const TAB_RECORDS = ["pupil"]; // these belong to one tab, and go when it closes
const RECORDS = [
  "language",
  "rules",
  "progress",
  "game",
  "table",
  "pool",
  "tallies",
  "overrulings",
  "score",
  "homework",
  "marks",
  "classroom",
  "slides",
  ...TAB_RECORDS,
];
const MAX_CHARACTERS = 800000;
const BYTE_ORDER_MARK = /^\uFEFF/;

const unsaved = new Map(); // holds records instead when storage is blocked or full
let hasAskedToPersist = navigator.userAgent.includes("Firefox/"); // Firefox would put up a prompt

const storageFor = (name) => (TAB_RECORDS.includes(name) ? sessionStorage : localStorage);

function getText(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    const text = storageFor(name).getItem(PREFIX + name);
    return text?.replace(BYTE_ORDER_MARK, "") ?? null;
  } catch {
    return null;
  }
}

// A text of null removes the record.
function setText(name, text) {
  try {
    if (text === null) storageFor(name).removeItem(PREFIX + name);
    else storageFor(name).setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

// A trial write finds out at the start whether storage works.
setText("probe", "1");
if (!unsaved.has("probe")) setText("probe", null);

export const canSave = () => unsaved.size === 0;

// Returns each record's text, or null, by its name.
// A record far past its limit is cut, so that the server can refuse it without receiving it all.
export function read(names = RECORDS) {
  const texts = {};
  for (const name of names) texts[name] = getText(name)?.slice(0, MAX_CHARACTERS) ?? null;
  return texts;
}

// Returns whether any of these records differs from what an earlier `read` gave.
export function haveChanged(names, earlierTexts) {
  return Object.entries(read(names)).some(([name, text]) => text !== earlierTexts[name]);
}

export function write(changes) {
  for (const [index, change] of changes.entries()) {
    // A record may be removed because another now holds its contents.
    // It stays if that one couldn't be stored.
    const hasEarlierFailure = changes.slice(0, index).some(({ name }) => unsaved.has(name));
    if (change.text === null && hasEarlierFailure) {
      unsaved.set(change.name, null);
      continue;
    }
    try {
      setText(change.name, change.patch ? patchedText(change) : change.text);
    } catch {
      // The stored record can't be read here. It is left alone, and the page says that it can't save.
      unsaved.set(change.name, getText(change.name));
    }
  }
  if (changes.length) askToPersist();
}

// Returns the stored record with a patch laid over it, since another tab may have added to it.
// If the record has been reset since the patch was made, the reset wins.
function patchedText({ name, patch, blank }) {
  const text = getText(name);
  const record = text ? JSON.parse(text) : blank;
  if (record.epoch !== blank.epoch || record.version !== blank.version) return text;
  for (const [table, entries] of Object.entries(patch)) {
    record[table] ??= {};
    for (const [key, entry] of Object.entries(entries)) {
      if (entry === null) delete record[table][key];
      else record[table][key] = entry;
    }
  }
  return JSON.stringify(record);
}

// Unless it is asked, a browser may delete the records when it is short of room, or after some idle days.
function askToPersist() {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

// The callback takes the record's name.
export function onChangeInAnotherTab(callback) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) callback(key.slice(PREFIX.length));
  });
}

export function download({ name, type, text }) {
  const url = URL.createObjectURL(new Blob([text], { type }));
  const link = document.createElement("a");
  link.href = url;
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(url), 60000);
}
