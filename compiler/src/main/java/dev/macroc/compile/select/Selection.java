package dev.macroc.compile.select;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which nodes a command is for, in dbt's syntax.
 *
 * @param selector the name of one in selectors.yml, which takes the place of the two lists
 * @param resourceTypes the kinds to keep, or none for all
 */
public record Selection(
    List<String> select,
    List<String> exclude,
    @Nullable String selector,
    IndirectSelection tests,
    List<String> resourceTypes) {

  /** Every node, or those of the project's default selector. */
  public static final Selection ALL = of();

  /** As {@code --select} with these values. */
  public static Selection of(String... select) {
    return new Selection(List.of(select), List.of(), null, IndirectSelection.EAGER, List.of());
  }

  /** As {@code --exclude} with these values. */
  public Selection excluding(String... excluded) {
    return new Selection(select, List.of(excluded), selector, tests, resourceTypes);
  }
}
