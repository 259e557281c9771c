// What the browser keeps. It owns these records; the server only asks for changes to them.
const PREFIX = "teen-patti.";
const TAB_NAMES = ["pupil"]; // these belong to one tab, and go when it closes
const NAMES = ["language", "rules", "progress", "game", "table", "pool", "tallies", "overrulings", "score", "homework", "classroom", "slides", ...TAB_NAMES];
const MOST_CHARACTERS = 800000;
const unsaved = new Map(); // stands in when storage is blocked or full

const storageFor = (name) => (TAB_NAMES.includes(name) ? sessionStorage : localStorage);

function get(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return storageFor(name).getItem(PREFIX + name)?.replace(/^\uFEFF/, "") ?? null;
  } catch {
    return null;
  }
}

function put(name, text) {
  try {
    if (text === null) storageFor(name).removeItem(PREFIX + name);
    else storageFor(name).setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

put("probe", "1");
if (!unsaved.has("probe")) put("probe", null);
export const works = () => unsaved.size === 0;

// A record far past its limit is cut, so that the server can refuse it without receiving it all.
export const read = (names = NAMES) => Object.fromEntries(names.map((name) => [name, get(name)?.slice(0, MOST_CHARACTERS) ?? null]));

// Whether any of these records is no longer as `read` gave it.
export const haveChanged = (names, earlier) => Object.entries(read(names)).some(([name, text]) => text !== earlier[name]);

export function write(changes) {
  for (const [place, change] of changes.entries()) {
    // A record may be removed because another now holds its contents. It stays if that one couldn't be stored.
    if (change.text === null && changes.slice(0, place).some(({ name }) => unsaved.has(name))) {
      unsaved.set(change.name, null);
      continue;
    }
    try {
      put(change.name, change.patch ? merged(change) : change.text);
    } catch {
      // The stored record can't be read here. It is left alone, and the page says that it can't save.
      unsaved.set(change.name, get(change.name));
    }
  }
  if (changes.length) askToKeep();
}

let askedToKeep = navigator.userAgent.includes("Firefox/"); // which would put up a prompt

// Otherwise a browser may delete the records when it is short of room, or after some idle days.
function askToKeep() {
  if (!askedToKeep) navigator.storage?.persist?.().catch(() => {});
  askedToKeep = true;
}

// Lay the change over what is stored now, which another tab may have added to. A reset since then wins.
function merged({ name, patch, blank }) {
  const text = get(name);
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

export function onChangeElsewhere(callback) {
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && callback(key.slice(PREFIX.length)));
}

export function download({ name, type, text }) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
