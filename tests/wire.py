"""A client that presses the button of a Streamlit page over its websocket, as a browser would."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect


class Wire:
    def __init__(self, socket, query):
        self.socket, self.query, self.button = socket, query, None

    async def run(self, press=False):
        """Run the script once, and return the seconds that it took."""
        message = BackMsg()
        message.rerun_script.query_string = self.query
        if press:
            message.rerun_script.widget_states.widgets.add(id=self.button, trigger_value=True)
        start = time.perf_counter()
        await self.socket.send(message.SerializeToString())
        while not (forward := ForwardMsg.FromString(await self.socket.recv())).HasField("script_finished"):
            element = forward.delta.new_element
            assert not element.HasField("exception")
            self.button = self.button or element.button.id
        return time.perf_counter() - start


@asynccontextmanager
async def wire_to(port, query=""):
    """Yield a connection, with the first paint done."""
    address = f"ws://127.0.0.1:{port}/_stcore/stream"
    async with connect(address, proxy=None, max_size=None, open_timeout=60, ping_interval=None) as socket:
        wire = Wire(socket, query)
        await wire.run()
        yield wire


def first_button(port):
    """Return the id of the first button that the page draws. It has its own thread, as Playwright may be running."""

    async def visit():
        async with wire_to(port) as wire:
            return wire.button

    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, visit()).result()
