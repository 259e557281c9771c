// Keeps text that has been typed but not yet sent. No reply may overwrite it.
const textFields = () => [...document.querySelectorAll(".tutor :is(input:not([type=file]), textarea)")];
const unsentFields = new WeakSet(textFields().filter((field) => field.value !== field.defaultValue));

document.addEventListener("input", ({ target }) => unsentFields.add(target));

export function markSent(fields) {
  for (const field of fields) unsentFields.delete(field);
}

// Returns whether the field with the focus keeps its text.
// It does, unless its form acts only once and was sent.
export function isTyping() {
  const field = document.activeElement;
  if (!field.matches("input, textarea")) return false;
  return unsentFields.has(field) || !field.form?.matches("[data-once]");
}

// Calls `updatePage`, then puts back the unsent text. A field with data-draft keeps its text even once sent.
export function keepDraftsDuring(updatePage) {
  const fields = textFields().filter((field) => unsentFields.has(field) || field.matches("[data-draft]"));
  const drafts = fields.map((field) => ({ field, id: field.id, value: field.value }));
  updatePage();
  for (const { field, id, value } of drafts) {
    if (field.id === id && field.value !== value) field.value = value;
  }
}
