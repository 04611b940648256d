// Holds the style sheets to the browsers listed in package.json.
export default {
  plugins: ["stylelint-no-unsupported-browser-features", "stylelint-plugin-use-baseline"],
  reportNeedlessDisables: true,
  rules: {
    // Safari on a Mac has no touch, and so no `touch-action`.
    "plugin/no-unsupported-browser-features": [
      true,
      { ignorePartialSupport: true, ignore: ["css-touch-action"] },
    ],
    // The rule above knows few functions and values, such as sin() or color-mix(). This one knows them, but
    // goes by year. What every browser had by 2022 is nearest to our list.
    "plugin/use-baseline": [
      true,
      {
        available: 2022,
        // Our browsers have these, though Firefox got them later than 2022.
        ignoreSelectors: ["has"],
        ignoreAtRules: ["container"],
        ignoreUnits: ["/^cq/"],
        ignoreProperties: {
          "/^container/": ["/.*/"],
          // Where these fall short, only a nicety is lost.
          "accent-color": [],
          "forced-color-adjust": ["none"],
          outline: ["/.*/"],
          "overscroll-behavior": ["contain"],
          "text-wrap": ["balance", "pretty"],
          "user-select": ["none"],
        },
      },
    ],
  },
};
