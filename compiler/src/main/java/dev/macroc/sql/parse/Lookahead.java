package dev.macroc.sql.parse;

import dev.macroc.dialect.Dialect;
import dev.macroc.dialect.Keywords.Restriction;
import dev.macroc.dialect.Syntax;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The questions that the grammar asks where one token does not decide. Each looks at a few tokens
 * and jumps over brackets, so parsing stays linear and never backtracks.
 */
abstract class Lookahead extends NameReader {
  private static final Set<String> LITERAL_TYPES =
      Vocabulary.words(
          """
          bigdecimal bigint bignumeric bit blob bool boolean box bpchar bytea char cidr circle date
          daterange datetime decimal double float float4 float8 geography geometry hstore hugeint
          inet int int2 int4 int4range int8 integer json jsonb jsonpath money name numeric point
          polygon real regclass smallint string text time timestamp timestamp_ltz timestamp_ms
          timestamp_ns timestamp_ntz timestamp_s timestamp_tz timestamptz timetz tinyint tsquery
          tsrange tstzrange tsvector uuid varchar xml
          """);

  private static final Set<String> RELATION_MODIFIERS =
      Vocabulary.words(
          """
          alter dynamic external global hybrid iceberg local materialized or recursive replace
          secure snapshot temp temporary transient unlogged volatile
          """);

  /** First words of the statements, and the pieces of procedural blocks, that are passed over. */
  private static final Set<String> OTHER_STATEMENTS =
      Vocabulary.words(
          """
          abort add alter analyse analyze assert attach begin break cache call cancel case
          checkpoint clear close cluster comment commit continue convert copy create deallocate
          declare desc describe detach discard do drop else elseif end exception execute explain
          export fetch for force fsck generate get grant if import insert install iterate leave let
          list listen load lock loop ls move msck notify open optimize pragma prepare put raise
          reassign refresh reindex release remove reorg repair repeat replace reset restore return
          revoke rm rollback savepoint security set show start truncate uncache undrop unlisten
          unload unset until use vacuum when while
          """);

  // Lists.

  /** Whether a comma and another item follow. A comma that ends the list is read, or refused. */
  final boolean moreItems() {
    return moreItems(Syntax.TRAILING_COMMA);
  }

  final boolean moreItems(Syntax trailingComma) {
    if (!at(COMMA)) {
      return false;
    }
    if (!endsList(second())) {
      return true;
    }
    require(trailingComma, getNextToken());
    return false;
  }

  final boolean moreCommonTables() {
    if (!at(COMMA)) {
      return false;
    }
    boolean isLast = second().kind == SELECT || second().kind == FROM || second().kind == LPAREN;
    if (isLast) {
      require(Syntax.TRAILING_WITH_COMMA, getNextToken());
    }
    return !isLast;
  }

  final boolean endsList(Token token) {
    return switch (token.kind) {
      case GROUP, ORDER -> token.next.kind == BY;
      case FROM, WHERE, HAVING, QUALIFY, WINDOW, LIMIT, OFFSET, FETCH, INTO ->
          !isName(token) || (token.has(Restriction.PRECEDES_OPERAND) && token.next.kind == STAR);
      case UNION, EXCEPT, INTERSECT, WHEN, RETURNING, FOR -> !isName(token);
      default -> endsGroup(token);
    };
  }

  // Statements.

  final boolean atRelationStatement() {
    Token token = second();
    while (RELATION_MODIFIERS.contains(token.word)) {
      token = token.next;
    }
    boolean isFunction = token.next.is("function") && token.next.next.kind != AS;
    return (token.kind == TABLE || token.kind == VIEW)
        && !isFunction
        && !(token.next.is("identifier") && token.next.next.kind == LPAREN);
  }

  final boolean atOtherStatement() {
    boolean labelOrAssignment = second().kind == COLON || second().kind == COLON_EQ;
    return OTHER_STATEMENTS.contains(next().word) || (next().isWord() && labelOrAssignment);
  }

  final boolean atRowChange() {
    // Snowflake can insert into several tables at once, and Spark into a directory.
    Token mode = second().kind == OVERWRITE ? second().next : second();
    boolean plainInsert =
        dialect == Dialect.SNOWFLAKE
            ? !mode.is("all") && !mode.is("first")
            : !mode.is("directory") && !mode.is("local");
    return (at(INSERT) && plainInsert) || at(UPDATE) || at(DELETE) || at(MERGE);
  }

  /** Whether the options of a CREATE are over: its query or the table that it copies is next. */
  final boolean atCreateSource() {
    return atGroupEnd()
        || (at(AS) && !last().is("stored") && !last().is("defined"))
        || at(SELECT)
        || (at(WITH) && second().next.kind == AS)
        || next().enclosesQuery
        || at(LIKE)
        || at(CLONE)
        || (at(COPY) && dialect == Dialect.BIGQUERY);
  }

  final boolean atConstraint() {
    return switch (next().word) {
      case "primary", "foreign" -> second().is("key");
      case "unique", "check" -> second().kind == LPAREN || !isName(next());
      case "exclude" -> second().kind == USING || second().kind == LPAREN;
      case "constraint" -> true;
      default -> false;
    };
  }

  /** Whether an action of ALTER changes the name or a column, and not a constraint or an option. */
  final boolean atColumnAlteration() {
    if (!at(ADD) && !at(DROP) && !at(RENAME) && !at(ALTER) && !at(MODIFY) && !at(CHANGE)) {
      return at(SWAP);
    }
    Token object = second();
    return switch (object.word) {
      case "constraint", "primary", "foreign", "unique", "check", "all", "partition" -> false;
      case "distkey", "diststyle", "sortkey", "compound", "encode" -> false;
      case "row", "clustering", "search", "aggregation", "data" ->
          !Set.of("access", "key", "optimization", "policy", "metric").contains(object.next.word);
      case "if" -> !object.next.next.is("partition") && !object.next.next.next.is("partition");
      default -> object.kind != LPAREN || at(ADD) || at(DROP);
    };
  }

  // Queries.

  final boolean atQuery() {
    return next().enclosesQuery || StatementTokens.startsQuery(next(), dialect);
  }

  final boolean atTop() {
    return at(TOP) && (second().kind == NUMBER || second().kind == VARIABLE);
  }

  /** Spark's {@code TRANSFORM(a, b) USING 'script'}, whose columns only the script can tell. */
  final boolean atScriptTransform() {
    Token after = second().afterGroup();
    return dialect == Dialect.SPARK
        && at("transform")
        && second().kind == LPAREN
        && (after.kind == USING || after.next.is("format"));
  }

  final boolean atPrefixAlias() {
    return second().kind == COLON && has(Syntax.PREFIX_ALIAS) && next().isLabel();
  }

  /** The set operator ahead, past BigQuery's {@code FULL OUTER}; or null. */
  final @Nullable Token setOperator() {
    Token token = next();
    while (token.kind == FULL || token.kind == LEFT || token.kind == INNER || token.kind == OUTER) {
      token = token.next;
    }
    return switch (token.kind) {
      case UNION, EXCEPT, INTERSECT, MINUS_ -> token;
      default -> null;
    };
  }

  final boolean atIntersect() {
    Token operator = setOperator();
    return operator != null && operator.kind == INTERSECT;
  }

  final boolean atJoin() {
    return switch (next().kind) {
      case JOIN, CROSS, NATURAL, RIGHT, ASOF, SEMI, ANTI, POSITIONAL -> true;
      case INNER, LEFT, FULL -> setOperator() == null;
      default -> false;
    };
  }

  final boolean atSemiJoin() {
    Token token = at(LEFT) ? second() : next();
    return token.kind == SEMI || token.kind == ANTI;
  }

  final boolean atSample() {
    return (at(TABLESAMPLE) || (at(SAMPLE) && dialect == Dialect.SNOWFLAKE)) && !atTableAlias();
  }

  final boolean atPointInTime() {
    boolean keyword = at(AT) || at("before") || at("changes") || at(END);
    return keyword
        && second().kind == LPAREN
        && third().next.kind == FAT_ARROW
        && has(Syntax.AT_CLAUSE);
  }

  final boolean atStarModifier() {
    return switch (next().kind) {
      case EXCEPT -> second().kind == LPAREN && !second().enclosesQuery;
      case EXCLUDE, REPLACE, RENAME, LIKE, ILIKE, GLOB, SIMILAR -> true;
      case NOT -> second().kind != NULL;
      default -> false;
    };
  }

  /** Passes the values of a PIVOT if only the data can tell them: ANY, or a query. */
  final boolean skipDynamicValues() {
    boolean dynamic = at(ANY) || atQuery();
    if (dynamic) {
      skipRest();
    }
    return dynamic;
  }

  /** Passes the rest of Postgres's SEARCH or CYCLE, which ends in a name after SET or USING. */
  final void skipCteOption() {
    int lastKeyword = last().kind == SEARCH ? SET : USING;
    while (last().kind != lastKeyword) {
      skip();
    }
    skip();
  }

  final boolean atAsOf() {
    Token clock = at(FOR) ? second() : next();
    Token as = clock.is("system") ? clock.next.next : clock.next;
    return clock.isWord() && as.kind == AS && as.next.kind == OF;
  }

  /** Whether a window's parentheses open with the name of another window. */
  final boolean atBaseWindow() {
    return isName(next())
        && second().kind != BY
        && !at(PARTITION)
        && !at(ROWS)
        && !at(RANGE)
        && !at(GROUPS);
  }

  // Expressions.

  final boolean bindsAbove(int floor) {
    return Precedence.of(next(), dialect) > Math.max(floor, Precedence.NONE)
        && !(floor == Precedence.SELECT_ITEM && atFinalWord());
  }

  /** Postgres and Spark take nearly any word that ends a select item for its alias, even AND. */
  final boolean atFinalWord() {
    return (dialect == Dialect.POSTGRES || dialect == Dialect.SPARK)
        && next().isWord()
        && atColumnAlias()
        && (second().kind == COMMA || endsList(second()));
  }

  final boolean atPrefixOperator() {
    if (at(PRIOR) || at(CONNECT_BY_ROOT)) {
      return has(Syntax.CONNECT_BY) && second().isLabel() && startsOperand(second());
    }
    if (!at(SYMBOL)) {
      return false;
    }
    return switch (next().text) {
      case "~" -> true;
      case "!" -> dialect == Dialect.SPARK;
      case "@", "|/", "||/", "!!", "@@", "@-@", "#" -> has(Syntax.FREE_FORM_OPERATORS);
      default -> false;
    };
  }

  final boolean atPostfix() {
    return switch (next().kind) {
      case DOUBLE_COLON, LBRACKET, DOT -> true;
      case COLON -> has(Syntax.VARIANT_PATH) && (second().isLabel() || second().kind == LBRACKET);
      case SYMBOL -> dialect == Dialect.SNOWFLAKE && next().text.equals("!") && second().isLabel();
      default -> atOuterJoinMark();
    };
  }

  final boolean atOuterJoinMark() {
    return at(LPAREN, PLUS) && second().next.kind == RPAREN;
  }

  final boolean atQuantifier() {
    // On Spark any() and some() are aggregates, except after LIKE.
    return (at(ANY) || at(SOME) || at(ALL))
        && (second().kind == LPAREN || second().is("unnest"))
        && (dialect != Dialect.SPARK || last().isWord());
  }

  final boolean atCase() {
    return at(CASE) && second().kind != DOT && (!isName(next()) || !endsOperand(second()));
  }

  private boolean endsOperand(Token token) {
    return token.kind != WHEN
        && (token.kind == COMMA || token.kind == AS || token.kind == EQ || endsList(token));
  }

  final boolean atTypedLiteral() {
    Token after = second();
    if (after.kind == WITH || after.is("without")) {
      return after.next.kind == TIME && (at(TIME) || at("timestamp"));
    }
    if (after.kind == LT) {
      return at(RANGE) && dialect == Dialect.BIGQUERY;
    }
    if (after.kind == LPAREN || after.is("precision")) {
      after = after.afterGroup();
    }
    return after.kind == STRING && LITERAL_TYPES.contains(next().word);
  }

  /** Except on BigQuery, {@code interval} is also a fine name for a column. */
  final boolean atInterval() {
    if (!at(INTERVAL)) {
      return false;
    }
    return switch (second().kind) {
      case STRING, NUMBER -> true;
      case LPAREN -> has(Syntax.NUMERIC_INTERVAL);
      case MINUS, PLUS -> dialect == Dialect.BIGQUERY || DateParts.isUnit(third().next, dialect);
      default -> dialect == Dialect.BIGQUERY;
    };
  }

  private Token third() {
    return second().next;
  }

  /** Whether another amount and unit follow, as in Spark's {@code interval 1 day 2 hours}. */
  final boolean atIntervalTerm() {
    return dialect == Dialect.SPARK
        && (at(NUMBER) || at(STRING))
        && DateParts.isUnit(second(), dialect);
  }

  final boolean atLambda() {
    Token arrow = next().afterGroup();
    if (dialect == Dialect.SNOWFLAKE && arrow.isWord()) {
      arrow = arrow.next;
    }
    if (arrow.kind != ARROW || !has(Syntax.ARROW_LAMBDA) || !(at(LPAREN) || next().isLabel())) {
      return false;
    }
    // DuckDB has the same arrow for JSON, where a key or an index follows.
    return dialect != Dialect.DUCKDB
        || (arrow.next.kind != STRING && arrow.next.kind != NUMBER && holdsOnlyNames(next()));
  }

  private static boolean holdsOnlyNames(Token token) {
    return token.kind != LPAREN || token.next.next.kind == COMMA || token.next.next.kind == RPAREN;
  }

  final boolean atNamedArgument() {
    return next().isLabel() && (second().kind == FAT_ARROW || second().kind == COLON_EQ);
  }

  /** A table or model passed to a table function, as in BigQuery's {@code ML.PREDICT}. */
  final boolean atTableArgument() {
    boolean isModel = dialect == Dialect.BIGQUERY && (at("model") || at("connection"));
    return (at(TABLE) && second().kind == LPAREN)
        || ((at(TABLE) || isModel) && isName(second()) && startsOperand(second()));
  }

  final boolean atNullTreatment() {
    return at(IGNORE, NULLS) || at(RESPECT, NULLS);
  }

  /** In {@code first_value(f(x) ignore nulls)} the words belong to the outer call. */
  final boolean atNullTreatmentOfCall() {
    return atNullTreatment()
        && (third().kind == OVER || (dialect == Dialect.SPARK && third().kind != RPAREN));
  }

  // Types.

  static boolean isNestedType(String name) {
    return switch (name) {
      case "array", "struct", "map", "range", "row", "union", "object", "vector", "tuple" -> true;
      default -> false;
    };
  }

  /** Whether the next word belongs to the name of the type, as in {@code double precision}. */
  final boolean continuesType() {
    return switch (last().word) {
      case "double" -> at("precision");
      case "national" -> at("character") || at("char");
      case "character", "char", "nchar", "bit", "binary" -> at("varying");
      default -> false;
    };
  }
}
