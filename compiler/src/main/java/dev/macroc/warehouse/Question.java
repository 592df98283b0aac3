package dev.macroc.warehouse;

import org.jspecify.annotations.Nullable;

/**
 * Something that a node asked of the warehouse.
 *
 * @param subject a name as the warehouse stores it, or a query
 * @param origin where the answer came from, worded to follow "from", or null if there was none
 */
public record Question(Topic topic, String subject, @Nullable String origin) {
  /** The code of the fault for a question with no answer. Its notes are the cause and a fixture. */
  public static final String UNANSWERABLE = "unanswerable";

  /** What was asked about the subject. */
  public enum Topic {
    SCHEMAS("schemas in"),
    RELATIONS("relations in"),
    RELATION("existence of"),
    COLUMNS("columns of"),
    QUERY_COLUMNS("columns of query"),
    QUERY("result of query");

    private final String phrase;

    Topic(String phrase) {
      this.phrase = phrase;
    }

    @Override
    public String toString() {
      return phrase;
    }
  }
}
