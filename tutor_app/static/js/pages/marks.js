// The mark book's fields. A chat is searched here, and only its slips' codes and headings are sent on.
// data-chat holds the patterns and the limits. Its fields have no name or event, so nothing else can send them.
import { readText } from "../controls.js";
import { searchChat } from "./slips.js";

const settings = () => JSON.parse(document.querySelector("[data-chat]").dataset.chat);

function report(detail) {
  document.dispatchEvent(new CustomEvent("slips-found", { detail }));
}

function readPaste(text) {
  report(searchChat(text, settings()));
}

async function readChatFile(field) {
  const [file] = field.files;
  if (!file) return;
  const limits = settings();
  if (/\.zip$/i.test(file.name)) report({ fault: "zip" });
  else if (file.size > limits.max_bytes) report({ fault: "too_big" });
  else report(searchChat(await readText(file), limits));
  field.value = "";
}

// The chat isn't left in the box, where the class might see it.
addEventListener("paste", (event) => {
  if (event.target.id !== "chat") return;
  event.preventDefault();
  readPaste(event.clipboardData.getData("text"));
});

// Some phones' keyboards type the clipboard in, and send no paste.
addEventListener("click", ({ target, detail }) => {
  if (!target.closest("#read-chat") || detail > 1) return;
  const box = document.getElementById("chat");
  const text = box.value;
  box.value = "";
  readPaste(text);
});

addEventListener("change", ({ target }) => {
  if (target.id === "chat-file") readChatFile(target);
});

// Enter goes down the list of marks, as in a spreadsheet.
addEventListener("keydown", ({ key, target }) => {
  if (key !== "Enter" || !target.matches("#typed-marks input")) return;
  const fields = [...document.querySelectorAll("#typed-marks input")];
  fields[fields.indexOf(target) + 1]?.focus();
});
