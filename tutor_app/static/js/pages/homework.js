// Hides a pupil's homework from the next person, in the moments when the server can't.
// The work is in data-private, which holds the pupil's token. Once covered, it waits for the next reply.
// A data-covers button covers it at once.
import * as storage from "../storage.js";

const privateWork = () => document.querySelector("[data-private]");
const storedText = (name) => storage.read([name])[name];

function coverWork() {
  privateWork()?.classList.add("is-covered");
}

// The back/forward cache brings a page back just as it was left.
addEventListener("pagehide", coverWork);

// Handing on takes effect at once, here and in other tabs, however bad the link.
addEventListener("click", ({ target, defaultPrevented }) => {
  if (target.closest("[data-covers]") && !defaultPrevented) coverWork();
});
storage.onChangeInAnotherTab((name) => {
  const work = privateWork();
  if (name !== "homework" || !work) return;
  if (!storedText(name)?.includes(work.dataset.private)) coverWork();
});

// Whoever opens an address may be the next pupil. That sends no "land" if the tab already shows the address.
const isNewlyOpened = performance.getEntriesByType("navigation")[0]?.type === "navigate";
if (isNewlyOpened && storedText("pupil")) storage.write([{ name: "pupil", text: null }]);
