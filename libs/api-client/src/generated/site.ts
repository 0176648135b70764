// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listOffers: build.query<ListOffersResponse, ListOffersArgs>({
      query: (queryArg) => ({
        url: `/api/v1/site/courses`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          group_id: queryArg.groupId,
        },
      }),
      providesTags: ['data'],
    }),
    getOffer: build.query<GetOfferResponse, GetOfferArgs>({
      query: (queryArg) => ({
        url: `/api/v1/site/courses/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    listOfferSections: build.query<ListOfferSectionsResponse, ListOfferSectionsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/site/sections`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
        },
      }),
      providesTags: ['data'],
    }),
    getPrivacyPolicy: build.query<GetPrivacyPolicyResponse, GetPrivacyPolicyArgs>({
      query: () => ({ url: `/api/v1/site/privacy` }),
      providesTags: ['data'],
    }),
    getPageScripts: build.query<GetPageScriptsResponse, GetPageScriptsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/site/scripts`,
        params: {
          path: queryArg.path,
        },
      }),
      providesTags: ['data'],
    }),
    getSiteSettings: build.query<GetSiteSettingsResponse, GetSiteSettingsArgs>({
      query: () => ({ url: `/api/v1/site/settings` }),
      providesTags: ['data'],
    }),
    updateSiteSettings: build.mutation<UpdateSiteSettingsResponse, UpdateSiteSettingsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/site/settings`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as siteApi };
export type ListOffersResponse = /** status 200 Success */ {
  items: Offer[];
  total: number;
  page: number;
  per_page: number;
};
export type ListOffersArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  groupId?: number;
};
export type GetOfferResponse = /** status 200 Success */ OfferDetails;
export type GetOfferArgs = {
  id: number;
};
export type ListOfferSectionsResponse = /** status 200 Success */ {
  items: OfferSection[];
  total: number;
  page: number;
  per_page: number;
};
export type ListOfferSectionsArgs = {
  page?: number;
  perPage?: number;
};
export type GetPrivacyPolicyResponse = /** status 200 Success */ PrivacyPolicy;
export type GetPrivacyPolicyArgs = void;
export type GetPageScriptsResponse = /** status 200 Success */ PageScripts;
export type GetPageScriptsArgs = {
  path: string;
};
export type GetSiteSettingsResponse = /** status 200 Success */ SiteSettings;
export type GetSiteSettingsArgs = void;
export type UpdateSiteSettingsResponse = /** status 200 Success */ SiteSettings;
export type UpdateSiteSettingsArgs = {
  body: SiteChanges;
};
export type Offer = {
  id: number;
  name: string;
  cipher: string;
  hours: number;
  document_kind: 'labor_safety' | 'qualification' | 'diploma' | 'worker';
  description: string | null;
  validity_months: number | null;
  needs_practice: boolean;
  is_sample: boolean;
  /** Null unless the centre shows its prices */
  price: number | null;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type OfferDetails = {
  id: number;
  name: string;
  cipher: string;
  hours: number;
  document_kind: 'labor_safety' | 'qualification' | 'diploma' | 'worker';
  description: string | null;
  validity_months: number | null;
  needs_practice: boolean;
  is_sample: boolean;
  /** Null unless the centre shows its prices */
  price: number | null;
  topics: string[];
};
export type OfferSection = {
  id: number;
  name: string;
};
export type PrivacyPolicy = {
  sections: {
    title: string | null;
    paragraphs: string[];
  }[];
};
export type PageScripts = {
  urls: string[];
  metrica: {
    id: number;
    url: string;
  } | null;
};
export type SiteSettings = {
  shows_prices: boolean;
  privacy_policy: string | null;
  chat_script_url: string | null;
  sales_script_url: string | null;
  metrica_counter_id: number | null;
  script_origins: string[];
};
export type SiteChanges = {
  shows_prices?: boolean;
  privacy_policy?: string | null;
  chat_script_url?: string | null;
  sales_script_url?: string | null;
  metrica_counter_id?: number | null;
  script_origins?: string[];
};
export const {
  useListOffersQuery,
  useGetOfferQuery,
  useListOfferSectionsQuery,
  useGetPrivacyPolicyQuery,
  useGetPageScriptsQuery,
  useGetSiteSettingsQuery,
  useUpdateSiteSettingsMutation,
} = injectedRtkApi;
