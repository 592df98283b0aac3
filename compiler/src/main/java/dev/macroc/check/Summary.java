package dev.macroc.check;

import java.util.Map;

/**
 * How much a check could see, so that its silence means something.
 *
 * @param known the nodes whose every input has known columns
 * @param listed the nodes that read a source known only from its YAML, and nothing less known
 * @param open the nodes that read something whose columns are not known
 * @param unread the nodes that did not compile or parse
 * @param planned the nodes whose run's statements were checked too
 * @param unplanned for each node whose run or incremental branch could not be made, why not
 * @param suppressed the findings that macroc.yml hides
 */
public record Summary(
    int known,
    int listed,
    int open,
    int unread,
    int planned,
    Map<String, String> unplanned,
    int suppressed) {

  public int nodes() {
    return known + listed + open + unread;
  }
}
