import type { Check } from '@dopusk/ru';

export type Rule = ((value: unknown) => string | undefined) & { isRequired: boolean };

function ruleOf(isRequired: boolean, check?: Check): Rule {
  const rule = (value: unknown) => {
    const text = typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
    if (text) return check?.(text);
    return isRequired ? 'Заполните это поле' : undefined;
  };
  return Object.assign(rule, { isRequired });
}

export const required = (check?: Check) => ruleOf(true, check);

/** Checks a value only when there is one. */
export const optional = (check: Check) => ruleOf(false, check);

/** For a box that must be ticked. */
export const ticked = (message: string): Rule =>
  Object.assign((value: unknown) => (value === true ? undefined : message), { isRequired: true });
