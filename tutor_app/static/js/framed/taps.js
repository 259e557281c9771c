// Makes taps in a Streamlit page behave as they do in the rest of the tutor, in a frame or in the plain app.
// The classes are those that Streamlit gives to the scripts' keys.
if (!window.hasTutorsTaps) {
  window.hasTutorsTaps = true;
  const RESIZE_MS = 100; // a frame takes a moment to grow with its content

  // A choice changes the address without adding to the history, so Back leaves the page.
  const pushState = history.pushState.bind(history);
  let addressWhenTapped = location.href;
  history.pushState = (state, unused, url) => {
    if (new URL(url, location.href).pathname === location.pathname) {
      history.replaceState(state, unused, url);
      return;
    }
    // Streamlit has cleared the choices of the page that it is leaving.
    history.replaceState(state, unused, addressWhenTapped);
    pushState(state, unused, url);
  };

  // After a dropped link the server has forgotten the widgets, and would ignore the next tap on one.
  // The address has every choice, so the page starts again from there.
  let hasDropped = false;
  const onConnectionChange = ([{ target, oldValue }]) => {
    if (oldValue === "CONNECTED") hasDropped = true;
    if (hasDropped && target.dataset.testConnectionState === "CONNECTED") location.reload();
  };
  new MutationObserver(onConnectionChange).observe(document.documentElement, {
    subtree: true,
    attributeFilter: ["data-test-connection-state"],
    attributeOldValue: true,
  });

  // A chart keeps the colours that it was drawn in.
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => location.reload());

  const reveal = (element) => {
    if (!element) return;
    if (!element.matches("button")) element.tabIndex = -1;
    element.focus({ preventScroll: true });
    element.scrollIntoView({ block: "nearest" });
  };

  const revealWhenShown = (selector) => {
    const observer = new MutationObserver(() => {
      const element = document.querySelector(selector);
      if (!element) return;
      observer.disconnect();
      setTimeout(reveal, RESIZE_MS, element);
    });
    observer.observe(document.body, { childList: true, subtree: true });
  };

  const onClick = (click) => {
    addressWhenTapped = location.href;
    const button = click.target.closest("button");
    if (click.detail > 1 && button?.closest(".st-key-quiz, .st-key-onward")) {
      click.stopPropagation(); // the second half of a double tap may land on whatever replaced the first
    } else if (button?.closest("[class*=st-key-options_]")) {
      revealWhenShown(".st-key-go_on button");
    } else if (button?.closest(".st-key-onward, .st-key-go_on, .st-key-again")) {
      reveal(document.querySelector(".st-key-steps"));
    }
  };
  addEventListener("click", onClick, true);
}
