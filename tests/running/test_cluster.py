"""A real scheduler and its workers, on loopback. None of them can see the claims' files."""

import os
import pickletools
import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import cloudpickle
import pytest

import verify as v
from verify.running import cluster

distributed = pytest.importorskip("distributed")
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
_SOUND = v.claim(A=v.psd(2))(lambda A: v.log1p(v.trace(A)) >= 0)


@contextmanager
def dask(folder, program, *arguments):
    command = [sys.executable, "-m", f"distributed.cli.dask_{program}", *arguments, *LOOPBACK]
    settings = {"DASK_DISTRIBUTED__SCHEDULER__ALLOWED_FAILURES": "1", "DASK_TEMPORARY_DIRECTORY": str(folder)}
    with subprocess.Popen(command, cwd=folder, env=os.environ | settings, stderr=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.kill()


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    folder = tmp_path_factory.mktemp("scheduler")
    with (
        dask(folder, "scheduler", "--port", "0", "--scheduler-file", "address.json"),
        distributed.Client(scheduler_file=folder / "address.json", set_as_default=False, timeout=120) as client,
    ):
        yield client


@pytest.fixture
def hire(client, runs, tmp_path_factory):
    """Starts workers, each in a new folder unless one is given."""
    with ExitStack() as stack:

        def hire(count, folder=None):
            before = len(client.nthreads())
            arguments = ["worker", client.scheduler.address, "--nthreads", "1", "--no-nanny"]
            hired = [
                stack.enter_context(dask(folder or tmp_path_factory.mktemp("w"), *arguments)) for _ in range(count)
            ]
            client.wait_for_workers(before + count, timeout=120)
            return hired

        yield hire
    runs.until(lambda: not client.nthreads())


def test_a_cluster_that_loses_a_worker_gives_the_local_result(client, hire, runs, undisturbed):
    victim, _ = hire(2)
    process = runs.start(*runs.mine, "--scheduler", client.scheduler.address, "--out", "run")
    runs.until_searching()
    victim.kill()
    assert (process.communicate()[1], process.returncode) == ("", 0)
    assert runs.claims() == undisturbed

    claim = v.claim(A=v.psd(2))(lambda A: v.trace(A) <= 9)
    there, here = (v.check(claim, seed=1, **x) for x in ({"scheduler": client.scheduler.address}, {"jobs": 1}))
    assert there.cases == here.cases


def test_a_claim_that_hangs_its_workers_is_an_error(client, hire, runs):
    hire(2)  # after which this scheduler gives up
    options = ["--samples", "1", "--timeout", "0.5", "--scheduler", client.scheduler.address, "--out", "run"]
    assert runs("faulty.py::hangs", *options)[0] == 3
    assert "timeout of 0.5 s, at each try" in runs.claims()[0]["reason"]


def test_a_worker_with_another_version_is_refused_even_if_it_joins_late(client, hire, runs, tmp_path):
    other = shutil.copytree(Path(v.__file__).parent, tmp_path / "other/verify")
    with (other / "api.py").open("a") as file:
        file.write("# another version\n")
    hire(1)
    command = ["faulty.py::sound", "--budget", "5m", "--scheduler", client.scheduler.address, "--out", "run"]
    process = runs.start(*command)
    runs.until_searching("faulty.sound")
    hire(1, other.parent)
    for err, status in ((process.communicate()[1], process.returncode), runs(*command)[::-2]):
        assert (status, err.count("\n")) == (2, 1)
        assert "is refused: it has another version of Matrix Lunch. Repeat the command" in err


def test_a_cluster_that_cannot_be_used_gets_one_line(client, runs, monkeypatch):
    def failure(address):
        status, _, err = runs("faulty.py::sound", "--scheduler", address, "--out", "run")
        assert (status, err.count("\n")) == (2, 1)
        return err

    def failure_in_python(address):
        with pytest.raises(v.UsageError) as caught:
            v.check(_SOUND, scheduler=address)
        return str(caught.value)

    monkeypatch.setattr(cluster, "_CONNECTING", 1)
    assert "has no workers" in failure(client.scheduler.address)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "cannot be reached" in failure_in_python(f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert "an address such as" in failure("nowhere")
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install 'dask[distributed]'" in failure_in_python(client.scheduler.address)


@pytest.mark.parametrize(("lost", "cause"), [("worker", "has no workers left"), ("scheduler", "was lost")])
def test_a_cluster_that_goes_away_stops_the_run(runs, tmp_path_factory, lost, cause):
    folder = tmp_path_factory.mktemp("cluster")
    with (
        dask(folder, "scheduler", "--port", "0", "--scheduler-file", "address.json") as scheduler,
        dask(folder, "worker", "--scheduler-file", "address.json", "--nthreads", "1", "--no-nanny") as worker,
    ):
        with distributed.Client(scheduler_file=folder / "address.json", set_as_default=False, timeout=120) as client:
            client.wait_for_workers(1, timeout=120)
            address = client.scheduler.address
        patience = ["--timeout", "1"] * (lost == "worker")
        process = runs.start("faulty.py::sound", "--budget", "5m", "--scheduler", address, *patience)
        runs.until_searching("faulty.sound")
        {"worker": worker, "scheduler": scheduler}[lost].kill()
        _, err = process.communicate()
    assert (process.returncode, err.count("\n")) == (2, 1), err
    assert f"{cause}. Repeat the command" in err


def test_a_worker_on_another_python_is_refused_and_is_sent_no_bytecode(client, hire, monkeypatch):
    hire(1)
    call = cluster.Cluster._remote_call
    sent = []
    monkeypatch.setattr(cluster.Cluster, "_remote_call", lambda *given: sent.append(call(*given)) or sent[-1])
    monkeypatch.setattr(cluster, "_PYTHON", ("cpython", 3, 99))
    with pytest.raises(v.UsageError, match=r"is refused: it has another Python, cpython 3\.\d+, and not cpython 3.99"):
        v.check(_SOUND, scheduler=client.scheduler.address)
    assert not any("CodeType" in str(argument) for _, argument, _ in pickletools.genops(cloudpickle.dumps(sent)))


@pytest.mark.skipif(not shutil.which("openssl"), reason="the recipe makes its certificate with openssl")
def test_the_slurm_recipes_tls_admits_only_those_who_have_its_key(tmp_path, monkeypatch):
    page = (Path(__file__).parents[2] / "docs/running.md").read_text()
    recipe = re.search(r"^keys=.*?(?=^address=)", page, re.MULTILINE | re.DOTALL)[0].replace("trap ", ": ")

    def new_credentials():
        done = subprocess.run(["bash", "-ec", recipe + "env"], cwd=tmp_path, capture_output=True, text=True, check=True)
        return dict(re.findall(r"^(DASK_\w+)=(.*)$", done.stdout, re.MULTILINE))

    def run(address, credentials):
        script = (
            "import sys, verify as v, verify.running.cluster as c; c._CONNECTING = float(sys.argv[2]);"
            "print(v.check(v.claim(A=v.psd(2))(lambda A: v.trace(A) <= 9), scheduler=sys.argv[1]).verdict)"
        )
        command = [sys.executable, "-c", script, address, "120" if credentials is ours else "1"]
        done = subprocess.run(command, env=plain | credentials, capture_output=True, text=True, check=False)
        return done.stdout + done.stderr

    ours, theirs, plain = new_credentials(), new_credentials(), dict(os.environ)
    for name, setting in ours.items():
        monkeypatch.setenv(name, setting)
    with socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port = free.getsockname()[1]
    address = f"tls://127.0.0.1:{port}"
    with (
        dask(tmp_path, "scheduler", "--protocol", "tls", "--port", str(port)),
        dask(tmp_path, "worker", address, "--nthreads", "1", "--no-nanny"),
    ):
        assert run(address, ours) == "refuted\n"
        trusts_us = {name: path for name, path in ours.items() if name.endswith("CA_FILE")}
        assert "cannot be reached" in run(address, theirs | trusts_us)
        assert "cannot be reached" in run(f"tcp://127.0.0.1:{port}", {})
