import { Core1798187927859 } from './1798187927859-core';
import { Employees1798189129974 } from './1798189129974-employees';

export const MIGRATIONS = [Core1798187927859, Employees1798189129974];
