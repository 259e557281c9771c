"""A client that talks to a running Streamlit server as a browser would."""

import json
import time
from contextlib import asynccontextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect


class Wire:
    def __init__(self, socket, page):
        self.socket, self.page, self.widget = socket, page, None

    async def run(self, request=None, press=False):
        """Run the script once. Return the tutor's reply, if any, and the seconds that it took."""
        message = BackMsg()
        message.rerun_script.page_name = self.page
        if request:
            message.rerun_script.widget_states.widgets.add(
                id=self.widget, json_value=json.dumps({"request": json.dumps(request)})
            )
        elif press:
            message.rerun_script.widget_states.widgets.add(id=self.widget, trigger_value=True)
        start, payload = time.perf_counter(), b"null"
        await self.socket.send(message.SerializeToString())
        while not (forward := ForwardMsg.FromString(await self.socket.recv())).HasField("script_finished"):
            element = forward.delta.new_element
            assert not element.HasField("exception")
            self.widget = self.widget or element.bidi_component.id or element.button.id
            payload = element.bidi_component.bytes or payload
        seconds = time.perf_counter() - start
        return json.loads(payload), seconds


@asynccontextmanager
async def wire_to(port, page=""):
    """Yield a connection, with the first paint done."""
    address = f"ws://127.0.0.1:{port}/_stcore/stream"
    async with connect(address, proxy=None, max_size=None, open_timeout=60, ping_interval=None) as socket:
        wire = Wire(socket, page)
        await wire.run()
        yield wire
