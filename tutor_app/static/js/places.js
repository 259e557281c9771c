// The tab's history. Each entry keeps its page's memory, and how the user left it.
const MAX_ENTRIES_KEPT = 50;
const ADDRESS_RETRY_MS = 1000;
// Keys in sessionStorage.
const LEFT_STATES = "teen-patti.places";
const SETTINGS = "teen-patti.choices";
const RESUME_QUERIES = "teen-patti.held";

history.scrollRestoration = "manual"; // the browser would scroll before the page is there

// By an entry's key: its scroll position, open folds and unanswered events.
let leftStates = load(LEFT_STATES);
let settings = load(SETTINGS); // by a setting's name: its value, and when that was chosen
const resumeQueries = load(RESUME_QUERIES); // by a page's name
let entryKey;
let pendingQuery; // set while the address bar lags behind
let retryTimer;

function load(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name)) ?? {};
  } catch {
    return {};
  }
}

function store(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // The value still lasts until the page is loaded again.
  }
}

// Returns what the current entry holds: its memory, how it was left, and the settings chosen since
// it was shown.
export function enter() {
  clearTimeout(retryTimer);
  const state = history.state ?? {};
  entryKey = state.key ?? `at-${Math.random()}`;
  if (!state.key) history.replaceState({ ...state, key: entryKey }, "");

  leftStates = { ...leftStates, ...load(LEFT_STATES) };
  const left = leftStates[entryKey];
  delete leftStates[entryKey];
  store(LEFT_STATES, leftStates);

  settings = { ...settings, ...load(SETTINGS) };
  const newSettings = {};
  for (const [name, { value, at }] of Object.entries(settings)) {
    if (at > state.shownAt) newSettings[name] = value;
  }
  return { memory: state.memory ?? {}, left, newSettings, isNew: !state.shownAt };
}

export function leave(leftState) {
  leftStates[entryKey] = leftState;
  leftStates = Object.fromEntries(Object.entries(leftStates).slice(-MAX_ENTRIES_KEPT));
  store(LEFT_STATES, leftStates);
}

export function push(url) {
  pendingQuery = undefined;
  history.pushState(null, "", url);
}

// Puts a reply's memory in the current entry, and its query in the address.
export function updateEntry(memory, query) {
  clearTimeout(retryTimer);
  const address = query ? `${location.pathname}?${query}` : location.pathname;
  try {
    history.replaceState({ key: entryKey, memory, shownAt: Date.now() }, "", address);
    pendingQuery = undefined;
  } catch {
    // Safari limits how often the address may change.
    pendingQuery = query;
    retryTimer = setTimeout(updateEntry, ADDRESS_RETRY_MS, memory, query);
  }
}

export const currentQuery = () => pendingQuery ?? location.search.slice(1);

addEventListener("popstate", () => {
  pendingQuery = undefined;
});

// Saves settings, such as the language and the rules, that also hold on the pages before this one.
export function saveSettings(values) {
  for (const [name, value] of Object.entries(values)) settings[name] = { value, at: Date.now() };
  if (Object.keys(values).length) store(SETTINGS, settings);
}

// The menu leads back to some pages as they were left, by their last query.
export function saveResumeQuery(page, query) {
  resumeQueries[page] = query;
  store(RESUME_QUERIES, resumeQueries);
}

export const resumeQuery = (page) => resumeQueries[page];
