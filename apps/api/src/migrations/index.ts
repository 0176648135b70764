import { Core1798187927859 } from './1798187927859-core';

export const MIGRATIONS = [Core1798187927859];
