package dev.macroc.cli;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import dev.macroc.NodeResult;
import dev.macroc.Options;
import dev.macroc.Result;
import dev.macroc.compile.artifact.JsonValues;
import dev.macroc.compile.select.Selection;
import dev.macroc.jinja.value.Py;
import java.util.Comparator;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    description = "Lists the selected nodes.",
    sortOptions = false,
    abbreviateSynopsis = true,
    footer = {
      "%nExamples:",
      "  macroc ls -s +orders",
      "  macroc ls --resource-type model --output path"
    })
final class ListCommand extends ProjectCommand {
  enum Style {
    SELECTOR,
    NAME,
    PATH,
    JSON
  }

  @Option(
      names = "--output",
      paramLabel = "STYLE",
      description = "selector (default), name, path or json.")
  Style style = Style.SELECTOR;

  @Option(
      names = "--output-keys",
      arity = "1..*",
      paramLabel = "KEY",
      description = "The keys of --output json.")
  List<String> keys = List.of();

  ListCommand(Console console) {
    super(console);
  }

  @Override
  Result execute(Options options, Reporter reporter) {
    Selection asked = nodes.selection();
    List<String> types =
        nodes.resourceTypes.isEmpty()
            ? List.of(
                "model",
                "snapshot",
                "seed",
                "test",
                "source",
                "exposure",
                "metric",
                "saved_query",
                "semantic_model",
                "unit_test",
                "function")
            : asked.resourceTypes();
    return reporter
        .open(options)
        .list(
            new Selection(asked.select(), asked.exclude(), asked.selector(), asked.tests(), types));
  }

  @Override
  void show(Result result, Reporter reporter) {
    result.nodes().stream()
        .sorted(Comparator.comparing(NodeResult::id))
        .map(this::line)
        .forEach(console.out()::println);
  }

  private String line(NodeResult node) {
    return switch (style) {
      case SELECTOR -> node.selector();
      case NAME ->
          node.type().equals("source")
              ? node.fields().get("source_name") + "." + node.name()
              : versionedName(node);
      case PATH -> String.valueOf(node.fields().get("original_file_path"));
      case JSON -> {
        List<String> shown =
            keys.isEmpty()
                ? List.of(
                    "name",
                    "resource_type",
                    "package_name",
                    "original_file_path",
                    "unique_id",
                    "source_name",
                    "alias",
                    "config",
                    "tags",
                    "depends_on")
                : keys;
        yield JsonValues.text(
            Maps.toMap(
                Iterables.filter(shown, node.fields()::containsKey),
                key -> Py.orNone(node.fields().get(key))));
      }
    };
  }

  private static String versionedName(NodeResult node) {
    return node.type().equals("model") ? node.id().split("\\.", 3)[2] : node.name();
  }
}
