package dev.macroc.jinja.value;

/** How one value stands to another. NaN, and sets that merely overlap, are unordered. */
public enum Order {
  LESS,
  EQUAL,
  GREATER,
  UNORDERED;

  /** The order that the result of a {@code compareTo} stands for. */
  public static Order of(int comparison) {
    return comparison < 0 ? LESS : comparison > 0 ? GREATER : EQUAL;
  }

  public boolean isLess() {
    return this == LESS;
  }

  public boolean isAtMost() {
    return this == LESS || this == EQUAL;
  }

  public boolean isGreater() {
    return this == GREATER;
  }

  public boolean isAtLeast() {
    return this == GREATER || this == EQUAL;
  }
}
