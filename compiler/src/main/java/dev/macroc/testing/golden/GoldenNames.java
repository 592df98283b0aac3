package dev.macroc.testing.golden;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.CharMatcher;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import dev.macroc.compile.node.Declaration;
import dev.macroc.compile.node.Node;
import dev.macroc.jinja.value.Py;
import dev.macroc.project.Digests;
import dev.macroc.warehouse.Scenario;
import java.util.List;
import java.util.Locale;

/**
 * Names goldens by the kind and name of what they pin, so that moving a model's file moves none.
 * Projects commit these names: they must never change.
 */
public final class GoldenNames {
  private static final int LONGEST = 100;
  private static final int HASH_DIGITS = 8;
  private static final CharMatcher UNSAFE =
      CharMatcher.inRange('a', 'z')
          .or(CharMatcher.inRange('A', 'Z'))
          .or(CharMatcher.inRange('0', '9'))
          .or(CharMatcher.anyOf("_-"))
          .negate();

  /** In lower case, as many file systems see no other difference. */
  private final Multiset<String> taken = HashMultiset.create();

  public GoldenNames(List<Node> nodes) {
    nodes.forEach(node -> taken.add((folder(node) + name(node)).toLowerCase(Locale.ROOT)));
  }

  /** A name that is long, odd or shared is cut, cleaned and told apart by a hash of the id. */
  public String of(Node node) {
    String name = name(node);
    boolean shared = taken.count((folder(node) + name).toLowerCase(Locale.ROOT)) > 1;
    return folder(node) + (shared || !isPlain(name) ? hashed(name, node.id()) : name);
  }

  public static String ofMacroTest(String name) {
    return "macro_tests/" + (isPlain(name) ? name : hashed(name, name));
  }

  public static String ofPlan(String node, Scenario scenario) {
    return node + "." + scenario;
  }

  /** The node or macro test that a golden belongs to, whatever its scenario. */
  public static String owner(String golden) {
    int dot = golden.indexOf('.');
    return dot < 0 ? golden : golden.substring(0, dot);
  }

  private static String folder(Node node) {
    return node.type() + "s/";
  }

  private static String name(Node node) {
    Declaration.Version version = node.declaration().version();
    return version == null ? node.name() : node.name() + "_v" + Py.str(version.version());
  }

  private static boolean isPlain(String name) {
    return name.length() <= LONGEST && UNSAFE.matchesNoneOf(name);
  }

  private static String hashed(String name, String id) {
    return UNSAFE.replaceFrom(name.substring(0, Math.min(name.length(), LONGEST)), '_')
        + "-"
        + Digests.md5(id.getBytes(UTF_8)).substring(0, HASH_DIGITS);
  }
}
