"""A real Dask cluster on loopback, with a process for the scheduler and for each worker."""

import json
import subprocess
import sys

from distributed import Client


class Cluster:
    """Its processes start in `folder`, and log to files there."""

    def __init__(self, folder, environment):
        self.folder, self._environment = folder, environment
        self.file = folder / "scheduler.json"
        self.workers = {}

    def __enter__(self):
        self.scheduler = self._start(
            "scheduler", "--port", "0", "--dashboard-address", "127.0.0.1:0"
        )
        self.client = Client(scheduler_file=str(self.file), set_as_default=False)
        self.address = json.loads(self.file.read_text())["address"]
        return self

    def _start(self, role, *options):
        line = [sys.executable, "-m", f"distributed.cli.dask_{role}", *options]
        line += ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", self.file]
        with (self.folder / f"{role}.log").open("ab") as log:
            return subprocess.Popen(
                line, cwd=self.folder, env=self._environment, stdout=log, stderr=log
            )

    def grow_to(self, count):
        self.workers = {pid: each for pid, each in self.workers.items() if each.poll() is None}
        while len(self.workers) < count:
            options = "--no-nanny", "--nthreads", "2", "--dashboard-address", "127.0.0.1:0"
            worker = self._start("worker", *options, "--local-directory", self.folder)
            self.workers[worker.pid] = worker
        self.client.wait_for_workers(count, timeout=120)

    def logs(self):
        return "".join(each.read_text() for each in self.folder.glob("*.log"))

    def __exit__(self, *error):
        self.client.close()
        for process in *self.workers.values(), self.scheduler:
            process.kill()
            process.wait()
