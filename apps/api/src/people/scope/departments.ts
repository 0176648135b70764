import { folded, type Actor } from '#platform';
import { foldText } from '@dopusk/ru';

/** The departments that an actor is limited to, as they are compared; null for anyone who has no such limit. */
export const departmentsOf = (actor?: Pick<Actor, 'departments'>) => actor?.departments?.map(foldText) ?? null;

/**
 * For SQL that cannot start at `Scope`: whether a column holds the id of someone in the departments.
 * `parameter` is the placeholder of `departmentsOf(actor)`.
 */
export const inDepartments = (learnerId: string, parameter = ':scope_departments') =>
  `(CAST(${parameter} AS text[]) IS NULL OR EXISTS (
    SELECT FROM learners shop WHERE shop.id = ${learnerId} AND ${folded('shop.department')} = ANY(${parameter})))`;

/** Why the actor may not give an employee this department; `undefined` as the department leaves it as it is. */
export function departmentFault(
  actor: Pick<Actor, 'departments'>,
  department: string | null | undefined,
): string | undefined {
  if (!actor.departments || department === undefined) return undefined;
  if (department !== null && departmentsOf(actor)?.includes(foldText(department))) return undefined;
  return `Укажите своё подразделение: ${actor.departments.map((name) => `«${name}»`).join(', ')}.`;
}
