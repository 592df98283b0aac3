package dev.macroc.jinja.value;

final class PercentFormat {
  static String format(String t, Object v) {
    throw PyError.unsupported("%");
  }
}
