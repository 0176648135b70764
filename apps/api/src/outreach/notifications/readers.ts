import { folded } from '#platform';
import type { Role } from '@dopusk/roles';
import { NOTIFICATION_KINDS, NOTIFICATIONS, type NotificationKind } from './notification-kinds';

const isOneOf = (kinds: NotificationKind[]) => `item.kind IN (${kinds.map((kind) => `'${kind}'`).join(', ')})`;

const isFor = (role: Role) =>
  isOneOf(NOTIFICATION_KINDS.filter((kind) => NOTIFICATIONS[kind].readers.some((reader) => reader === role)));

/** An imported list must not write to thousands who have never heard of the centre. */
const LEARNERS = `
  SELECT item.id, account.id, 'own' FROM item
  JOIN learners learner ON learner.id = item.learner_id
  JOIN users account ON account.id = learner.user_id
  WHERE ${isFor('learner')} AND (item.kind <> 'training_expiring' OR account.last_access_at IS NOT NULL)`;

/** The same people as `Scope` admits. One who is limited to departments hears only of those departments' people. */
const CLIENTS = `
  SELECT item.id, client.id, 'client' FROM item
  JOIN (
    SELECT company.id AS company_id, account.id, account.departments FROM company
    JOIN users account ON 'client' = ANY(account.roles) AND account.company_id = company.id
    UNION
    SELECT company.id, account.id, account.departments FROM company
    JOIN users account ON 'client' = ANY(account.roles) AND account.holding_id = company.holding_id
      AND (account.company_ids IS NULL OR company.id = ANY(account.company_ids))
  ) client ON client.company_id = item.company_id
  LEFT JOIN learners learner ON learner.id = item.learner_id
  WHERE ${isFor('client')} AND client.id IS DISTINCT FROM learner.user_id AND (
    client.departments IS NULL OR client.id = (item.details ->> 'author_id')::int
    OR ${folded('learner.department')} IN (SELECT ${folded('name')} FROM unnest(client.departments) name))`;

const WITH_MANAGER = `item JOIN company ON company.id = item.company_id
  LEFT JOIN managers manager ON manager.id = company.manager_id AND (SELECT active FROM users WHERE id = manager.user_id)`;

const MANAGERS = `SELECT item.id, manager.user_id, 'staff' FROM ${WITH_MANAGER} WHERE ${isFor('manager')}`;

const MENTORS = `
  SELECT item.id, mentor.user_id, 'staff' FROM ${WITH_MANAGER} JOIN managers mentor ON mentor.id = manager.parent_id
  WHERE item.kind = 'new_bid'`;

/** Commercial directors follow all money, and stand in for a missing manager. With no director, the admins do. */
const DIRECTORS = `
  SELECT item.id, staff.id, 'staff' FROM ${WITH_MANAGER} JOIN staff ON CASE
    WHEN 'komdir' = ANY(staff.roles) THEN manager.id IS NULL OR item.kind = 'payment'
    ELSE manager.id IS NULL AND NOT EXISTS (SELECT FROM staff WHERE 'komdir' = ANY(roles)) END
  WHERE ${isFor('manager')}`;

/** An export that names a company is that company's own in-house one. */
const ADMINS = `
  SELECT item.id, staff.id, 'staff' FROM item JOIN staff ON 'admin' = ANY(staff.roles)
  WHERE ${isFor('admin')} AND (item.company_id IS NULL OR NOT ${isOneOf(['export_refused', 'export_unsigned'])})`;

/** Common table expressions that end in `reader`: who reads each occurrence in `item`, and in what capacity. */
export const READERS = `
  company AS (SELECT id, holding_id, manager_id FROM companies WHERE id IN (SELECT company_id FROM item)),
  staff AS (
    SELECT users.id, roles FROM managers JOIN users ON users.id = user_id WHERE active AND roles && '{admin,komdir}'),
  reader (item_id, user_id, side) AS (${[LEARNERS, CLIENTS, MANAGERS, MENTORS, DIRECTORS, ADMINS].join(' UNION ')})`;
