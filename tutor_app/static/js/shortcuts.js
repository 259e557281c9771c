// Presses the button whose data-keys names a key.
// On a slide, the keys keep working after a field has been used.
const FIELDS = "input, textarea, select";

export function pressShortcut(event) {
  if (event.altKey || !isFreeForShortcut(event)) return;
  const button = document.querySelector(`[data-keys~="${CSS.escape(event.key)}"]`);
  if (!button) return;
  event.preventDefault();
  leaveSlideField(event.target);
  button.click();
}

// Returns false if the field that has the focus needs this key.
function isFreeForShortcut({ target, key, shiftKey }) {
  if (!target.matches(FIELDS)) return true;
  if (!target.closest(".slide") || shiftKey) return false;
  if (key === "PageDown" || key === "PageUp" || target.matches("select")) return true;
  const isCursorAtEnd = target.matches("input") && target.selectionStart === target.value.length;
  return key === "ArrowRight" && isCursorAtEnd;
}

// Leaving a field also sends what was typed in it.
function leaveSlideField(field) {
  if (field.matches(FIELDS) && field.closest(".slide")) {
    document.getElementById("main").focus({ preventScroll: true });
  }
}

addEventListener("keyup", ({ target, key }) => {
  if (key === "Enter" && target.matches("input")) leaveSlideField(target);
});

// A slider reached by Tab keeps the arrow keys. One that was dragged gives them back.
addEventListener("pointerup", ({ target }) => {
  if (target.matches?.("[type=range]")) setTimeout(leaveSlideField, 0, target);
});
