/** What the server adds to the Language Server Protocol. */
import type { Diagnostic, Location, Range } from "vscode-languageclient";

export const PREVIEW = "macroc/preview";
export const FILES_CHANGED = "macroc/filesChanged";

export const SETTINGS = ["dialect", "scenario", "mode"] as const;
export type Setting = (typeof SETTINGS)[number];
export type Settings = Partial<Record<Setting, string>>;

/** The values that each setting may have, from the server's experimental capabilities. */
export type Choices = Record<Setting, string[]>;

export interface Mapping {
  range: Range;
  source: Location;
  callers: Location[];
}

export interface Preview {
  sql: string;
  mappings: Mapping[];
  diagnostics: Diagnostic[];
  stale: boolean;
  subjects: string[];
  dialect?: string;
  scenario: string;
  mode: string;
}
