// Generated from openapi.json by `npm run generate`. Do not edit.
import { api } from '../api';
const injectedRtkApi = api.injectEndpoints({
  endpoints: (build) => ({
    listTutorials: build.query<ListTutorialsResponse, ListTutorialsArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          category_id: queryArg.categoryId,
          role: queryArg.role,
          staff_only: queryArg.staffOnly,
        },
      }),
      providesTags: ['data'],
    }),
    createTutorial: build.mutation<CreateTutorialResponse, CreateTutorialArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getTutorial: build.query<GetTutorialResponse, GetTutorialArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateTutorial: build.mutation<UpdateTutorialResponse, UpdateTutorialArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteTutorial: build.mutation<DeleteTutorialResponse, DeleteTutorialArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    moveTutorial: build.mutation<MoveTutorialResponse, MoveTutorialArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials/ordering`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listFaq: build.query<ListFaqResponse, ListFaqArgs>({
      query: (queryArg) => ({
        url: `/api/v1/faq_article`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
          category_id: queryArg.categoryId,
          role: queryArg.role,
          staff_only: queryArg.staffOnly,
        },
      }),
      providesTags: ['data'],
    }),
    createFaq: build.mutation<CreateFaqResponse, CreateFaqArgs>({
      query: (queryArg) => ({
        url: `/api/v1/faq_article`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getFaq: build.query<GetFaqResponse, GetFaqArgs>({
      query: (queryArg) => ({
        url: `/api/v1/faq_article/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    updateFaq: build.mutation<UpdateFaqResponse, UpdateFaqArgs>({
      query: (queryArg) => ({
        url: `/api/v1/faq_article/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteFaq: build.mutation<DeleteFaqResponse, DeleteFaqArgs>({
      query: (queryArg) => ({
        url: `/api/v1/faq_article/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    moveFaq: build.mutation<MoveFaqResponse, MoveFaqArgs>({
      query: (queryArg) => ({
        url: `/api/v1/faq_article/ordering`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    listHelpCategories: build.query<ListHelpCategoriesResponse, ListHelpCategoriesArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials_categories`,
        params: {
          page: queryArg.page,
          per_page: queryArg.perPage,
          search: queryArg.search,
        },
      }),
      providesTags: ['data'],
    }),
    createHelpCategory: build.mutation<CreateHelpCategoryResponse, CreateHelpCategoryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials_categories`,
        method: 'POST',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    getHelpCategory: build.query<GetHelpCategoryResponse, GetHelpCategoryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials_categories/${encodeURIComponent(String(queryArg.id))}`,
      }),
      providesTags: ['data'],
    }),
    renameHelpCategory: build.mutation<RenameHelpCategoryResponse, RenameHelpCategoryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials_categories/${encodeURIComponent(String(queryArg.id))}`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
    deleteHelpCategory: build.mutation<DeleteHelpCategoryResponse, DeleteHelpCategoryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials_categories/${encodeURIComponent(String(queryArg.id))}`,
        method: 'DELETE',
      }),
      invalidatesTags: ['data'],
    }),
    moveHelpCategory: build.mutation<MoveHelpCategoryResponse, MoveHelpCategoryArgs>({
      query: (queryArg) => ({
        url: `/api/v1/tutorials_categories/ordering`,
        method: 'PUT',
        body: queryArg.body,
      }),
      invalidatesTags: ['data'],
    }),
  }),
  overrideExisting: false,
});
export { injectedRtkApi as helpApi };
export type ListTutorialsResponse = /** status 200 Success */ {
  items: HelpArticleBrief[];
  total: number;
  page: number;
  per_page: number;
};
export type ListTutorialsArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  categoryId?: number;
  /** Only what is published for this role */
  role?: 'admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner';
  /** Only what is published for staff and nobody else: the knowledge base */
  staffOnly?: boolean;
};
export type CreateTutorialResponse = /** status 201 Success */ HelpArticle;
export type CreateTutorialArgs = {
  body: NewHelpArticle;
};
export type GetTutorialResponse = /** status 200 Success */ HelpArticle;
export type GetTutorialArgs = {
  id: number;
};
export type UpdateTutorialResponse = /** status 200 Success */ HelpArticle;
export type UpdateTutorialArgs = {
  id: number;
  body: HelpArticleChanges;
};
export type DeleteTutorialResponse = unknown;
export type DeleteTutorialArgs = {
  id: number;
};
export type MoveTutorialResponse = unknown;
export type MoveTutorialArgs = {
  body: {
    tutorial_id: number;
    /** It goes before this one, or else last */
    next_tutorial_id?: number | null;
  };
};
export type ListFaqResponse = /** status 200 Success */ {
  items: HelpArticle[];
  total: number;
  page: number;
  per_page: number;
};
export type ListFaqArgs = {
  page?: number;
  perPage?: number;
  search?: string;
  categoryId?: number;
  /** Only what is published for this role */
  role?: 'admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner';
  /** Only what is published for staff and nobody else: the knowledge base */
  staffOnly?: boolean;
};
export type CreateFaqResponse = /** status 201 Success */ HelpArticle;
export type CreateFaqArgs = {
  body: NewHelpArticle;
};
export type GetFaqResponse = /** status 200 Success */ HelpArticle;
export type GetFaqArgs = {
  id: number;
};
export type UpdateFaqResponse = /** status 200 Success */ HelpArticle;
export type UpdateFaqArgs = {
  id: number;
  body: HelpArticleChanges;
};
export type DeleteFaqResponse = unknown;
export type DeleteFaqArgs = {
  id: number;
};
export type MoveFaqResponse = unknown;
export type MoveFaqArgs = {
  body: {
    faq_article_id: number;
    /** It goes before this one, or else last */
    next_faq_article_id?: number | null;
  };
};
export type ListHelpCategoriesResponse = /** status 200 Success */ {
  items: HelpCategory[];
  total: number;
  page: number;
  per_page: number;
};
export type ListHelpCategoriesArgs = {
  page?: number;
  perPage?: number;
  search?: string;
};
export type CreateHelpCategoryResponse = /** status 201 Success */ HelpCategory;
export type CreateHelpCategoryArgs = {
  body: {
    name: string;
  };
};
export type GetHelpCategoryResponse = /** status 200 Success */ HelpCategory;
export type GetHelpCategoryArgs = {
  id: number;
};
export type RenameHelpCategoryResponse = /** status 200 Success */ HelpCategory;
export type RenameHelpCategoryArgs = {
  id: number;
  body: {
    name: string;
  };
};
export type DeleteHelpCategoryResponse = unknown;
export type DeleteHelpCategoryArgs = {
  id: number;
};
export type MoveHelpCategoryResponse = unknown;
export type MoveHelpCategoryArgs = {
  body: {
    category_id: number;
    /** It goes before this one, or else last */
    next_category_id?: number | null;
  };
};
export type HelpArticleBrief = {
  id: number;
  title: string;
  excerpt: string;
  audience: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  draft: boolean;
  category_id: number | null;
  category_name: string | null;
  /** Its title and text follow upgrades until they are edited */
  is_shipped: boolean;
};
export type ErrorBody = {
  /** In Russian; ends with a machine code such as `#bid_paid` */
  message: string;
  /** Keyed by the path of a field, such as `members.0.name` */
  messages: {
    [key: string]: string[];
  };
};
export type HelpArticle = {
  id: number;
  title: string;
  html: string;
  excerpt: string;
  audience: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  draft: boolean;
  category_id: number | null;
  category_name: string | null;
  /** Its title and text follow upgrades until they are edited */
  is_shipped: boolean;
};
export type NewHelpArticle = {
  /** In the FAQ, the question */
  title: string;
  html: string;
  audience?: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  category_id?: number | null;
  /** Only the admin sees a draft */
  draft?: boolean;
};
export type HelpArticleChanges = {
  /** In the FAQ, the question */
  title?: string;
  html?: string;
  audience?: ('admin' | 'komdir' | 'mentor' | 'manager' | 'client' | 'learner')[];
  category_id?: number | null;
  /** Only the admin sees a draft */
  draft?: boolean;
};
export type HelpCategory = {
  id: number;
  name: string;
};
export const {
  useListTutorialsQuery,
  useCreateTutorialMutation,
  useGetTutorialQuery,
  useUpdateTutorialMutation,
  useDeleteTutorialMutation,
  useMoveTutorialMutation,
  useListFaqQuery,
  useCreateFaqMutation,
  useGetFaqQuery,
  useUpdateFaqMutation,
  useDeleteFaqMutation,
  useMoveFaqMutation,
  useListHelpCategoriesQuery,
  useCreateHelpCategoryMutation,
  useGetHelpCategoryQuery,
  useRenameHelpCategoryMutation,
  useDeleteHelpCategoryMutation,
  useMoveHelpCategoryMutation,
} = injectedRtkApi;
