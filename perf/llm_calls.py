"""Calls a second of a whole run, against the bare openai client, at 512 in flight.

A stub in another process answers at once. Rates are per CPU second of the calling process, which is
what limits a run when the server keeps up, so they hold on a busy machine too.
"""

import asyncio
import json
import multiprocessing
import socket
import tempfile
import time
from pathlib import Path

import openai
from aiohttp import web

import chatham

IN_FLIGHT = 512
REPLY = {"messages": [{"to": "group", "text": "Slot 1 suits me."}], "slot": 1, "moves": []}


def serve(listener):
    choice = {"finish_reason": "stop", "message": {"content": json.dumps(REPLY)}}
    usage = {"prompt_tokens": 500, "completion_tokens": 20}
    body, requests = json.dumps({"choices": [choice], "usage": usage}), []

    async def answer(request):
        sent = await request.read()
        if len(requests) < 20_000:
            requests.append(sent)
        return web.Response(text=body, content_type="application/json")

    async def samples(request):
        return web.json_response([json.loads(each) for each in requests[::50]])

    app = web.Application()
    app.add_routes([web.post("/chat/completions", answer), web.get("/samples", samples)])
    web.run_app(app, sock=listener, backlog=2 * IN_FLIGHT, print=None, access_log=None)


async def bare_client(url, requests, calls):
    transport = openai.DefaultAioHttpClient()
    async with openai.AsyncOpenAI(base_url=url, api_key="none", http_client=transport) as client:
        numbers = iter(range(calls))

        async def caller():
            for number in numbers:
                await client.chat.completions.create(**requests[number % len(requests)])

        await asyncio.gather(*(caller() for _ in range(IN_FLIGHT)))
    return calls


def whole_run(url, tasks, detector):
    """Solving, prompts, calls, the cache, the budget, scoring and the store."""
    with tempfile.TemporaryDirectory() as folder:
        run = chatham.run(
            tasks,
            chatham.Team("llm:stub", base_url=url),
            Path(folder),
            repeats=IN_FLIGHT // len(tasks),
            concurrency=IN_FLIGHT,
            max_sweeps=2,
            token_budget=10**12,
            detector=detector,
        )
        assert not run.failures()
        return int(run.spending.calls.sum())


def rate(what, work):
    wall, cpu = time.perf_counter(), time.process_time()
    calls = work()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"{what:44} {calls:6} calls {calls / cpu:6.0f} a CPU second {calls / wall:6.0f} a second")
    return calls / cpu


def main():
    listener = socket.create_server(("127.0.0.1", 0), backlog=2 * IN_FLIGHT)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    multiprocessing.Process(target=serve, args=[listener], daemon=True).start()
    tasks = chatham.generate("calendar", 32, seed=1, agents=3, slots=8, meetings=1)
    tiny = [{"model": "stub", "messages": [{"role": "user", "content": "Hi"}]}]

    with tempfile.TemporaryDirectory() as folder:  # So that imports are not timed.
        chatham.run(tasks[:1], chatham.Team("llm:stub", base_url=url), folder, max_sweeps=2)
    asyncio.run(bare_client(url, tiny, 10))
    runs = {
        detector: rate(
            f"whole run, {detector} detector", lambda d=detector: whole_run(url, tasks, d)
        )
        for detector in ("default", "lexical")
    }
    same = openai.OpenAI(base_url=url, api_key="none").get("/samples", cast_to=object)
    for what, requests in ("the run's requests", same), ("a one-word request", tiny):
        bare = rate(
            f"bare client, {what}", lambda r=requests: asyncio.run(bare_client(url, r, 3_000))
        )
        print(
            "  " + ", ".join(f"{name} run: {each / bare:.2f} of it" for name, each in runs.items())
        )


if __name__ == "__main__":
    main()
