package dev.macroc.jinja.library;

import dev.macroc.jinja.value.Args;
import dev.macroc.jinja.value.Markup;
import dev.macroc.jinja.value.PyError;
import dev.macroc.jinja.value.ValueLimits;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;

/** Filler text. Jinja2's changes on every call; this is the same each time. */
final class Lipsum {
  private static final List<String> WORDS =
      List.of("lorem ipsum dolor sit amet consectetur adipiscing elit sed tempor magna".split(" "));

  private Lipsum() {}

  static Object generate(Args args) {
    int least = Math.max(0, args.integer("min"));
    int most = args.integer("max");
    if (least >= most) {
      throw PyError.value("lipsum() needs a min below its max");
    }
    ValueLimits.checkElements((long) args.integer("n") * most);
    boolean html = args.isTrue("html");
    Random random = new Random(0);
    StringJoiner paragraphs = new StringJoiner(html ? "\n" : "\n\n");
    for (int i = 0; i < args.integer("n"); i++) {
      StringJoiner paragraph = new StringJoiner(" ", html ? "<p>" : "", html ? ".</p>" : ".");
      paragraph.add("Lorem");
      for (int words = random.nextInt(least, most); words > 1; words--) {
        paragraph.add(WORDS.get(random.nextInt(WORDS.size())));
      }
      paragraphs.add(paragraph.toString());
    }
    return html ? new Markup(paragraphs.toString()) : paragraphs.toString();
  }
}
