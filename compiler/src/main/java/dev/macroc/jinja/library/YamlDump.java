package dev.macroc.jinja.library;

import dev.macroc.jinja.value.PyError;

public final class YamlDump {
  public static String dump(Object value, boolean sortKeys) {
    throw PyError.unsupported("YAML");
  }
}
