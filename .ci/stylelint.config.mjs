export default {
  extends: "stylelint-config-recommended",
  rules: {
    // Rules are grouped by what they style. This check would group them by their last selector.
    "no-descending-specificity": null,
    // A rule that is too long for one line may go on in a second.
    "no-duplicate-selectors": null,
    // It does not know the generic family `math`.
    "font-family-no-missing-generic-family-keyword": null,
  },
};
