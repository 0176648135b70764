// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    searchEverywhere: build.query<SearchEverywhereResponse, SearchEverywhereArgs>({
      query: (queryArg) => ({
        url: `/api/v1/search`,
        params: {
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as searchApi };
export type SearchEverywhereResponse = /** status 200 Success */ {
  items: SearchHit[];
};
export type SearchEverywhereArgs = {
  /** A name, ИНН, СНИЛС or number */
  search?: string;
};
export type SearchHit = {
  kind: 'company' | 'person' | 'bid' | 'invoice' | 'document';
  id: number;
  title: string;
  note: string | null;
  link: string;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export const { useSearchEverywhereQuery } = injectedRtkApi;
