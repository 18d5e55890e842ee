import { join } from "node:path";
import ts from "typescript";
import type { Package } from "../../scripts/release/packages.mjs";
import { programOf } from "./type-check.js";

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** A built package's public exports with their signatures, and the unexported types that those name, each sorted by name. */
export function apiRecord({ dir, manifest }: Package): string {
  const entries = Object.entries(manifest.exports ?? {})
    .filter(([path]) => !path.startsWith("./internal"))
    .map(([path, { types }]) => ({
      specifier: manifest.name + path.slice(1),
      file: join(dir, types),
    }));
  const program = programOf(entries.map(({ file }) => file));
  const checker = program.getTypeChecker();
  const target = (symbol: ts.Symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const ownDeclarations = (symbol: ts.Symbol) =>
    (symbol.declarations ?? [])
      .map((node) => (ts.isVariableDeclaration(node) ? node.parent.parent : node))
      .filter((node) => ts.isStatement(node) && node.getSourceFile().fileName.startsWith(join(dir, "dist")));
  const print = (symbol: ts.Symbol) =>
    ownDeclarations(symbol)
      .map((node) => printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()))
      .join("\n");

  const reached = new Set<ts.Symbol>();
  const sections = entries.map(({ specifier, file }) => {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`${file} is missing. Run npm run build.`);
    const module = checker.getSymbolAtLocation(source);
    const lines = sorted(module ? checker.getExportsOfModule(module) : []).map((exported) => {
      const symbol = target(exported);
      reached.add(symbol);
      const text =
        print(symbol) || `${symbol.flags & ts.SymbolFlags.Value ? "value" : "type"} ${symbol.name}, of a dependency`;
      return exported.name === symbol.name ? text : `as ${exported.name}: ${text}`;
    });
    return [`# ${specifier}`, ...lines];
  });

  const exportedCount = reached.size;
  function visit(node: ts.Node): void {
    const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
    if (symbol && ownDeclarations(target(symbol)).length > 0) reached.add(target(symbol));
    node.forEachChild(visit);
  }
  for (const symbol of reached) ownDeclarations(symbol).forEach(visit);
  const hidden = sorted([...reached].slice(exportedCount)).map(print);
  if (hidden.length > 0) sections.push(["# Named above, but not exported", ...hidden]);
  return `${sections.flat().join("\n\n")}\n`;
}

function sorted(symbols: ts.Symbol[]): ts.Symbol[] {
  return symbols.toSorted((a, b) => a.name.localeCompare(b.name, "en"));
}
