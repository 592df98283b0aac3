import * as vscode from "vscode";
import type { Range } from "vscode-languageclient";
import { sqlOf } from "./mappings";
import type { Previews } from "./previews";
import { SETTINGS, type Preview } from "./protocol";

export function asRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** What surrounds the visible previews: the pickers, the stale mark and the highlight. */
export class Display implements vscode.Disposable {
  private readonly subject = vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left);
  private readonly pickers = SETTINGS.map((setting) => {
    const item = vscode.window.createStatusBarItem(vscode.StatusBarAlignment.Left);
    item.command = `macroc.pick.${setting}`;
    item.tooltip = `Choose the preview's ${setting}`;
    return { setting, item };
  });
  private readonly dimmed = vscode.window.createTextEditorDecorationType({ opacity: "0.5" });
  private readonly reason = vscode.window.createTextEditorDecorationType({
    after: { color: new vscode.ThemeColor("editorWarning.foreground"), margin: "0 0 0 2em" },
  });
  private readonly highlight = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("editor.findMatchHighlightBackground"),
  });

  constructor(private readonly previews: Previews) {}

  update(): void {
    let shown: Preview | undefined;
    for (const editor of vscode.window.visibleTextEditors) {
      const preview = this.previews.of(editor.document.uri);
      if (preview) {
        this.decorate(editor, preview);
        shown = preview;
      }
    }
    this.showStatus(shown);
  }

  dispose(): void {
    const items = this.pickers.map(({ item }) => item);
    vscode.Disposable.from(
      this.subject,
      this.dimmed,
      this.reason,
      this.highlight,
      ...items,
    ).dispose();
  }

  private decorate(editor: vscode.TextEditor, preview: Preview): void {
    const all = new vscode.Range(0, 0, editor.document.lineCount, 0);
    const cause = preview.diagnostics[0]?.message.split("\n")[0] ?? "";
    const mark = {
      range: editor.document.lineAt(0).range,
      renderOptions: { after: { contentText: preview.sql ? `stale: ${cause}` : cause } },
    };
    editor.setDecorations(this.dimmed, preview.stale ? [all] : []);
    editor.setDecorations(this.reason, preview.stale ? [mark] : []);

    const active = vscode.window.activeTextEditor;
    const written = active
      ? sqlOf(preview.mappings, active.document.uri.toString(), active.selection.active.line)
      : [];
    editor.setDecorations(this.highlight, written.map(asRange));
  }

  private showStatus(preview: Preview | undefined): void {
    const items = [this.subject, ...this.pickers.map(({ item }) => item)];
    if (!preview) {
      items.forEach((item) => {
        item.hide();
      });
      return;
    }
    const [first = "macroc", ...others] = preview.subjects;
    const name = others.length > 0 ? `${first} +${String(others.length)}` : first;
    this.subject.text = preview.stale ? `$(warning) ${name} (stale)` : `$(open-preview) ${name}`;
    for (const { setting, item } of this.pickers) {
      item.text = preview[setting] ?? setting;
    }
    items.forEach((item) => {
      item.show();
    });
  }
}
