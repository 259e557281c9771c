// The Streamlit component. It is sent with every run, so it only hands over to the real scripts.
let tutor;

export default async function (component) {
  const { assets, reply } = JSON.parse(new TextDecoder().decode(component.data));
  tutor ??= await import(new URL(`${assets}js/main.js`, document.baseURI));
  tutor.receive(reply, component.parentElement, (request) => component.setStateValue("request", JSON.stringify(request)));
}
