// The one control on a page of worksheets.
document.querySelector("[data-print]").addEventListener("click", () => print());
