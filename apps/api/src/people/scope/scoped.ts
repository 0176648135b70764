import type { ObjectLiteral, ObjectType } from 'typeorm';

export interface ScopeRule {
  /** The column that names the company whose record it is. */
  company: string;
  /** The column that names the learner, who then sees the record too. */
  learner?: string;
  /** The 404 for a record that is missing or someone else's. */
  missing: string;
}

const rules = new Map<object, ScopeRule>();

/** Says whose record an entity is. `Scope` refuses to read an entity without it. */
export const Scoped =
  (rule: ScopeRule): ClassDecorator =>
  (entity) => {
    rules.set(entity, rule);
  };

export function scopeRuleOf(entity: ObjectType<ObjectLiteral>): ScopeRule {
  const rule = rules.get(entity);
  if (!rule) throw new Error(`${entity.name} has no @Scoped rule`);
  return rule;
}
