import type { ObjectLiteral, ObjectType } from 'typeorm';

export interface ScopeRule {
  /** The column that names the company whose record it is. */
  company: string;
  /** The column that names the learner, who then sees the record too. */
  learner?: string;
  /** For a record about several people: SQL for their ids. A foreman sees it if one is his, and changes it if all are. */
  people?: (alias: string) => string;
  /** SQL for the id of the user who made the record. A foreman sees his own even while nobody is in it. */
  author?: (alias: string) => string;
  /** The record names no employees, so a foreman sees it like anyone else in the company. */
  openToDepartments?: true;
  /** SQL that is false for a row which nobody may see any more. */
  exists?: (alias: string) => string;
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
