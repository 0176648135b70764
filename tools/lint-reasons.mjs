const rule = {
  create(context) {
    const forcedType = (node) =>
      context.report({
        node,
        message: 'This cast turns type checks off. Mend the types, or disable this rule and say why.',
      });
    return {
      Program() {
        for (const { value, loc } of context.sourceCode.getAllComments()) {
          if (!/^\s*eslint-disable/.test(value) || /\s--\s+\S/.test(value)) continue;
          // Before the comment begins, or it could silence this very report.
          context.report({ loc: { line: loc.start.line, column: -1 }, message: 'Give the reason, after " -- ".' });
        }
      },
      'TSAsExpression[typeAnnotation.type="TSNeverKeyword"]': forcedType,
      'TSAsExpression > TSAsExpression[typeAnnotation.type="TSUnknownKeyword"]': forcedType,
    };
  },
};

/** A check is turned off only with a stated reason. typescript-eslint asks the same of `any` and `@ts-expect-error`. */
export const reasons = {
  plugins: { suppressions: { rules: { reasons: rule } } },
  rules: { 'suppressions/reasons': 'error' },
};
