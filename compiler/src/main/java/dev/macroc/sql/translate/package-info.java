/**
 * Another warehouse's query as DuckDB SQL with the same meaning, or the reason why not. Every name
 * is resolved and every value typed here, so that none of DuckDB's own habits decides an answer.
 * The functions and operators are listed in {@code rules.txt}.
 */
package dev.macroc.sql.translate;
