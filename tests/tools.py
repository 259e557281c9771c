"""Programs that some tests need. Without one, the test skips and says how to get it."""

import asyncio
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]


def node_package(name):
    folder = ROOT / "tests" / "node_modules" / name
    if not (folder.is_dir() and shutil.which("node")):
        pytest.skip(f"needs Node.js and {name}: npm install --prefix tests --no-package-lock")
    return folder


def program(name, debian_packages=None):
    return shutil.which(name, path=os.environ["PATH"] + os.pathsep + "/usr/sbin") or pytest.skip(
        f"needs {name}: on Debian, apt install {debian_packages or name}"
    )


def conda_program(name):
    """Return the path of a program that Debian lacks, from the checkout's own .browsers folder."""
    return shutil.which(str(ROOT / ".browsers" / "bin" / name)) or pytest.skip(
        f"needs .browsers/bin/{name}: micromamba create -p ./.browsers -c conda-forge firefox=130 geckodriver"
    )


def quick_and_full(quick, full):
    """Return a parameter's two sizes: one for every run, and one for `-m slow`."""
    return [pytest.param(quick, id="quick"), pytest.param(full, id="full", marks=pytest.mark.slow)]


def slow_except(cases, *quick):
    """Return a parameter's cases, of which only those named run without `-m slow`."""
    assert set(quick) <= set(cases)
    return [case if case in quick else pytest.param(case, marks=pytest.mark.slow) for case in cases]


def run_async(coroutine):
    """Run a coroutine in its own thread, as an earlier test may have left Playwright's loop in this one."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()
