"""The plain route, which carries requests whenever Streamlit's component can't."""

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response

from tutor_app.exchange.request import BadRequest
from tutor_app.host.replies import reply_to


async def serve_reply(request: Request) -> Response:
    # Another site's page can't send this type without asking first, and nothing here agrees.
    """Answer a POST. Starlette refuses one that is too large: see `routes`."""
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        return PlainTextResponse("A request is application/json.", status_code=415)
    try:
        body = await request.body()
        reply = await run_in_threadpool(reply_to, body.decode(errors="replace"))
    except (BadRequest, ClientDisconnect) as why:
        return PlainTextResponse(str(why), status_code=400)
    return Response(reply, media_type="application/json", headers={"Cache-Control": "no-store"})
