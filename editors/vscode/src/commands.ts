import * as vscode from "vscode";
import { asRange } from "./display";
import { sourcesOf, sqlOf } from "./mappings";
import { previewUri, SCHEME, sourceOf, type Previews } from "./previews";
import type { Choices, Setting } from "./protocol";

export class Commands {
  constructor(
    private readonly previews: Previews,
    private readonly choices: () => Choices,
  ) {}

  async openPreview({ document }: vscode.TextEditor): Promise<vscode.TextEditor> {
    return vscode.window.showTextDocument(previewUri(sourceOf(document.uri)), {
      viewColumn: vscode.ViewColumn.Beside,
      preserveFocus: true,
      preview: false,
    });
  }

  async pick(setting: Setting): Promise<void> {
    const chosen = await this.ask(setting, `The preview's ${setting}`);
    if (chosen) {
      this.previews.choose({ [setting]: chosen });
    }
  }

  async compareDialects({ document }: vscode.TextEditor): Promise<void> {
    const left = await this.ask("dialect", "The dialect on the left");
    const right = left && (await this.ask("dialect", `Compare ${left} with`));
    if (left && right) {
      const sides = [left, right].map((dialect) => previewUri(sourceOf(document.uri), dialect));
      await vscode.commands.executeCommand("vscode.diff", ...sides, `${left} ↔ ${right}`);
    }
  }

  async jump(from: vscode.TextEditor): Promise<void> {
    await (from.document.uri.scheme === SCHEME ? this.jumpToJinja(from) : this.jumpToSql(from));
  }

  /** What wrote the SQL at a position of a preview, innermost first. */
  sources(preview: vscode.Uri, position: vscode.Position): vscode.Location[] {
    return sourcesOf(this.previews.of(preview)?.mappings ?? [], position).map(
      ({ uri, range }) => new vscode.Location(vscode.Uri.parse(uri), asRange(range)),
    );
  }

  private async jumpToJinja(from: vscode.TextEditor): Promise<void> {
    const [source] = this.sources(from.document.uri, from.selection.active);
    const beside = vscode.window.visibleTextEditors.find((e) => e.document.uri.scheme !== SCHEME);
    if (source) {
      await vscode.window.showTextDocument(source.uri, {
        selection: source.range,
        viewColumn: beside?.viewColumn ?? vscode.ViewColumn.Beside,
      });
    }
  }

  /** A preview in sight may be that of a model which calls the macro under the cursor. */
  private async jumpToSql(from: vscode.TextEditor): Promise<void> {
    const writtenIn = ({ document }: vscode.TextEditor) =>
      sqlOf(
        this.previews.of(document.uri)?.mappings ?? [],
        from.document.uri.toString(),
        from.selection.active.line,
      )[0];
    const to = vscode.window.visibleTextEditors.find(writtenIn) ?? (await this.openPreview(from));
    const written = writtenIn(to);
    if (written) {
      await vscode.window.showTextDocument(to.document, {
        selection: asRange(written),
        viewColumn: to.viewColumn,
      });
    } else {
      vscode.window.setStatusBarMessage("This line writes no SQL.", 3000);
    }
  }

  private ask(setting: Setting, placeHolder: string): Thenable<string | undefined> {
    return vscode.window.showQuickPick(this.choices()[setting], { placeHolder });
  }
}
