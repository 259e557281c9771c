// Keeps a pupil's homework from the next person, in the moments when the server can't.
// The work is in data-private, which holds the pupil's token. Once covered, it waits for the next reply.
import * as storage from "./storage.js";

const work = () => document.querySelector("[data-private]");
const cover = () => work()?.classList.add("is-covered");
const stored = (name) => storage.read([name])[name];

// The back/forward cache brings a page back just as it was left.
addEventListener("pagehide", cover);

// Handing on takes effect at once, here and in other tabs, however bad the link.
addEventListener("click", ({ target, defaultPrevented }) => {
  if (target.closest("[data-covers]") && !defaultPrevented) cover();
});
storage.onChangeElsewhere((name) => {
  if (name === "homework" && work() && !stored(name)?.includes(work().dataset.private)) cover();
});

// Opening the link that a tab already shows keeps its place in the history, so no "land" is sent.
const isOpenedAfresh = performance.getEntriesByType("navigation")[0]?.type === "navigate";
if (isOpenedAfresh && document.querySelector(".page-homework") && stored("pupil")) {
  storage.write([{ name: "pupil", text: null }]);
}
