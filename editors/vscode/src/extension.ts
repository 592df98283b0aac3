import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import { Commands } from "./commands";
import { Display } from "./display";
import { Previews, SCHEME } from "./previews";
import { FILES_CHANGED, SETTINGS, type Choices } from "./protocol";

let client: LanguageClient;

export async function activate(context: vscode.ExtensionContext): Promise<void> {
  const previews = new Previews(() => client);
  const display = new Display(previews);
  const commands = new Commands(previews, choices);
  const update = () => {
    display.update();
  };
  const restart = async () => {
    await deactivate();
    await start(previews);
  };
  const inEditor = (name: string, run: (editor: vscode.TextEditor) => Promise<unknown>) =>
    vscode.commands.registerCommand(name, async () => {
      if (vscode.window.activeTextEditor) {
        await run(vscode.window.activeTextEditor);
      }
    });

  context.subscriptions.push(
    display,
    vscode.workspace.registerTextDocumentContentProvider(SCHEME, previews),
    vscode.languages.registerDefinitionProvider(
      { scheme: SCHEME },
      { provideDefinition: ({ uri }, position) => commands.sources(uri, position) },
    ),
    inEditor("macroc.openPreview", (editor) => commands.openPreview(editor)),
    inEditor("macroc.compareDialects", (editor) => commands.compareDialects(editor)),
    inEditor("macroc.jump", (editor) => commands.jump(editor)),
    ...SETTINGS.map((setting) =>
      vscode.commands.registerCommand(`macroc.pick.${setting}`, () => commands.pick(setting)),
    ),
    vscode.commands.registerCommand("macroc.restart", restart),
    previews.onDidAnswer(update),
    vscode.window.onDidChangeVisibleTextEditors(update),
    vscode.window.onDidChangeTextEditorSelection(update),
    vscode.workspace.onDidChangeTextDocument(update),
    vscode.workspace.onDidCloseTextDocument(({ uri }) => {
      previews.forget(uri);
    }),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("macroc")) {
        await restart();
      }
    }),
  );
  await start(previews);
}

export async function deactivate(): Promise<void> {
  if (client.isRunning()) {
    await client.stop();
  }
}

async function start(previews: Previews): Promise<void> {
  const settings = vscode.workspace.getConfiguration("macroc");
  const command = settings.get("path", "macroc");
  // A preview is asked for only once the server has been told of the change.
  const thenRefresh = async <T>(event: T, tell: (event: T) => Promise<void>) => {
    await tell(event);
    previews.refresh();
  };
  client = new LanguageClient(
    "macroc",
    { command, args: ["lsp", ...settings.get<string[]>("arguments", [])] },
    {
      documentSelector: [{ scheme: "file", pattern: "**/*.{sql,yml,yaml,md,py,j2,jinja,jinja2}" }],
      middleware: { didOpen: thenRefresh, didChange: thenRefresh, didClose: thenRefresh },
    },
  );
  client.onNotification(FILES_CHANGED, () => {
    previews.refresh();
  });
  try {
    await client.start();
    previews.refresh();
  } catch {
    void vscode.window.showErrorMessage(
      `Cannot start '${command}'. Install it, or set macroc.path.`,
    );
  }
}

function choices(): Choices {
  return (client.initializeResult?.capabilities.experimental as { macroc: Choices }).macroc;
}
