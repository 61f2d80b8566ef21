import js from "@eslint/js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"];

export default [
  { ignores: ["site/", "dist/", ".tools/"] },
  js.configs.recommended,
  {
    rules: {
      "no-undef": "off", // tsc knows the browser's globals
      eqeqeq: "error",
      "prefer-const": "error",
      "no-restricted-properties": ["error", ...markup.map((property) => ({ property, message: "Users' text must stay text." }))],
    },
  },
];
