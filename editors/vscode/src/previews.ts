import * as path from "node:path";
import * as vscode from "vscode";
import type { LanguageClient } from "vscode-languageclient/node";
import { PREVIEW, type Preview, type Settings } from "./protocol";

export const SCHEME = "macroc";

/** What a preview's address holds, so that it survives a reload of the window. */
interface Address {
  source: string;
  /** Set for one side of a diff, which the dialect picker must not change. */
  dialect?: string;
}

export function previewUri(source: vscode.Uri, dialect?: string): vscode.Uri {
  const address: Address = { source: source.toString(), dialect };
  const name = `/${path.parse(source.path).name}.${dialect ?? "preview"}.sql`;
  return vscode.Uri.from({ scheme: SCHEME, path: name, query: JSON.stringify(address) });
}

/** The file that a document is, or is a preview of. */
export function sourceOf(uri: vscode.Uri): vscode.Uri {
  return uri.scheme === SCHEME ? vscode.Uri.parse(addressOf(uri).source) : uri;
}

function addressOf(preview: vscode.Uri): Address {
  return JSON.parse(preview.query) as Address;
}

/** Serves previews as read-only documents, and keeps the last answer for each. */
export class Previews implements vscode.TextDocumentContentProvider {
  private readonly outdated = new vscode.EventEmitter<vscode.Uri>();
  private readonly answered = new vscode.EventEmitter<void>();
  private readonly latest = new Map<string, Preview>();
  private settings: Settings = {};

  readonly onDidChange = this.outdated.event;
  readonly onDidAnswer = this.answered.event;

  constructor(private readonly client: () => LanguageClient) {}

  async provideTextDocumentContent(uri: vscode.Uri): Promise<string> {
    const { source, dialect = this.settings.dialect } = addressOf(uri);
    const preview = await this.client().sendRequest<Preview>(PREVIEW, {
      ...this.settings,
      dialect,
      textDocument: { uri: source },
    });
    this.latest.set(uri.toString(), preview);
    this.answered.fire();
    return preview.sql;
  }

  of(uri: vscode.Uri): Preview | undefined {
    return this.latest.get(uri.toString());
  }

  choose(settings: Settings): void {
    this.settings = { ...this.settings, ...settings };
    this.refresh();
  }

  /** Any edit may change any preview, and the server knows best whether it did. */
  refresh(): void {
    for (const { uri } of vscode.workspace.textDocuments) {
      if (uri.scheme === SCHEME) {
        this.outdated.fire(uri);
      }
    }
  }

  forget(uri: vscode.Uri): void {
    this.latest.delete(uri.toString());
  }
}
