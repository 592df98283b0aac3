package dev.macroc.jinja.library.regex;

import dev.macroc.diagnostic.Fault;
import dev.macroc.jinja.value.ValueLimits;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** One pass of a pattern over a text, within one budget of work. */
final class Search {
  private final PyPattern pattern;
  private final Matcher matcher;
  private final Matcher advancing;
  private final String text;
  private final int start;
  private final int end;
  private int position;
  private boolean afterEmptyMatch;
  private long matches;

  Search(PyPattern pattern, Pattern java, Pattern advancing, String text, int start, int end) {
    Metered metered = new Metered(text.substring(0, end));
    this.pattern = pattern;
    this.matcher = java.matcher(metered).useTransparentBounds(true).useAnchoringBounds(false);
    this.advancing =
        advancing.matcher(metered).useTransparentBounds(true).useAnchoringBounds(false);
    this.text = text;
    this.start = start;
    this.end = end;
    this.position = start;
  }

  @Nullable PyMatch first(Predicate<Matcher> attempt) {
    return attempt(matcher, attempt);
  }

  /** After an empty match Python tries for a longer one in the same place, which Java does not. */
  @Nullable PyMatch next() {
    if (afterEmptyMatch) {
      PyMatch longer = attempt(advancing, Matcher::lookingAt);
      if (longer != null) {
        return longer;
      }
      position += position < end ? Character.charCount(text.codePointAt(position)) : 1;
    }
    return attempt(matcher, this::find);
  }

  /** Java keeps some captures from the places where it failed, so a match is made again afresh. */
  private boolean find(Matcher engine) {
    return engine.find()
        && (engine.groupCount() == 0
            || engine.start() == position
            || engine.region(engine.start(), end).lookingAt());
  }

  private @Nullable PyMatch attempt(Matcher engine, Predicate<Matcher> attempt) {
    try {
      if (position > end || !attempt.test(engine.region(position, end))) {
        return null;
      }
    } catch (StackOverflowError e) {
      throw new Fault("limit", "a regular expression repeats a group too often for the stack");
    }
    ValueLimits.checkElements(++matches);
    position = engine.end();
    afterEmptyMatch = engine.start() == position;
    return new PyMatch(pattern, text, start, end, engine.toMatchResult());
  }
}
