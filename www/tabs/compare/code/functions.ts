/** Finds the functions in pasted code, and picks the one that is most likely the routine. */

import { typescriptLanguage } from "@codemirror/lang-javascript";
import type { Subject } from "../../../../common/judge/questions.js";
import { ROUTINES, SIGNATURES } from "../catalogue.js";
import { MAP_NAMES } from "../sandbox/harness.js";

type Node = ReturnType<typeof typescriptLanguage.parser.parse>["topNode"];

/** A name at the place where it is declared. */
export interface Declared {
  name: string;
  from: number;
  to: number;
}

export interface FoundFunction {
  /** Tells it from others of the same name, and stays the same while the code around it is edited. */
  key: string;
  /** An expression that gives the function at the end of the code: its name, or `module.exports`, say. */
  name: string;
  /** Absent for a function that is only exported. */
  declared?: Declared;
  line: number;
  parameters: number;
  text: string;
}

export interface Outline {
  functions: FoundFunction[];
  /** Maps of the code's own, such as `const map = [[1, 1], [1, 0]]`, which each case's tiles take the place of. */
  maps: Declared[];
  hasErrors: boolean;
}

const FUNCTIONS = ["FunctionDeclaration", "FunctionExpression", "ArrowFunction"];

function childrenOf(node: Node): Node[] {
  const children = [];
  for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

export function outlineOf(source: string): Outline {
  const tree = typescriptLanguage.parser.parse(source);
  const outline: Outline = { functions: [], maps: [], hasErrors: false };
  tree.iterate({ enter: ({ type }) => void (outline.hasErrors ||= type.isError) });
  const textOf = ({ from, to }: Node): string => source.slice(from, to);
  const declaredBy = (node: Node): Declared => ({ name: textOf(node), from: node.from, to: node.to });

  function addFunction(node: Node, name: string, declared?: Declared): void {
    const list = node.getChild("ParamList");
    const namesakes = outline.functions.filter((other) => other.name === name).length;
    outline.functions.push({
      key: `${name} ${namesakes}`,
      name,
      declared,
      line: source.slice(0, node.from).split("\n").length,
      parameters: list ? childrenOf(list).filter((part) => /^VariableDefinition|Pattern$/.test(part.name)).length : 0,
      text: textOf(node),
    });
  }

  /** `value` is what the expression `name` holds. It may be a function, or an object with functions in it. */
  function addValue(value: Node, name: string, declared?: Declared): void {
    if (FUNCTIONS.includes(value.name)) return addFunction(value, name, declared);
    const members = value.name === "ObjectExpression" ? value.getChildren("Property") : [];
    for (const member of members) {
      const [key, held] = [member.getChild("PropertyDefinition"), member.lastChild];
      const method = member.getChild("ParamList") ? member : held && FUNCTIONS.includes(held.name) ? held : null;
      if (key && method) addFunction(method, `${name}.${textOf(key)}`);
    }
    if (declared && MAP_NAMES.includes(name) && value.getChild("ArrayExpression")) outline.maps.push(declared);
  }

  function visit(node: Node): void {
    const parts = childrenOf(node);
    const definition = node.getChild("VariableDefinition");
    if (node.name === "FunctionDeclaration") {
      // A declaration without a body is one of TypeScript's overloads.
      if (!node.getChild("Block")) return;
      addFunction(
        node,
        definition ? textOf(definition) : "exports.default",
        definition ? declaredBy(definition) : undefined,
      );
    } else if (node.name === "VariableDeclaration") {
      let latest: Declared | undefined;
      parts.forEach((part, at) => {
        if (part.name === "VariableDefinition") latest = declaredBy(part);
        if (latest && parts[at - 1]?.name === "Equals") addValue(part, latest.name, latest);
      });
    } else if (node.name === "AssignmentExpression") {
      addValue(parts[parts.length - 1], textOf(parts[0]));
    } else if (node.parent?.name === "ExportDeclaration" && node.prevSibling?.name === "default") {
      addValue(node, "exports.default");
    } else if (["Script", "ExportDeclaration", "ExpressionStatement"].includes(node.name)) {
      parts.forEach(visit);
    }
  }
  visit(tree.topNode);
  return outline;
}

/** The function with this key or, failing that, the likeliest routine. */
export function chosenFunction({ functions }: Outline, subject: Subject, key?: string): FoundFunction | undefined {
  const { name, parameters } = SIGNATURES[subject];
  // Each test counts for more than all those after it.
  const merits = (found: FoundFunction): boolean[] => [
    found.key === key,
    found.parameters >= 3 && !ROUTINES.some(({ source }) => source.includes(found.text)),
    found.name.split(".").at(-1) === name,
    !functions.some((other) => other.name !== found.name && other.text.includes(`${found.name}(`)),
    found.parameters === parameters.length,
  ];
  const scoreOf = (found: FoundFunction): number => merits(found).reduce((score, has) => 2 * score + Number(has), 0);
  // A wrapper with the expected name goes before the function that it calls, however few parameters it declares.
  const isWrapped = (found: FoundFunction): boolean =>
    found.key !== key &&
    found.name !== name &&
    functions.some((other) => other.name === name && other.text.includes(`${found.name}(`));
  return functions
    .filter((found) => !isWrapped(found))
    .toSorted((a, b) => scoreOf(b) - scoreOf(a))
    .at(0);
}
