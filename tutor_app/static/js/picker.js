// The card picker: a tap shows at once, and arrow keys move between the cards.
const keys = () => [...document.querySelectorAll(".key")];

function makeTabStop(key) {
  for (const other of keys()) other.tabIndex = other === key ? 0 : -1;
}

export function pickCard(element) {
  if (element.matches(".key")) {
    element.setAttribute("aria-pressed", element.getAttribute("aria-pressed") !== "true");
    makeTabStop(element);
  }
  return { card: element.dataset.card };
}

export function moveInPicker(press) {
  const all = keys();
  const at = all.indexOf(press.target);
  const next = {
    ArrowLeft: () => all[at - 1],
    ArrowRight: () => all[at + 1],
    ArrowUp: () => nearestInColumn(press.target, all.slice(0, at).reverse()),
    ArrowDown: () => nearestInColumn(press.target, all.slice(at + 1)),
    Home: () => all[0],
    End: () => all.at(-1),
  }[press.key];
  if (!next) return;
  press.preventDefault();
  const key = next() ?? press.target;
  makeTabStop(key);
  key.focus();
}

const nearestInColumn = (key, others) => others.find((other) => Math.abs(other.offsetLeft - key.offsetLeft) < 4);
