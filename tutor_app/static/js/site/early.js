// Runs inside each page of the static site, before anything is drawn. The other scripts use it as `earlyPage`.
// It must parse in any browser, so it uses no syntax newer than ES5.
window.earlyPage = (function () {
  var root = document.documentElement;
  var languages = root.getAttribute("data-languages").split(" ");
  var canRunPython = Boolean(window.WebAssembly && window.Worker && window.DecompressionStream);
  // A page made in advance is right for these parameters, and for no others.
  var HARMLESS_PARAMETER = /^(lang=.*|preset=family|classroom=(on|off)|)$/;

  function stored(name) {
    try {
      return localStorage.getItem("teen-patti." + name) || sessionStorage.getItem("teen-patti." + name);
    } catch (_error) {
      return null; // storage can't be read, so nothing stored applies
    }
  }

  function parameters() {
    return location.search.slice(1).split("&");
  }

  // If a parameter is repeated, the last one counts.
  function parameter(name) {
    var value = "";
    parameters().forEach(function (pair) {
      if (pair.indexOf(name + "=") === 0) value = pair.slice(name.length + 1);
    });
    return value;
  }

  // Returns the language that Python will choose: the link's, else the stored one, else the browser's.
  function language() {
    var fromBrowser = (navigator.languages || []).map(function (tag) {
      return tag.toLowerCase().split("-")[0];
    });
    return [parameter("lang"), stored("language")].concat(fromBrowser, "en").filter(function (code) {
      return languages.indexOf(code) >= 0;
    })[0];
  }

  // Goes from one view of this page to a view of another page, with the link's other parameters.
  function redirectView(view, file, newView) {
    if (parameter("view").toLowerCase() !== view) return;
    var others = parameters().filter(function (pair) {
      return pair.indexOf("view=") !== 0;
    });
    location.replace(file + "?" + ["view=" + newView].concat(others).join("&"));
  }

  function inClassroom() {
    return !/^(off)?$/.test(parameter("classroom"));
  }

  // Returns whether Python would show something other than the page made in advance, which reads these records.
  function wouldChange(records) {
    var hasOtherParameters = parameters().some(function (pair) {
      return !HARMLESS_PARAMETER.test(pair);
    });
    return hasOtherParameters || records.some(stored) || window.areOtherRulesStored();
  }

  // The page's title still shows, since nothing changes that.
  function holdBackIfWrong(records) {
    root.classList.toggle("held-back", wouldChange(records));
    document.getElementById("held-back-title").textContent = document.title;
  }

  // The messages round the page are there in every language.
  function showLanguage(code) {
    [].forEach.call(document.querySelectorAll("[data-language]"), function (part) {
      part.hidden = part.lang !== code;
    });
  }

  // Takes "loading", "running", "cut_off", "stopped" or "too_old".
  function showState(state) {
    root.setAttribute("data-python", state);
  }

  // With no scripts to work it, the page shows its folded parts, and its links load whole pages.
  function giveUp(state) {
    canRunPython = false;
    showState(state);
    root.classList.remove("scripted");
  }

  // Hides whatever of the page as served may be wrong for this visitor.
  function begin(records, classroomIcon) {
    if (!canRunPython || !root.classList.contains("scripted")) giveUp("too_old");
    root.classList.toggle("first-visit", !(navigator.serviceWorker && navigator.serviceWorker.controller));
    root.classList.toggle("other-language", canRunPython && language() !== root.lang);
    if (inClassroom()) hideTheGame(classroomIcon);
    holdBackIfWrong(records);
  }

  function hideTheGame(classroomIcon) {
    root.classList.add("for-classroom", "shows-the-game");
    document.title = "…";
    document.querySelector("link[rel=icon]").href = classroomIcon;
    document.head.removeChild(document.querySelector("link[rel=manifest]"));
    document.head.removeChild(document.querySelector("link[rel=apple-touch-icon]"));
  }

  showState(canRunPython ? "loading" : "too_old");
  return {
    begin: begin,
    canRunPython: function () {
      return canRunPython;
    },
    failToLoad: function () {
      if (canRunPython) giveUp("cut_off");
    },
    holdBackIfWrong: holdBackIfWrong,
    inClassroom: inClassroom,
    language: language,
    redirectView: redirectView,
    showLanguage: showLanguage,
    showState: showState,
  };
})();
