// Sends a message or a picture: by the phone's share sheet, or else by the clipboard or a download.
// A button holds the text in data-message, or the picture's HTML in data-poster.
let picture; // the last one drawn: its poster's HTML, its file and the file's URL
let isDrawing = false;
// A browser never asks twice for a module that failed, so each try has its own address.
let failedAttempts = 0;

const createElement = (tag, properties) => Object.assign(document.createElement(tag), properties);

function canUseShareSheet(data) {
  return matchMedia("(pointer: coarse)").matches && Boolean(navigator.canShare?.(data));
}

// Shows one of the notes in sharing/send.html under the button, and then the elements given.
function showNote(button, noteName, ...elements) {
  const line = button.closest(".send").querySelector("[aria-live]");
  line.textContent = line.dataset[noteName] ?? "";
  line.nextElementSibling.replaceChildren(...elements);
  line.scrollIntoView({ block: "nearest" });
}

// Resolves to whether the field's text was copied.
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // The clipboard API is missing on plain http, which is how a home network serves us.
    return document.execCommand("copy");
  }
}

export async function sendMessage(button) {
  const text = button.dataset.message;
  const field = createElement("textarea", { value: text, readOnly: true, rows: 10 });
  field.setAttribute("aria-label", button.closest(".send").querySelector(".sent").dataset.label);
  showNote(button, "", field);
  const copying = copyField(field);
  // Sharing must start before any wait, while the tap still counts.
  // If the sheet is dismissed, the copy remains.
  if (canUseShareSheet({ text })) navigator.share({ text }).catch(() => {});
  const isCopied = await copying;
  showNote(button, isCopied ? "copied" : "not_copied", field);
  if (isCopied) button.focus({ preventScroll: true });
}

export async function sendPicture(button) {
  if (isDrawing) return;
  if (picture?.poster !== button.dataset.poster) {
    isDrawing = true;
    showNote(button, "drawing");
    try {
      await drawPicture(button.dataset.poster, button.dataset.file);
    } catch {
      failedAttempts += 1;
      if (button.isConnected) showNote(button, "not_drawn");
      return;
    } finally {
      isDrawing = false;
    }
  }
  if (button.isConnected) await shareOrSavePicture(button);
}

async function drawPicture(poster, fileName) {
  const { posterToPng } = await import(`./picture.js?${failedAttempts}`);
  const png = await posterToPng(poster);
  const file = new File([png], fileName, { type: "image/png" });
  if (picture) URL.revokeObjectURL(picture.url);
  picture = { poster, file, url: URL.createObjectURL(file) };
}

async function shareOrSavePicture(button) {
  const description = document.getElementById("send-message").dataset.message;
  const preview = createElement("img", { src: picture.url, alt: description });
  const files = [picture.file];
  if (canUseShareSheet({ files })) {
    showNote(button, "", preview);
    const errorName = await navigator.share({ files }).catch((error) => error.name);
    // Drawing outlasted the tap. The next tap finds the picture ready.
    if (errorName === "NotAllowedError" && !picture.wasRefused) {
      picture.wasRefused = true;
      showNote(button, "ready", preview);
      return;
    }
    if (!errorName || errorName === "AbortError") return;
  }
  createElement("a", { href: picture.url, download: picture.file.name }).click();
  showNote(button, "saved", preview);
}
