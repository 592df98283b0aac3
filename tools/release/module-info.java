/** macroc and its libraries as one module, which is what jlink needs to put them in an image. */
open module dev.macroc {
  requires java.desktop; // for java.beans, which Jinjava and SnakeYAML load
  requires java.logging;
  requires java.management;
  requires java.sql;
  requires jdk.unsupported;

  uses org.slf4j.spi.SLF4JServiceProvider;

  provides java.sql.Driver with
      org.duckdb.DuckDBDriver;
  provides org.slf4j.spi.SLF4JServiceProvider with
      org.slf4j.nop.NOPServiceProvider;
}
