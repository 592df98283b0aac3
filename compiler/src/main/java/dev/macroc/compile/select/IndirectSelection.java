package dev.macroc.compile.select;

import dev.macroc.diagnostic.Fault;
import java.util.Arrays;

/** Which tests come along with the nodes that are selected. */
public enum IndirectSelection {
  /** Those with any selected parent. */
  EAGER,
  /** Those whose parents are all selected. */
  CAUTIOUS,
  /** Those whose parents are all selected, or are ancestors of what is. */
  BUILDABLE,
  /** None. */
  EMPTY;

  public static IndirectSelection named(String name) {
    return Arrays.stream(values())
        .filter(mode -> mode.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Fault(
                    "invalid-selector",
                    "indirect selection is eager, cautious, buildable or empty, not '"
                        + name
                        + "'"));
  }
}
