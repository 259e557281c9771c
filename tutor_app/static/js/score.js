// The score sheet's finishing time, which only the browser has a clock for, its quick fields, and its lock.
const DAY = 24 * 60;
const PAST_FOR = 8 * 60; // minutes. Any later, and the time is taken to be the next evening's.

function isPast(time) {
  const [hours, minutes] = time.split(":").map(Number);
  const now = new Date();
  return (now.getHours() * 60 + now.getMinutes() - hours * 60 - minutes + DAY) % DAY < PAST_FOR;
}

setInterval(() => {
  const ends = document.querySelector("[data-ends]")?.dataset.ends;
  document.documentElement.classList.toggle("time-up", Boolean(ends) && isPast(ends));
}, 1000);

// Typing replaces the number that was there.
document.addEventListener("focusin", ({ target }) => target.matches("[data-selects]") && target.select());

// Safari leaves the focus in a field when a button is tapped, and no reply changes a field that has the focus.
document.addEventListener(
  "click",
  ({ target }) => target.closest(".score button") && document.activeElement.matches("input") && document.activeElement.blur(),
  true,
);

// The page stays true while a reply is awaited. A tap with a plain result shows it at once.
// After any other (data-locks, or a link), the sheet takes nothing until the reply has come, and says so.
const DOUBLE_TAP_MS = 500;
const screen = document.querySelector(".tutor");
const isLocked = () => screen.classList.contains("sheet-locked");
let lockedBy = {};

function setLocked(locked) {
  screen.classList.toggle("sheet-locked", locked);
  document.getElementById("sheet")?.setAttribute("aria-disabled", locked);
}

function lock({ target, timeStamp }) {
  if (!screen.hasAttribute("data-busy") || !screen.querySelector(".score")) return;
  lockedBy = { control: target.closest?.("[data-locks]"), timeStamp };
  setLocked(true);
}

function guard(event) {
  if (!isLocked() && event.type === "click" && event.isTrusted) screen.classList.remove("tap-missed");
  if (!isLocked() || !event.target.closest("#sheet") || event.target.closest("a")) return;
  event.preventDefault();
  event.stopPropagation();
  const isSameControl = event.type === "click" && lockedBy.control?.contains(event.target);
  const isDoubleTap = event.detail > 1 || (isSameControl && !event.detail && event.timeStamp - lockedBy.timeStamp < DOUBLE_TAP_MS);
  if (!isDoubleTap) screen.classList.add("tap-missed");
}

// data-flips names the value of the button's event that says which way it goes next.
function flip(button) {
  const [name, values] = JSON.parse(button.dataset.event);
  const isOn = values[button.dataset.flips];
  button.setAttribute("aria-pressed", isOn);
  button.dataset.event = JSON.stringify([name, { ...values, [button.dataset.flips]: !isOn }]);
}

function add(button) {
  const field = button.parentElement.querySelector("input");
  if (/^\d*$/.test(field.value)) field.value = Math.max(Number(field.value) + Number(button.dataset.adds), 0);
}

// On the window, these run once controls.js has sent the event or turned it down.
addEventListener("click", (click) => {
  const control = click.target.closest(".tutor a[href], .score button");
  if (control?.matches("a")) return lock(click);
  if (!control || click.defaultPrevented) return;
  if (control.matches("[data-flips]")) flip(control);
  else if (control.matches("[data-adds]")) add(control);
  else if (control.matches("[data-edits]")) document.getElementById(control.dataset.edits).focus();
  else if (control.matches("[data-event]") && control.closest("[data-locks]")) lock(click);
});
addEventListener("submit", (submit) => submit.target.matches("[data-locks]") && lock(submit));
addEventListener("popstate", (back) => setTimeout(lock, 0, back));

for (const type of ["click", "beforeinput"]) addEventListener(type, guard, true);
addEventListener("keydown", (key) => key.target.matches("select") && key.key !== "Tab" && guard(key), true);
new MutationObserver(() => isLocked() && !screen.hasAttribute("data-busy") && setLocked(false)).observe(screen, {
  attributeFilter: ["data-busy"],
});
