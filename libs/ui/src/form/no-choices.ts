/** Why a list of choices from the server is empty. */
export function whyNoChoices({ error, isFetching }: { error?: unknown; isFetching: boolean }): string {
  if (error) return 'Не удалось загрузить список';
  return isFetching ? 'Ищем…' : 'Ничего не нашлось';
}
