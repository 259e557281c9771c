// The Streamlit component by which a framed script sets the page's address. See streamlit_pages/bridge.py.
export default function ({ data }) {
  parent.document.dispatchEvent(new CustomEvent("frame-choices", { detail: data }));
}
