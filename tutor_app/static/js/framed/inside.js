// Runs before Streamlit's scripts in a frame that is seen.
// It gives them the tutor's look, and sizes the frame.
// Opened outside a frame, it goes to the home page.
if (!frameElement) location.replace("./");

// Told where it is, Streamlit leaves the address alone, and adds nothing to the tab's history.
window.__streamlit = {
  BACKEND_BASE_URL: new URL("./", location.href).href,
  MAIN_PAGE_BASE_URL: location.href,
};

{
  const style = getComputedStyle(document.documentElement);
  const cssVariable = (name) => style.getPropertyValue(`--${name}`).trim();
  const theme = {
    primaryColor: cssVariable("brand"),
    linkColor: cssVariable("brand"),
    backgroundColor: cssVariable("paper"),
    secondaryBackgroundColor: cssVariable("surface"),
    codeBackgroundColor: cssVariable("surface"),
    textColor: cssVariable("ink"),
    borderColor: cssVariable("edge"),
    dataframeBorderColor: cssVariable("line"),
    dataframeHeaderBackgroundColor: cssVariable("wash"),
    dataframeHeaderTextColor: cssVariable("ink"),
    redTextColor: cssVariable("bad"),
    redBackgroundColor: cssVariable("bad-wash"),
    blueTextColor: cssVariable("ink"),
    blueBackgroundColor: cssVariable("wash"),
    chartCategoricalColors: [1, 2, 3, 4, 5, 6, 7].map((number) => cssVariable(`series-${number}`)),
    bodyFont: cssVariable("text-font"),
    headingFont: cssVariable("title-font"),
    headingFontSizes: ["1.5rem", "1.25rem", "1.05rem"],
    baseFontSize: 17,
    baseRadius: "10px",
    showWidgetBorder: true,
  };
  // The frame starts again when the colour scheme changes, so both themes are the present one.
  Object.assign(window.__streamlit, {
    LIGHT_THEME: theme,
    DARK_THEME: theme,
    HOST_CONFIG: { disableFullscreenMode: true, blockErrorDialogs: true },
  });

  // The frame is as tall as Streamlit's content, once that has appeared.
  const heightObserver = new ResizeObserver(([{ target }]) => {
    frameElement.style.height = `${target.offsetHeight}px`;
  });
  const contentObserver = new MutationObserver(() => {
    const content = document.querySelector(".stMainBlockContainer");
    if (!content) return;
    contentObserver.disconnect();
    heightObserver.observe(content);
  });
  contentObserver.observe(document.documentElement, { childList: true, subtree: true });
}
