import { HOUR, MINUTE, type Limit, type Limits } from '#platform';
import { normalizePhone } from '@dopusk/ru';

const QUARTER = 15 * MINUTE;

/**
 * Limits count by the login, e-mail or phone as typed, known or not.
 * Counting by the account behind it would show which of them exist and belong together.
 */
const nameOf = (identifier: string) => normalizePhone(identifier) ?? identifier.toLowerCase();

/** A stranger at one address stops long before they could lock the owner out. */
export const wrongPasswordsOf = (identifier: string, ip: string): [Limit, Limit] => [
  { key: `password ${nameOf(identifier)}`, max: 50, windowMs: HOUR },
  { key: `password-from ${ip} ${nameOf(identifier)}`, max: 10, windowMs: QUARTER },
];

/** One address may be a whole factory: 300 workers can mistype three times each. */
export const signInLimits = (identifier: string, ip: string): Limits => [
  ...wrongPasswordsOf(identifier, ip),
  { key: `passwords-from ${ip}`, max: 1000, windowMs: QUARTER },
];

export const linkLimits = (identifier: string, ip: string): Limits => [
  { key: `link ${nameOf(identifier)}`, max: 5, windowMs: HOUR },
  { key: `links-from ${ip}`, max: 600, windowMs: HOUR },
];

export const registrationLimits = (email: string, ip: string): Limits => [
  { key: `registration ${email}`, max: 5, windowMs: HOUR },
  { key: `registrations-from ${ip}`, max: 60, windowMs: HOUR },
];

export const smsLimits = (userId: number, phone: string, ip: string): Limits => [
  { key: `sms-to ${phone}`, max: 5, windowMs: HOUR },
  { key: `sms-for ${userId}`, max: 5, windowMs: HOUR },
  { key: `sms-from ${ip}`, max: 600, windowMs: HOUR },
];
