import { useListHelpCategoriesQuery } from '@dopusk/api-client/help';
import { MAX_PAGE_SIZE } from '@dopusk/roles';

export const useCategories = () => useListHelpCategoriesQuery({ perPage: MAX_PAGE_SIZE });
