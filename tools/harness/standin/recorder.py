"""Notes each statement under the node that sent it."""

from dbt_common.events.contextvars import get_node_info

from harness.recording import Run

NO_NODE = "invocation"


class Recorder:
    def __init__(self) -> None:
        self.run = Run()

    def start_run(self) -> Run:
        self.run = Run()
        return self.run

    def sent(self, sql: str) -> None:
        node = get_node_info().get("unique_id", NO_NODE)
        self.run.statements.setdefault(node, []).append(sql)

    def called(self, action: str) -> None:
        """A change made through an API is noted as a comment, which comparisons pass over."""
        self.sent(f"-- API: {action}")
