// An ESLint rule that refuses what one of the supported browsers lacks. It asks TypeScript which built-in
// each name stands for, so it sees methods too, and MDN's data since when each browser has that.

import { createRequire } from "node:module";

/** @type {import("@mdn/browser-compat-data").CompatData} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The oldest browsers that run the page, as the README names them. */
export const PAGE_BROWSERS = { chrome: "111", edge: "111", firefox: "121", safari: "16.4" };
/** The same for the package, as docs/contributing.md names them. */
export const PACKAGE_BROWSERS = { chrome: "96", edge: "96", firefox: "113", safari: "16.4" };

/** @param {import("@mdn/browser-compat-data").SimpleSupportStatement} support @param {string} version */
function isIn({ version_added: added, version_removed, flags, prefix, alternative_name }, version) {
  if (!added || flags || prefix || alternative_name) return false;
  const isBy = (/** @type {string} */ since) =>
    since.replace("≤", "").localeCompare(version, "en", { numeric: true }) <= 0;
  return isBy(added) && !(version_removed && isBy(version_removed));
}

/** MDN's entry for a global, or for a member of one. @param {string[]} path */
function entryAt([global, member]) {
  const entry = data.api[global] ?? data.javascript.builtins[global] ?? data.webassembly.api[global];
  return (member === undefined ? entry : entry?.[member])?.__compat;
}

/** Where MDN may list a member of a type. It has no `ReadonlySet`, and calls the type of `Set` itself `Set`. */
function pathsOf(/** @type {import("typescript").Type} */ type, /** @type {string} */ member) {
  const name = (type.getSymbol()?.name ?? "").replace(/^Readonly|Constructor$/g, "");
  const bases = type.getBaseTypes() ?? /** @type {import("typescript").TypeReference} */ (type).target?.getBaseTypes();
  /** @type {string[][]} */
  const inherited = (bases ?? []).flatMap((base) => pathsOf(base, member));
  return [[name.replace(/^(Big)?(Uint|Int|Float)\d+(Clamped)?Array$/, "TypedArray"), member], ...inherited];
}

/** @type {import("eslint").Rule.RuleModule} */
export const browserSupport = {
  meta: { type: "problem", schema: [{ type: "object", additionalProperties: { type: "string" } }] },
  create(context) {
    const services = context.sourceCode.parserServices;
    const checker = services.program.getTypeChecker();

    /** @param {import("estree").Node} node */
    function isBuiltIn(node) {
      /** @type {import("typescript").Declaration[]} */
      const declarations = services.getSymbolAtLocation(node)?.declarations ?? [];
      return declarations.some((each) => services.program.isSourceFileDefaultLibrary(each.getSourceFile()));
    }

    /** @param {import("estree").Node} node @param {string[][]} paths */
    function check(node, paths) {
      const path = paths.find(entryAt);
      if (!path) return;
      const support = new Map(Object.entries(entryAt(path)?.support ?? {}));
      const lacking = Object.entries(context.options[0]).filter(
        ([browser, version]) => ![support.get(browser) ?? []].flat().some((each) => isIn(each, version)),
      );
      const [name, browsers] = [
        path.join(".").replace("_static", ""),
        lacking.map((each) => each.join(" ")).join(", "),
      ];
      if (browsers) context.report({ node, message: `${name} is missing from ${browsers}.` });
    }

    return {
      MemberExpression({ object, property, computed }) {
        if (computed || property.type !== "Identifier" || !isBuiltIn(property)) return;
        const type = checker.getApparentType(services.getTypeAtLocation(object).getNonNullableType());
        const owner = object.type === "Identifier" ? object.name : "";
        /** @type {import("typescript").Type[]} */
        const types = type.isUnionOrIntersection() ? type.types : [type];
        const statics = [`${property.name}_static`, property.name].map((name) => [owner, name]);
        check(property, [...statics, ...types.flatMap((each) => pathsOf(each, property.name))]);
      },
      "Program:exit"() {
        const { through, variables } = context.sourceCode.scopeManager.globalScope ?? { through: [], variables: [] };
        for (const { identifier } of [...through, ...variables.flatMap(({ references }) => references)]) {
          const node = /** @type {import("eslint").Rule.Node} */ (identifier);
          const isType = /^TS(Type|Interface|Class|Qualified)/.test(node.parent?.type ?? "");
          if (!isType && isBuiltIn(node)) check(node, [[identifier.name], ["Window", identifier.name]]);
        }
      },
    };
  },
};
