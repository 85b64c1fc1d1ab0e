"""Runs the jobs of examples/spark many times in one JVM, which takes seconds to start.

Takes a JSON list of [job, *arguments], and prints a JSON list of each one's error, or null.
"""

import json
import runpy
import sys
from pathlib import Path

JOBS = Path(__file__).parents[3] / "examples" / "spark"


def error_of(job, *arguments):
    sys.argv = [job, *arguments]
    try:
        runpy.run_path(str(JOBS / job), run_name="__main__")
    except Exception as error:
        return str(error)
    return None


print(json.dumps([error_of(*run) for run in json.loads(sys.argv[1])]))
