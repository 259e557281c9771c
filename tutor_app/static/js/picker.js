// The card picker: a tap shows at once, and the arrow keys move between the cards.
// Its data-used lists the cards to dim.
const SAME_SPOT_PX = 16;
const SAME_COLUMN_PX = 4;

const pickerKeys = () => [...document.querySelectorAll(".key")];

let lastClick;

// Returns whether this is the second half of a double tap. A quick tap on the next key along is not.
export function isRepeatedTap(click) {
  const previous = lastClick;
  lastClick = click;
  if (!previous || click.detail < 2) return false;
  return Math.hypot(click.clientX - previous.clientX, click.clientY - previous.clientY) < SAME_SPOT_PX;
}

// Returns the name and the values of the event for a tapped card.
// A card whose suit is assumed is not the picker's card of that name, so it is known by its hand.
export function cardEvent(element) {
  const { card } = element.dataset;
  if (!element.matches(".assumed")) return ["card", { card }];
  const hand = element.closest("[data-seat]");
  return ["assumed", { card, seat: hand ? Number(hand.dataset.seat) : null }];
}

export function markTapped(key) {
  key.ariaPressed = key.ariaPressed !== "true";
  makeTabStop(key);
}

// Presses exactly the keys whose cards the server says are in use.
export function markUsedCards() {
  const usedCards = document.getElementById("picker")?.dataset.used.split(" ");
  for (const key of pickerKeys()) {
    const pressed = String(usedCards.includes(key.dataset.card));
    if (key.ariaPressed !== pressed) key.ariaPressed = pressed;
  }
}

export function moveInPicker(event) {
  const current = event.target;
  const keys = pickerKeys();
  const index = keys.indexOf(current);
  const moves = {
    ArrowLeft: () => keys[index - 1],
    ArrowRight: () => keys[index + 1],
    ArrowUp: () => firstInSameColumn(current, keys.slice(0, index).reverse()),
    ArrowDown: () => firstInSameColumn(current, keys.slice(index + 1)),
    Home: () => keys[0],
    End: () => keys.at(-1),
  };
  const findNext = moves[event.key];
  if (!findNext) return;
  event.preventDefault();
  const next = findNext() ?? current;
  makeTabStop(next);
  next.focus();
}

function firstInSameColumn(key, otherKeys) {
  return otherKeys.find((other) => Math.abs(other.offsetLeft - key.offsetLeft) < SAME_COLUMN_PX);
}

function makeTabStop(key) {
  document.querySelector('.key[tabindex="0"]').tabIndex = -1;
  key.tabIndex = 0;
}
