package dev.macroc.compile.node;

import dev.macroc.project.PackageFile;
import dev.macroc.project.yaml.Yaml;
import java.util.function.Supplier;

/**
 * One named entry of a properties file, such as a model's or a source table's.
 *
 * @param rendering gives the entry with its Jinja rendered, but for its tests and hooks
 */
public record Properties(PackageFile file, String name, Yaml written, Supplier<Yaml> rendering) {
  public Yaml rendered() {
    return rendering.get();
  }
}
