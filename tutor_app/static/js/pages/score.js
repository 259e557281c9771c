// The score sheet's finishing time, its quick fields, and its lock.
// data-ends is shown once its time has passed, and a data-selects field selects its text on focus.
// data-flips and data-adds are a toggle and a stepper, and a data-edits button focuses the field that it names.
// A data-queues button may be tapped again before its reply has come, and is listed under that name meanwhile.
const MINUTES_IN_DAY = 24 * 60;
const MAX_MINUTES_PAST = 8 * 60; // any later, and the time is taken to be the next evening's
const DOUBLE_TAP_MS = 500;
const TURN_DOUBLE_TAP_MS = 300; // shorter, since the next player's turn may be tapped straight away
const TURN_DOUBLE_TAP_PX = 40;
const SAME_SPOT_PX = 22;
const tutor = document.querySelector(".tutor");

// ---- The finishing time, which only the browser has a clock for ----

function isPast(time) {
  const [hours, minutes] = time.split(":").map(Number);
  const now = new Date();
  const difference = (now.getHours() - hours) * 60 + now.getMinutes() - minutes;
  const minutesPast = (difference + MINUTES_IN_DAY) % MINUTES_IN_DAY;
  return minutesPast < MAX_MINUTES_PAST;
}

setInterval(() => {
  const endTime = document.querySelector("[data-ends]")?.dataset.ends;
  document.documentElement.classList.toggle("time-up", Boolean(endTime) && isPast(endTime));
}, 1000);

// ---- Quick fields ----

// Typing replaces the number that was there. The pool's grid of counts uses this too.
document.addEventListener("focusin", ({ target }) => {
  if (target.matches("[data-selects]")) target.select();
});

// Safari leaves the focus in a field when a button is tapped, and no reply changes a field that
// has the focus.
function leaveFieldOnTap({ target }) {
  const focused = document.activeElement;
  if (target.closest(".score button") && focused.matches("input")) focused.blur();
}

document.addEventListener("click", leaveFieldOnTap, true);

// data-flips names the value of the button's event that says which way it goes next.
function flipButton(button) {
  const [name, values] = JSON.parse(button.dataset.event);
  const isOn = values[button.dataset.flips];
  button.setAttribute("aria-pressed", isOn);
  button.dataset.event = JSON.stringify([name, { ...values, [button.dataset.flips]: !isOn }]);
}

function addToField(button) {
  const field = button.parentElement.querySelector("input");
  if (/^\d*$/.test(field.value)) field.value = Math.max(Number(field.value) + Number(button.dataset.adds), 0);
}

// ---- Turn by turn ----
// data-once would drop a run of deliberate taps on one button, which the browser counts as one long double tap.

let lastTap = { timeStamp: -Infinity };

const showsTurns = () => Boolean(document.getElementById("turn-step"));

// Either half of a double tap may land on the turns, since the first can change the screen.
function dropDoubleTap(click) {
  if (!click.isTrusted || !click.target.closest("#sheet button, #sheet a")) return;
  const { timeStamp, clientX: x, clientY: y } = click;
  const isSoon = timeStamp - lastTap.timeStamp < TURN_DOUBLE_TAP_MS;
  const isSameSpot = Math.hypot(x - lastTap.x, y - lastTap.y) < TURN_DOUBLE_TAP_PX;
  if (isSoon && isSameSpot && (lastTap.wasOnTurns || showsTurns())) {
    click.preventDefault();
    click.stopImmediatePropagation();
  }
  lastTap = { timeStamp, x, y, wasOnTurns: showsTurns() };
}

function dropHeldEnter(event) {
  if (event.key === "Enter" && event.repeat && showsTurns()) event.preventDefault();
}

function listAsQueued(button) {
  const list = document.getElementById("queued");
  list.textContent += list.textContent ? ", " : `${list.dataset.label} `;
  list.textContent += button.dataset.queues;
  list.scrollLeft = list.scrollWidth;
}

addEventListener("click", dropDoubleTap, true);
addEventListener("keydown", dropHeldEnter, true);

// ---- The seats ----

let lastMove = { timeStamp: -Infinity };

// A moved player's row leaves the finger, so a quick tap on the same spot is for the button tapped before.
function repeatMove(click) {
  if (!click.isTrusted || !click.detail || !click.target.closest("#seats button")) return;
  const { timeStamp, clientX, clientY } = click;
  const isSameSpot = Math.hypot(clientX - lastMove.clientX, clientY - lastMove.clientY) < SAME_SPOT_PX;
  const isRepeat = isSameSpot && timeStamp - lastMove.timeStamp < DOUBLE_TAP_MS;
  const id = isRepeat ? lastMove.id : click.target.closest("button").id;
  lastMove = { id, timeStamp, clientX, clientY };
  if (!isRepeat) return;
  click.stopPropagation();
  document.getElementById(id)?.click();
}

document.addEventListener("click", repeatMove, true);

// ---- The lock ----
// The page stays true while a reply is awaited. A tap with a plain result shows it at once.
// After any other (data-locks, or a link), the sheet takes nothing until the reply has come, and says so.

let lockedBy = {}; // the control that locked the sheet, and when

const isLocked = () => tutor.classList.contains("sheet-locked");
const isBusy = () => tutor.hasAttribute("data-busy");

function setLocked(locked) {
  tutor.classList.toggle("sheet-locked", locked);
  document.getElementById("sheet")?.setAttribute("aria-disabled", locked);
}

function lock({ target, timeStamp }) {
  if (!isBusy() || !tutor.querySelector(".score")) return;
  lockedBy = { control: target.closest?.("[data-locks]"), timeStamp };
  setLocked(true);
}

// Only the reply can say whose turn comes next, so no more turns are queued once the link is cut.
const areTurnsCutOff = () =>
  tutor.matches(".cut-off[data-busy]") && document.getElementById("queued")?.textContent;

function blockWhileLocked(event) {
  if (areTurnsCutOff()) setLocked(true);
  if (!isLocked()) {
    if (event.type === "click" && event.isTrusted) tutor.classList.remove("tap-missed");
    return;
  }
  if (!event.target.closest("#sheet") || event.target.closest("a")) return;
  event.preventDefault();
  event.stopPropagation();
  if (!isDoubleTap(event)) tutor.classList.add("tap-missed");
}

function isDoubleTap(event) {
  if (event.detail > 1) return true;
  const isKeyboardClick = event.type === "click" && !event.detail;
  const isSameControl = lockedBy.control?.contains(event.target);
  return isKeyboardClick && isSameControl && event.timeStamp - lockedBy.timeStamp < DOUBLE_TAP_MS;
}

function afterClick(click) {
  const control = click.target.closest(".tutor a[href], .score button");
  if (!control) return;
  if (control.matches("a")) {
    lock(click);
    return;
  }
  if (click.defaultPrevented) return;
  if (control.matches("[data-flips]")) flipButton(control);
  else if (control.matches("[data-adds]")) addToField(control);
  else if (control.matches("[data-queues]")) listAsQueued(control);
  else if (control.matches("[data-edits]")) document.getElementById(control.dataset.edits).focus();
  else if (control.matches("[data-event]") && control.closest("[data-locks]")) lock(click);
}

function blockMenuKeysWhileLocked(event) {
  if (event.target.matches("select") && event.key !== "Tab") blockWhileLocked(event);
}

// On the window, these run once controls.js has sent the event or turned it down.
addEventListener("click", afterClick);
addEventListener("submit", (event) => {
  if (event.target.matches("[data-locks]")) lock(event);
});
addEventListener("popstate", (event) => setTimeout(lock, 0, event));

addEventListener("click", blockWhileLocked, true);
addEventListener("beforeinput", blockWhileLocked, true);
addEventListener("keydown", blockMenuKeysWhileLocked, true);

const unlockOnReply = new MutationObserver(() => {
  if (isLocked() && !isBusy()) setLocked(false);
});
unlockOnReply.observe(tutor, { attributeFilter: ["data-busy"] });
