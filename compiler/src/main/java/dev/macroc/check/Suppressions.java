package dev.macroc.check;

import dev.macroc.compile.node.Node;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.dialect.Dialect;
import dev.macroc.project.Settings;
import dev.macroc.project.yaml.Yaml;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The findings that {@code check: ignore:} in macroc.yml asks not to be told of. */
final class Suppressions {
  /** An empty list matches anything. */
  private record Entry(List<String> codes, List<String> nodes, List<Dialect> dialects) {}

  private final List<Entry> entries;

  Suppressions(Settings settings) {
    Yaml ignore = settings.section("check").allowOnly("ignore").get("ignore");
    this.entries = ignore.items().stream().map(Suppressions::entry).toList();
  }

  private static Entry entry(Yaml written) {
    if (!written.isMapping()) {
      throw written.fault("an entry of 'ignore' needs 'codes', 'nodes' or both");
    }
    written.allowOnly("codes", "nodes", "dialects", "reason");
    Yaml codes = written.get("codes");
    Entry entry =
        new Entry(
            codes.strings(),
            written.get("nodes").strings(),
            Settings.dialects(written.get("dialects")));
    if (entry.codes().isEmpty() && entry.nodes().isEmpty()) {
      throw written.fault("an entry of 'ignore' needs 'codes', 'nodes' or both");
    }
    for (String code : entry.codes()) {
      if (!Code.all().contains(code)) {
        throw Diagnostic.error("unknown-code", "check has no code '" + code + "' to ignore")
            .at(codes.span().holding(code))
            .suggest(code, Code.all())
            .fault();
      }
    }
    return entry;
  }

  /** {@code node} is null for a finding about the whole project. */
  boolean hides(Diagnostic finding, @Nullable Node node, Dialect dialect) {
    return entries.stream()
        .anyMatch(
            entry ->
                (entry.codes().isEmpty() || entry.codes().contains(finding.code()))
                    && (entry.dialects().isEmpty() || entry.dialects().contains(dialect))
                    && (entry.nodes().isEmpty()
                        || (node != null
                            && entry.nodes().stream().anyMatch(name -> names(name, node)))));
  }

  /** A node goes by its name, its unique id, its file or a folder above that. */
  private static boolean names(String name, Node node) {
    String path = node.declaration().subject().path();
    return name.equals(node.name())
        || name.equals(node.id())
        || name.equals(path)
        || (name.contains("/") && path.startsWith(name.endsWith("/") ? name : name + "/"));
  }
}
