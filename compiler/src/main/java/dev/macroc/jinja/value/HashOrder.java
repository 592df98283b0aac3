package dev.macroc.jinja.value;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** The order in which CPython walks a set of integers that were added one by one. */
final class HashOrder {
  private static final int NEIGHBOURS = 9;
  private static final long HASH_MODULUS = (1L << 61) - 1;

  private HashOrder() {}

  /** The members in that order, or as they are unless all are integers. */
  static List<Object> of(List<Object> members) {
    for (Object member : members) {
      if (!(member instanceof Long)) {
        return members;
      }
    }
    Object[] table = new Object[8];
    int used = 0;
    for (Object member : members) {
      insert(table, member);
      used++;
      if (used * 5 >= (table.length - 1) * 3) {
        List<Object> present = occupants(table);
        table = new Object[Integer.highestOneBit(used * (used > 50_000 ? 2 : 4)) * 2];
        for (Object moved : present) {
          insert(table, moved);
        }
      }
    }
    return occupants(table);
  }

  private static void insert(Object[] table, Object member) {
    long remainder = (Long) member % HASH_MODULUS;
    long perturbation = remainder == -1 ? -2 : remainder;
    int mask = table.length - 1;
    int slot = (int) (perturbation & mask);
    while (true) {
      int last = slot + NEIGHBOURS <= mask ? slot + NEIGHBOURS : slot;
      for (int i = slot; i <= last; i++) {
        if (table[i] == null) {
          table[i] = member;
          return;
        }
      }
      perturbation >>>= 5;
      slot = (int) ((slot * 5L + 1 + perturbation) & mask);
    }
  }

  private static List<Object> occupants(Object[] table) {
    return Arrays.stream(table).filter(Objects::nonNull).toList();
  }
}
