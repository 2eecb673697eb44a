import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";
import { browserSupport, PACKAGE_BROWSERS, PAGE_BROWSERS } from "./scripts/lib/browser-support.mjs";

const SHARED_STATE = {
  selector:
    ":matches(Program, ExportNamedDeclaration) > VariableDeclaration > VariableDeclarator > CallExpression[callee.name=/^(signal|computed)$/]",
  message: "State at module level is shared by every figure. Use `perFigure`.",
};
const NEW_STORE = { selector: "CallExpression[callee.name='createStore']", message: "Only `app/` creates stores." };
const TILE_BITS = {
  selector: "MemberExpression[property.name='bits'], ObjectPattern > Property[key.name='bits']",
  message: "Tiles are opaque outside `common/scene/` and `model/`. Use `cells.ts`.",
};
const restrict = (...patterns) => ({ "no-restricted-syntax": ["error", ...patterns] });

export default defineConfig(
  globalIgnores([".tools", "dist", "**/target", "wasm/*/pkg", "test-results", "tests/fixtures"]),
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  // These also hold functions that run in the page.
  { files: ["tests/**", "benches/**", "www/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/switch-exhaustiveness-check": ["error", { considerDefaultExhaustiveForUnions: true }],
    },
  },
  { plugins: { gridsweep: { rules: { "browser-support": browserSupport } } } },
  { files: ["{www,common}/**/*.{ts,tsx}"], rules: { "gridsweep/browser-support": ["error", PAGE_BROWSERS] } },
  { files: ["js/**/*.ts"], rules: { "gridsweep/browser-support": ["error", PACKAGE_BROWSERS] } },
  // What the layers of the page promise besides their imports, which dependency-cruiser checks.
  {
    files: ["{www,common}/**/*.{ts,tsx}"],
    ignores: ["www/app/**"],
    rules: restrict(SHARED_STATE, NEW_STORE, TILE_BITS),
  },
  { files: ["common/scene/**", "www/model/**"], rules: restrict(SHARED_STATE, NEW_STORE) },
);
