import { IDENTITY } from './identity';
import { MESSAGES } from './messages';
import { ORDERS } from './orders';
import { PAPERS } from './papers';
import { SAFETY } from './safety';
import { STUDIES } from './studies';

/** Everywhere that a person's data lies, in the order of the export and of erasure. */
export const PLACES = [...IDENTITY, ...STUDIES, ...PAPERS, ...SAFETY, ...ORDERS, ...MESSAGES];
