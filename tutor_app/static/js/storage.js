// What the browser keeps. It owns these records; the server only asks for changes to them.
const PREFIX = "teen-patti.";
const NAMES = ["language", "progress", "game", "tallies"];
const unsaved = new Map(); // stands in when storage is blocked or full

function get(name) {
  if (unsaved.has(name)) return unsaved.get(name);
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

function put(name, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

put("probe", "1");
if (!unsaved.has("probe")) put("probe", null);
export const works = () => unsaved.size === 0;

// A record far past its limit is cut, so that the server can refuse it without receiving it all.
export const read = (names = NAMES) => Object.fromEntries(names.map((name) => [name, get(name)?.slice(0, 300000) ?? null]));

export function write(changes) {
  for (const change of changes) put(change.name, change.patch ? merged(change) : change.text);
}

// Lay the change over what is stored now, which another tab may have added to. A reset since then wins.
function merged({ name, patch, blank }) {
  const text = get(name);
  const record = text ? JSON.parse(text) : blank;
  if (record.epoch !== blank.epoch || record.version !== blank.version) return text;
  for (const [table, entries] of Object.entries(patch)) {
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

// A page's own memory belongs to its place in the tab's history, so it survives a reload and the back button.
export function remember(memory, address) {
  try {
    history.replaceState({ memory }, "", address);
  } catch {
    // Safari limits how often the address may change. The next tap catches it up.
  }
}

export const recall = () => history.state?.memory ?? {};

export function download({ name, type, text }) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}
