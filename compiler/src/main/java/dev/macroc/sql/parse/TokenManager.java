package dev.macroc.sql.parse;

/** The source of tokens that JavaCC's parsers expect. Ours come linked, so it is never asked. */
interface TokenManager {
  Token getNextToken();
}
