// Configures Streamlit before its scripts run in their frame.
// Opened outside a frame, it goes to the home page.
if (!frameElement) location.replace("./");

// Told where it is, Streamlit leaves the address alone, and adds nothing to the tab's history.
window.__streamlit = {
  BACKEND_BASE_URL: new URL("./", location.href).href,
  MAIN_PAGE_BASE_URL: location.href,
};
