import { useSearchParams } from 'react-router-dom';

export interface ListParams {
  page: number;
  isFiltered: boolean;
  text(name: string): string | undefined;
  id(name: string): number | undefined;
  /** A value that is not among the allowed ones, as in a mangled link, counts as absent. */
  oneOf<Value extends string>(name: string, allowed: readonly Value[]): Value | undefined;
  orderBy<Field extends string>(fields: readonly Field[]): Field | `-${Field}` | undefined;
  /** Changing anything but the page returns to the first page. */
  set(changes: Record<string, string | number | null | undefined>): void;
  clearFilters(): void;
}

/**
 * A list's page, sort and filters, kept in the URL so that links and reloads keep them.
 * A second list on the same page takes a prefix for its names.
 */
export function useListParams(filters: string[] = ['search'], prefix = ''): ListParams {
  const [params, setParams] = useSearchParams();
  const text = (name: string) => params.get(prefix + name) || undefined;
  const id = (name: string) => (/^[1-9]\d{0,8}$/.test(text(name) ?? '') ? Number(text(name)) : undefined);
  const oneOf: ListParams['oneOf'] = (name, allowed) => allowed.find((value) => value === text(name));
  const set: ListParams['set'] = (changes) => {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries({ page: null, ...changes })) {
      if (value) next.set(prefix + name, String(value));
      else next.delete(prefix + name);
    }
    setParams(next, { replace: true });
  };
  return {
    page: id('page') ?? 1,
    isFiltered: filters.some(text),
    text,
    id,
    oneOf,
    orderBy: (fields) =>
      oneOf(
        'order_by',
        fields.flatMap((field) => [field, `-${field}` as const]),
      ),
    set,
    clearFilters: () => set(Object.fromEntries(filters.map((name) => [name, null]))),
  };
}
