import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build nodes instead, so that what people type stays text.",
}));

export default [
  { ignores: [".*/", "dist/"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { ignores: ["games/static/**"], languageOptions: { globals: globals.node } },
  {
    files: ["games/static/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": ["error", ...markup],
      // Easy to reach by a slip, since the browser defines them all.
      "no-restricted-globals": ["error", "name", "event", "status", "open", "close", "top"],
    },
  },
  { files: ["games/static/play/worker.js"], languageOptions: { globals: globals.serviceworker } },
];
