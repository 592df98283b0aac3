/** Look-ups in a preview's mappings, in both directions. */
import type { Location, Position, Range } from "vscode-languageclient";
import type { Mapping } from "./protocol";

/** What wrote the SQL at a position, or the nearest SQL before it on its line; innermost first. */
export function sourcesOf(mappings: Mapping[], position: Position): Location[] {
  const onLine = mappings.filter(({ range }) => range.start.line === position.line);
  const before = onLine.filter(({ range }) => range.start.character <= position.character);
  const nearest = before.at(-1) ?? onLine[0];
  return nearest ? [nearest.source, ...nearest.callers] : [];
}

/** The SQL that a line of a file wrote, by itself or through the macros that it calls. */
export function sqlOf(mappings: Mapping[], uri: string, line: number): Range[] {
  const holdsLine = (place: Location) =>
    place.uri === uri && place.range.start.line <= line && line <= place.range.end.line;
  return mappings
    .filter(({ source, callers }) => holdsLine(source) || callers.some(holdsLine))
    .map(({ range }) => range);
}
