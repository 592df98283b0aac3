"""A local Spark, which binds to loopback and needs only Java and `pip install pyspark`."""

import os
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pyspark.errors import PySparkException
from pyspark.sql import SparkSession

from sql_oracle.schema import TABLES


class Spark:
    dialect = "spark"

    def __init__(self, session: SparkSession) -> None:
        self.session = session
        self.parser = session._jsparkSession.sessionState().sqlParser()
        for table in ("people", "teams", "orders"):
            casts = (f"cast(null as {kind}) as {name}" for name, kind in TABLES[table].items())
            columns = ", ".join(casts).replace(" text)", " string)").replace(" precision", "")
            session.sql(f"create temporary view {table} as select {columns}")

    def parses(self, sql: str) -> bool:
        try:
            self.parser.parsePlan(sql)
        except PySparkException:
            return False
        return True

    def rejection(self, sql: str) -> str | None:
        """Of a query, which is analysed and not run."""
        try:
            self.session.sql(sql)
        except PySparkException as error:
            return str(error).splitlines()[0]
        return None


@contextmanager
def spark() -> Iterator[Spark]:
    os.environ |= {"SPARK_LOCAL_IP": "127.0.0.1", "TZ": "UTC"}
    time.tzset()
    with tempfile.TemporaryDirectory() as folder:
        settings = {
            "spark.master": "local[1]",
            "spark.driver.host": "127.0.0.1",
            "spark.ui.enabled": "false",
            "spark.ui.showConsoleProgress": "false",
            "spark.log.level": "OFF",
            "spark.sql.shuffle.partitions": "1",
            "spark.sql.warehouse.dir": folder,
        }
        session = SparkSession.builder.config(map=settings).getOrCreate()
        try:
            yield Spark(session)
        finally:
            session.stop()
