// Runs inside the page as served, before the other scripts have come.
// It must parse in any browser, so it uses no syntax newer than ES5.
(function () {
  var root = document.documentElement;

  function isBrowserSupported() {
    if (!window.CSS || !CSS.supports) return false;
    return CSS.supports("selector(:has(a))") && CSS.supports("height", "1dvh") && Boolean([].at);
  }

  // controls.js handles these events once it has come.
  function keepEarlyInput(event) {
    if (!window.earlyInput || event.target.closest("a, summary")) return;
    if (event.type === "submit") event.preventDefault();
    window.earlyInput.push(event);
  }

  function isOtherLanguageStored() {
    var language = localStorage.getItem("teen-patti.language");
    var isInAddress = /[?&]lang=/.test(location.search);
    return !isInAddress && language !== root.lang && root.dataset.languages.split(" ").includes(language);
  }

  // The stored rules hold at an address with no query.
  function areOtherRulesStored() {
    var record = !location.search && JSON.parse(localStorage.getItem("teen-patti.rules"));
    return record && Object.keys(record.rules).length + record.tonight.length > 0;
  }

  if (!isBrowserSupported()) {
    document.getElementById("too-old").removeAttribute("hidden");
    return;
  }
  root.classList.add("scripted");

  window.earlyInput = [];
  ["click", "input", "change", "submit"].forEach(function (type) {
    document.addEventListener(type, keepEarlyInput);
  });

  // The server can't see what is stored, so a page that it would change is hidden until the first reply.
  try {
    if (isOtherLanguageStored()) root.classList.add("other-language");
    if (areOtherRulesStored()) root.classList.add("other-rules");
  } catch (_error) {
    // Storage can't be read, so nothing stored applies.
  }
})();
