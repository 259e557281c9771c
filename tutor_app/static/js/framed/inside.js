// Runs before Streamlit's scripts in their frame. It tells them where they are, and sizes the frame.
// Opened outside a frame, it goes to the home page.
if (!frameElement) location.replace("./");

window.__streamlit = {
  BACKEND_BASE_URL: new URL("./", location.href).href,
  MAIN_PAGE_BASE_URL: location.href,
  HOST_CONFIG: { disableFullscreenMode: true, blockErrorDialogs: true },
};

{
  // The frame is as tall as Streamlit's content, once that has appeared.
  const heightObserver = new ResizeObserver(([{ target }]) => {
    frameElement.style.height = `${target.offsetHeight}px`;
  });
  const contentObserver = new MutationObserver(() => {
    const content = document.querySelector(".stMainBlockContainer");
    if (!content?.querySelector(".stElementContainer")) return;
    contentObserver.disconnect();
    heightObserver.observe(content);
    parent.postMessage({ type: "DRAWN" }, location.origin);
  });
  contentObserver.observe(document.documentElement, { childList: true, subtree: true });
}
