package dev.macroc.jinja;

/** {@code filter}: prints its body through filters. */
final class FilterTag extends Statement {
  private final Capture capture;

  FilterTag(TagSite site) {
    super(site);
    capture = new Capture(site, true);
  }

  @Override
  void execute(Interpreter interpreter) {
    Object value = capture.evaluate(interpreter);
    if (value != null) {
      printResult(interpreter, value);
    }
  }
}
