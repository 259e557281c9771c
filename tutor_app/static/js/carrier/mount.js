// Streamlit's component. It passes each reply, and a way to send requests, to the page that framed it.
export default function (component) {
  const reply = JSON.parse(new TextDecoder().decode(component.data));
  const send = (request) => component.setStateValue("request", request);
  frameElement?.dispatchEvent(new CustomEvent("carried", { detail: { reply, send } }));
}
