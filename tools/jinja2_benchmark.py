"""Times Jinja2 on the model of the JMH RenderBenchmark. Run it with the reference venv's Python."""

import timeit
from pathlib import Path

from jinja2.sandbox import SandboxedEnvironment

SOURCES = Path(__file__).resolve().parent.parent / "compiler/src/jmh/resources"
RENDERS = 100


def main() -> None:
    source = "".join((SOURCES / name).read_text("utf-8") for name in ("macros.sql", "model.sql"))
    template = SandboxedEnvironment(extensions=["jinja2.ext.do"]).from_string(source)
    best = min(timeit.repeat(template.render, number=RENDERS, repeat=5))
    print(f"Jinja2: {best / RENDERS * 1e6:.0f} us/op")


if __name__ == "__main__":
    main()
