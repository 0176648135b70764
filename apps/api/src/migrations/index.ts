import { Core1798187927859 } from './1798187927859-core';
import { Accounts1798189975400 } from './1798189975400-accounts';

export const MIGRATIONS = [Core1798187927859, Accounts1798189975400];
