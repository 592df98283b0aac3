package dev.macroc.jinja.library.regex;

import dev.macroc.jinja.value.ValueLimits;

/** Text that counts how often it is consulted, which is how a runaway match is stopped. */
final class Metered implements CharSequence {
  private final String text;
  private long steps;

  Metered(String text) {
    this.text = text;
  }

  @Override
  public char charAt(int index) {
    ValueLimits.checkSteps(++steps);
    return text.charAt(index);
  }

  @Override
  public int length() {
    ValueLimits.checkSteps(++steps);
    return text.length();
  }

  @Override
  public CharSequence subSequence(int start, int end) {
    return text.substring(start, end);
  }

  @Override
  public String toString() {
    return text;
  }
}
