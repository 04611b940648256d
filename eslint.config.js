// Holds the scripts to the browsers listed in package.json.
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

// Methods that one of our browsers lacks. The plugins cannot tell what kind of object a method is called on.
const TOO_NEW = [
  ...["toReversed", "toSorted", "toSpliced", "isWellFormed", "toWellFormed"],
  ...["union", "intersection", "difference", "symmetricDifference", "isSubsetOf", "isSupersetOf"],
  ...["checkVisibility", "showPopover", "hidePopover", "togglePopover", "startViewTransition"],
];

export default [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2022"],
  {
    languageOptions: { globals: { ...globals.browser, htmx: "readonly" } },
    rules: {
      // Part of ES2022, but not of Safari before 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-properties": ["error", ...TOO_NEW.map((property) => ({ property }))],
      "no-undef": "error",
      "no-unused-vars": "error",
    },
  },
];
