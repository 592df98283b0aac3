package dev.macroc.compile;

import dev.macroc.diagnostic.Fault;
import dev.macroc.project.DbtPackage;
import dev.macroc.project.Packages;
import dev.macroc.project.Project;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * Reads and scans a project's YAML and macro files on every core, ahead of the one thread that
 * indexes them.
 */
final class Preloading {
  private Preloading() {}

  static void start(Project project, Workers workers) {
    List<Supplier<?>> readings = new ArrayList<>();
    for (DbtPackage owner : project.packages().all()) {
      owner.propertiesFiles().forEach(file -> readings.add(file.content()::properties));
      owner.macroFiles().forEach(file -> readings.add(file.content()::macros));
    }
    Packages.dbtFiles("core").forEach(file -> readings.add(file::macros));
    workers.map(readings, Preloading::attempt);
  }

  private static boolean attempt(Supplier<?> reading) {
    try {
      return reading.get() != null;
    } catch (Fault metAgainWhenIndexed) {
      return false;
    }
  }
}
